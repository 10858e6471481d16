package dicematch

import (
	"errors"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

// The moves of a dice match.
type (
	// Start begins a game, or asks for a rematch.
	Start struct{ move }
	// AddBot seats a bot.
	AddBot struct {
		move
		Strength solver.Strength
	}
	// RemoveBot frees a bot's seat.
	RemoveBot struct{ move }
	// Play rolls the dice, or fills a box.
	Play struct {
		move
		Move scorecard.Move
	}
	// Hint asks for the coach's advice, which comes as the reply.
	Hint struct{ move }
)

type move struct{}

func (move) Kind() lobby.Kind { return Kind }

func (m *match) Apply(playerID string, move lobby.Move) (lobby.Effects, error) {
	before := m.state.Moves
	reply, err := m.apply(playerID, move)
	if err != nil {
		return lobby.Effects{}, err
	}
	effects := m.effectsSince(before)
	effects.Reply = reply
	return effects, nil
}

func (m *match) apply(playerID string, move lobby.Move) (reply []string, err error) {
	switch move := move.(type) {
	case Start:
		return nil, m.start(playerID)
	case AddBot:
		if m.solo {
			return nil, errors.New("bots play at tables, and this is a solo game")
		}
		return nil, m.state.AddBot(playerID, move.Strength)
	case RemoveBot:
		return nil, m.state.RemoveBot(playerID)
	case Play:
		return nil, m.state.Play(playerID, move.Move, m.source(move.Move))
	case Hint:
		if err := checkCoach(m.state, m.day, playerID); err != nil {
			return nil, err
		}
		return m.state.Hint(playerID)
	}
	return nil, errors.New("that is not a move of a dice game")
}

// start follows a daily game with an ordinary one, since a day has only one attempt.
func (m *match) start(playerID string) error {
	if err := m.state.Start(playerID); err != nil {
		return err
	}
	m.day = ""
	return nil
}

func (m *match) Auto() lobby.Effects {
	if m.day != "" {
		return m.Leave(m.state.Host)
	}
	before := m.state.Moves
	m.state.Auto(m.dice)
	return m.effectsSince(before)
}

func (m *match) Join(p lobby.Player) (lobby.Effects, error) {
	if err := m.state.Join(table.Player(p)); err != nil {
		return lobby.Effects{}, err
	}
	return m.effects(), nil
}

func (m *match) Leave(playerID string) lobby.Effects {
	m.state.Leave(playerID)
	return m.departure()
}

func (m *match) Drop(playerID string) lobby.Effects {
	m.state.Drop(playerID)
	return m.departure()
}

func (m *match) Rename(playerID, name string) lobby.Effects {
	var news []string
	if s := m.state.Seat(playerID); s != nil && s.Name != name {
		news = append(news, s.Name+" is now called "+name+".")
	}
	m.state.Rename(playerID, name)
	effects := m.effects()
	effects.News = append(effects.News, news...)
	return effects
}

// effects must follow every change to the state.
func (m *match) effects() lobby.Effects {
	m.view = nil
	return lobby.Effects{News: m.state.News()}
}

// effectsSince is effects for a change that may have been a move, and so the last one.
func (m *match) effectsSince(moves int) lobby.Effects {
	effects := m.effects()
	if m.state.Moves == moves {
		return effects
	}
	effects.News = append(effects.News, cheers(m.state)...)
	if m.state.Phase == table.Over {
		effects.Result = m.result()
	}
	return effects
}
