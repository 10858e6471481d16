package server

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/transport/budget"
	"sshgames/internal/transport/terminal"
)

// A session is one channel, from its first request to its exit status. Reading
// and writing through it is subject to the limits on idleness, rate and stalling.
type session struct {
	*login
	server  *Server
	client  *client
	channel gossh.Channel
	input   *budget.Input // the channel's, as it is counted

	ctx    context.Context // its cause is a *refusal if the server ended it
	cancel context.CancelCauseFunc

	// These are set before run.
	hasTerminal bool
	env         terminal.Env
	window      terminal.Window

	meter    budget.Meter
	idle     stopwatch
	stalled  stopwatch // runs during each write
	writing  sync.Mutex
	slowOnce sync.Once
}

// run carries out a command, says why if the server cut it short, and exits.
func (s *session) run(command string) {
	var status struct{ Code uint32 }
	err := s.dispatch(command)
	var why *refusal
	if errors.As(context.Cause(s.ctx), &why) || errors.As(err, &why) {
		s.server.refused(why, s.client)
		err = why
	}
	if err != nil {
		status.Code = 1
		s.complain(err.Error())
	}
	s.cancel(nil)
	s.watched(func() {
		_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(status))
		_ = s.channel.CloseWrite()
		_ = s.channel.Close()
	})
}

// complain writes to standard error, which for a terminal is the screen.
func (s *session) complain(message string) {
	if s.hasTerminal {
		_, _ = io.WriteString(s, strings.ReplaceAll(message+"\n", "\n", "\r\n"))
		return
	}
	s.watched(func() { _, _ = io.WriteString(s.channel.Stderr(), message+"\n") })
}

// Read counts input against the client's rate. Past it, a pipe is slowed down
// and loses nothing; a terminal, where no person types so fast, is let go.
func (s *session) Read(p []byte) (int, error) {
	if s.client.input != nil {
		p = p[:min(len(p), s.client.input.Burst())]
	}
	n, err := s.input.Read(p)
	if s.ctx.Err() != nil {
		return 0, io.EOF
	}
	s.idle.restart()
	switch {
	case s.spend(n):
	case s.hasTerminal:
		s.cancel(errFlood)
		return 0, io.EOF
	default:
		s.slowOnce.Do(func() {
			s.server.refused(errFlood, s.client)
			s.complain("Too much input, too fast: reading it more slowly from here on.")
		})
		if s.client.input.WaitN(s.ctx, n) != nil {
			return 0, io.EOF
		}
	}
	return n, err
}

// spend has no limit for a moderator, who may be sending a sheet.
func (s *session) spend(bytes int) bool {
	return s.client.input == nil || s.client.input.AllowN(time.Now(), bytes) || s.grant().moderator
}

func (s *session) grant() grant { return s.server.moderators().of(s.key) }

func (s *session) Write(p []byte) (n int, err error) {
	s.watched(func() { n, err = s.channel.Write(p) })
	return n, err
}

// watched runs a write, which the patrol ends if the client has stopped reading.
func (s *session) watched(write func()) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.stalled.restart()
	defer s.stalled.stop()
	write()
}
