// Package server is the SSH side of sshgames: it admits connections, logs
// everybody in, routes each session to a front end or a command, and shuts down
// in good order.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/arcade"
	"sshgames/internal/guard"
	"sshgames/internal/metrics"
)

// goodbyeTime is how long players' clients get to take their leave at shutdown.
const goodbyeTime = 2 * time.Second

// A Server owns a port and a data folder.
type Server struct {
	config          Config
	log             *slog.Logger
	listener        net.Listener
	hostKey         gossh.Signer
	ssh             *ssh.Server
	door            *door
	arcade          *arcade.Arcade
	metrics         *metrics.Metrics
	metricsListener net.Listener // nil if metrics are off
	filter          *guard.Filter
	moderators      map[string]bool // by fingerprint

	running sync.WaitGroup // connections, and their sessions
	closers []func() error // in the order of opening
}

// Open takes the port and the data folder, and loads what is stored there. The
// caller must go on to [Server.Serve], which releases them.
func Open(config Config) (*Server, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	s := &Server{config: config, log: cmp.Or(config.Log, slog.Default()), metrics: metrics.New()}
	for _, step := range []func() error{s.openDoor, s.readModeration, s.listen, s.listenForMetrics, s.openData, s.openSSH} {
		if err := step(); err != nil {
			_ = s.close()
			return nil, err
		}
	}
	return s, nil
}

func (s *Server) listen() (err error) {
	s.listener, err = s.listenOn("--listen", s.config.Listen)
	return err
}

func (s *Server) listenOn(flag, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s %s: %w", flag, addr, err)
	}
	s.closers = append(s.closers, func() error {
		_ = listener.Close() // whatever served on it may have done so
		return nil
	})
	return listener, nil
}

// openSSH lets everybody in: with any key that they can prove, and otherwise by a
// keyboard-interactive login that asks nothing. Sessions are the only kind of
// channel, and no global request is granted, so there is no forwarding.
func (s *Server) openSSH() (err error) {
	s.ssh, err = wish.NewServer(
		wish.WithVersion(version),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		func(srv *ssh.Server) error {
			srv.AddHostKey(s.hostKey)
			srv.HandshakeTimeout = s.config.HandshakeTimeout
			srv.ConnCallback = func(ctx ssh.Context, conn net.Conn) net.Conn {
				ctx.SetValue(clientKey{}, conn)
				return conn
			}
			srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
			return nil
		},
	)
	return err
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Fingerprint returns the host key's fingerprint, as ssh shows it.
func (s *Server) Fingerprint() string { return gossh.FingerprintSHA256(s.hostKey.PublicKey()) }

// Command returns what to type to connect.
func (s *Server) Command() string { return "ssh " + s.sshArguments(s.listener.Addr()) }

// sshArguments says how to reach the server: at its public address, or else at local.
func (s *Server) sshArguments(local net.Addr) string {
	host, port, _ := net.SplitHostPort(local.String())
	if h, p, err := net.SplitHostPort(s.config.PublicAddress); err == nil {
		host, port = h, p
	} else if s.config.PublicAddress != "" {
		host = s.config.PublicAddress
	}
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	if port == "22" {
		return host
	}
	return "-p " + port + " " + host
}

// Serve serves until ctx is done. Then it tells the players, restores their
// terminals, saves, and releases the port and the data folder.
func (s *Server) Serve(ctx context.Context) error {
	stop := context.AfterFunc(ctx, func() { _ = s.listener.Close() })
	defer stop()
	s.running.Go(func() { s.keepBackups(ctx) })
	stopMetrics := s.serveMetrics()
	s.accept()
	stopMetrics()

	s.log.Info("shutting down")
	s.door.each(func(c *client) { c.dismiss(errShutdown) })
	impatient := time.AfterFunc(goodbyeTime, func() { s.door.each(func(c *client) { _ = c.Close() }) })
	defer impatient.Stop()
	s.running.Wait()
	return s.close()
}

func (s *Server) accept() {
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
		c, refused := s.door.admit(conn)
		if refused != nil {
			s.turnAway(conn, refused)
			continue
		}
		s.metrics.Admitted()
		s.running.Go(func() {
			defer s.door.leave(c)
			s.ssh.HandleConn(c)
			c.end()
		})
	}
}

func (s *Server) close() error {
	var errs []error
	for _, closer := range slices.Backward(s.closers) {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}
