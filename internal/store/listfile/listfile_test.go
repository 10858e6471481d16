package listfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestListsAreUTF8OrWhatTheirMarkSays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list")
	for content, want := range map[string]string{
		"\ufeff# note\r\né\r\n\r\nb\r\n\x1a": "é|b",
		"\xff\xfe\xe9\x00\r\x00b\x00":        "é|b",
		"a\r\n\xe9meu\r\n":                   path + ", line 2: this is not UTF-8 text; save the file as UTF-8",
		"a\x00b\x00":                         path + ", line 1: there is a NUL byte, so this is not UTF-8 text; save the file as UTF-8",
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		var got []string
		if err := Each(path, func(line string) error { got = append(got, line); return nil }); err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q gave %q", content, got)
		}
	}
}
