package tui_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/scorecard"
	"sshgames/internal/tools/wildtree"
	"sshgames/internal/visit"
	"sshgames/kb"
)

// The key is a letter, since Bubble Tea allocates the name of an arrow.
func TestAKeyInTheMenuAllocatesNothing(t *testing.T) {
	model, down := newStage(t, usual).enter("ada", visit.Destination{}).model, tea.Msg(keyFor('j'))
	var frame []byte
	if n := testing.AllocsPerRun(10, func() {
		for range 20 {
			model.Update(down)
			frame = model.Draw(frame[:0]).Text
		}
	}); n > 0 {
		t.Errorf("going round the menu makes %v allocations", n)
	}
}

func TestNoMenuShowsPartOfAnotherPlayers(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		ada, bob := st.enter("ada", daily(scorecard.Kind)), st.enter("bob", visit.Destination{})
		ada.press(wholeCard + "\x1b").see(`Daily Yahtzee +done`)
		bob.see(`Daily Yahtzee +new`)
		ada.press(toMore + "↑↑\r").see(`Bell +off`)
		bob.press(toMore + "↑↑").see(`Bell +on`)
		bob.press("z").see("That key does nothing")
		st.enter("eve", visit.Destination{}).press(toMore + "↑↑").see(`Bell +on(?s:.*)\n\n.*q quit$`)
	})
}

func TestTheRulesLeaveOutAGameThatCannotBePlayed(t *testing.T) {
	twoAnimals := func() (kb.Snapshot, error) { return wildtree.Menagerie(animals[:2], traits[:1]), nil }
	ada := newStageWith(t, usual, twoAnimals).menu("ada").hit("?")
	for range 4 {
		ada.see(`\d of 4`)
		ada.lack("Riddle")
		ada.hit("→")
	}
}
