package plain

import (
	"bufio"
	"io"
	"iter"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	endOfFile   = '\x1a' // Ctrl+Z, with which Windows ends a file or what is typed
	inputBuffer = 512
)

type line struct {
	text    string
	tooLong bool // and text is empty
	last    bool // the input ended before the line did
}

// scanLines yields each line of in as it was typed, and keeps no more than limit bytes of one.
// A line ends at LF, CR, CR LF or CR NUL, and none waits to see what follows its CR.
func scanLines(in io.Reader, limit int) iter.Seq[line] {
	return func(yield func(line) bool) {
		r := bufio.NewReaderSize(in, inputBuffer)
		// The decoder waits for three bytes, which a first answer of "y" and Enter never sends.
		if first, err := r.Peek(1); err != nil {
			return
		} else if first[0] >= utf8.RuneSelf {
			r = bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), inputBuffer)
		}
		var kept []byte
		for afterCR := false; ; {
			b, err := r.ReadByte()
			switch last := err != nil || b == endOfFile && len(kept) == 0; {
			case !last && afterCR && (b == '\n' || b == 0 || b == '\r' && beforeLF(r)):
			case last, b == '\n', b == '\r':
				l := line{tooLong: len(kept) > limit, last: last}
				if !l.tooLong {
					l.text = string(kept)
				}
				if kept = nil; !yield(l) || last {
					return
				}
			case len(kept) <= limit:
				kept = append(kept, b)
			}
			afterCR = b == '\r'
		}
	}
}

// beforeLF reports whether an LF has already come. A file that was converted twice has CR CR LF.
func beforeLF(r *bufio.Reader) bool {
	ahead, _ := r.Peek(min(r.Buffered(), 1))
	return string(ahead) == "\n"
}
