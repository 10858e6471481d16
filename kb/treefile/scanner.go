package treefile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode"

	"sshgames/internal/text"
)

const maxLineBytes = 4096

type line struct {
	number int
	text   string // cleaned, and cut at maxLineBytes
}

// A scanner steps through the lines that are not blank. It only peeks at the
// line where it stands, so another reader can take over from there.
type scanner struct {
	line
	src  *source
	in   *bufio.Reader
	ends int   // the line ends that it has passed
	err  error // why next returned false, unless the file had ended
}

func newScanner(src *source) *scanner {
	return &scanner{src: src, in: bufio.NewReaderSize(src, 4*maxLineBytes)}
}

func (s *scanner) next() bool {
	for {
		err := s.advance()
		if err != nil && !errors.Is(err, io.EOF) {
			s.err = err
		}
		if err != nil {
			return false
		}
		if s.text != "" {
			s.src.progress()
			return true
		}
	}
}

// advance moves to the next line with more than spaces on it.
func (s *scanner) advance() error {
	if s.number > 0 {
		if err := s.skipLine(); err != nil {
			return err
		}
	}
	if err := s.skipSpace(); err != nil {
		return err
	}
	ahead, err := s.in.Peek(2 * maxLineBytes)
	raw, _, ended := bytes.Cut(ahead, []byte{'\n'})
	if !ended && err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	raw = bytes.TrimSpace(raw)
	s.line = line{
		number: s.ends + 1,
		text:   text.Clean(string(raw[:min(len(raw), maxLineBytes)])),
	}
	return nil
}

func (s *scanner) skipLine() error {
	for {
		if _, err := s.in.ReadSlice('\n'); !errors.Is(err, bufio.ErrBufferFull) {
			s.ends++
			return err
		}
	}
}

func (s *scanner) skipSpace() error {
	const byteOrderMark = '\ufeff'
	for {
		switch r, _, err := s.in.ReadRune(); {
		case err != nil:
			return err
		case r == '\n':
			s.ends++
		case r != byteOrderMark && !unicode.IsSpace(r):
			return s.in.UnreadRune()
		}
	}
}
