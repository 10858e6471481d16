package wiring

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"
)

// reloadEvery is how soon a change to one of the operator's files takes effect.
const reloadEvery = 2 * time.Second

// readLists reads the files that the operator may edit while the server runs. One that
// is wrong changes nothing, and does not hold up the others.
func (s *Service) readLists() error {
	return errors.Join(s.server.ReadModerators(), s.readWords(), s.readMotd())
}

func (s *Service) keepListsFresh(ctx context.Context) {
	for tick := time.Tick(reloadEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if !s.listsChanged() {
			continue
		}
		if err := s.readLists(); err != nil {
			s.log.Error("a changed file is wrong, so its earlier content stays in force", "error", err)
		} else {
			s.log.Info("read the changed lists")
		}
	}
}

// listsChanged reports whether any of the files differs from the last call.
func (s *Service) listsChanged() bool {
	before := s.listStamps
	s.listStamps = ""
	for _, path := range []string{s.settings.Admins, s.settings.BlockWords, s.settings.AllowWords, s.settings.Motd} {
		if info, err := os.Stat(path); err == nil {
			s.listStamps += fmt.Sprintln(path, info.ModTime(), info.Size(), info.Mode())
		}
	}
	return s.listStamps != before
}
