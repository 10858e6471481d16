package terminal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"
)

func names(msgs []tea.Msg) []string {
	var all []string
	for _, msg := range msgs {
		if paste, ok := msg.(tea.PasteMsg); ok {
			all = append(all, "paste:"+paste.Content)
		} else {
			all = append(all, fmt.Sprint(msg))
		}
	}
	return all
}

func decode(input []byte, packet int) []string {
	var d decoder
	for part := range slices.Chunk(input, packet) {
		d.feed(part)
	}
	d.giveUp()
	return names(d.out)
}

func TestDecodeHoweverInputIsSplit(t *testing.T) {
	for input, want := range map[string]string{
		"y\x1b[A\x1bOB\r\n\n":                  "y up down enter enter",
		"é象\x7f\b":                             "é 象 backspace backspace",
		"\x1b":                                 "esc",
		"\x1b\x1b[B\x1b\x03":                   "alt+down esc ctrl+c",
		"\x1b[200~y\x1b[An\x1b[201~q":          "paste:yn q",
		"\x1b[200~never ends":                  "paste:never ends",
		"\x1b[8;9999;9999t\x1b[48;9;9;9;9tx":   "x",
		"\x1b]11;rgb:0/0/0\x07\x1bP>|a\x1b\\x": "x",
		"\x1b]never ends\x03":                  "ctrl+c",
		"\xff\xe8\xb1x\x9b":                    "x",
	} {
		for _, packet := range []int{1, 2, 3, 100} {
			if got := strings.Join(decode([]byte(input), packet), " "); got != want {
				t.Errorf("%q in packets of %d: got %q, want %q", input, packet, got, want)
			}
		}
	}
}

func TestEndlessInputTakesBoundedMemory(t *testing.T) {
	for _, start := range []string{"\x1b[200~", "\x1b[", "\x1b]", "\x1bP"} {
		var d decoder
		d.feed([]byte(start))
		if d.feed(bytes.Repeat([]byte("1"), 1<<16)); len(d.out) > 0 || len(d.pending) > maxSequence || len(d.paste) > maxPaste {
			t.Errorf("%q: %d messages, %d and %d bytes held", start, len(d.out), len(d.pending), len(d.paste))
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"y\x1b[A", "\x1b[200~象\x1b[201~", "\x1b]0;x\x1b\\", "\x1b[97;5u\x1b[27;5;9~\x1b[1;2;3;4;5;6_"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		if whole, split := decode(input, len(input)+1), decode(input, 1); !slices.Equal(whole, split) {
			t.Fatalf("%q whole, %q byte by byte", whole, split)
		}
	})
}

func TestPartialRepaintsEqualAFullOne(t *testing.T) {
	size := tea.WindowSizeMsg{Width: 20, Height: 6}
	pieces := []string{"", " ", "      ", "dog", "象象", "●", "›", "\x1b[1mbold\x1b[m", "\x1b[1mbowl\x1b[m", "\x1b[7m \x1b[m", "0123456789", "\n", "\n"}
	rng := rand.New(rand.NewPCG(1, 1))
	screen := func() *vt.Emulator {
		e := vt.NewEmulator(size.Width, size.Height)
		_, _ = e.WriteString(takeOver)
		return e
	}
	partial, p := screen(), painter{size: size}
	var parts []string
	for range 1000 {
		// Most views begin as the last one did.
		parts = parts[:rng.IntN(len(parts)+1)]
		for range rng.IntN(12) {
			parts = append(parts, pieces[rng.IntN(len(pieces))])
		}
		view := strings.Join(parts, "")
		full := screen()
		_, _ = full.Write((&painter{size: size}).paint(nil, view))
		_, _ = partial.Write(p.paint(nil, view))
		if partial.Render() != full.Render() {
			t.Fatalf("view %q:\n%s\nwant\n%s", view, partial, full)
		}
		if again := p.paint(nil, view); again != nil {
			t.Fatalf("an unchanged view wrote %q", again)
		}
	}
}

func TestWindowClampsSizesAndIgnoresZeros(t *testing.T) {
	w := Window{MaxWidth: 500, MaxHeight: 200}
	for _, step := range []struct {
		width, height uint32
		want          [2]int
	}{
		{0, 0, [2]int{80, 24}}, {math.MaxUint32, 70000, [2]int{500, 200}}, {1, 1, [2]int{1, 1}},
		{0, 0, [2]int{1, 1}}, {100, 0, [2]int{100, 1}}, {0, 30, [2]int{100, 30}},
	} {
		w.Resize(step.width, step.height)
		if got := w.take(); [2]int{got.Width, got.Height} != step.want {
			t.Errorf("%dx%d gave %v", step.width, step.height, got)
		}
	}
}

func TestLook(t *testing.T) {
	for env, want := range map[string]Look{
		"xterm":                            {Colour: true, Unicode: true},
		"xterm NO_COLOR=1":                 {Unicode: true},
		"xterm LANG=en_US.UTF-8 LC_ALL=C":  {Colour: true},
		"vt100":                            {},
		"vt100 LC_CTYPE=UTF-8":             {Unicode: true},
		"../../etc/x TMUX=1 TTY_FORCE=yes": {Colour: true, Unicode: true},
	} {
		words := strings.Fields(env)
		e := Env{Term: words[0]}
		for _, word := range words[1:] {
			name, value, _ := strings.Cut(word, "=")
			e.Set(name, value)
		}
		if got := e.Look(); got != want {
			t.Errorf("%s: %+v", env, got)
		}
	}
}

// fragile panics at a key.
type fragile struct{ bare }

func (fragile) Draw(buf []byte) Frame { return Frame{Text: append(buf, "hello"...)} }

func (fragile) Update(msg tea.Msg) bool {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		panic("broken")
	}
	return false
}

func TestTerminalIsRestoredAtEndOfInputAndAfterAPanic(t *testing.T) {
	for input, want := range map[string]error{"": nil, "x": ErrPanic} {
		var out strings.Builder
		client := struct {
			io.Reader
			io.Writer
		}{strings.NewReader(input), &out}
		err := Run(context.Background(), fragile{}, duplex{client, client}, &Window{MaxWidth: 80, MaxHeight: 24})
		if !errors.Is(err, want) || !strings.Contains(out.String(), "hello") || !strings.HasSuffix(out.String(), restore) {
			t.Errorf("input %q: %v after %q", input, err, out.String())
		}
	}
}
