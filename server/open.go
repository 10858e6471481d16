package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"

	"sshgames/engine/dice"
	"sshgames/internal/front"
	"sshgames/internal/metrics"
	"sshgames/internal/wiring"
)

// This file puts the games behind the SSH server. It is the only one in the
// package that knows of the wiring; the rest sees a transport.Handler.

// A Server owns a port and a data folder.
type Server struct {
	ssh     *sshServer
	service *wiring.Service
}

// Open takes the port and the data folder, and loads what is stored there. The
// caller must go on to [Server.Serve], which releases them.
//
// An error about a database matches kb.ErrDamaged or kb.ErrNewer if that is its cause.
func Open(config Config) (*Server, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	config.Log = cmp.Or(config.Log, slog.Default())
	if config.Games == nil {
		config.Games = front.Games
	}
	if config.Luck == nil {
		config.Luck = dice.Fair
	}
	counts := metrics.New()

	// The port is taken first, so that a busy one stops the server before it has
	// touched its data.
	ssh, err := listen(config, counts)
	if err != nil {
		return nil, err
	}
	service, err := wiring.Open(config.settings(), counts)
	if err != nil {
		ssh.stopListening()
		return nil, err
	}
	if err := ssh.prepare(service, service.Handler()); err != nil {
		ssh.stopListening()
		_ = service.Close()
		return nil, fmt.Errorf("setting up SSH: %w", err)
	}
	return &Server{ssh, service}, nil
}

// Serve serves until ctx is done. Then it tells the players, restores their
// terminals, saves, and releases the port and the data folder.
func (s *Server) Serve(ctx context.Context) error { return s.service.Run(ctx, s.ssh) }

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.ssh.listener.Addr() }

// Fingerprint returns the Ed25519 host key's fingerprint, as ssh shows it.
func (s *Server) Fingerprint() string { return s.ssh.fingerprint }

// Command returns what to type to connect.
func (s *Server) Command() string { return "ssh " + s.ssh.sshArguments(s.Addr()) }

func (c Config) settings() wiring.Settings {
	return wiring.Settings{
		Data: c.Data, Starter: c.Starter, BackupEvery: c.BackupEvery, BackupKeep: c.BackupKeep,
		MetricsAddr: c.Metrics, Log: c.Log,
		Guesses: c.Guesses, Teachers: c.Teachers, BlockWords: c.BlockWords, AllowWords: c.AllowWords, NoFilter: c.NoFilter,
		TurnTime: c.TurnTime, BotPause: c.BotPause, Games: c.Games, Luck: c.Luck,
		MaxTables: c.MaxTables, MaxTablesPerAddress: c.MaxTablesPerAddress, MaxSpectators: c.MaxSpectators,
		MaxPlayers: cmp.Or(c.MaxPlayers, DefaultConfig().MaxPlayers),
	}
}
