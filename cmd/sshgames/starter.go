package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"

	"sshgames/internal/store/datadir"
	"sshgames/kb"
	"sshgames/kb/starter"
)

type starterCommand struct{}

func (starterCommand) Run(h *host) error {
	path := h.data.Animals()
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no tree at %s; to begin one with the built-in animals, start the server with --starter", path)
	}
	builtIn, err := starter.Snapshot()
	if err != nil {
		return err
	}
	return h.exclusively(func() error { return addToTree(h, datadir.BeforeStarter, builtIn) })
}

// addToTree takes a backup with the given label, and then adds more to the tree.
func addToTree(h *host, label string, more kb.Snapshot) error {
	// Opening a damaged file would move it aside and begin a new tree.
	if _, err := datadir.Animals.Check(h.ctx, h.data.Animals()); err != nil {
		return err
	}
	subject, err := kb.ReadSubject(h.ctx, h.data.Animals())
	if err := cmp.Or(err, kb.CheckAddition(subject, more)); err != nil {
		return err
	}
	backup, err := h.data.TakeBackup(h.ctx, label, datadir.Animals)
	if err != nil {
		return fmt.Errorf("cannot take a backup: %w", err)
	}
	fmt.Fprintln(h.stdout, "The backup of the old tree is", backup.Animals())
	animals, err := kb.Open(h.data.Animals(), kb.Options{
		Log:           slog.New(slog.NewTextHandler(h.stderr, nil)),
		BeforeUpgrade: func(context.Context) error { return nil }, // The backup is taken already.
	})
	if err != nil {
		return err
	}
	added, err := animals.Add(h.ctx, more)
	if err := errors.Join(err, animals.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(h.stdout, "Added %s. The tree now has %d.\n", animals.Subject().Count(added), animals.Stats().Animals)
	return err
}
