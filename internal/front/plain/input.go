package plain

import (
	"bufio"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

const (
	byteOrderMark = "\ufeff"
	endOfFile     = '\x1a' // Ctrl+Z, with which Windows ends a file or what is typed
	inputBuffer   = 512
)

// scanLines yields each line of in as it was typed, and keeps no more than limit bytes of one.
func scanLines(in io.Reader, limit int) iter.Seq[line] {
	return func(yield func(line) bool) {
		r := lineReader{in: asUTF8(in), limit: limit}
		for {
			text, more := r.next()
			l := line{tooLong: len(text) > limit, last: !more}
			if !l.tooLong {
				l.text = strings.TrimPrefix(text, byteOrderMark)
			}
			if !yield(l) || !more {
				return
			}
		}
	}
}

// asUTF8 decodes UTF-16 if in begins with its mark. It waits for a second byte only
// after one that no UTF-8 begins with.
func asUTF8(in io.Reader) *bufio.Reader {
	r := bufio.NewReaderSize(in, inputBuffer)
	if first, err := r.Peek(1); err != nil || first[0] < 0xfe {
		return r
	}
	if mark, _ := r.Peek(2); string(mark) != "\xff\xfe" && string(mark) != "\xfe\xff" {
		return r
	}
	return bufio.NewReaderSize(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(r), inputBuffer)
}

// A lineReader ends a line at LF, CR, CR LF or CR NUL, without waiting to see what follows a CR.
type lineReader struct {
	in      *bufio.Reader
	limit   int
	afterCR bool
}

// next returns a line, cut one byte past the limit, and whether another may follow.
func (r *lineReader) next() (text string, more bool) {
	var kept []byte
	for {
		b, err := r.in.ReadByte()
		afterCR := r.afterCR
		r.afterCR = b == '\r'
		switch {
		case err != nil, b == endOfFile && len(kept) == 0:
			return string(kept), false
		case afterCR && (b == '\n' || b == 0 || b == '\r' && r.beforeLF()):
		case b == '\n' || b == '\r':
			return string(kept), true
		case len(kept) <= r.limit:
			kept = append(kept, b)
		}
	}
}

// beforeLF reports whether an LF has already come. A file that was converted twice has CR CR LF.
func (r *lineReader) beforeLF() bool {
	ahead, _ := r.in.Peek(min(r.in.Buffered(), 1))
	return string(ahead) == "\n"
}
