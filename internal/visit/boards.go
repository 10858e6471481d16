package visit

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

const boardLength = 10

// A Rank is one line of a board.
type Rank = players.Rank

// Top is every leaderboard.
type Top struct {
	Skill   Skill  `json:"skill"`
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
	About string // what it covers, to follow the title
	Ranks []Standing

	own bool // it lists only the visitor
}

// IfEmpty returns what to show in place of no ranks.
func (b TitledBoard) IfEmpty() string {
	if b.own {
		return "No result of yours."
	}
	return "Nobody yet."
}

// A Standing is a rank with its value in words. Equal values share a place.
type Standing struct {
	Place       int
	Name, Value string
}

func standings(ranks []Rank) []Standing {
	all := make([]Standing, len(ranks))
	for i, r := range ranks {
		all[i] = Standing{Name: r.Name, Value: strconv.Itoa(r.Value)}
	}
	return placed(all)
}

// placed numbers standings that are in order.
func placed(all []Standing) []Standing {
	for i := range all {
		if all[i].Place = i + 1; i > 0 && all[i].Value == all[i-1].Value {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// Periods lists the boards of scores and counts in the order in which they are shown,
// each for this week and for all time.
func (t Top) Periods() (week, allTime []TitledBoard) {
	return t.Week.titled("this week"), t.AllTime.titled("all time")
}

func (b Boards) titled(period string) []TitledBoard {
	return []TitledBoard{
		{Title: "Best " + FiveDice.Name, About: period, Ranks: standings(b.Scorecard)},
		{Title: "Best " + ThreeDice.Name, About: period, Ranks: standings(b.Quick)},
		{Title: "Most table wins", About: period, Ranks: standings(b.Wins)},
		{Title: "Most animals taught", About: period, Ranks: standings(b.Teachers)},
	}
}

// Printed lists the boards as the top command prints them. Scripts read that text, so
// its headings and their order stay as they were first released.
func (b Boards) Printed(period string) []TitledBoard {
	boards := b.titled(period)
	fiveDice, threeDice := boards[0], boards[1]
	fiveDice.Title, threeDice.Title = "Best five-dice games", "Best quick games"
	boards[0], boards[1] = threeDice, fiveDice
	return boards
}

// Top returns the leaderboards, with any game that has just ended. Their ranks are
// shared with other visits, and must not be changed.
func (v *Visit) Top() (Top, error) {
	a := v.arcade
	a.lobby.AwaitResults(v.ctx)
	now := time.Now()
	top, err := a.cachedTop(v.ctx, now)
	if err != nil {
		return Top{}, a.failed("read the leaderboards", err)
	}
	err = v.addOwnDailies(&top.Skill, players.Day(now))
	return top, err
}

// gameBoards reads all public boards but the teachers'.
func (a *Arcade) gameBoards(ctx context.Context, now time.Time) (Top, error) {
	skill, skillErr := a.skill(ctx, now)
	thisWeek, _ := players.Week(now)
	week, weekErr := a.boards(ctx, thisWeek)
	allTime, allTimeErr := a.boards(ctx, players.AllTime)
	a.hideBlockedNames(skill.Rating)
	for i := range skill.Accuracy {
		a.hideBlockedName(&skill.Accuracy[i].Rank)
	}
	return Top{skill, week, allTime}, errors.Join(skillErr, weekErr, allTimeErr)
}

// hiddenName stands for a name that was taken before the word filter blocked it.
const hiddenName = "(name hidden)"

func (a *Arcade) hideBlockedName(r *Rank) {
	if a.filter.BlocksName(r.Name) {
		r.Name = hiddenName
	}
}

func (a *Arcade) hideBlockedNames(ranks []Rank) {
	for i := range ranks {
		a.hideBlockedName(&ranks[i])
	}
}

func (a *Arcade) boards(ctx context.Context, period players.Period) (b Boards, err error) {
	for board, ranks := range map[players.Board]*[]Rank{players.Quick: &b.Quick, players.Scorecard: &b.Scorecard, players.Wins: &b.Wins} {
		if *ranks, err = a.players.Top(ctx, board, period, boardLength); err != nil {
			return b, err
		}
		a.hideBlockedNames(*ranks)
	}
	return b, nil
}

func (a *Arcade) teachersBoard(since time.Time) []Rank {
	credits := slices.DeleteFunc(a.animals.Credits(since), func(c kb.Credit) bool { return players.IsGuest(c.Teacher.ID) })
	slices.SortFunc(credits, func(x, y kb.Credit) int {
		return cmp.Or(y.Animals-x.Animals, y.Guessed-x.Guessed, cmp.Compare(x.Teacher.ID, y.Teacher.ID))
	})
	ranks := []Rank{}
	for _, c := range credits {
		if len(ranks) == boardLength {
			break
		}
		if _, banned := a.banOn(c.Teacher.ID, noAddress); !banned {
			ranks = append(ranks, Rank{Name: c.Teacher.Name, Value: c.Animals})
		}
	}
	a.hideBlockedNames(ranks)
	return ranks
}
