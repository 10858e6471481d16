// Package server is the SSH side of sshgames: it admits connections, logs
// everybody in, holds each session to its limits, and shuts down in good order.
// It knows nothing of games: each session goes to a [transport.Handler].
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/transport"
)

// goodbyeTime is how long players' clients get to take their leave at shutdown.
const goodbyeTime = 2 * time.Second

// A Server owns the port, and passes each session to a handler.
type Server struct {
	config       settings.SSH
	log          *slog.Logger
	metrics      *metrics.Metrics
	grants       atomic.Pointer[grants]
	word         *classWord // nil without one
	proxies      []netip.Prefix
	unnamedProxy rate.Sometimes
	telling      *semaphore.Weighted // a place for each client that is told why it is refused
	public       publicAddress
	admission    *admission
	listener     net.Listener

	// These are set by Prepare.
	wish   *ssh.Server
	keys   Keys
	handle transport.Handler

	running sync.WaitGroup // connections, and their sessions
}

// Listen takes the port. Nobody is let in until [Server.Prepare] and [Server.Accept].
func Listen(config settings.SSH, log *slog.Logger, counts *metrics.Metrics) (*Server, error) {
	s := &Server{config: config, log: log, metrics: counts, unnamedProxy: rate.Sometimes{Interval: time.Hour}}
	s.telling = semaphore.NewWeighted(maxTold)
	var err error
	if s.admission, err = newAdmission(config); err != nil {
		return nil, err
	}
	if s.proxies, err = parseRanges("--proxy-from", config.ProxyFrom); err != nil {
		return nil, err
	}
	if err = s.ReadModerators(); err != nil {
		return nil, err
	}
	if s.word, err = newClassWord(config.ClassWord); err != nil {
		return nil, err
	}
	if s.public, err = parsePublicAddress(config.PublicAddress); err != nil {
		return nil, err
	}
	// The only probes are SSH's, which --keep-alive rules.
	port := net.ListenConfig{KeepAlive: -1}
	if s.listener, err = port.Listen(context.Background(), "tcp", config.Listen); err != nil {
		return nil, fmt.Errorf("cannot use --listen %s: %w", config.Listen, err)
	}
	counts.Gauge("connections", "Connections open.", s.admission.count)
	return s, nil
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Command returns what to type to connect.
func (s *Server) Command() string { return "ssh " + s.sshArguments(s.Addr()) }

// StopListening releases the port.
func (s *Server) StopListening() { _ = s.listener.Close() }

// Accept lets clients in until ctx is done. Those that are connected then stay.
func (s *Server) Accept(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(ctx, s.StopListening)()
	s.running.Go(func() { s.patrol(ctx) })
	for {
		conn, err := s.listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // most likely out of file descriptors, until somebody leaves
			s.log.Warn("cannot accept a connection", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		if within(s.proxies, addressOf(conn)) {
			s.running.Go(func() { s.enterByProxy(ctx, conn) })
		} else {
			s.enter(conn)
		}
	}
}

// enterByProxy admits a client under the address in its proxy's header. A connection
// without one is closed, or it would pass for the proxy itself.
func (s *Server) enterByProxy(ctx context.Context, conn net.Conn) {
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	proxied := proxyproto.NewConn(conn, proxyproto.WithPolicy(proxyproto.REQUIRE))
	if header := proxied.ProxyHeader(); stop() && header != nil {
		s.enter(proxied)
		return
	}
	s.log.Debug("no PROXY header", "address", conn.RemoteAddr().String())
	_ = conn.Close()
}

// enter does not wait for the client.
func (s *Server) enter(conn net.Conn) {
	c, refused := s.admission.admit(conn)
	if refused != nil {
		s.turnAway(conn, refused)
		return
	}
	s.metrics.Admitted()
	s.running.Go(func() {
		defer s.admission.leave(c)
		s.wish.HandleConn(c)
		c.end()
	})
}

// Drain says goodbye to every client, and waits until all sessions have ended.
func (s *Server) Drain() {
	for _, c := range s.admission.all() {
		c.dismiss(errShutdown)
	}
	impatient := time.AfterFunc(goodbyeTime, func() {
		for _, c := range s.admission.all() {
			c.hangUp()
		}
	})
	defer impatient.Stop()
	s.running.Wait()
}
