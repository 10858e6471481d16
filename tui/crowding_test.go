package tui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/visit"
)

var smallestWindow = tea.WindowSizeMsg{Width: smallest.width, Height: smallest.height}

// see sends messages, and checks that the screen then matches a pattern.
func see(t *testing.T, a *app, pattern string, msgs ...tea.Msg) {
	t.Helper()
	for _, msg := range msgs {
		a.Update(msg)
	}
	if shown := ansi.Strip(a.View().Content); !regexp.MustCompile(pattern).MatchString(shown) {
		t.Errorf("no %q in:\n%s", pattern, shown)
	}
}

// The status, five whole dice, and the first and last rows of the card.
const wholeSmallCard = `Your turn%s, roll 1/3\n(╭─────╮){5}\n(│  [1-6]  │){5}\n╰.*╯\n.Ones(?s:.*)Bonus.*Chance.*\n`

func TestChatAndNoticesLeaveTheTurnTheClockAndTheDice(t *testing.T) {
	st := newStage(t, scene{first: visit.FiveDice.AtTable, seats: 2})
	a, card := st.players[0], fmt.Sprintf(wholeSmallCard, ` \(\d+s\)`)
	see(t, a, `Your turn \(\d+s\), roll 1/3\n(╭─────╮){5}\n│.*●`, append([]tea.Msg{smallestWindow}, letters("s j")...)...)
	see(t, a, card+`Hints are off`, letter('?'))
	see(t, a, card+`<player\d+> hello`, append(letters("jthello"), enter)...)
	see(t, a, card+`Hints are off`, letter('?'))
}

func TestAHintLeavesTheTurnAndTheDice(t *testing.T) {
	a := newStage(t, scene{first: visit.FiveDice.Alone, seats: 1}).players[0]
	see(t, a, fmt.Sprintf(wholeSmallCard, "")+`(Best:|This) `, append([]tea.Msg{smallestWindow}, letters(" j?y")...)...)
}

func TestTheLogLeavesAGapAboveTheKeys(t *testing.T) {
	a := newStage(t, scene{first: visit.FiveDice.Alone, seats: 1}).players[0]
	see(t, a, `Total.*\n(.+\n){3}\n.*esc leave$`, fiveDiceGame[:36]...)
}

func TestOfferedQuestionsWrapIfThereIsRoom(t *testing.T) {
	a := newStage(t, scene{first: visit.Riddle.Alone, seats: 1}).players[0]
	a.Update(smallestWindow)
	r := a.screen.(*atRiddle)
	for _, question := range []string{"Can it fly?", "Would you go to a zoo or an aquarium to see it?"} {
		r.reading.Choices = append(r.reading.Choices, visit.RiddleChoice{Question: question})
	}
	r.words.set("zoo")
	r.read = "zoo"
	see(t, a, `Can it fly\?\n    Would you go to a zoo or an\n      aquarium to see it\?\n`)

	r.reading.Choices = append(r.reading.Choices, r.reading.Choices[1], r.reading.Choices[1])
	if tight := ansi.Strip(strings.Join(r.offer(size{smallest.width, riddleRows}), "\n")); strings.Count(tight, "…") != 3 {
		t.Errorf("without room, the choices are:\n%s", tight)
	}
}
