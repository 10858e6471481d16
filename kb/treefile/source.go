package treefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/transform"
)

// maxStretch is how much may be read without coming to the end of a line of text
// or of an entry of JSON. It is what stops a stream of junk.
const maxStretch = 1 << 20

// maxWhole bounds the formats that cannot be read as a stream.
const maxWhole = 256 << 20

var (
	errNUL     = errors.New("there is a NUL byte, so the file is damaged or is not text")
	errWhole   = fmt.Errorf("the file is larger than the limit of %d MiB for a table or nested JSON", maxWhole>>20)
	errStretch = fmt.Errorf("a line, an entry or a gap is longer than the limit of %d MiB", maxStretch>>20)
)

// A source reads a file as UTF-8 with newlines. Its errors name their line, and
// every later call repeats them.
type source struct {
	charset *charsetReader
	ends    lineEnds
	text    io.Reader
	stretch int // bytes read since the last progress
	err     error

	// kept is all that was read, for as long as the file may have to be read again.
	kept *bytes.Buffer
}

func newSource(r io.Reader) *source {
	s := &source{charset: newCharsetReader(r), kept: new(bytes.Buffer)}
	s.text = transform.NewReader(s.charset, &s.ends)
	return s
}

// encoding names the file's encoding, once all of it has been read.
func (s *source) encoding() string { return s.charset.name }

// progress notes that what was read so far has been understood.
func (s *source) progress() { s.stretch = 0 }

func (s *source) Read(p []byte) (n int, err error) {
	switch {
	case s.err != nil:
		return 0, s.err
	case s.stretch > maxStretch:
		err = errStretch
	default:
		n, err = s.text.Read(p)
		s.stretch += n
		s.keep(p[:n])
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = atLine(1+s.ends.count, err)
	}
	s.err = err
	return n, err
}

func (s *source) keep(read []byte) {
	if s.kept != nil && s.kept.Len()+len(read) <= maxWhole {
		s.kept.Write(read)
	} else {
		s.forget()
	}
}

// forget notes that the file will not be read again.
func (s *source) forget() { s.kept = nil }

// start returns enough of the file, from its first byte, to tell a table by.
func (s *source) start() ([]byte, error) {
	s.progress()
	if _, err := io.CopyN(io.Discard, s, maxStretch/4); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if s.kept == nil {
		return nil, atLine(1+s.ends.count, errWhole)
	}
	return s.kept.Bytes(), nil
}

// whole returns all of the file, from its first byte.
func (s *source) whole() ([]byte, error) {
	for {
		if data, err := s.start(); err != nil || s.err != nil {
			return data, err
		}
	}
}

// lineEnds turns every kind of line end into a newline, and counts them. It drops
// the marks with which DOS ended a file, and stops at a NUL.
type lineEnds struct {
	transform.NopResetter
	count int
}

const dosEnd = '\x1a'

func (l *lineEnds) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	const doubled = "\r\r\n" // a Windows file that was converted for Windows again
	for nSrc < len(src) {
		if nDst == len(dst) {
			return nDst, nSrc, transform.ErrShortDst
		}
		rest := src[nSrc:]
		c, size := rest[0], 1
		switch c {
		case 0:
			return nDst, nSrc, errNUL
		case dosEnd:
			if len(bytes.TrimLeft(rest, string(dosEnd))) > 0 {
				break
			}
			if !atEOF {
				return nDst, nSrc, transform.ErrShortSrc
			}
			return nDst, len(src), nil
		case '\r':
			c = '\n'
			switch {
			case bytes.HasPrefix(rest, []byte(doubled)):
				size = len(doubled)
			case bytes.HasPrefix(rest, []byte("\r\n")):
				size = len("\r\n")
			case !atEOF && bytes.HasPrefix([]byte(doubled), rest):
				return nDst, nSrc, transform.ErrShortSrc
			}
		}
		if c == '\n' {
			l.count++
		}
		dst[nDst] = c
		nDst, nSrc = nDst+1, nSrc+size
	}
	return nDst, nSrc, nil
}
