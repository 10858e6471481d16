// Package listfile reads the lists that an operator keeps in text files, with an
// entry on each line.
package listfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"

	"sshgames/internal/text"
)

// Each passes on the lines of a file that are neither blank nor comments. An
// empty path is an empty file.
func Each(path string, take func(line string) error) error {
	if path == "" {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(text.Decode(file, encoding.Nop))
	if errors.Is(err, text.ErrNotUTF8) {
		err = fmt.Errorf("%w; save the file as UTF-8", err)
	}
	if err != nil {
		return fmt.Errorf("%s, %w", path, err)
	}
	for n, line := range strings.Split(string(content), "\n") {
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
