package wiring

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"sshgames/internal/store/listfile"
	"sshgames/internal/text"
)

// reloadEvery is how soon a change to one of the operator's files takes effect.
const reloadEvery = 2 * time.Second

// keepListsFresh reads the files that the operator may edit while the server runs. One that
// is wrong changes nothing, and does not hold up the others.
func (s *Service) keepListsFresh(ctx context.Context) {
	for sleep(ctx, reloadEvery) {
		if !s.listsChanged() {
			continue
		}
		if err := errors.Join(s.server.ReadModerators(), s.readWords(), s.readMotd()); err != nil {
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

// readWords gives the filter the operator's words. The files are read even if it is off, so that
// a wrong path is noticed.
func (s *Service) readWords() error {
	block, blockErr := readPhrases("--block-words", s.settings.BlockWords)
	allow, allowErr := readPhrases("--allow-words", s.settings.AllowWords)
	err := errors.Join(blockErr, allowErr)
	if err == nil && s.filter != nil {
		s.filter.Use(block, allow)
	}
	return err
}

func readPhrases(flag, path string) (phrases []string, err error) {
	err = listfile.Each(path, func(line string) error {
		phrases = append(phrases, text.Clean(line))
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return phrases, nil
}

// maxMotd is about what the smallest menu has room for.
const maxMotd = 200

func (s *Service) readMotd() error {
	lines, err := readPhrases("--motd", s.settings.Motd)
	if err != nil {
		return err
	}
	motd := strings.Join(lines, " ")
	if utf8.RuneCountInString(motd) > maxMotd {
		return fmt.Errorf("--motd: %s has more than %d characters", s.settings.Motd, maxMotd)
	}
	s.motd.Store(&motd)
	return nil
}
