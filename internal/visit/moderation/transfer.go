package moderation

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"sshgames/internal/store/datadir"
	"sshgames/kb"
	"sshgames/kb/starter"
	"sshgames/kb/treefile"
)

// Lessons wait while a file is added, so one that comes over SSH must be small.
const (
	maxImportBytes = 1 << 20
	maxImportCells = 250_000
)

// Export writes the tree in one of the formats of [treefile.Writers].
func (m *Moderator) Export(w io.Writer, format string) error {
	write := treefile.Writers[strings.ToLower(format)]
	if write == nil {
		return fmt.Errorf("there is no format %.40q; choose one of %s", format, strings.Join(slices.Sorted(maps.Keys(treefile.Writers)), ", "))
	}
	return write(w, m.visitor.Animals.Snapshot())
}

// Import adds a file to the tree after a backup. It returns how the file was read, and the note for the log.
func (m *Moderator) Import(in io.Reader, o treefile.Options) (report []string, note string, err error) {
	data, err := io.ReadAll(io.LimitReader(in, maxImportBytes+1))
	switch {
	case err != nil:
		return nil, "", err
	case m.visitor.Ctx.Err() != nil: // The input of a session that has ended only seems complete.
		return nil, "", m.visitor.Ctx.Err()
	case len(data) > maxImportBytes:
		return nil, "", fmt.Errorf("the file is over the limit of %d MiB; stop the server, and use sshgames import --add", maxImportBytes>>20)
	}
	o.MaxCells, o.Subject = maxImportCells, m.Subject()
	file, err := o.Read(bytes.NewReader(data))
	if err != nil {
		return nil, "", err
	}
	note, err = m.add(file.Snapshot, file.Format, datadir.BeforeImport)
	return file.Report(), note, err
}

// AddStarter takes in the built-in animals after a backup, and keeps every lesson and count.
func (m *Moderator) AddStarter() (string, error) {
	builtIn, err := starter.Snapshot()
	if err != nil {
		return "", err
	}
	return m.add(builtIn, "the starter", datadir.BeforeStarter)
}

func (m *Moderator) add(tree kb.Snapshot, from, whyBackup string) (string, error) {
	if err := kb.CheckAddition(m.Subject(), tree); err != nil {
		return "", err
	}
	backup, err := m.visitor.Folder.TakeBackup(m.ctx, whyBackup, datadir.Animals)
	if err != nil {
		return "", fmt.Errorf("cannot take a backup, so nothing was added: %w", err)
	}
	added, err := m.visitor.Animals.Add(m.ctx, tree)
	if err != nil {
		return "", err
	}
	return m.done("added " + m.Subject().Count(added) + " from " + from + "; the backup of the old tree is " + backup.Animals())
}
