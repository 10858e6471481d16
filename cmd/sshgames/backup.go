package main

import (
	"errors"
	"fmt"
	"strings"

	"sshgames/internal/store/datadir"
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
		if len(report) > 0 {
			fmt.Fprintln(h.stdout, strings.Join(report, "\n"))
		}
		return err
	})
}
