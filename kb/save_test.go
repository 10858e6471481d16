package kb_test

import (
	"database/sql"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/kb"
)

// logLines passes on what is logged, and drops what nobody waits for.
type logLines chan string

func (l logLines) Write(p []byte) (int, error) {
	select {
	case l <- string(p):
	default:
	}
	return len(p), nil
}

func TestCountsThatTheDiskRefusesAreAllSavedLater(t *testing.T) {
	t.Parallel()
	const games = 60_000
	path, log := tempPath(t), make(logLines, 9)
	must(t, kb.Write(t.Context(), path, kb.Snapshot{Tree: oneDog}))
	opened, err := kb.Open(path, kb.Options{Log: slog.New(slog.NewTextHandler(log, nil))})
	must(t, err)
	b := base{Base: opened, tb: t, path: path}
	defer func() { must(t, b.Close()) }()

	allow := b.refuseWrites("totals")
	for range games {
		b.Record(kb.Outcome{Animal: "dog"})
	}
	sshtest.Eventually(t, "a failure with every game waiting", func() bool {
		return len(log) > 0 && strings.Contains(<-log, "games=60000")
	})
	allow()
	sshtest.Eventually(t, "a retry, with no further game to prompt it", func() bool {
		s, err := kb.Read(t.Context(), path)
		return err == nil && s.Games == games && s.Animals[0].Games == games
	})
}

func TestCloseSaysHowManyGamesAreLost(t *testing.T) {
	b := open(t, tempPath(t))
	defer b.refuseWrites("totals")()
	b.Record(kb.Outcome{Animal: "dog"})
	if err := b.Close(); err == nil || !strings.Contains(err.Error(), "1 game") {
		t.Errorf("got %v", err)
	}
}

func TestCountsStopAtTheLargest(t *testing.T) {
	const most = kb.MaxCount
	b := openWith(t, kb.Snapshot{
		Tree: tree("Purrs?", "cat", "dog"), Games: most, Won: most,
		Animals:  []kb.Animal{{Name: "cat", Games: most, Guessed: most, Confirmed: most}},
		Evidence: []kb.Evidence{{Animal: "cat", Question: "Purrs?", Yes: most}, {Animal: "dog", Question: "Purrs?", Yes: most}},
	})
	b.Record(kb.Outcome{Won: true, Animal: "cat", Answers: []kb.Answer{{Question: "Purrs?", Reply: kb.Yes}}})
	must(t, b.MergeAnimals(t.Context(), "dog", "cat"))
	if s := b.reopen().Snapshot(); s.Won != most || s.Animals[0].Guessed != most || s.Evidence[0].Yes != most {
		t.Errorf("%+v", s)
	}
}

func TestFormat2WithCountsPastTheLargestOpens(t *testing.T) {
	path, _ := fixture(t, "format-2.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(`UPDATE evidence SET yes = ?1; UPDATE animals SET games = ?1, guessed = ?1`, kb.MaxCount+1)
	must(t, errors.Join(err, db.Close()))
	if s := open(t, path).Snapshot(); len(s.Lessons) != 1 || s.Evidence[0].Yes != kb.MaxCount {
		t.Errorf("%+v", s)
	}
}

func TestALostGameIsUnsavedOnce(t *testing.T) {
	b := open(t, tempPath(t))
	defer b.refuseWrites("totals")()
	for games := 1; games <= 2; games++ {
		b.RecordLoss()
		before := b.Unsaved()
		b.Record(kb.Outcome{Animal: "dog", LossRecorded: true})
		if after := b.Unsaved(); before != games || after != games {
			t.Errorf("%d games are unsaved before the animal is named and %d after, want %d", before, after, games)
		}
	}
}

func TestALostGameWhoseAnswersAloneWaitIsUnsaved(t *testing.T) {
	b := open(t, tempPath(t))
	b.RecordLoss()
	must(t, b.teach("cat", "Does it purr?")) // which saves the loss
	defer b.refuseWrites("totals")()
	b.Record(kb.Outcome{Animal: "cat", LossRecorded: true})
	if got := b.Unsaved(); got != 1 {
		t.Errorf("%d games are unsaved", got)
	}
}
