package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
	"sshgames/internal/wiring/heap"
	"sshgames/kb"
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
	defer showProgress(h.stderr, fmt.Sprintf("storing %s and %s", text.Count(len(file.Tree)/2+1, "name"), text.Count(len(file.Evidence), "answer")))()
	return h.exclusively(func() error {
		_, err := os.Lstat(h.data.Animals())
		exists := !errors.Is(err, fs.ErrNotExist)
		if exists && c.Add {
			describe(h, file)
			return addToTree(h, datadir.BeforeImport, file.Snapshot)
		}
		if exists {
			err = c.makeRoom(h)
		} else {
			err = h.data.KeepLastGood(h.ctx, datadir.Animals)
		}
		if err != nil {
			return err
		}
		if err := kb.Write(h.ctx, h.data.Animals(), file.Snapshot); err != nil {
			return err
		}
		describe(h, file)
		return nil
	})
}

func describe(h *host, file treefile.File) {
	fmt.Fprintln(h.stdout, strings.Join(file.Report(), "\n"))
}

// showProgress says every few seconds what is going on, until it is stopped.
func showProgress(w io.Writer, doing string) (stop func()) {
	began, ticker, done := time.Now(), time.NewTicker(progressEvery), make(chan struct{})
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

const progressEvery = 2 * time.Second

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

// makeRoom sees that an existing tree may be replaced, and is kept.
func (c *importCommand) makeRoom(h *host) error {
	path := h.data.Animals()
	if !c.Replace {
		return fmt.Errorf("%s already holds a tree; add --replace to replace it or --add to add to it, after a backup", path)
	}
	backup, err := h.data.TakeBackup(h.ctx, datadir.BeforeImport, datadir.Animals)
	kept := backup.Animals()
	if errors.Is(err, sqlitedb.ErrDamaged) {
		if err := h.data.KeepLastGood(h.ctx, datadir.Animals); err != nil {
			return err
		}
		kept, err = sqlitedb.SetAside(path, "damaged")
	}
	if err != nil {
		return fmt.Errorf("cannot take a backup: %w", err)
	}
	fmt.Fprintln(h.stdout, "The backup of the old tree is", kept)
	return nil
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
