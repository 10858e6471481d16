package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"sshgames/internal/store/datadir"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/treefile"
)

type importCommand struct {
	File      string `arg:"" help:"A tree as text or JSON, or a CSV table of animals by questions; - for standard input."`
	Replace   bool   `env:"-" xor:"how" help:"Replace the existing tree, after taking a backup."`
	Add       bool   `env:"-" xor:"how" help:"Add to the existing tree, after taking a backup."`
	YesBranch string `env:"-" enum:",left,right" default:"" placeholder:"left|right" help:"Which branch means yes, in JSON that has left and right."`
	Encoding  string `env:"-" placeholder:"NAME" help:"The encoding of the file, such as windows-1252, if it is not UTF-8 and has no byte order mark."`
}

func (c *importCommand) Run(h *host) error {
	file, err := c.read()
	if err != nil {
		return err
	}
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
	for _, skipped := range file.Skipped {
		fmt.Fprintln(h.stdout, "Skipped", skipped)
	}
	for _, warning := range file.Warnings {
		fmt.Fprintln(h.stdout, "Warning:", warning)
	}
	names := map[string]bool{}
	for _, step := range file.Tree {
		if step.Animal != "" {
			names[text.Key(step.Animal)] = true
		}
	}
	questions := len(file.Tree) / 2
	fmt.Fprintf(h.stdout, "Read %s: %s (%s), %s, %s.\n", file.Format,
		text.Count(questions+1, "animal"), text.Count(len(names), "different name"), text.Count(questions, "question"), text.Count(len(file.Lessons), "lesson"))
}

func (c *importCommand) read() (file treefile.File, err error) {
	in, name := os.Stdin, "standard input"
	if c.File != "-" {
		name = c.File
		if in, err = os.Open(c.File); err != nil {
			return file, err
		}
		defer func() { _ = in.Close() }()
	}
	file, err = treefile.Options{Yes: treefile.Side(c.YesBranch), Encoding: c.Encoding}.Read(in)
	if errors.Is(err, treefile.ErrWhichSide) {
		err = fmt.Errorf("%w; add --yes-branch left or --yes-branch right", err)
	}
	if errors.Is(err, text.ErrNotUTF8) {
		err = fmt.Errorf("%w; save it as text in UTF-8, or name its encoding, as in --encoding windows-1252", err)
	}
	if err != nil {
		return file, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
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
	Format string `default:"text" enum:"text,json,dot" help:"One of text, json and dot."`
}

func (c *exportCommand) Run(h *host) error {
	s, err := kb.Read(h.ctx, h.data.Animals())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no tree to export; is --data the server's folder? (%w)", err)
	}
	if err != nil {
		return err
	}
	writers := map[string]func(io.Writer, kb.Snapshot) error{"text": treefile.WriteText, "json": treefile.WriteJSON, "dot": treefile.WriteDot}
	return writers[c.Format](h.stdout, s)
}
