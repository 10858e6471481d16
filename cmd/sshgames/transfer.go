package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
	"sshgames/internal/wiring/heap"
	"sshgames/kb"
	"sshgames/kb/starter"
	"sshgames/kb/treefile"
)

type importCommand struct {
	settings.Topic

	File      string `arg:"" help:"A tree as text, JSON or a numbered key, or a CSV table of animals by questions; - for standard input."`
	Replace   bool   `env:"-" xor:"how" help:"Replace the existing tree, after taking a backup."`
	Add       bool   `env:"-" xor:"how" help:"Add to the existing tree, after taking a backup."`
	YesBranch string `env:"-" enum:",left,right" default:"" placeholder:"left|right" help:"Which branch means yes, in JSON that has left and right."`
	Names     string `env:"-" placeholder:"COLUMN" help:"The heading or number of the column that has the names, in a table."`
	Transpose bool   `env:"-" help:"The table has the names in its first row, and a question in each other."`
	Encoding  string `env:"-" placeholder:"NAME" help:"The encoding of the file, such as windows-1252, if it is not UTF-8 and has no byte order mark."`
}

func (c *importCommand) Run(h *host) error {
	file, err := c.read(h)
	if err != nil {
		return err
	}
	heap.Wring()
	names, answers := text.Count(len(file.Tree)/2+1, "name"), text.Count(len(file.Evidence), "answer")
	defer showProgress(h.stderr, "storing "+names+" and "+answers)()
	return h.exclusively(func() error {
		if c.Add && h.hasTree() {
			h.say(file.Report()...)
			return h.addToTree(datadir.BeforeImport, file.Snapshot)
		}
		if err := c.makeRoom(h); err != nil {
			return err
		}
		if err := kb.Write(h.ctx, h.data.Animals(), file.Snapshot); err != nil {
			return err
		}
		h.say(file.Report()...)
		return nil
	})
}

func (h *host) hasTree() bool {
	_, err := os.Lstat(h.data.Animals())
	return !errors.Is(err, fs.ErrNotExist)
}

// showProgress says every few seconds what is going on, until it is stopped.
func showProgress(w io.Writer, doing string) (stop func()) {
	began, ticker, done := time.Now(), time.NewTicker(2*time.Second), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				fmt.Fprintf(w, "Still %s (%v)...\n", doing, time.Since(began).Round(time.Second))
			case <-done:
				return
			}
		}
	}()
	return func() { ticker.Stop(); done <- struct{}{} }
}

func (c *importCommand) read(h *host) (file treefile.File, err error) {
	in, name := os.Stdin, "standard input"
	if c.File != "-" {
		name = c.File
		if in, err = os.Open(c.File); err != nil {
			return file, err
		}
		defer func() { _ = in.Close() }()
	}
	defer showProgress(h.stderr, "reading "+name)()
	options := treefile.Options{Yes: treefile.Side(c.YesBranch), Encoding: c.Encoding, Names: c.Names, Transpose: c.Transpose}
	if options.Subject, options.GuessProper, err = c.subject(h); err != nil {
		return file, err
	}
	if file, err = options.Read(in); err == nil && !file.Subject.IsAnimals() {
		err = c.Fits(file.Subject) // An export may say otherwise.
	}
	if err != nil {
		return file, fmt.Errorf("%s: %w", name, err)
	}
	file.Subject, err = c.Of(file.Subject)
	return file, err
}

// subject returns what the flags say, or else the tree that is there, and whether it is open if the names are proper.
func (c *importCommand) subject(h *host) (s text.Subject, open bool, err error) {
	have, unread := kb.ReadSubject(h.ctx, h.data.Animals()) // A damaged tree is dealt with later.
	if c.Add && unread == nil {
		return have, false, c.Fits(have)
	}
	if c.Subject == "" {
		s = have
	}
	s, err = c.Of(s)
	return s, c.Subject != "" && c.ProperNames == nil && !s.IsAnimals(), err
}

// makeRoom sees that an existing tree may be replaced, and that it or its last good backup is kept.
func (c *importCommand) makeRoom(h *host) error {
	switch {
	case !h.hasTree():
		return h.data.KeepLastGood(h.ctx, datadir.Animals)
	case !c.Replace:
		return fmt.Errorf("%s already holds a tree; add --replace to replace it or --add to add to it, after a backup",
			h.data.Animals())
	}
	err := h.backUpTree(datadir.BeforeImport)
	if errors.Is(err, sqlitedb.ErrDamaged) {
		return h.setAside(datadir.Animals)
	}
	return err
}

func (h *host) backUpTree(label string) error {
	backup, err := h.data.TakeBackup(h.ctx, label, datadir.Animals)
	if err != nil {
		return fmt.Errorf("cannot take a backup: %w", err)
	}
	h.say("The backup of the old tree is " + backup.Animals())
	return nil
}

type starterCommand struct{}

func (starterCommand) Run(h *host) error {
	if !h.hasTree() {
		return fmt.Errorf("there is no tree at %s; to begin one with the built-in animals, start the server with --starter",
			h.data.Animals())
	}
	builtIn, err := starter.Snapshot()
	if err != nil {
		return err
	}
	return h.exclusively(func() error { return h.addToTree(datadir.BeforeStarter, builtIn) })
}

// addToTree takes a backup with the given label, and then adds more to the tree.
func (h *host) addToTree(label string, more kb.Snapshot) error {
	// Opening a damaged file would move it aside and begin a new tree.
	if _, err := datadir.Animals.Check(h.ctx, h.data.Animals()); err != nil {
		return err
	}
	subject, err := kb.ReadSubject(h.ctx, h.data.Animals())
	if err := cmp.Or(err, kb.CheckAddition(subject, more)); err != nil {
		return err
	}
	if err := h.backUpTree(label); err != nil {
		return err
	}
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

type exportCommand struct {
	Format string `default:"text" enum:"key,html,csv,text,json,dot" help:"One of key, html, csv, text, json and dot."`
}

func (c *exportCommand) Run(h *host) error {
	s, err := kb.Read(h.ctx, h.data.Animals())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no tree to export; is --data the server's folder? (%w)", err)
	}
	if err != nil {
		return err
	}
	return treefile.Writers[c.Format](h.stdout, s)
}
