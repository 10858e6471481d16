package main

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/log/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"
	gossh "golang.org/x/crypto/ssh"

	"sshgames/hostkeys"
	"sshgames/internal/front/command"
	"sshgames/internal/metrics"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/starter"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/internal/wiring/heap"
	"sshgames/kb"
	"sshgames/server"
	"sshgames/tui"
)

// The servers that can be measured.
const (
	ours     = "ours"     // with --starter, and every default limit in force
	trusting = "trusting" // ours, with --trust for loopback
	floor    = "floor"    // wish, echoing bytes
	stock    = "stock"    // our screens under wish's Bubble Tea middleware
)

const loopback = "127.0.0.1:0"

var quiet = slog.New(slog.DiscardHandler)

// listen starts a server, which serves until ctx is done and then reports on stopped.
func listen(ctx context.Context, kind string, dir datadir.Dir, stopped chan<- error) (net.Addr, error) {
	if kind == floor || kind == stock {
		heap.Tighten()
	} else {
		context.AfterFunc(ctx, heap.Serve()) // as sshgames does
	}
	switch kind {
	case floor:
		return listenWish(ctx, dir, stopped, func(ssh.Handler) ssh.Handler {
			return func(s ssh.Session) {
				_, _ = io.WriteString(s, "ready")
				_, _ = io.CopyBuffer(s, s, make([]byte, 256))
			}
		})
	case stock:
		log.SetOutput(io.Discard) // it reports each player who leaves
		screens, err := stockScreens(ctx, dir)
		if err != nil {
			return nil, err
		}
		return listenWish(ctx, dir, stopped, bubbletea.Middleware(screens))
	}
	config := server.DefaultConfig()
	config.Listen, config.Data, config.Log, config.Starter = loopback, string(dir), quiet, true
	if kind == trusting {
		config.Trust = []string{"127.0.0.0/8"}
	}
	srv, err := server.Open(config)
	if err != nil {
		return nil, err
	}
	go func() { stopped <- srv.Serve(ctx) }()
	return srv.Addr(), nil
}

func listenWish(ctx context.Context, dir datadir.Dir, stopped chan<- error, middleware wish.Middleware) (net.Addr, error) {
	key, err := hostkeys.Load(dir.HostKeys())
	if err != nil {
		return nil, err
	}
	srv, err := wish.NewServer(
		func(s *ssh.Server) error { s.AddHostKey(key); return nil },
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(middleware))
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", loopback)
	if err != nil {
		return nil, err
	}
	go func() { _ = srv.Serve(listener) }()
	context.AfterFunc(ctx, func() { stopped <- srv.Close() })
	return listener.Addr(), nil
}

func stockScreens(ctx context.Context, dir datadir.Dir) (bubbletea.Handler, error) {
	animals, animalsErr := kb.Open(dir.Animals(), kb.Options{Seed: starter.Snapshot, Log: quiet})
	store, storeErr := players.Open(context.Background(), dir.Players())
	if err := cmp.Or(animalsErr, storeErr); err != nil {
		return nil, err
	}
	defaults := server.DefaultConfig()
	games, err := visit.Open(ctx, visit.Config{
		Animals: animals, Players: store, Metrics: metrics.New(), Log: quiet, Guesses: defaults.Guesses,
		TurnTime: time.Hour, MaxTables: defaults.MaxTables,
	})
	return func(s ssh.Session) (tea.Model, []tea.ProgramOption) {
		caller := visit.Caller{Fingerprint: gossh.FingerprintSHA256(s.PublicKey()), User: s.User(), Addr: netip.IPv6Loopback(), Trusted: true}
		v, err := games.Enter(s.Context(), caller)
		if err != nil {
			return nil, nil
		}
		next, _ := command.Run(v, s.RawCommand(), s, func(string) bool { return false })
		v.Arrive()
		return tui.New(v, *next, terminal.Look{Colour: true, Unicode: true}), []tea.ProgramOption{tea.WithoutSignalHandler()}
	}, err
}
