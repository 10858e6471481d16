// Package plain is line mode: the front end for connections without a terminal,
// fit for pipes and screen readers. It writes plain UTF-8, and a prompt ends in a
// space with no newline.
package plain

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"sshgames/engine/reply"
	"sshgames/internal/front/command"
	"sshgames/internal/transport/terminal"
)

// A console is a dialogue with the player. What it says is held until it next
// waits, so that a script gets a whole prompt in one packet.
type console struct {
	ctx     context.Context
	worker  terminal.Worker
	said    bytes.Buffer
	lines   <-chan line
	maxLine int
}

func newConsole(ctx context.Context, client terminal.Worker, maxLine int) *console {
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
	return &console{ctx: ctx, worker: client, lines: lines, maxLine: maxLine}
}

// Say writes lines, which are sent when the dialogue next waits.
func (c *console) Say(lines ...string) {
	for _, l := range lines {
		c.said.WriteString(l + "\n")
	}
}

func (c *console) flush() error {
	_, err := c.said.WriteTo(c.worker)
	return err
}

func (c *console) sayTooLong() {
	c.Say(fmt.Sprintf("That line is too long: the limit is %d bytes.", c.maxLine))
}

// Ask returns the answer to a prompt, or false when there will be no more input.
// A line that is too long is refused with the reason and any further remarks.
func (c *console) Ask(prompt string, remarks ...string) (string, bool) {
	for {
		c.said.WriteString(prompt + " ")
		l, heard := c.await(c.lines, nil, nil)
		if heard == ended {
			c.Say("")
			return "", false
		}
		if !l.tooLong {
			return l.text, true
		}
		c.sayTooLong()
		c.Say(remarks...)
	}
}

// Unmetered does something that has a rate of its own, and mostly waits for the disk. Charged as
// work, the time that scripts spend in that queue would use up the share that they all have.
func (c *console) Unmetered(do func() error) error {
	c.worker.End()
	defer c.worker.Begin()
	return do()
}

// An event is what a wait has brought.
type event int

const (
	ended event = iota // there will be no more input
	entered
	woken
	alarmed
)

// await sends what has been said, and waits for the first of these, of which any may be nil. Every
// wait in line mode must go through it, since it ends one piece of work and begins the next.
func (c *console) await(lines <-chan line, news <-chan struct{}, alarm <-chan time.Time) (line, event) {
	c.worker.End()
	l, heard := c.idle(lines, news, alarm)
	if !c.worker.Begin() {
		return line{}, ended
	}
	l.text = terminal.Edited(l.text)
	if l == (line{last: true}) {
		return line{}, ended
	}
	return l, heard
}

func (c *console) idle(lines <-chan line, news <-chan struct{}, alarm <-chan time.Time) (line, event) {
	if c.flush() != nil || c.ctx.Err() != nil {
		return line{}, ended
	}
	select {
	case l, ok := <-lines:
		if ok {
			return l, entered
		}
	case <-news:
		return line{}, woken
	case <-alarm:
		return line{}, alarmed
	case <-c.ctx.Done():
	}
	return line{}, ended
}

// Confirm asks until it gets a yes or a no. The end of input is a no.
func (c *console) Confirm(prompt string) bool {
	for {
		typed, ok := c.Ask(prompt, reply.Invalid)
		if !ok {
			return false
		}
		if yes, valid := reply.YesNo(typed); valid {
			return yes
		}
		c.Say(reply.Invalid)
	}
}

// Confirmer returns a way to ask for a command that prints and exits. It leaves the
// client's input alone until it is first used, and from then on keeps it, as [Run] does.
func Confirmer(ctx context.Context, client terminal.Worker, maxLine int) command.Confirm {
	var c *console
	return func(prompt string) bool {
		if c == nil {
			c = newConsole(ctx, client, maxLine)
		}
		yes := c.Confirm(prompt)
		_ = c.flush() // if the client has gone, there is nobody to tell
		return yes
	}
}
