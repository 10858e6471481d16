package riddlematch

import (
	"errors"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
	"sshgames/internal/rules/riddle"
)

// The moves of a riddle.
type (
	// Start begins a riddle about the secret, or asks the host for another.
	Start struct {
		move
		Secret riddle.Secret
	}
	// Ask asks a question, in its stored wording.
	Ask struct {
		move
		Question string
	}
	// Guess names an animal.
	Guess struct {
		move
		riddle.Guess
	}
	// GiveUp ends a riddle for one player.
	GiveUp struct{ move }
)

type move struct{}

func (move) Kind() lobby.Kind { return Kind }

func (m *match) Apply(playerID string, move lobby.Move) (lobby.Effects, error) {
	playing := m.game.Phase == table.Playing
	if err := m.apply(playerID, move); err != nil {
		return lobby.Effects{}, err
	}
	return m.effects(m.ending(playing)), nil
}

func (m *match) apply(playerID string, move lobby.Move) error {
	switch move := move.(type) {
	case Start:
		err := m.game.Start(playerID, move.Secret)
		if err == nil {
			m.day = "" // what follows a daily riddle is an ordinary one
		}
		return err
	case Ask:
		return m.game.Ask(playerID, move.Question)
	case Guess:
		return m.game.Guess(playerID, move.Guess)
	case GiveUp:
		return m.game.GiveUp(playerID)
	}
	return errors.New("that is not a move of a riddle")
}

func (m *match) Auto() lobby.Effects {
	if m.game.Alone {
		return m.Leave(m.game.Host)
	}
	playing := m.game.Phase == table.Playing
	m.game.TimeUp()
	return m.effects(m.ending(playing))
}

func (m *match) Join(p lobby.Player) (lobby.Effects, error) {
	err := m.game.Join(table.Player(p))
	return m.effects(nil), err
}

func (m *match) Leave(playerID string) lobby.Effects {
	m.game.Leave(playerID)
	return m.effects(m.putAside())
}

func (m *match) Drop(playerID string) lobby.Effects {
	m.game.Drop(playerID)
	return m.effects(m.putAside())
}

func (m *match) Rename(playerID, name string) lobby.Effects {
	m.game.Rename(playerID, name)
	return m.effects(nil)
}

// effects must follow every change to the game.
func (m *match) effects(result *lobby.Result) lobby.Effects {
	m.view = nil
	return lobby.Effects{News: m.game.News(), Result: result}
}

// putAside returns the result that keeps an unfinished daily riddle, if this is one.
func (m *match) putAside() *lobby.Result {
	if m.day == "" || m.game.Phase != table.Playing || m.game.Seats[0].Guest {
		return nil
	}
	score := lobby.Score{Player: owner(m.game.Seats[0]), Points: len(m.game.Turns), Detail: m.detail()}
	return &lobby.Result{Game: DailyGame, Day: m.day, Unfinished: true, Scores: []lobby.Score{score}}
}

// detail is what a daily riddle is resumed from, and is empty for any other.
func (m *match) detail() []byte {
	if m.day == "" {
		return nil
	}
	snapshot, _ := m.Snapshot() // a game holds nothing that JSON refuses
	return snapshot.Data
}

// ending returns the result of a riddle that was being played, if it is now over.
func (m *match) ending(wasPlaying bool) *lobby.Result {
	g := m.game
	if !wasPlaying || g.Phase != table.Over {
		return nil
	}
	var winners, others []lobby.Score
	for i, s := range g.Seats {
		score := lobby.Score{Player: owner(s), Points: len(g.Turns), Ranked: s.Presence != table.Left, Place: 1, Detail: m.detail()}
		switch {
		case s.Guest:
		case g.Winner == "":
			others = append(others, score)
		case i == g.Turn:
			score.Won, score.Animal = true, g.Animal
			winners = append(winners, score)
		default:
			score.Place = 2
			others = append(others, score)
		}
	}
	g.Sweep()
	return &lobby.Result{Game: m.name(), Day: m.day, Headline: g.Headline(), Scores: append(winners, others...)}
}
