package terminal

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

func TestWidthIsTheLargerMeasure(t *testing.T) {
	for text, want := range map[string]int{
		"\x1b[1m› e\u0301\x1b[m": 3, "象": 2, "पानी": 4, "क्या": 3, "น้ำ": 2, "🇮🇳": 2, "❤️": 2, "1️⃣": 2, "👍🏽": 4, "👩\u200d👩\u200d👧": 6,
	} {
		if got := Width(text); got != want {
			t.Errorf("%q takes %d columns, want %d", text, got, want)
		}
	}
}

func TestWrapAndClipKeepWithinTheWidth(t *testing.T) {
	for _, word := range []string{"पानी ", "น้ำ", "👩\u200d👩\u200d👧", "❤️ ", "🇮🇳", "dog "} {
		text := strings.TrimSpace(strings.Repeat(word, 30))
		for columns := 6; columns < 40; columns++ {
			lines := Wrap(text, columns)
			if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Fatalf("text is lost from %q", lines)
			}
			for _, line := range append(lines, Clip(text, columns, "…")) {
				if Width(line) > columns {
					t.Fatalf("%q is wider than %d", line, columns)
				}
			}
		}
	}
}

func TestAnyFrameMayBeTheLast(t *testing.T) {
	p := painter{size: tea.WindowSizeMsg{Width: 10, Height: 4}}
	drawn := takeOver + string(p.show(nil, []byte("──────────\nold\nframe"), Caret{}))

	dropped := vt.NewEmulator(10, 4)
	_, _ = dropped.WriteString(drawn + "\x1b[H0123456789wrapped")
	if !strings.Contains(dropped.String(), "\nwrapped") {
		t.Errorf("lines do not wrap:\n%s", dropped)
	}

	oneScreen := vt.NewEmulator(10, 4)
	withoutAlternate := strings.NewReplacer(ansi.SetModeAltScreenSaveCursor, "", ansi.ResetModeAltScreenSaveCursor, "")
	_, _ = oneScreen.WriteString(withoutAlternate.Replace(drawn + restore + "bye"))
	if got := strings.TrimSpace(oneScreen.String()); got != "bye" {
		t.Errorf("the goodbye is in the old frame:\n%s", got)
	}
}

func TestRunsMeasureAsSingleGraphemesDo(t *testing.T) {
	parts := []string{"a", " ", "many plain letters", "\x1b[1mbold\x1b[m", "──", "›", "e\u0301", "\u0301", "漢", "👍🏽"}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		line, columns := "", rng.IntN(40)
		for range rng.IntN(8) {
			line += parts[rng.IntN(len(parts))]
		}
		width, fits := 0, 0
		for at := 0; at < len(line); {
			size, cells := Next(line[at:])
			at, width = at+size, width+cells
			if width <= columns {
				fits = at
			}
		}
		if Width(line) != width || fit(line, columns) != fits {
			t.Fatalf("%q is %d wide and %d bytes fit in %d, want %d and %d", line, Width(line), fit(line, columns), columns, width, fits)
		}
	}
}
