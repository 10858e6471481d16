package friends

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/records"
)

// A Challenge is one as a visitor may know it.
type Challenge struct {
	Code     string       `json:"code"`
	Kind     *engine.Kind `json:"-"`
	Game     string       `json:"game"`
	From     string       `json:"from"`
	Deadline time.Time    `json:"deadline"`
	Closed   bool         `json:"closed"`
	Rated    bool         `json:"rated"`
	YourTurn bool         `json:"your_turn"` // the visitor still has an attempt to finish

	// Results and Missed, who failed to solve it, are empty while it is YourTurn.
	Results []records.Rank `json:"results"`
	Missed  []string       `json:"missed"`
	Waiting []string       `json:"waiting"` // the others who have not finished

	Title   string `json:"-"` // "Yahtzee with bob"
	Command string `json:"-"` // with which it is opened from anywhere
	stored  players.Challenge
	mine    players.Entrant // zero if the visitor is none
	chosen  bool            // by the visitor, who therefore has no attempt
}

// describe may be told that the visitor has finished, which a guest's row never says.
func (c *Circle) describe(stored players.Challenge, kind *engine.Kind, finished bool) Challenge {
	me := c.visitor.Player().ID
	ch := Challenge{
		Code: stored.Code, Kind: kind, Game: kind.Key, From: stored.Setter.Name, Deadline: stored.Deadline.UTC().Truncate(time.Second),
		Closed: time.Now().After(stored.Deadline), Rated: stored.Stake > 0, Results: []records.Rank{}, Missed: []string{}, Waiting: []string{},
		Command: c.visitor.SSHCommand("join " + stored.Code), stored: stored, chosen: stored.Chosen && stored.Setter.ID == me,
	}
	if i := slices.IndexFunc(stored.Entrants, func(e players.Entrant) bool { return e.ID == me }); i >= 0 {
		ch.mine = stored.Entrants[i]
	}
	ch.YourTurn = !ch.Closed && !finished && !ch.mine.Finished && !ch.chosen
	var others []string
	for _, e := range stored.Entrants {
		if e.ID != me {
			others = append(others, e.Name)
		}
		switch {
		case !e.Finished && e.ID != me:
			ch.Waiting = append(ch.Waiting, e.Name)
		case !e.Finished, ch.YourTurn:
		case kind.Solvable && !e.Won:
			ch.Missed = append(ch.Missed, e.Name)
		default:
			ch.Results = append(ch.Results, records.Rank{Name: e.Name, Value: e.Points})
		}
	}
	records.Placed(ch.Results)
	switch {
	case stored.Setter.ID != me:
		ch.Title = kind.Name + " from " + ch.From
	case len(others) == 0:
		ch.Title = kind.Name + " for anybody"
	default:
		ch.Title = kind.Name + " for " + text.Few(others)
	}
	return ch
}

// ForAnybody reports whether whoever has the code can still enter.
func (ch *Challenge) ForAnybody() bool { return ch.stored.Open && !ch.Closed }

// State says in a few words how the challenge stands.
func (ch *Challenge) State() string {
	var results []string
	format := "%s %d"
	if ch.Kind.Solvable {
		format = "%s found it in %d"
	}
	for _, r := range ch.Results {
		results = append(results, fmt.Sprintf(format, r.Name, r.Value))
	}
	for _, name := range ch.Missed {
		results = append(results, name+" missed it")
	}
	switch left := time.Until(ch.Deadline); {
	case ch.YourTurn && left > 24*time.Hour:
		return "your turn, " + text.Count(int(left.Hours()+12)/24, "day") + " left"
	case ch.YourTurn:
		return "your turn, " + text.Count(int(left.Hours())+1, "hour") + " left"
	case len(results) > 0:
		return text.Few(results)
	case ch.Closed:
		return "nobody finished"
	}
	return "nobody has played yet"
}

// Challenges returns the visitor's challenges, the newest first.
func (c *Circle) Challenges() ([]Challenge, error) {
	v, all := c.visitor, []Challenge{}
	me, err := c.me()
	if err != nil {
		return nil, err
	}
	stored, err := v.Players.Challenges(v.Ctx, me)
	for _, ch := range stored {
		if kind := c.kind(ch.Game); kind != nil {
			all = append(all, c.describe(ch, kind, false))
		}
	}
	return all, v.Failed("read your challenges", err)
}

// kind returns nil for a game that this server does not offer.
func (c *Circle) kind(key string) *engine.Kind {
	for _, kind := range c.visitor.Dailies {
		if kind.Key == key {
			return kind
		}
	}
	return nil
}

var errNoChallenge = errors.New(`there is no challenge for you with that code; a club's code goes after "club join"`)

// FindChallenge returns the one with a code. To anybody whom it is not for, there is none.
func (c *Circle) FindChallenge(code string) (Challenge, error) {
	v := c.visitor
	if err := v.May(v.Rates.WrongCodes); err != nil {
		return Challenge{}, err
	}
	v.Lobby.Settle(v.Ctx, v.Player().ID)
	stored, ok, err := v.Players.Challenge(v.Ctx, v.Player().ID, strings.ToUpper(code))
	if kind := c.kind(stored.Game); ok && kind != nil {
		return c.describe(stored, kind, false), nil
	} else if err != nil {
		return Challenge{}, v.Failed("read that challenge", err)
	}
	_ = v.Spend(v.Rates.WrongCodes, "")
	return Challenge{}, errNoChallenge
}

// Attempt returns a circle's visitor's attempt at a challenge, which they enter if it is open.
// It is no method, since it is not for the front ends.
func Attempt(c *Circle, ch Challenge) (attempt lobby.Attempt, err error) {
	v, me := c.visitor, c.visitor.Player()
	switch {
	case !ch.YourTurn && !ch.mine.Finished && ch.Closed:
		err = fmt.Errorf(`that challenge has closed; "challenges %s" shows how it went`, ch.Code)
	case !ch.YourTurn && !ch.mine.Finished:
		err = v.Animals.Subject().Errorf(`you chose that animal, so you have no attempt; "challenges %s" shows your friends' questions`, ch.Code)
	case !ch.stored.Entered && ch.stored.Open && !me.Guest:
		err = v.Failed("enter that challenge", v.Players.EnterChallenge(v.Ctx, ch.stored, me.ID))
	}
	puzzle := func() (engine.Puzzle, error) { return v.ChallengePuzzle(ch.Kind, ch.Code) }
	return lobby.Attempt{Kind: ch.Kind, Slot: ch.slot(me.ID), Puzzle: puzzle}, err
}

func (ch *Challenge) slot(playerID string) players.Slot {
	return players.Slot{PlayerID: playerID, Game: ch.Game, Puzzle: ch.Code}
}
