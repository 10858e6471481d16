package main

import (
	"errors"
	"fmt"
	"io/fs"

	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
)

type checkCommand struct{}

func (checkCommand) Run(h *host) error {
	databases, err := h.data.Databases()
	errs := []error{err, h.data.MissingAnimals(h.ctx), h.data.MissingPlayers(h.ctx)}
	for _, loss := range h.data.Losses() {
		errs = append(errs, errors.New(loss))
	}
	for _, db := range databases {
		switch summary, err := db.Check(h.ctx, db.Path(h.data)); {
		case errors.Is(err, sqlitedb.ErrDamaged):
			errs = append(errs, fmt.Errorf("%w; %s", err, h.data.Advice(h.ctx, db)))
		case err != nil:
			errs = append(errs, err)
		default:
			fmt.Fprintf(h.stdout, "%s: ok, %s\n", db.Path(h.data), summary)
		}
	}
	return errors.Join(errs...)
}

type backupCommand struct{}

func (backupCommand) Run(h *host) error {
	databases, err := h.data.Databases()
	if err != nil {
		return err
	}
	if err := errors.Join(h.data.MissingAnimals(h.ctx), h.data.MissingPlayers(h.ctx)); err != nil {
		fmt.Fprintln(h.stderr, "sshgames: warning:", err)
	}
	backup, err := h.data.TakeBackup(h.ctx, datadir.Manual, databases...)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(h.stdout, backup)
	return err
}

type restoreCommand struct {
	Backup string `arg:"" help:"A backup's folder, or the animal.db or players.db in it."`
}

func (c *restoreCommand) Run(h *host) error {
	return h.exclusively(func() error {
		report, err := h.data.Restore(h.ctx, c.Backup)
		h.say(report...)
		return err
	})
}

// A newPlayersCommand is no flag of the server's, since a flag left in a unit file
// would answer for every later loss too.
type newPlayersCommand struct{}

func (newPlayersCommand) Run(h *host) error {
	return h.exclusively(func() error {
		path := h.data.Players()
		summary, err := datadir.Players.Check(h.ctx, path)
		switch {
		case err == nil:
			err = fmt.Errorf("%s is sound and has %s; to start afresh all the same, move it away first", path, summary)
		case errors.Is(err, sqlitedb.ErrDamaged):
			err = h.setAside(datadir.Players)
		case errors.Is(err, fs.ErrNotExist):
			err = h.data.KeepLastGood(h.ctx, datadir.Players)
		}
		if err != nil {
			return err
		}
		store, err := players.Open(h.ctx, path, players.Options{})
		if err != nil {
			return err
		}
		if err := store.Close(); err != nil {
			return err
		}
		_, err = fmt.Fprintf(h.stdout, "Began %s afresh, with no names, scores or bans.\n", path)
		return err
	})
}

// setAside moves a damaged database out of the way, and saves its last good backup from rotation.
func (h *host) setAside(db datadir.Database) error {
	if err := h.data.KeepLastGood(h.ctx, db); err != nil {
		return err
	}
	aside, err := sqlitedb.SetAside(db.Path(h.data), "damaged")
	if err == nil {
		h.say("The damaged file is now " + aside)
	}
	return err
}
