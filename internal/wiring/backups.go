package wiring

import (
	"context"
	"time"

	"sshgames/internal/store/datadir"
)

// firstBackupAfter keeps a server that starts again and again, perhaps on a fresh
// tree, from pushing good backups out.
const firstBackupAfter = 10 * time.Minute

// keepBackups takes backups on schedule until ctx is done. The schedule follows
// the last one on disk, so restarts do not put it off.
func (s *Service) keepBackups(ctx context.Context) {
	dir, every := datadir.Dir(s.settings.Data), s.settings.BackupEvery
	if every <= 0 {
		return
	}
	wait := min(max(time.Until(dir.LastScheduled().Add(every)), firstBackupAfter), every)
	for ; ; wait = every {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		backup, err := dir.Backup(datadir.Scheduled, datadir.Animals, datadir.Players)
		if err == nil {
			s.log.Info("backup", "path", backup)
			err = dir.Prune(s.settings.BackupKeep)
		}
		if err != nil {
			s.log.Error("scheduled backup", "error", err)
		}
	}
}
