package terminal

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"
)

func TestKeysOfCommonTerminals(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b[3$x\x1b[3^\x1b[7~\x1bOd":                      "shift+delete x ctrl+delete home ctrl+left",
		"\x1b\x1b[D\x1b\x1bOC":                              "alt+left alt+right",
		"\x1b\x1b":                                          "esc esc",
		"\x1b\x1b\x1b[D":                                    "esc alt+left",
		"\x1b[[A\x1b[[Ey":                                   "f1 f5 y",
		"\x1bOM\x1bOq\x1bOu\x1bO y":                         "enter 1 5 y",
		"\x1bO5D\x1bO1;5C\x1bO1;2P":                         "ctrl+left ctrl+right shift+f1",
		"\x1b[97;133u\x1b[57414u\x1b[1;129D":                "ctrl+a enter left",
		"\x1b[I\x1b[O\x1b[<0;9;9M\x1b[M yn\x1b[M \xe0\xe0q": "q",
		"\x1b[?2026;2$yq":                                   "q",
		"\x1b\x7f\x1b\b\x1b\r\x1bт":                         "alt+backspace alt+backspace alt+enter alt+т",
		"\r\n\r\x00\r\r":                                    "enter enter enter enter",
	} {
		for _, packet := range []int{1, 2, 100} {
			if got := strings.Join(decode([]byte(input), packet), " "); got != want {
				t.Errorf("%q in packets of %d: got %q, want %q", input, packet, got, want)
			}
		}
	}
}

// bare is the part of a model that most tests have no use for.
type bare struct{}

func (bare) Start(*Mailbox)    {}
func (bare) Parting() []string { return nil }

// recorder notes the keys that it is sent.
type recorder struct {
	bare
	draft bool
	keys  []tea.Msg
}

func (r *recorder) Draw([]byte) Frame { return Frame{Draft: r.draft} }

func (r *recorder) Update(msg tea.Msg) bool {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		r.keys = append(r.keys, msg)
	}
	return false
}

type duplex struct {
	io.Reader
	io.Writer
}

func (duplex) Begin() bool { return true }
func (duplex) End() bool   { return false }

func TestKeysThatArriveSlowly(t *testing.T) {
	for _, c := range []struct {
		draft         bool
		pause         time.Duration
		packets, want string
	}{
		{true, 300 * time.Millisecond, "\x1b|[|D|\x1b|O|D", "left left"},
		{true, 300 * time.Millisecond, "\x1b|n|\x1b|Owl", "esc n esc O w l"},
		{true, 900 * time.Millisecond, "\x1b[1;|5D|\xd1|\x82", "ctrl+left т"},
		{false, 80 * time.Millisecond, "\x1b|[D", "left"},
		{false, 300 * time.Millisecond, "\x1b|[D|y|\x1b|Owl", "esc y esc O w l"},
		{false, 300 * time.Millisecond, "\x1bP|y", "y"},
	} {
		synctest.Test(t, func(t *testing.T) {
			in, typist := io.Pipe()
			go func() {
				for packet := range strings.SplitSeq(c.packets, "|") {
					_, _ = io.WriteString(typist, packet)
					time.Sleep(c.pause)
				}
				_ = typist.Close()
			}()
			model := &recorder{draft: c.draft}
			err := Run(t.Context(), model, duplex{in, io.Discard}, &Window{MaxWidth: 80, MaxHeight: 24})
			if got := strings.Join(names(model.keys), " "); err != nil || got != c.want {
				t.Errorf("%q every %v: got %q, want %q; %v", c.packets, c.pause, got, c.want, err)
			}
		})
	}
}

func TestCookedEditsAsAShellAndShowsTheResult(t *testing.T) {
	long := strings.Repeat("x", 77)
	for typed, want := range map[string]string{
		"cat\x1b[D":                          "cat",
		"ct\x1bODa":                          "cat",
		"a long dog\x15cat":                  "cat",
		"big dog\x17cat":                     "big cat",
		"at\x01c\x05s":                       "cats",
		"big cat\x1bb\x0b\x01\x19 \x1bf\x0b": "cat big",
		"xcat\x1b[H\x04":                     "cat",
		"x\x02\x04\x04\x04cat":               "cat",
		"象象象\x7f\x7f\x7fox":                  "ox",
		"ca\x0ct\x1b[[A\x1b[2$":              "cat",
		long + "yyyy\x15cat":                 "cat",
	} {
		var echoed strings.Builder
		cooked := Cook(duplex{strings.NewReader(typed + "\r\n"), &echoed}, new(Window), 200)
		_, _ = io.WriteString(cooked, "Name? ")
		read, err := io.ReadAll(cooked)
		screen := vt.NewEmulator(80, 6)
		_, _ = screen.WriteString(echoed.String())
		shown := strings.TrimSpace(screen.String())
		if err != nil || string(read) != want+"\n" || !strings.HasSuffix(shown, "Name? "+want) || strings.Contains(echoed.String(), "\x1b") {
			t.Errorf("%q was read as %q and shown as %q, %v", typed, read, shown, err)
		}
	}
}
