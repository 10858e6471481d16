package visit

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

// A Rank is one line of a board.
type Rank = players.Rank

// Top is every leaderboard.
type Top struct {
	Week    Boards `json:"week"`
	AllTime Boards `json:"all_time"`
}

// Boards are the leaderboards of one period. Guests are not on them.
type Boards struct {
	Quick     []Rank `json:"quick"`     // best score
	Scorecard []Rank `json:"scorecard"` // best score
	Wins      []Rank `json:"wins"`      // at tables
	Teachers  []Rank `json:"teachers"`  // new animals
}

// A TitledBoard is one board to show.
type TitledBoard struct {
	Title string
	Ranks []Rank
}

// Titled lists the boards in the order in which they are shown.
func (b Boards) Titled() []TitledBoard {
	return []TitledBoard{{"Best quick games", b.Quick}, {"Best five-dice games", b.Scorecard}, {"Most table wins", b.Wins}, {"Most animals taught", b.Teachers}}
}

// Top returns the leaderboards, with any game that has just ended.
func (v *Visit) Top() (Top, error) {
	a := v.arcade
	a.lobby.AwaitResults(v.ctx)
	thisWeek, monday := players.Week(time.Now())
	week, weekErr := a.boards(v.ctx, thisWeek, monday)
	allTime, allTimeErr := a.boards(v.ctx, players.AllTime, time.Time{})
	if err := errors.Join(weekErr, allTimeErr); err != nil {
		return Top{}, a.failed("read the leaderboards", err)
	}
	return Top{week, allTime}, nil
}

func (a *Arcade) boards(ctx context.Context, period players.Period, start time.Time) (b Boards, err error) {
	for board, ranks := range map[players.Board]*[]Rank{players.Quick: &b.Quick, players.Scorecard: &b.Scorecard, players.Wins: &b.Wins} {
		if *ranks, err = a.players.Top(ctx, board, period, boardLength); err != nil {
			return b, err
		}
	}
	credits := slices.DeleteFunc(a.animals.Credits(start), func(c kb.Credit) bool { return players.IsGuest(c.Teacher.ID) })
	slices.SortFunc(credits, func(x, y kb.Credit) int {
		return cmp.Or(y.Animals-x.Animals, y.Guessed-x.Guessed, cmp.Compare(x.Teacher.ID, y.Teacher.ID))
	})
	b.Teachers = []Rank{}
	for _, c := range credits {
		if len(b.Teachers) == boardLength {
			break
		}
		if _, banned := a.banOn(c.Teacher.ID, noAddress); !banned {
			b.Teachers = append(b.Teachers, Rank{Name: a.teachers.of(c.Teacher), Value: c.Animals})
		}
	}
	return b, nil
}
