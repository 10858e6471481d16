package front

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/internal/front/plain"
	"sshgames/internal/guard"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/kb"
)

// FuzzLineMode types anything at the menu, as a moderator, from where every
// command and prompt can be reached.
func FuzzLineMode(f *testing.F) {
	lines := map[*engine.Kind]plain.Game{}
	for _, g := range Games {
		lines[g.Kind] = g.Lines
	}
	for _, seed := range []string{
		"yahtzee\ny\ng\nn\nquit\n",
		"animal\nn\nAn Owl\ndoes it hoot\nback\nreport\nis it wise\ny\ny\n?\n",
		"scorecard\n\nkeep 1 2\nhold 3\nhint\nscore full house\ncard\nquit\ntree\nowl\n",
		"table scorecard private\nbot easy\nsay hi\nstart\nroll\nchance\nscores\nquit\njoin ABCD\ntop --json\nname x\n",
		"admin rename dog = wolf\nadmin merge owl = wolf\nadmin undo fuzz --yes\nadmin reword 'a' \"b\"\nadmin lessons 3\nadmin remove owl\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		games, path := openArcade(t)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		v, err := games.Enter(ctx, visit.Caller{Fingerprint: "key", User: "fuzz", Trusted: true, Moderator: true, Dismiss: func(string) {}})
		if err != nil {
			t.Fatal(err)
		}
		defer v.Exit()
		var out strings.Builder
		if err := plain.Run(ctx, lines, v, visit.Destination{}, unmetered{bytes.NewReader(input), &out}, 256); err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if !text.Safe(line, out.Len()) {
				t.Fatalf("printed %q", line)
			}
		}
		if _, err := kb.Read(t.Context(), path); err != nil {
			t.Fatal(err)
		}
	})
}

func openArcade(t *testing.T) (games *visit.Arcade, animalsPath string) {
	dir, log := t.TempDir(), slog.New(slog.DiscardHandler)
	animalsPath = filepath.Join(dir, "animal.db")
	animals, err := kb.Open(animalsPath, kb.Options{Log: log})
	if err != nil {
		t.Fatal(err)
	}
	store, err := players.Open(context.Background(), filepath.Join(dir, "players.db"), players.Options{})
	if err != nil {
		t.Fatal(err)
	}
	games, err = visit.Open(t.Context(), visit.Config{
		Play:    settings.Play{Guesses: 3, Tables: settings.Tables{TurnTime: time.Hour, MaxTables: 9}},
		Animals: animals, Players: store, Folder: datadir.Dir(dir), Filter: guard.NewFilter(nil, nil), Metrics: metrics.New(), Log: log,
		Games: Kinds(Games), Luck: dice.Fair,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = games.Close(), animals.Close(), store.Close() })
	return games, animalsPath
}

// unmetered is a client that never waits for its turn.
type unmetered struct {
	io.Reader
	io.Writer
}

func (unmetered) Begin() bool { return true }
func (unmetered) End() bool   { return false }
