package main

import (
	"fmt"
	"log/slog"
	"os/signal"
	"syscall"

	"sshgames/internal/wiring/heap"
	"sshgames/server"
)

type serveCommand struct {
	server.Config

	LogLevel slog.Level `default:"info" help:"Least level to log: debug, info, warn or error."`
	LogJSON  bool       `name:"log-json" help:"Log in JSON."`
}

func (c *serveCommand) Run(h *host) error {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	var handler slog.Handler = slog.NewTextHandler(h.stderr, options)
	if c.LogJSON {
		handler = slog.NewJSONHandler(h.stderr, options)
	}
	c.Data, c.Log = string(h.data), slog.New(handler)
	// A hangup may take the reader of the log with it, and the shutdown must go on.
	signal.Ignore(syscall.SIGPIPE)
	stopPacing := heap.Serve()
	defer stopPacing()
	srv, err := server.Open(c.Config)
	if err != nil {
		return err
	}
	fmt.Fprintf(h.stdout, "sshgames is listening on %s\n  Play:      %s\n  Host key:  %s\n", srv.Addr(), srv.Command(), srv.Fingerprint())
	return srv.Serve(h.ctx)
}
