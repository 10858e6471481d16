package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode reads a text file as people save them: UTF-8 or UTF-16, with or without
// a byte order mark, or Windows-1252; with any kind of line end. It returns UTF-8
// with newlines, and the name of the encoding that it found.
func Decode(data []byte) (content, encodingName string, err error) {
	from, encodingName, err := detect(data)
	if err != nil {
		return "", "", err
	}
	if data, err = from.NewDecoder().Bytes(data); err != nil {
		return "", "", err
	}
	if before, _, found := bytes.Cut(data, []byte{0}); found {
		return "", "", fmt.Errorf("line %d: there is a NUL byte, so the file is damaged or is not text", lineAfter(before))
	}
	content = strings.TrimRight(strings.TrimLeft(string(data), "\ufeff"), "\x1a") // DOS marked the end of a file
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(content), encodingName, nil
}

func lineAfter(before []byte) int { return 1 + bytes.Count(before, []byte("\n")) }

func detect(data []byte) (encoding.Encoding, string, error) {
	// Without a mark, UTF-16 shows by the zero half of its first character.
	little := bytes.HasPrefix(data, []byte{0xff, 0xfe}) || len(data) > 1 && data[0] != 0 && data[1] == 0
	big := bytes.HasPrefix(data, []byte{0xfe, 0xff}) || len(data) > 1 && data[0] == 0 && data[1] != 0
	switch {
	case (little || big) && len(data)%2 == 1:
		return nil, "", fmt.Errorf("line %d: the UTF-16 is cut off in the middle of a character", lineAfter(data))
	case little:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16", nil
	case big:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16", nil
	case utf8.Valid(data):
		return encoding.Nop, "UTF-8", nil
	}
	// Text in Windows-1252 is rarely valid UTF-8 even in part, so a file that is
	// mostly valid is damaged UTF-8, which would be garbled if read as the other.
	var good, bad, firstBad int
	for at := 0; at < len(data); {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 {
			if bad++; bad == 1 {
				firstBad = at
			}
		} else if size > 1 {
			good++
		}
		at += size
	}
	if good >= bad {
		return nil, "", fmt.Errorf("line %d: it is not valid UTF-8, though the rest of the file is", lineAfter(data[:firstBad]))
	}
	return charmap.Windows1252, "Windows-1252", nil
}
