package server_test

import (
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestAWithheldGameIsFinishedButNeverBegun(t *testing.T) {
	t.Parallel()
	h, adaKey, bobKey := serve(t, noTimer, rolls(6)), sshtest.NewKey(), sshtest.NewKey()
	playing, begun := openTable(h.dial("ada", adaKey), "table")
	playing.Send("start\n")
	playing.Expect("Round 1 of")
	_, waiting := openTable(h.dial("bob", bobKey), "table")
	h.stop()
	config := h.config
	config.Offered = []string{"animal"}
	h = start(t, config)

	ada := h.dial("ada", adaKey).Start("join " + begun)
	rollRounds(10, ada)
	ada.Reply(`Final Score = 30\n(.*\n)*Play again`, "yes")
	ada.Expect("does not offer Three-dice Yahtzee")

	bob := h.dial("bob", bobKey).Open("join "+waiting, 80, 24)
	bob.See("Code: " + waiting)
	bob.Press(sshtest.Enter, "does not offer Three-dice Yahtzee")
}
