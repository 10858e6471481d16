package friends

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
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
}

// describe may be told that the visitor has finished, which a guest's row never says.
func (c *Circle) describe(stored players.Challenge, kind *engine.Kind, finished bool) Challenge {
	me := c.visitor.Player().ID
	ch := Challenge{
		Code: stored.Code, Kind: kind, Game: kind.Key, From: stored.Setter.Name, Deadline: stored.Deadline.UTC().Truncate(time.Second),
		Closed: time.Now().After(stored.Deadline), Rated: stored.Stake > 0, Results: []records.Rank{}, Missed: []string{}, Waiting: []string{},
		Command: c.visitor.SSHCommand("join " + stored.Code), stored: stored,
	}
	finished = finished || slices.ContainsFunc(stored.Entrants, func(e players.Entrant) bool { return e.ID == me && e.Finished })
	ch.YourTurn = !ch.Closed && !finished && (!stored.Chosen || stored.Setter.ID != me)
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
	for _, r := range ch.Results {
		if ch.Kind.Solvable {
			results = append(results, fmt.Sprintf("%s found it in %d", r.Name, r.Value))
		} else {
			results = append(results, fmt.Sprintf("%s %d", r.Name, r.Value))
		}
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
	for _, kind := range c.Shared() {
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
	finished := slices.ContainsFunc(ch.stored.Entrants, func(e players.Entrant) bool { return e.ID == me.ID && e.Finished })
	switch {
	case !ch.YourTurn && !finished && ch.Closed:
		err = fmt.Errorf(`that challenge has closed; "challenges %s" shows how it went`, ch.Code)
	case !ch.YourTurn && !finished:
		err = v.Animals.Subject().Errorf(`you chose that animal, so you have no attempt; "challenges %s" shows your friends' questions`, ch.Code)
	case !ch.stored.Entered && ch.stored.Open && !me.Guest:
		err = v.Failed("enter that challenge", v.Players.EnterChallenge(v.Ctx, ch.stored, me.ID))
	}
	return lobby.Attempt{Kind: ch.Kind, Slot: players.Slot{PlayerID: me.ID, Game: ch.Game, Puzzle: ch.Code}, Puzzle: func() (engine.Puzzle, error) {
		puzzle, err := v.Players.Puzzle(v.Ctx, ch.Game, ch.Code, func() ([]byte, error) { return nil, players.Refusal("that challenge has closed") })
		return puzzle, v.Failed("open that challenge", err)
	}}, err
}

// A Contest is a challenge with the games that others have finished.
type Contest struct {
	Challenge
	Rivals []Rival // the best first
	// Summary words the results, the score between two, and any change of rating. It is empty while it is YourTurn.
	Summary []string
}

// A Rival is another player's game of the same puzzle.
type Rival struct {
	Name string
	Game engine.Sharer
}

// mostRivals is how many games a contest shows.
const mostRivals = 8

// Contest returns a challenge as it stands beside the visitor's own game, which is nil if
// they are not playing it. The others' games go no further than theirs. Results that it
// shows count as read.
func (c *Circle) Contest(code string, own engine.Game) (*Contest, error) {
	v := c.visitor
	ch, err := c.FindChallenge(code)
	if err != nil {
		return nil, err
	}
	ch = c.describe(ch.stored, ch.Kind, own != nil && own.Turn().Over)
	contest := &Contest{Challenge: ch}
	if ch.YourTurn && own == nil {
		return contest, nil
	}
	for _, e := range ch.stored.Entrants {
		if !e.Finished || e.ID == v.Player().ID || len(contest.Rivals) == mostRivals {
			continue
		}
		// A game that cannot be read is left out, and its result still stands.
		state, _ := v.Players.Progress(v.Ctx, players.Slot{PlayerID: e.ID, Game: ch.Game, Puzzle: ch.Code})
		r, err := round.Restore(ch.Kind, v.World(), state)
		if err != nil {
			continue
		}
		game := r.Game.(engine.Sharer)
		if own != nil && !own.Turn().Over {
			game = game.SoFar(own)
		}
		if game != nil {
			contest.Rivals = append(contest.Rivals, Rival{e.Name, game})
		}
	}
	if own == nil || own.Turn().Over {
		contest.Summary, err = c.summary(ch)
		c.mark(ch.seen())
	}
	return contest, err
}

func (c *Circle) summary(ch Challenge) (lines []string, err error) {
	v := c.visitor
	if v.Player().Guest {
		lines = []string{"A guest's result is not kept. To be counted, run ssh-keygen and come back."}
	}
	for _, r := range ch.Results {
		lines = append(lines, fmt.Sprintf("%d. %s: %s", r.Place, r.Name, text.Count(r.Value, ch.Kind.Unit)))
	}
	if len(ch.Missed) > 0 {
		lines = append(lines, "Missed it: "+text.Few(ch.Missed)+".")
	}
	if len(ch.Waiting) > 0 && !ch.Closed {
		lines = append(lines, "Yet to play: "+text.Few(ch.Waiting)+".")
	}
	if !ch.stored.Duel() {
		return lines, nil
	}
	mine, other := ch.stored.Entrants[0], ch.stored.Entrants[1]
	if other.ID == v.Player().ID {
		mine, other = other, mine
	}
	won, lost, err := v.Players.DuelsWon(v.Ctx, ch.Game, mine.ID, other.ID)
	if won+lost > 0 {
		lines = append(lines, fmt.Sprintf("Between you: you %d, %s %d.", won, other.Name, lost))
	}
	if mine.RatingChange != nil {
		lines = append(lines, fmt.Sprintf("Your rating: %+.0f.", *mine.RatingChange))
	}
	return lines, v.Failed("read the score between you", err)
}

// Remarks returns the lines of the summary that are not results.
func (c *Contest) Remarks() []string {
	return slices.DeleteFunc(slices.Clone(c.Summary), func(line string) bool { return unicode.IsDigit(rune(line[0])) })
}

// Recount words each rival's game under their name, beside the visitor's own unless that is nil.
func (c *Contest) Recount(own engine.Game) (lines []string) {
	for _, r := range c.Rivals {
		lines = append(lines, "How "+r.Name+" played:")
		for _, line := range r.Game.Recount(r.Name, own) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}
