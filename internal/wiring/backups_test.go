package wiring

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
)

func TestAFailedBackupIsTriedAgainSoonAndThenLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		data := t.TempDir()
		s := &Service{settings: With(settings.Defaults(), data, nil), dir: datadir.Dir(data), metrics: metrics.New(), log: slog.New(slog.NewTextHandler(&log, nil))}
		obstacle := filepath.Join(data, "backups")
		if err := s.openData(); err != nil {
			t.Fatal(err)
		}
		defer func() { _ = s.close() }()
		if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		start := time.Now()
		go s.keepBackups(ctx)

		// The clock is synctest's, so no time passes. It fails after 0, 5, 15 and 35 seconds.
		time.Sleep(firstBackupAfter + time.Minute)
		if err := os.Remove(obstacle); err != nil {
			t.Error(err)
		}
		time.Sleep(time.Hour)
		synctest.Wait()
		taken := datadir.Dir(data).LastBackup(datadir.Scheduled).Sub(start) - firstBackupAfter
		if strings.Count(log.String(), "ERROR") != 4 || taken != 75*time.Second {
			t.Errorf("the last backup was %v late:\n%s", taken, &log)
		}
	})
}
