package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"

	"charm.land/ssh"
	"charm.land/wish/v2"
	"golang.org/x/sync/errgroup"

	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/internal/wiring"
	"sshgames/internal/wiring/heap"
)

// The servers that can be measured.
const (
	ours  = "ours"  // with --starter, and every default limit in force
	floor = "floor" // wish, echoing bytes
)

const loopback = "127.0.0.1:0"

// serveCommand is a server's process. It answers each line of its input with its usage.
type serveCommand struct {
	Kind string `arg:"" enum:"ours,floor"`
	Data string `arg:""`
}

func (c *serveCommand) Run() error {
	listen := listenOurs
	if c.Kind == floor {
		heap.Tighten()
		listen = listenFloor
	} else {
		defer heap.Serve()()
	}
	port, stop, err := listen(datadir.Dir(c.Data))
	if err != nil {
		return err
	}
	return errors.Join(answer(port), stop())
}

func answer(port uint16) error {
	if err := forgetPeak(); err != nil {
		return err
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		u, err := measure(port)
		if err := errors.Join(err, json.NewEncoder(os.Stdout).Encode(u)); err != nil {
			return err
		}
	}
	return nil
}

func listenOurs(dir datadir.Dir) (port uint16, stop func() error, err error) {
	config := wiring.With(settings.Defaults(), string(dir), slog.New(slog.DiscardHandler))
	config.Listen, config.Starter = loopback, true
	srv, err := wiring.Open(config)
	if err != nil {
		return 0, nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving errgroup.Group
	serving.Go(func() error { return srv.Serve(ctx) })
	return portOf(srv.Addr()), func() error { cancel(); return serving.Wait() }, nil
}

func listenFloor(dir datadir.Dir) (port uint16, stop func() error, err error) {
	srv, err := wish.NewServer(
		wish.WithHostKeyPath(filepath.Join(string(dir), "key")),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }))
	if err != nil {
		return 0, nil, err
	}
	srv.Handler = func(s ssh.Session) {
		_, _ = io.WriteString(s, "ready")
		_, _ = io.CopyBuffer(s, s, make([]byte, 256))
	}
	listener, err := net.Listen("tcp", loopback)
	if err != nil {
		return 0, nil, err
	}
	go func() { _ = srv.Serve(listener) }()
	return portOf(listener.Addr()), srv.Close, nil
}

func portOf(addr net.Addr) uint16 { return netip.MustParseAddrPort(addr.String()).Port() }
