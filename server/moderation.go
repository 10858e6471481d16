package server

import (
	"fmt"
	"os"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/guard"
	"sshgames/internal/text"
)

// readModeration reads the files of moderators and of words.
func (s *Server) readModeration() error {
	var block, allow []string
	collect := func(words *[]string) func(string) error {
		return func(line string) error {
			*words = append(*words, text.Clean(line))
			return nil
		}
	}
	s.moderators = map[string]bool{}
	for _, file := range []struct {
		flag, path string
		take       func(line string) error
	}{
		{"admins", s.config.Admins, s.addModerator},
		{"block-words", s.config.BlockWords, collect(&block)},
		{"allow-words", s.config.AllowWords, collect(&allow)},
	} {
		if err := eachLine(file.path, file.take); err != nil {
			return fmt.Errorf("--%s: %w", file.flag, err)
		}
	}
	if !s.config.NoFilter {
		s.filter = guard.NewFilter(block, allow)
	}
	return nil
}

func (s *Server) addModerator(line string) error {
	key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return err
	}
	for _, option := range options {
		// To ignore these would grant more than the line does.
		if name, _, _ := strings.Cut(strings.ToLower(option), "="); name == "from" || name == "expiry-time" || name == "cert-authority" {
			return fmt.Errorf("the option %s is not supported", name)
		}
	}
	s.moderators[gossh.FingerprintSHA256(key)] = true
	return nil
}

// eachLine passes on the lines of a file that are neither blank nor comments.
// An empty path is an empty file.
func eachLine(path string, take func(line string) error) error {
	if path == "" {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	content, _, err := text.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for n, line := range strings.Split(content, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := take(line); err != nil {
			return fmt.Errorf("%s, line %d: %w", path, n+1, err)
		}
	}
	return nil
}
