// Package plain is line mode: the front end for connections without a terminal,
// fit for pipes and screen readers. It writes plain UTF-8, and a prompt ends in a
// space with no newline.
package plain

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"sshgames/engine/reply"
)

// A console is a dialogue with the player. What it says is held until it next
// waits, so that a script gets a whole prompt in one packet.
type console struct {
	ctx     context.Context
	out     io.Writer
	said    bytes.Buffer
	lines   <-chan line
	maxLine int
}

type line struct {
	text    string
	tooLong bool // and text is empty
}

func newConsole(ctx context.Context, client io.ReadWriter, maxLine int) *console {
	lines := make(chan line)
	go func() {
		defer close(lines)
		for l := range scanLines(client, maxLine) {
			select {
			case lines <- l:
			case <-ctx.Done():
				return
			}
		}
	}()
	return &console{ctx: ctx, out: client, lines: lines, maxLine: maxLine}
}

func (c *console) say(lines ...string) {
	for _, l := range lines {
		c.said.WriteString(l + "\n")
	}
}

func (c *console) flush() error {
	_, err := c.said.WriteTo(c.out)
	return err
}

func (c *console) sayTooLong() {
	c.say(fmt.Sprintf("That line is too long: the limit is %d bytes.", c.maxLine))
}

// ask returns the answer to a prompt, or false when there will be no more input.
// A line that is too long is refused with the reason and any further remarks.
func (c *console) ask(prompt string, remarks ...string) (string, bool) {
	for {
		c.said.WriteString(prompt + " ")
		l, ok := c.read()
		if !ok {
			c.say("")
			return "", false
		}
		if !l.tooLong {
			return l.text, true
		}
		c.sayTooLong()
		c.say(remarks...)
	}
}

func (c *console) read() (l line, ok bool) {
	if c.flush() != nil || c.ctx.Err() != nil {
		return line{}, false
	}
	select {
	case l, ok = <-c.lines:
	case <-c.ctx.Done():
	}
	return l, ok
}

// confirm asks until it gets a yes or a no. The end of input is a no.
func (c *console) confirm(prompt string) bool {
	for {
		typed, ok := c.ask(prompt, reply.Invalid)
		if !ok {
			return false
		}
		if yes, valid := reply.YesNo(typed); valid {
			return yes
		}
		c.say(reply.Invalid)
	}
}
