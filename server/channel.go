package server

import (
	"context"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/transport/terminal"
)

const (
	// maxEnvValue bounds what is kept of TERM and the like.
	maxEnvValue = 64
	// requestCost is what a request counts as against the input rate, in bytes.
	requestCost = 16
)

// serveChannel answers the requests of one session channel (RFC 4254, 6). It
// replaces the library's handler, which keeps every env request, blocks on
// resizes that nobody reads, and has no context for a single channel.
func (s *Server) serveChannel(_ *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := clientOf(ctx)
	s.admission.loggedIn(c)
	defer c.closeChannel()
	c.account.Charge(channelPrice)
	if !c.openChannel() {
		s.reject(offer, c, errChannels)
		return
	}
	if !c.account.OpenSession() {
		s.reject(offer, c, errSessions)
		return
	}
	defer c.account.CloseSession()
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}

	sess := &session{
		login: &login{conn, s.provenKey(ctx)}, server: s, client: c, channel: channel,
		window: terminal.Window{MaxWidth: s.config.MaxWidth, MaxHeight: s.config.MaxHeight},
	}
	c.login.Store(sess.login)
	sess.ctx, sess.cancel = context.WithCancelCause(context.Background())
	defer sess.cancel(nil)
	sess.input = c.inbox.Open(channel, channel.Stderr())
	defer sess.input.Close()

	started := false
	for request := range requests {
		if !sess.spend(requestCost) {
			sess.cancel(errFlood)
		}
		switch {
		case request.Type == "window-change":
			_ = request.Reply(sess.resize(request.Payload), nil)
		case started:
			_ = request.Reply(false, nil)
		case request.Type == "shell" || request.Type == "exec":
			var exec struct{ Command string }
			started = request.Type == "shell" || gossh.Unmarshal(request.Payload, &exec) == nil
			_ = request.Reply(started, nil)
			if started && !c.start(sess, exec.Command) {
				_ = channel.Close()
			}
		default:
			_ = request.Reply(sess.prepare(request), nil)
		}
	}
}

// prepare grants the requests that describe the client's terminal.
func (s *session) prepare(request *gossh.Request) bool {
	switch request.Type {
	case "env":
		var env struct{ Name, Value string }
		if gossh.Unmarshal(request.Payload, &env) != nil || len(env.Value) > maxEnvValue {
			return false
		}
		return s.env.Set(env.Name, env.Value)
	case "pty-req":
		var pty struct {
			Term string
			Size []byte `ssh:"rest"`
		}
		if s.grant().noTerminal || gossh.Unmarshal(request.Payload, &pty) != nil || !s.resize(pty.Size) {
			return false
		}
		if s.hasTerminal = true; len(pty.Term) <= maxEnvValue {
			s.env.Term = pty.Term
		}
		return true
	}
	return false
}

func (s *session) resize(payload []byte) bool {
	var size struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	s.window.Resize(size.Columns, size.Rows)
	return true
}
