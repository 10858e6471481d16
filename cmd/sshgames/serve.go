package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"os/signal"
	"syscall"

	"sshgames/internal/settings"
	"sshgames/internal/wiring"
	"sshgames/internal/wiring/heap"
)

type serveCommand struct {
	settings.Flags

	LogLevel slog.Level `default:"info" help:"Least level to log: debug, info, warn or error."`
	LogJSON  bool       `name:"log-json" help:"Log in JSON."`
}

func (c *serveCommand) Run(h *host) error {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	var handler slog.Handler = slog.NewTextHandler(h.stderr, options)
	if c.LogJSON {
		handler = slog.NewJSONHandler(h.stderr, options)
	}
	// For these flags, an operator may write 0 for the default.
	usual := settings.Defaults()
	c.MaxPlayers = cmp.Or(c.MaxPlayers, usual.MaxPlayers)
	c.WorkPerAddress = cmp.Or(c.WorkPerAddress, usual.WorkPerAddress)
	c.MaxUnreadPerAddress = cmp.Or(c.MaxUnreadPerAddress, usual.MaxUnreadPerAddress)
	// A hangup may take the reader of the log with it, and the shutdown must go on.
	signal.Ignore(syscall.SIGPIPE)
	stopPacing := heap.Serve()
	defer stopPacing()
	srv, err := wiring.Open(wiring.With(c.Flags, string(h.data), slog.New(handler)))
	if err != nil {
		return err
	}
	fmt.Fprintf(h.stdout, "sshgames is listening on %s\n  Play:      %s\n  Host key:  %s\n",
		srv.Addr(), srv.Command(), srv.Fingerprint())
	return srv.Serve(h.ctx)
}
