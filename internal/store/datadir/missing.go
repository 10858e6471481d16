package datadir

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sshgames/internal/store/durable"
	"sshgames/internal/store/players"
	"sshgames/kb"
)

func (d Dir) playersMarker() string { return filepath.Join(string(d), ".had-players") }

// MarkPlayers notes that the folder has a players.db, so that its loss is noticed.
func (d Dir) MarkPlayers() error {
	if !isMissing(d.playersMarker()) {
		return nil
	}
	return durable.Create(d.playersMarker(), func(string) error { return nil })
}

// MissingPlayers returns an error, with advice, if players.db is not there although
// the folder has had one. A new folder, or one that only import has written, has not.
func (d Dir) MissingPlayers(ctx context.Context) error {
	if !isMissing(d.Players()) {
		return nil
	}
	sign := d.signOfPlayers(ctx)
	if sign == "" {
		return nil
	}
	return fmt.Errorf("%s is missing, though %s; %s", d.Players(), sign, d.Advice(ctx, Players))
}

// MissingAnimals returns an error, with advice, if animal.db is not there although
// backups of it are.
func (d Dir) MissingAnimals(ctx context.Context) error {
	if backups, _ := d.backupsOf(Animals); len(backups) == 0 || !isMissing(d.Animals()) {
		return nil
	}
	return fmt.Errorf("%s is missing; %s", d.Animals(), d.Advice(ctx, Animals))
}

// signOfPlayers says what shows that the folder has had a players.db, or returns "".
// Earlier releases left no marker.
func (d Dir) signOfPlayers(ctx context.Context) string {
	entries, _ := os.ReadDir(string(d))
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, Players.Path("")) {
			return name + " is there"
		}
	}
	backups, _ := d.backupsOf(Players)
	switch {
	case !isMissing(d.playersMarker()):
		return "a server has kept players here"
	case len(backups) > 0:
		return "there are backups of it"
	case !isMissing(d.HostKeys()) && d.hasKeyedTeachers(ctx): // An import brings teachers too, but no host key.
		return "animal.db has lessons from players with keys"
	default:
		return ""
	}
}

func (d Dir) hasKeyedTeachers(ctx context.Context) bool {
	s, _ := kb.Read(ctx, d.Animals())
	return slices.ContainsFunc(s.Lessons, func(l kb.Lesson) bool { return l.Teacher.ID != "" && !players.IsGuest(l.Teacher.ID) })
}
