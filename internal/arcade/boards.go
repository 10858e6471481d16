package arcade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

const boardLength = 10

// Top is every leaderboard.
type Top struct {
	Week    Boards `json:"week"`
	AllTime Boards `json:"all_time"`
}

// Boards are the leaderboards of one period. Guests are not on them.
type Boards struct {
	Quick     []players.Rank `json:"quick"`     // best score
	Scorecard []players.Rank `json:"scorecard"` // best score
	Wins      []players.Rank `json:"wins"`      // at tables
	Teachers  []players.Rank `json:"teachers"`  // new animals
}

// A TitledBoard is one board to show.
type TitledBoard struct {
	Title string
	Ranks []players.Rank
}

// Titled lists the boards in the order in which they are shown.
func (b Boards) Titled() []TitledBoard {
	return []TitledBoard{{"Best quick games", b.Quick}, {"Best five-dice games", b.Scorecard}, {"Most table wins", b.Wins}, {"Most animals taught", b.Teachers}}
}

// Top returns the leaderboards as they are now.
func (a *Arcade) Top() (Top, error) {
	week, weekErr := a.boards(players.Week(time.Now()))
	allTime, allTimeErr := a.boards(players.AllTime, time.Time{})
	if err := errors.Join(weekErr, allTimeErr); err != nil {
		return Top{}, a.failed("read the leaderboards", err)
	}
	return Top{week, allTime}, nil
}

func (a *Arcade) boards(period players.Period, start time.Time) (b Boards, err error) {
	for board, ranks := range map[players.Board]*[]players.Rank{players.Quick: &b.Quick, players.Scorecard: &b.Scorecard, players.Wins: &b.Wins} {
		if *ranks, err = a.Players.Top(context.Background(), board, period, boardLength); err != nil {
			return b, err
		}
	}
	credits := slices.DeleteFunc(a.Animals.Credits(start), func(c kb.Credit) bool { return players.IsGuest(c.Teacher.ID) })
	slices.SortFunc(credits, func(x, y kb.Credit) int {
		return cmp.Or(y.Animals-x.Animals, y.Guessed-x.Guessed, cmp.Compare(x.Teacher.ID, y.Teacher.ID))
	})
	b.Teachers = []players.Rank{}
	for _, c := range credits {
		if len(b.Teachers) == boardLength {
			break
		}
		if _, banned := a.banOn(c.Teacher.ID, noAddress); !banned {
			b.Teachers = append(b.Teachers, players.Rank{Name: a.TeacherName(c.Teacher), Value: c.Animals})
		}
	}
	return b, nil
}
