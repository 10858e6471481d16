package datadir

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder returns a data folder with both databases, and a lesson from a player with a key.
func folder(t *testing.T) Dir {
	t.Helper()
	d := Dir(t.TempDir())
	must(t, kb.Write(t.Context(), d.Animals(), kb.Snapshot{
		Tree:    []kb.Step{{Question: "Does it purr?"}, {Animal: "cat"}, {Animal: "dog"}},
		Lessons: []kb.Lesson{{Animal: "cat", Rival: "dog", Question: "Does it purr?", Yes: true, Teacher: kb.Teacher{ID: "p1", Name: "ada"}}},
	}))
	store, err := players.Open(t.Context(), d.Players(), players.Options{})
	must(t, err)
	must(t, store.Close())
	return d
}

func TestEachSignOfAMissingPlayersFile(t *testing.T) {
	for want, leaveSign := range map[string]func(Dir) error{
		"a server has kept":     Dir.MarkPlayers,
		"players.db.replaced-1": func(d Dir) error { return os.Link(d.Players(), d.Players()+".replaced-1") },
		"players with keys":     func(d Dir) error { return os.Mkdir(d.HostKeys(), 0o700) },
		"backups of it": func(d Dir) error {
			_, err := d.TakeBackup(t.Context(), Manual, Players)
			return err
		},
	} {
		d := folder(t)
		must(t, leaveSign(d))
		must(t, d.MissingPlayers(t.Context()))
		must(t, os.Remove(d.Players()))
		if err := d.MissingPlayers(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRepeatedUpgradesKeepOneBackupOfEachState(t *testing.T) {
	d := folder(t)
	expect := func(want int) {
		t.Helper()
		for _, db := range []Database{Animals, Players, Animals, Animals, Players} {
			_, err := d.BackupBeforeUpgrade(t.Context(), db)
			must(t, err)
		}
		if backups, err := d.list(beforeUpgrade); err != nil || len(backups) != want {
			t.Errorf("%v, %v", backups, err)
		}
	}
	expect(2)
	must(t, kb.Write(t.Context(), d.Animals(), kb.Snapshot{Tree: []kb.Step{{Animal: "owl"}}}))
	expect(3)
}

func TestACancelledBackupLeavesNothing(t *testing.T) {
	d := folder(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := d.ScheduledBackup(ctx)
	if left, _ := os.ReadDir(d.backups()); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("%v; left %v", err, left)
	}
}
