// Package listfile reads the lists that an operator keeps in text files, with an
// entry on each line.
package listfile

import (
	"fmt"
	"os"
	"strings"

	"sshgames/internal/text"
)

// Each passes on the lines of a file that are neither blank nor comments. An
// empty path is an empty file.
func Each(path string, take func(line string) error) error {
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
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := take(line); err != nil {
			return fmt.Errorf("%s, line %d: %w", path, n+1, err)
		}
	}
	return nil
}
