package tui_test

import (
	"testing"

	"sshgames/engine/scorecard"
	"sshgames/internal/tools/wildtree"
	"sshgames/internal/visit"
	"sshgames/kb"
)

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
