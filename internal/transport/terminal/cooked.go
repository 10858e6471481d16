package terminal

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Cooked does for plain text what a terminal driver would: it echoes, erases and
// translates line ends. A client that asked for a terminal has turned its own off.
type Cooked struct {
	in    *bufio.Reader
	out   io.Writer
	limit int
	line  []byte // typed in full, and not yet read
}

// Cook wraps client. A line stops growing at limit bytes.
func Cook(client io.ReadWriter, limit int) *Cooked {
	return &Cooked{in: bufio.NewReaderSize(client, 64), out: client, limit: limit}
}

// Write writes p with a carriage return before each newline.
func (c *Cooked) Write(p []byte) (int, error) {
	if _, err := c.out.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Read returns input once its line is finished. Ctrl+C and Ctrl+D end it.
func (c *Cooked) Read(p []byte) (int, error) {
	if len(c.line) == 0 {
		if err := c.edit(); err != nil {
			return 0, err
		}
	}
	n := copy(p, c.line)
	c.line = c.line[n:]
	return n, nil
}

func (c *Cooked) edit() error {
	for {
		r, _, err := c.in.ReadRune()
		echo := ""
		switch {
		case err != nil || r == ansi.ETX || r == ansi.EOT:
			c.line = nil
			return io.EOF
		case r == '\r' || r == '\n':
			c.line = append(c.line, '\n')
			_, err := c.Write([]byte("\n"))
			return err
		case r == ansi.DEL || r == ansi.BS:
			if _, size := utf8.DecodeLastRune(c.line); size > 0 {
				c.line, echo = c.line[:len(c.line)-size], "\b \b"
			}
		case r >= ' ' && len(c.line) < c.limit:
			c.line, echo = utf8.AppendRune(c.line, r), string(r)
		}
		if _, err := io.WriteString(c.out, echo); err != nil {
			return err
		}
	}
}
