package wiring

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/kb"
)

func inService(t *testing.T, test func(*testing.T, *Service)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		c := With(settings.Defaults(), t.TempDir(), slog.New(slog.DiscardHandler))
		c.Listen, c.BackupEvery, c.BackupKeep = "127.0.0.1:0", time.Hour, 1
		s, err := Open(c)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = s.close() }()
		test(t, s)
	})
}

// A watchful context calls look whenever it is asked whether it is done.
type watchful struct {
	context.Context
	look func()
}

func (w watchful) Err() error {
	w.look()
	return w.Context.Err()
}

func TestAShutdownJustAfterABackupStillPrunes(t *testing.T) {
	inService(t, func(t *testing.T, s *Service) {
		dir := s.dir
		first, err := dir.ScheduledBackup(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		start := time.Now()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		s.keepBackups(watchful{ctx, func() {
			if dir.LastBackup(datadir.Scheduled).After(start) {
				cancel()
			}
		}})
		kept, err := os.ReadDir(filepath.Dir(string(first)))
		if err != nil || len(kept) != 1 || !dir.LastBackup(datadir.Scheduled).After(start) {
			t.Errorf("kept %v, %v", kept, err)
		}
	})
}

func TestAGaugeShowsAnimalGamesUntilTheyAreSaved(t *testing.T) {
	inService(t, func(t *testing.T, s *Service) {
		s.animals.Record(kb.Outcome{Animal: "dog"})
		for _, want := range []string{"1", "0"} {
			page := httptest.NewRecorder()
			s.metrics.Handler().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
			if !strings.Contains(page.Body.String(), "\nsshgames_unsaved_animal_games "+want+"\n") {
				t.Errorf("the gauge is not %s", want)
			}
			time.Sleep(time.Minute) // on synctest's clock
		}
	})
}
