package tui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/engine/animal"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/visit"
)

// The status, five whole dice, and the first and last rows of the card.
const wholeSmallCard = `Your turn%s, roll 1/3\n(╭─────╮){5}\n(│  [1-6]  │){5}\n╰.*╯\n.Ones(?s:.*)Bonus.*Chance.*\n`

func TestChatAndNoticesLeaveTheTurnTheClockAndTheDice(t *testing.T) {
	onStage(t, smallest, func(st *stage) {
		ada, card := st.table(scorecard.Kind, "ada", "bob")[0], fmt.Sprintf(wholeSmallCard, ` \(\d+s\)`)
		ada.press("s j").see(`Your turn \(\d+s\), roll 1/3\n(╭─────╮){5}\n│.*●`)
		ada.press("?").see(card + `Hints are off`)
		ada.press("jthello\r").see(card + `<ada> hello`)
		ada.press("?").see(card + `Hints are off`)
	})
}

func TestAHintLeavesTheTurnAndTheDice(t *testing.T) {
	onStage(t, smallest, func(st *stage) {
		st.enter("ada", alone(scorecard.Kind)).press(" j?y").see(fmt.Sprintf(wholeSmallCard, "") + `(Best:|This) `)
	})
}

func TestOnlyTheFirstHintAsksAndNoneDropsTheHold(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		ada := st.enter("ada", alone(scorecard.Kind)).press(" 11?y1?")
		ada.see(`held(?s:.*)Best: `)
		ada.lack("Unrank")
	})
}

func TestEveryTableRingsForCompanyTheStartAndTheTurn(t *testing.T) {
	for game, move := range map[*engine.Kind]string{scorecard.Kind: " \ry", quick.Kind: " ", riddle.Kind: "fly\r"} {
		onStage(t, usual, func(st *stage) {
			seated := st.table(game, "ada", "bob")
			ada, bob := seated[0], seated[1]
			for _, step := range []struct {
				keys     string
				ada, bob int
			}{{"", 1, 0}, {"s", 1, 1}, {move, 1, 2}} {
				ada.press(step.keys).frame()
				if bob.frame(); ada.rings != step.ada || bob.rings != step.bob {
					st.Errorf("%s, after %q: %d and %d rings, want %d and %d", game.Name, step.keys, ada.rings, bob.rings, step.ada, step.bob)
				}
			}
		})
	}
}

func TestAGameThatBeginsFetchesThePlayerFromTheRules(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		seated := st.table(quick.Kind, "ada", "bob")
		seated[1].press("?").see(`Rules(?s:.*)Roll three dice`)
		seated[0].press("s")
		seated[1].see("ada is playing")
	})
}

func TestTheRestOfAWordIsNoKeyOnceTheGameIsOver(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		seated := st.table(riddle.Kind, "ada", "bob")
		ada, bob := seated[0].press("s"), seated[1]
		secret := deduce(ada, bob)
		bob.press("bea")
		ada.press(secret + "\r")
		bob.press("r").pass(time.Second)
		if shown := ada.screen(); strings.Contains(shown, "wants a rematch") {
			st.Errorf("the end of a word asked for a rematch:\n%s", shown)
		}
		bob.press("r")
		ada.see("bob wants a rematch")
	})
}

func TestAConnectionIsToldThatAnotherHasTakenItsGame(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		first := st.enter("ada", daily(scorecard.Kind)).press(" ")
		st.enter("ada", daily(scorecard.Kind)).press("").see("Resuming")
		first.see(`connection.*\n *esc menu$`)
	})
}

// quickGame makes so many rolls at a table for four.
func quickGame(st *stage, rolls int) *player {
	seated := st.table(quick.Kind, sixNames[:4]...)
	seated[0].hit("sthello\r")
	for turn := range rolls {
		seated[turn%len(seated)].hit(" ")
	}
	return seated[0]
}

// BenchmarkKey measures a key and its frame.
func BenchmarkKey(b *testing.B) {
	for name, play := range map[string]scene{
		"menu": func(st *stage) *player {
			for i := range 8 {
				st.table(scorecard.Kind, fmt.Sprint("player", i))
			}
			return st.enter("ada", visit.Destination{})
		},
		"six-seat-card": func(st *stage) *player {
			return st.table(scorecard.Kind, sixNames...)[0].hit("s ")
		},
		"quick-table":  func(st *stage) *player { return quickGame(st, 7) },
		"quick-result": func(st *stage) *player { return quickGame(st, 4*quick.Rounds) },
		"quick":        func(st *stage) *player { return st.enter("ada", alone(quick.Kind)).hit(" ") },
		"animal":       func(st *stage) *player { return st.enter("ada", alone(animal.Kind)).hit("yny") },
		"riddle":       func(st *stage) *player { return st.enter("ada", alone(riddle.Kind)).hit("fly\rlays eggs\r") },
	} {
		b.Run(name, func(b *testing.B) {
			model, down := play(newStage(b, usual)).model, tea.Msg(keyFor('↓'))
			var frame []byte
			b.ReportAllocs()
			for b.Loop() {
				model.Update(down)
				frame = model.Draw(frame[:0]).Text
			}
		})
	}
}
