package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"sshgames/internal/store/datadir"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/store/treefile"
	"sshgames/internal/text"
	"sshgames/kb"
)

type importCommand struct {
	File    string `arg:"" help:"A tree in one of the text formats, or an export in JSON; - for standard input."`
	Replace bool   `env:"-" help:"Replace the existing tree, after taking a backup."`
}

func (c *importCommand) Run(h *host) error {
	file, err := c.read()
	if err != nil {
		return err
	}
	return h.exclusively(func() error {
		if err := c.makeRoom(h); err != nil {
			return err
		}
		if err := kb.WriteContext(h.ctx, h.data.Animals(), file.Snapshot); err != nil {
			return err
		}
		for _, skipped := range file.Skipped {
			fmt.Fprintln(h.stdout, "Skipped", skipped)
		}
		names := map[string]bool{}
		for _, step := range file.Tree {
			if step.Animal != "" {
				names[text.Key(step.Animal)] = true
			}
		}
		questions := len(file.Tree) / 2
		fmt.Fprintf(h.stdout, "Read %s in %s: %s (%s), %s, %s.\n", file.Format, file.Encoding,
			text.Count(questions+1, "animal"), text.Count(len(names), "different name"), text.Count(questions, "question"), text.Count(len(file.Lessons), "lesson"))
		return nil
	})
}

func (c *importCommand) read() (file treefile.File, err error) {
	in := os.Stdin
	if c.File != "-" {
		if in, err = os.Open(c.File); err != nil {
			return file, err
		}
		defer func() { _ = in.Close() }()
	}
	if file, err = treefile.Read(in); err != nil {
		return file, fmt.Errorf("%s: %w", c.File, err)
	}
	return file, nil
}

// makeRoom sees that an existing tree may be replaced, and is kept.
func (c *importCommand) makeRoom(h *host) error {
	path := h.data.Animals()
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if !c.Replace {
		return fmt.Errorf("%s already holds a tree; add --replace to replace it, after a backup", path)
	}
	backup, err := h.data.TakeBackup(h.ctx, datadir.BeforeImport, datadir.Animals)
	kept := backup.Animals()
	if errors.Is(err, sqlitedb.ErrDamaged) {
		kept, err = sqlitedb.SetAside(path, "damaged")
	}
	if err != nil {
		return fmt.Errorf("cannot take a backup: %w", err)
	}
	fmt.Fprintln(h.stdout, "The backup of the old tree is", kept)
	return nil
}

type exportCommand struct {
	Format string `default:"text" enum:"text,json,dot" help:"One of text, json and dot."`
}

func (c *exportCommand) Run(h *host) error {
	s, err := kb.ReadContext(h.ctx, h.data.Animals())
	if err != nil {
		return err
	}
	writers := map[string]func(io.Writer, kb.Snapshot) error{"text": treefile.WriteText, "json": treefile.WriteJSON, "dot": treefile.WriteDot}
	return writers[c.Format](h.stdout, s)
}
