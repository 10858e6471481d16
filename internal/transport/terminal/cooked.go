package terminal

import (
	"io"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"
)

// maxPrompt is the most bytes of an unfinished line of output that are kept to draw it again.
const maxPrompt = 1024

// Cooked does for plain text what a shell would: it echoes, edits and translates line
// ends. A client that asked for a terminal has turned its own editing off. The echo has
// no escape sequences, so it suits a dumb terminal.
type Cooked struct {
	window *Window // tells where lines wrap
	client Worker

	decoder  decoder
	keys     []tea.Msg // decoded, and not yet applied
	line     Line
	finished []byte // typed in full, and not yet read

	mu     sync.Mutex // orders the echo and other output
	prompt string     // the output since the last newline
	shown  parted
}

// Cook wraps client. A line stops growing at limit characters. The editing is done by
// whichever goroutine reads, and only that one marks out pieces of the client's work.
func Cook(client Worker, window *Window, limit int) *Cooked {
	return &Cooked{client: client, window: window, line: Line{limit: limit}}
}

// Write writes p with a carriage return before each newline. A line that is being
// typed is shown again after it.
func (c *Cooked) Write(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	out, typing := string(p), c.shown
	if typing != (parted{}) {
		out = typing.after + "\n" + strings.TrimPrefix(out, "\n")
	}
	prompt := c.prompt + out
	prompt = prompt[strings.LastIndexByte(prompt, '\n')+1:]
	c.prompt, c.shown = strings.Clone(prompt[max(len(prompt)-maxPrompt, 0):]), parted{}
	if _, err := io.WriteString(c.client, strings.ReplaceAll(out, "\n", "\r\n")+c.change(typing)); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Read returns input once its line is finished. Ctrl+C ends the input, and so does
// Ctrl+D on a line where nothing has been typed.
func (c *Cooked) Read(p []byte) (int, error) {
	if len(c.finished) == 0 {
		if err := c.edit(); err != nil {
			return 0, err
		}
	}
	n := copy(p, c.finished)
	c.finished = c.finished[n:]
	return n, nil
}

func (c *Cooked) edit() error {
	defer c.client.End()
	c.line.Set("")
	for begun := false; ; {
		msg, ok := c.nextKey()
		name := ""
		if key, isKey := msg.(tea.KeyPressMsg); isKey {
			name = key.String()
		}
		if !ok || name == "ctrl+c" || name == "ctrl+d" && !begun {
			return io.EOF
		}
		if name == "tab" {
			msg = tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
		}
		c.line.Edit(msg)
		line := c.line.parted
		begun = begun || line != parted{}
		if err := c.show(name, line); err != nil {
			return err
		}
		if name == "enter" {
			c.finished = []byte(line.before + line.after + "\n")
			return nil
		}
	}
}

func (c *Cooked) nextKey() (msg tea.Msg, ok bool) {
	for len(c.keys) == 0 {
		c.client.End()
		p := packets.Get().(*packet)
		err := p.readFrom(c.client)
		c.keys = c.decoder.feedPacket(p)
		packets.Put(p)
		if err != nil && len(c.keys) == 0 {
			return nil, false
		}
	}
	msg, c.keys = c.keys[0], c.keys[1:]
	return msg, c.client.Begin()
}

// show echoes what a key has made of the line.
func (c *Cooked) show(key string, line parted) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	var out string
	switch key {
	case "enter":
		out = c.change(parted{before: line.before + line.after}) + "\r\n"
		c.prompt, c.shown = "", parted{}
	case "ctrl+l", "ctrl+r":
		out = c.afresh() + c.change(line)
	default:
		out = c.change(line)
	}
	if out == "" {
		return nil
	}
	_, err := io.WriteString(c.client, out)
	return err
}

// afresh returns what prints the prompt on a new row.
func (c *Cooked) afresh() string {
	c.shown = parted{}
	return "\r\n" + c.prompt
}

// change returns what turns the echo into line. A backspace cannot reach the row
// above, so a change there begins a new row, and text after the cursor stops at the margin.
func (c *Cooked) change(line parted) string {
	old := c.shown
	if old.after == "" && line.after == "" && strings.HasPrefix(line.before, old.before) {
		c.shown = line
		return line.before[len(old.before):]
	}
	columns, start := c.window.columns(), Width(c.prompt)
	same := sharedGraphemes(old.before, line.before)
	back := Width(old.before[same:])
	if back > (start+Width(old.before))%columns {
		return c.afresh() + c.change(line)
	}
	line.after = Clip(line.after, columns-1-(start+Width(line.before))%columns, "")
	blanks := max(Width(old.before+old.after)-Width(line.before+line.after), 0)
	c.shown = line
	return strings.Repeat("\b", back) + line.before[same:] + line.after +
		strings.Repeat(" ", blanks) + strings.Repeat("\b", Width(line.after)+blanks)
}

// sharedGraphemes returns the length in bytes of the whole graphemes that begin both a and b.
func sharedGraphemes(a, b string) (n int) {
	for n < len(a) && n < len(b) {
		sizeA, _ := Next(a[n:])
		sizeB, _ := Next(b[n:])
		if a[n:n+sizeA] != b[n:n+sizeB] {
			break
		}
		n += sizeA
	}
	return n
}
