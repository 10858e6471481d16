package terminal

import (
	"io"
	"strings"
	"testing"
)

func TestCookedLines(t *testing.T) {
	const limit = 4
	for _, c := range []struct{ typed, read, echoed string }{
		{"abcdefgh\rij\r", "abcd\nij\n", "abcd\r\nij\r\n"},
		{"aé\x7f\x7f\x7fb\r", "b\n", "aé\b \b\b \bb\r\n"},
		{"a\rb\x03c\r", "a\n", "a\r\nb"},
	} {
		var echoed strings.Builder
		read, err := io.ReadAll(Cook(duplex{strings.NewReader(c.typed), &echoed}, new(Window), limit))
		if err != nil || string(read) != c.read || echoed.String() != c.echoed {
			t.Errorf("%q was read as %q and echoed as %q, %v", c.typed, read, &echoed, err)
		}
	}
}
