package server

import (
	"context"
	"io"
	"log/slog"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/transport"
)

// The tests here speak real SSH over pipes, so that they can run on synctest's clock
// with the default limits. Sleeping on that clock takes no time, and is exact.

// pipeListener accepts the connections that are sent to it.
type pipeListener chan net.Conn

func (l pipeListener) Addr() net.Addr { return nil }
func (l pipeListener) Close() error   { close(l); return nil }

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

// bufferedPipe is a net.Pipe on which both ends may write first, as SSH's do.
func bufferedPipe() (net.Conn, net.Conn) {
	near, nearRelay := net.Pipe()
	far, farRelay := net.Pipe()
	relay := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_, _ = to.Close(), from.Close()
	}
	go relay(nearRelay, farRelay)
	go relay(farRelay, nearRelay)
	return near, far
}

// echo reads on a goroutine of its own, but writes on the handler's, which owns the meter.
func echo(ctx context.Context, s transport.Session) error {
	if s.Command != "stay" {
		return nil
	}
	typed, keys := io.Pipe()
	defer context.AfterFunc(ctx, func() { _ = keys.Close() })()
	go func() { _, _ = io.Copy(keys, s.Lines) }()
	_, _ = io.Copy(s.Lines, typed)
	return nil
}

func orFatal(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// connectToEcho starts a server whose sessions echo, and logs in to it.
func connectToEcho(t *testing.T) (gossh.Conn, <-chan gossh.NewChannel, <-chan *gossh.Request) {
	config, listener := settings.Defaults().SSH, make(pipeListener)
	admission, err := newAdmission(config)
	orFatal(t, err)
	s := &Server{config: config, log: slog.New(slog.DiscardHandler), metrics: metrics.New(), admission: admission, listener: listener}
	orFatal(t, s.ReadModerators())
	orFatal(t, s.Prepare(Keys{Host: sshtest.NewKey()}, echo))
	go s.Accept(t.Context())
	t.Cleanup(s.Drain)

	ours, theirs := bufferedPipe()
	listener <- theirs
	conn, channels, requests, err := gossh.NewClientConn(ours, "pipe", sshtest.Config("someone"))
	orFatal(t, err)
	return conn, channels, requests
}

func dialEcho(t *testing.T) (*gossh.Client, settings.Limits) {
	return gossh.NewClient(connectToEcho(t)), settings.Defaults().Limits
}

// onTime reports whether the patrol, which comes every second, has acted when it should.
func onTime(took, limit time.Duration) bool { return took >= limit && took <= limit+time.Second }

// stay starts a session that lasts until the server ends it. Calling press types a
// key and waits for its echo.
func stay(t *testing.T, client *gossh.Client) (session *gossh.Session, press func()) {
	session, err := client.NewSession()
	orFatal(t, err)
	in, err := session.StdinPipe()
	orFatal(t, err)
	out, err := session.StdoutPipe()
	orFatal(t, err)
	session.Stderr = new(strings.Builder)
	orFatal(t, session.Start("stay"))
	return session, func() {
		t.Helper()
		_, _ = io.WriteString(in, "k")
		if _, err := io.ReadFull(out, make([]byte, 1)); err != nil {
			t.Fatalf("the session has ended: %v", err)
		}
	}
}

func TestEveryKeyRestartsTheIdleTimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, limits := dialEcho(t)
		session, press := stay(t, client)
		for range 3 {
			time.Sleep(limits.IdleTimeout - time.Second)
			press()
		}
		lastKey := time.Now()
		_ = session.Wait()
		said, _ := session.Stderr.(*strings.Builder)
		if idle := time.Since(lastKey); !onTime(idle, limits.IdleTimeout) || !strings.Contains(said.String(), errIdle.Message) {
			t.Errorf("after %v without a key: %q", idle, said)
		}
	})
}

func TestKeepAliveAsksOnlyTheSilentAndGivesUpOnTheLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		every := settings.Defaults().KeepAlive
		conn, channels, requests := connectToEcho(t)
		noRequests := make(chan *gossh.Request)
		close(noRequests)
		_, press := stay(t, gossh.NewClient(conn, channels, noRequests))
		for range 10 {
			time.Sleep(every - time.Second)
			press()
		}
		if len(requests) > 0 {
			t.Fatal("a client that kept typing was asked")
		}
		for range 10 {
			heard := time.Now()
			orFatal(t, (<-requests).Reply(false, nil))
			if silence := time.Since(heard); !onTime(silence, every) {
				t.Errorf("asked after %v", silence)
			}
		}
		heard, asked := time.Now(), 0
		for range requests {
			asked++
		}
		if silence := time.Since(heard); asked != 1 || !onTime(silence, 4*every) {
			t.Errorf("dropped after %v and %d questions", silence, asked)
		}
	})
}

func TestWatchdogSparesAClientThatHasReadEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, limits := dialEcho(t)
		_, press := stay(t, client)
		press()
		time.Sleep(2 * limits.WriteTimeout)
		press()
	})
}

func TestConnectionIsClosedWhenNoSessionFollowsItsLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, limits := dialEcho(t)
		session, err := client.NewSession()
		orFatal(t, err)
		orFatal(t, session.Run("leave"))
		left := time.Now()
		giveUp := time.AfterFunc(2*limits.IdleTimeout, func() { _ = client.Close() })
		defer giveUp.Stop()
		_ = client.Wait()
		if unused := time.Since(left); unused != limits.IdleTimeout {
			t.Errorf("the connection lasted %v more", unused)
		}
	})
}
