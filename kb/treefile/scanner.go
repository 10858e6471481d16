package treefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"sshgames/internal/text"
)

const (
	maxLineBytes  = 1 << 20
	keptLineBytes = 4096
)

type line struct {
	number int
	text   string // cleaned, and cut at keptLineBytes
}

// A scanner steps through the lines that are not blank.
type scanner struct {
	line
	in     *bufio.Scanner
	passed int   // how many lines it has read, blank ones too
	err    error // why next returned false, unless the file had ended
}

func newScanner(r io.Reader) *scanner {
	in := bufio.NewScanner(r)
	in.Buffer(nil, maxLineBytes)
	return &scanner{in: in}
}

func (s *scanner) next() bool {
	// After a failed read, Scan would still give the part of a line that came before it.
	for s.in.Scan() && s.in.Err() == nil {
		s.passed++
		raw := bytes.TrimSpace(s.in.Bytes())
		if cleaned := text.Clean(string(raw[:min(len(raw), keptLineBytes)])); cleaned != "" {
			s.line = line{s.passed, cleaned}
			return true
		}
	}
	if s.err = s.in.Err(); errors.Is(s.err, bufio.ErrTooLong) {
		s.err = atLine(s.passed+1, fmt.Errorf("the line is longer than the limit of %d MiB", maxLineBytes>>20))
	}
	return false
}
