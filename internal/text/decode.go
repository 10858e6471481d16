package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotUTF8 marks a file that is in another encoding, or is no text at all.
var ErrNotUTF8 = errors.New("this is not UTF-8 text")

// Decode reads a text file as UTF-8 with newlines. A byte order mark says what the
// file is in, and without one it is in unmarked; [encoding.Nop] stands for UTF-8.
// An error in reading names its line.
func Decode(r io.Reader, unmarked encoding.Encoding) io.Reader {
	r = transform.NewReader(r, unicode.BOMOverride(unmarked.NewDecoder()))
	r = transform.NewReader(r, lineEnds{})
	return &lineCounter{in: transform.NewReader(r, encoding.UTF8Validator), line: 1}
}

type lineCounter struct {
	in   io.Reader
	line int
}

func (c *lineCounter) Read(p []byte) (int, error) {
	n, err := c.in.Read(p)
	c.line += bytes.Count(p[:n], []byte{'\n'})
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		err = ErrNotUTF8
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("line %d: %w", c.line, err)
	}
	return n, err
}

// lineEnds turns every kind of line end into a newline. It drops the mark with which
// DOS ended a file, and stops at a NUL.
type lineEnds struct{ transform.NopResetter }

func (lineEnds) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	const doubled = "\r\r\n" // a Windows file that was converted for Windows again
	for ; nSrc < len(src); nSrc++ {
		if nDst == len(dst) {
			return nDst, nSrc, transform.ErrShortDst
		}
		c := src[nSrc]
		switch c {
		case 0:
			return nDst, nSrc, fmt.Errorf("there is a NUL byte, so %w", ErrNotUTF8)
		case '\x1a':
			continue
		case '\r':
			switch rest := src[nSrc:]; {
			case bytes.HasPrefix(rest, []byte(doubled)), bytes.HasPrefix(rest, []byte("\r\n")):
				continue
			case !atEOF && bytes.HasPrefix([]byte(doubled), rest):
				return nDst, nSrc, transform.ErrShortSrc
			}
			c = '\n'
		}
		dst[nDst] = c
		nDst++
	}
	return nDst, nSrc, nil
}
