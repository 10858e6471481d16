package dicematch

import (
	"testing"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

var ada = lobby.Player{ID: "ada", Name: "ada"}

// finish lets the timer play a game to its end.
func finish(t *testing.T, m lobby.Match) *lobby.Result {
	t.Helper()
	for range 1000 {
		if result := m.Auto().Result; result != nil {
			return result
		}
	}
	t.Fatal("the game does not end")
	return nil
}

func TestAGameAloneIsNoWinAndTheTimerUnranksIt(t *testing.T) {
	result := finish(t, config.New(table.Scorecard, ada, lobby.Solo))
	if len(result.Scores) != 1 || result.Scores[0].Won || result.Scores[0].Ranked || result.Headline != "" {
		t.Errorf("%+v", result)
	}
}

func TestAGuestHasNoScoreToStore(t *testing.T) {
	m := config.New(table.Quick, ada, lobby.Listed)
	if _, err := m.Join(lobby.Player{ID: "guest-a", Name: "guest-a", Guest: true}); err != nil {
		t.Fatal(err)
	}
	if _, err := m.Apply(ada.ID, Start{}); err != nil {
		t.Fatal(err)
	}
	if scores := finish(t, m).Scores; len(scores) != 1 || scores[0].Player != ada || !scores[0].Ranked {
		t.Errorf("%+v", scores)
	}
}
