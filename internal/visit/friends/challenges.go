package friends

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/internal/store/players"
)

const (
	maxNamed = 8
	// A player may have so many challenges running that they set, so many that they have
	// yet to begin, and so many of those from one setter.
	maxSet, maxWaiting, maxWaitingFromOne = 20, 30, 5
)

// A Dare is the challenge that a player asks for. With no Names and no Club, it is for whoever gets its code.
type Dare struct {
	Game   *engine.Kind
	Names  []string
	Club   string
	Answer string // if the challenger chooses what the others are to find
}

// Challenge sets a fresh puzzle, and returns the challenge.
func (c *Circle) Challenge(d Dare) (Challenge, error) {
	if len(d.Names) > maxNamed {
		return Challenge{}, fmt.Errorf("a challenge names up to %d players; a club can have more", maxNamed)
	}
	var named, members []players.Player
	for _, name := range d.Names {
		p, err := c.visitor.FindPlayer(name)
		if err != nil {
			return Challenge{}, err
		} else if p.ID == c.visitor.Player().ID {
			return Challenge{}, errors.New("that is your own name")
		}
		named = append(named, p)
	}
	if d.Club != "" {
		m, err := c.membership(d.Club)
		if err != nil {
			return Challenge{}, err
		}
		members = m.members
	}
	return c.set(d, named, members, "")
}

// set fails if one of the named has too many challenges waiting, and leaves out any of the others who has.
func (c *Circle) set(d Dare, named, others []players.Player, follows string) (Challenge, error) {
	v := c.visitor
	own, err := c.Challenges()
	if err != nil {
		return Challenge{}, err
	}
	me := players.Player(v.Player())
	running := slices.DeleteFunc(own, func(ch Challenge) bool { return ch.Closed || ch.stored.Setter.ID != me.ID })
	if len(running) >= maxSet {
		return Challenge{}, fmt.Errorf("you have set %d challenges that are still running; wait for one to close", maxSet)
	}
	ch := players.Challenge{
		Code: newCode(), Game: d.Game.Key, Setter: me, Open: len(named)+len(others) == 0, Chosen: d.Answer != "",
		Deadline: time.Now().Add(players.ChallengeTime), Follows: follows,
	}
	if !ch.Chosen {
		ch.Entrants = []players.Entrant{{Player: me}}
	}
	if err := c.invite(&ch, named, others); err != nil {
		return Challenge{}, err
	}
	// Nobody else can look at a duel's dice. A riddle's animal can be looked up.
	if ch.Duel() && !d.Game.Solvable {
		ch.Stake = d.Game.Stake
	}
	puzzle, err := c.puzzle(d)
	if err = cmp.Or(err, v.Spend(v.Rates.Challenges, "")); err != nil {
		return Challenge{}, err
	}
	return c.describe(ch, d.Game, false), v.Failed("save the challenge", v.Players.AddChallenge(v.Ctx, ch, puzzle))
}

func (c *Circle) invite(ch *players.Challenge, named, others []players.Player) error {
	v, invited := c.visitor, 0
	for i, p := range slices.Concat(named, others) {
		if p.ID == ch.Setter.ID || slices.ContainsFunc(ch.Entrants, func(e players.Entrant) bool { return e.ID == p.ID }) {
			continue
		}
		switch all, mine, err := v.Players.Waiting(v.Ctx, p.ID, ch.Setter.ID); {
		case err != nil:
			return v.Failed("save the challenge", err)
		case all < maxWaiting && mine < maxWaitingFromOne:
			ch.Entrants = append(ch.Entrants, players.Entrant{Player: p})
			invited++
		case i < len(named):
			return fmt.Errorf("%s has too many challenges waiting; try again when they have played", p.Name)
		}
	}
	if invited == 0 && !ch.Open {
		return errors.New("there is nobody else who can take a challenge now")
	}
	return nil
}

func (c *Circle) puzzle(d Dare) (engine.Puzzle, error) {
	switch {
	case d.Answer == "":
		return c.visitor.Lobby.Set(d.Game)
	case d.Game.Choose == nil:
		return nil, c.visitor.Animals.Subject().Errorf("%s has no animal to choose", d.Game.Name)
	}
	return d.Game.Choose(c.visitor.World(), d.Answer)
}

// Rematch returns the next challenge among the same players: one that another of them has
// set already, if the visitor has yet to begin it, or else a new one.
func (c *Circle) Rematch(after Challenge) (Challenge, error) {
	own, err := c.Challenges()
	if err != nil {
		return Challenge{}, err
	}
	for _, ch := range own {
		if ch.stored.Follows == after.Code && ch.YourTurn && !ch.mine.Started {
			return ch, nil
		}
	}
	var again []players.Player
	if after.stored.Chosen && after.stored.Setter.Name != players.FormerPlayer {
		again = append(again, after.stored.Setter)
	}
	for _, e := range after.stored.Entrants {
		again = append(again, e.Player)
	}
	return c.set(Dare{Game: after.Kind}, nil, again, after.Code)
}
