package main

import (
	"errors"
	"fmt"
	"io/fs"

	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
)

// A newPlayersCommand is no flag of the server's, since a flag left in a unit file
// would answer for every later loss too.
type newPlayersCommand struct{}

func (newPlayersCommand) Run(h *host) error {
	return h.exclusively(func() error {
		path := h.data.Players()
		summary, err := datadir.Players.Check(h.ctx, path)
		damaged := errors.Is(err, sqlitedb.ErrDamaged)
		switch {
		case err == nil:
			return fmt.Errorf("%s is sound and has %s; to start afresh all the same, move it away first", path, summary)
		case !damaged && !errors.Is(err, fs.ErrNotExist):
			return err
		}
		if err := h.data.KeepLastGood(h.ctx, datadir.Players); err != nil {
			return err
		}
		if damaged {
			aside, err := sqlitedb.SetAside(path, "damaged")
			if err != nil {
				return err
			}
			fmt.Fprintln(h.stdout, "The damaged file is now", aside)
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
