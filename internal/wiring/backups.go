package wiring

import (
	"context"
	"time"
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
	if every <= 0 {
		return
	}
	wait := max(time.Until(s.dir.LastScheduled().Add(every)), firstBackupAfter)
	retry := firstBackupRetry
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(min(wait, every)):
		}
		backup, err := s.dir.ScheduledBackup(ctx)
		if err != nil && ctx.Err() != nil {
			return
		}
		if err != nil {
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
