package draw

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/transport/terminal"
)

// Each of three columns must keep to its own cells, whatever is drawn in it.
func TestColumnsKeepToTheirCells(t *testing.T) {
	const margin, height = 2, 5
	theme, random := Themes[terminal.Look{Colour: true, Unicode: true}], rand.New(rand.NewPCG(1, 2))
	words := []string{"", "yak", "a longer phrase", "日本語", "e\u0301", theme.Good.On("styled")}
	var canvas Canvas
	for range 500 {
		width := 1 + random.IntN(12)
		room := canvas.Begin(theme, margin, Size{3 * width, 2 * height}, nil).Take(height)
		want := make([]string, height)
		for column := range 3 {
			part := room.Column(column*width, width)
			for row := range random.IntN(2 * height) {
				a, b := words[random.IntN(len(words))], words[random.IntN(len(words))]
				part.Put(theme.Accent, a).Line(theme.Plain, b)
				if row < height && a+b != "" {
					want[row] += Spaces(margin+column*width-Cells(want[row])) + theme.Clip(ansi.Strip(a+b), width)
				}
			}
		}
		got := ansi.Strip(string(canvas.Finish(nil).Text))
		if want := strings.TrimRight(strings.Join(want, "\n"), "\n"); got != want {
			t.Fatalf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestACanvasKeepsNothingOfAFrame(t *testing.T) {
	var canvas Canvas
	theme := Themes[terminal.Look{}]
	canvas.Begin(theme, 0, Size{20, 4}, nil).Lines(theme.Plain, "one player's", "secret")
	first := canvas.Finish(nil).Text
	if canvas.sheet != nil {
		t.Error("the canvas still holds its rows")
	}
	room := canvas.Begin(theme, 0, Size{20, 4}, nil)
	room.Skip(1)
	room.To(3).Line(theme.Plain, "x")
	if got := string(canvas.Finish(first[:0]).Text); got != "\n   x" {
		t.Errorf("the next frame is %q", got)
	}
}
