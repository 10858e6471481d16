package wiring

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"sshgames/internal/store/listfile"
	"sshgames/internal/text"
)

// readWords gives the filter the operator's words. The files are read even if it is off, so that
// a wrong path is noticed.
func (s *Service) readWords() error {
	block, err := readPhrases("--block-words", s.settings.BlockWords)
	if err != nil {
		return err
	}
	allow, err := readPhrases("--allow-words", s.settings.AllowWords)
	if err != nil {
		return err
	}
	if s.filter != nil {
		s.filter.Use(block, allow)
	}
	return nil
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
