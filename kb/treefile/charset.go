package treefile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sshgames/internal/text"
)

// sampleBytes is how much of a file tells UTF-8 from Windows-1252.
const sampleBytes = 1 << 20

const windows1252 = "Windows-1252"

var (
	errOddUTF16    = errors.New("the UTF-16 is cut off in the middle of a character")
	errOtherScript = errors.New("the text is neither UTF-8 nor Windows-1252; name its encoding, as in --encoding windows-1251")
)

// A charsetReader reads the encodings of [text.Decode] as a stream. ASCII is the
// same in UTF-8 and Windows-1252, so it chooses between those only when it comes
// to another byte.
type charsetReader struct {
	raw     *bufio.Reader
	decoded io.Reader // nil until the encoding is known
	name    string
}

func newCharsetReader(r io.Reader) *charsetReader {
	c := &charsetReader{raw: bufio.NewReaderSize(&stickyReader{in: r}, sampleBytes), name: "UTF-8"}
	// Without a mark, UTF-16 shows by the zero half of its first character.
	switch first, _ := c.raw.Peek(2); {
	case len(first) < 2:
	case string(first) == "\xff\xfe", first[0] != 0 && first[1] == 0:
		c.useUTF16(unicode.LittleEndian)
	case string(first) == "\xfe\xff", first[0] == 0 && first[1] != 0:
		c.useUTF16(unicode.BigEndian)
	}
	return c
}

func (c *charsetReader) useUTF16(order unicode.Endianness) {
	c.name = "UTF-16"
	c.decoded = transform.NewReader(&pairReader{in: c.raw}, unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder())
}

func (c *charsetReader) Read(p []byte) (int, error) {
	if c.decoded == nil {
		ahead, err := c.raw.Peek(min(len(p), sampleBytes))
		if len(ahead) == 0 {
			return 0, err
		}
		if i := slices.IndexFunc(ahead, func(b byte) bool { return b >= utf8.RuneSelf }); i >= 0 {
			ahead = ahead[:i]
		}
		if len(ahead) > 0 {
			return c.raw.Read(p[:len(ahead)])
		}
		c.choose()
	}
	return c.decoded.Read(p)
}

// choose settles the encoding by what follows. A damaged byte of UTF-8 becomes U+FFFD,
// which is dirt in one text.
func (c *charsetReader) choose() {
	sample, _ := c.raw.Peek(sampleBytes)
	sample, _, _ = bytes.Cut(sample, []byte{0})
	// The newline keeps the start of the sample from passing for a mark of UTF-16.
	if _, name, _ := text.Decode(append([]byte{'\n'}, sample...)); name != windows1252 {
		c.decoded = unicode.UTF8.NewDecoder().Reader(c.raw)
	} else if isOtherScript(sample) {
		c.decoded = &stickyReader{err: errOtherScript}
	} else {
		c.name, c.decoded = name, charmap.Windows1252.NewDecoder().Reader(c.raw)
	}
}

// isOtherScript reports whether two thirds of the bytes beyond ASCII follow another such byte.
// Western text has an accent here and there; Cyrillic, Greek or Japanese has whole words
// of them. One byte repeated is a row of dashes or dots.
func isOtherScript(sample []byte) bool {
	const leastInWords = 8
	var inWords, others int
	var last byte
	for _, b := range sample {
		switch {
		case b < utf8.RuneSelf || b == last:
		case last >= utf8.RuneSelf:
			inWords++
		default:
			others++
		}
		last = b
	}
	return inWords >= leastInWords && inWords > 2*others
}

// A stickyReader repeats its first error, so that one met while peeking is not lost.
type stickyReader struct {
	in  io.Reader
	err error
}

func (s *stickyReader) Read(p []byte) (n int, _ error) {
	if s.err == nil {
		n, s.err = s.in.Read(p)
	}
	return n, s.err
}

// A pairReader fails if its input ends after an odd number of bytes.
type pairReader struct {
	in  io.Reader
	odd bool
}

func (r *pairReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	r.odd = r.odd != (n%2 == 1)
	if r.odd && errors.Is(err, io.EOF) {
		err = errOddUTF16
	}
	return n, err
}
