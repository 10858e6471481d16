package wiring

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sshgames/internal/store/datadir"
)

const (
	// firstBackupAfter leaves the disk to the players who come back after a start.
	firstBackupAfter = 10 * time.Minute
	// The wait after a failed backup doubles from the first of these to the second.
	firstBackupRetry, slowestBackupRetry = 5 * time.Second, 10 * time.Minute
)

// keepBackups takes backups on schedule until ctx is done, which also stops one in
// progress. The schedule follows the last one on disk, so restarts do not put it off.
func (s *Service) keepBackups(ctx context.Context) {
	every := s.settings.BackupEvery
	wait := max(time.Until(s.dir.LastBackup(datadir.Scheduled).Add(every)), firstBackupAfter)
	retry := firstBackupRetry
	for every > 0 && sleep(ctx, min(wait, every)) {
		backup, err := s.dir.ScheduledBackup(ctx)
		if err != nil && ctx.Err() != nil {
			return
		}
		if err != nil {
			s.metrics.BackupFailed()
			s.log.Error("scheduled backup", "error", err, "retry_in", min(retry, every))
			wait, retry = retry, min(2*retry, slowestBackupRetry)
			continue
		}
		s.log.Info("backup", "path", backup)
		wait, retry = every, firstBackupRetry
		if err := s.dir.Prune(s.settings.BackupKeep); err != nil {
			s.log.Error("cannot delete an old backup", "error", err)
		}
	}
}

// backupAge returns the seconds since the last backup of both databases. While there is
// none it counts from the start, so that an alert on it goes off in the end.
func (s *Service) backupAge(started time.Time) int {
	last := slices.MaxFunc([]time.Time{s.dir.LastBackup(datadir.Scheduled), s.dir.LastBackup(datadir.Manual)}, time.Time.Compare)
	return int(time.Since(cmp.Or(last, started)).Seconds())
}
