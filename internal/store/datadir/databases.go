package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// A Database is one of the folder's two files.
type Database struct {
	Path func(Dir) string
	// Check verifies a file, and sums up what it holds.
	Check func(ctx context.Context, path string) (string, error)
	copy  func(ctx context.Context, from, to string) error
}

// The databases.
var (
	Animals = Database{Path: Dir.Animals, Check: checkAnimals, copy: kb.Copy}
	Players = Database{Path: Dir.Players, Check: checkPlayers, copy: players.Copy}

	databases = []Database{Animals, Players}
)

func checkAnimals(ctx context.Context, path string) (string, error) {
	s, err := kb.Read(ctx, path)
	leaves := "1 leaf"
	if n := (len(s.Tree) + 1) / 2; n != 1 {
		leaves = fmt.Sprintf("%d leaves", n)
	}
	return fmt.Sprintf("%s, %s, %s", leaves, text.Count(len(s.Lessons), "lesson"), text.Count(s.Games, "game")), err
}

func checkPlayers(ctx context.Context, path string) (string, error) {
	n, err := players.Check(ctx, path)
	return text.Count(n, "player"), err
}

// Databases returns those that exist in the folder, or an error if neither does.
func (d Dir) Databases() ([]Database, error) {
	found := slices.DeleteFunc(slices.Clone(databases), func(db Database) bool { return isMissing(db.Path(d)) })
	if len(found) == 0 {
		return nil, fmt.Errorf("there is no animal.db or players.db in %s", d)
	}
	return found, nil
}

// isMissing is false for a file that cannot be reached, so that using it names the cause.
func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}
