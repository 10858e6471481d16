package tui

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
)

func TestAKeyInTheMenuAllocatesNothing(t *testing.T) {
	st := newStage(t, scenes[0])
	round := func() {
		for range firstPage.items {
			st.press()
		}
	}
	// The least is taken, since the race detector makes a pool drop things at random.
	least := math.Inf(1)
	for i := 0; i < 1000 && least > 0; i++ {
		least = min(least, testing.AllocsPerRun(1, round))
	}
	if least > 0 {
		t.Errorf("going once through the menu makes %v allocations", least)
	}
}

// drawOnHeap draws without an arena or anything remembered.
func drawOnHeap(a *app) []byte {
	shared := a.theme
	defer func() { a.theme = shared }()
	a.theme = new(*shared)
	a.memo = &memo{wrapped: map[paragraph][]string{}}
	frame, _ := a.draw(nil)
	return frame
}

func TestNoFrameShowsPartOfAnother(t *testing.T) {
	windows := []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 40, Height: 16}, {Width: 160, Height: 50}}
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			st := newStage(t, s)
			a, other := st.players[0], st.enter(t, visit.FiveDice.Alone)
			for i := range 100 {
				a.Update(windows[i/4%len(windows)])
				st.press()
				other.AppendFrame(nil)
				got, _ := a.AppendFrame([]byte("before"))
				if want := append([]byte("before"), drawOnHeap(a)...); !bytes.Equal(got, want) {
					t.Fatalf("after %d keys:\n%s\nwant:\n%s", i+1, got, want)
				}
			}
		})
	}
}

func TestAFullArenaGoesOnWithTheHeap(t *testing.T) {
	a, long := newArena(), strings.Repeat("x", arenaBytes/3)
	var stacks [][]string
	for range arenaLines {
		stacks = append(stacks, a.linesOf(a.cat(long, "y"), a.repeat("z", 50)))
	}
	want := []string{long + "y", strings.Repeat("z", 50)}
	for i, lines := range stacks {
		if !slices.Equal(lines, want) {
			t.Fatalf("stack %d was overwritten", i)
		}
	}
}
