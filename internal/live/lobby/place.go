package lobby

import (
	"errors"
	"sync/atomic"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
)

var (
	errReplaced = errors.New("your seat has moved to your other connection")
	errClosed   = errors.New("the table has closed")
	errLeft     = errors.New("you have left the table")
)

// A Place is one visitor's seat at a table, or their spot beside it. The visitor
// is woken whenever somebody else changes its View. Errors are reasons for the player.
type Place struct {
	table   *liveTable
	visitor *Visitor
	id      string
	seated  bool
	ended   atomic.Pointer[error]
}

// View returns the table as it is now. It never waits.
func (p *Place) View() *TableView { return p.table.view.Load() }

// ID returns what owns the place's seat, or for a spectator an ID that owns none.
func (p *Place) ID() string {
	if p.seated {
		return p.id
	}
	return ""
}

// Ended returns why the place is no longer at the table, or nil while it is.
func (p *Place) Ended() error {
	if why := p.ended.Load(); why != nil {
		return *why
	}
	return nil
}

func (p *Place) do(change func(*liveTable) error) error {
	t := p.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := p.Ended(); err != nil {
		return err
	}
	if err := change(t); err != nil {
		return err
	}
	t.publish(p)
	return nil
}

// Start begins a game, or asks for a rematch.
func (p *Place) Start() error {
	return p.do(func(t *liveTable) error { return t.state.Start(p.ID()) })
}

// AddBot seats a bot.
func (p *Place) AddBot(strength solver.Strength) error {
	return p.do(func(t *liveTable) error {
		if t.privacy == Solo {
			return errors.New("bots play at tables, and this is a solo game")
		}
		return t.state.AddBot(p.ID(), strength)
	})
}

// RemoveBot frees a bot's seat.
func (p *Place) RemoveBot() error {
	return p.do(func(t *liveTable) error { return t.state.RemoveBot(p.ID()) })
}

// Play makes a move.
func (p *Place) Play(move scorecard.Move) error {
	return p.do(func(t *liveTable) error { return t.state.Play(p.ID(), move, t.dice) })
}

// Hint returns the coach's advice, for this player only.
func (p *Place) Hint() (advice []string, err error) {
	err = p.do(func(t *liveTable) (err error) {
		advice, err = t.state.Hint(p.ID())
		return err
	})
	return advice, err
}

// TogglePrivacy lists a private table in the lobby, or hides a listed one.
func (p *Place) TogglePrivacy() error {
	return p.do(func(t *liveTable) error {
		switch {
		case t.privacy == Solo || p.ID() != t.state.Host:
			return errors.New("only the host of a table can list or hide it")
		case t.privacy == Listed:
			t.privacy = Private
			t.say("", "The table is now private.")
		default:
			t.privacy = Listed
			t.say("", "The table is now listed in the lobby.")
		}
		return nil
	})
}

// Say adds a line of chat, which must be clean.
func (p *Place) Say(text string) error {
	return p.do(func(t *liveTable) error {
		t.say(p.visitor.Player().Name, text)
		return nil
	})
}

// Leave gets up on purpose.
func (p *Place) Leave() { p.depart((*table.Table).Leave) }

// Drop notes that the connection is lost. After Leave it does nothing.
func (p *Place) Drop() { p.depart((*table.Table).Drop) }

func (p *Place) depart(how func(*table.Table, string)) {
	t := p.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if p.Ended() != nil {
		return
	}
	if t.detach(p, errLeft); p.seated {
		how(t.state, p.id)
		t.publish(nil)
	}
}
