package treefile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"sshgames/internal/text"
)

func TestAnotherEncodingIsReadOnlyWhenNamed(t *testing.T) {
	for name, animal := range map[string]string{
		"windows-1250": "żółw", "windows-1251": "ёж", "windows-1252": "émeu", "macintosh": "émeu", "shift_jis": "かえる",
	} {
		encoding, _ := htmlindex.Get(name)
		for _, layout := range []string{
			"Q:Is it big?\nA:ox\nA:%s\n", "Animal,Is it big?\rox,yes\r%s,no", "{\"q\": \"Is it big?\",\r\n\"yes\": \"ox\",\r\n\"no\": \"%s\"}",
		} {
			content, _ := encoding.NewEncoder().String(fmt.Sprintf(layout, animal))
			for _, o := range []Options{{}, {Encoding: "UTF8"}} {
				if _, err := o.Read(strings.NewReader(content)); !errors.Is(err, text.ErrNotUTF8) || !strings.HasPrefix(err.Error(), "line 3: ") {
					t.Errorf("%q: %v", content, err)
				}
			}
			if got, _ := outline(t, Options{Encoding: name}, content); got != "Is it big?|ox|"+animal {
				t.Errorf("%q in %s gave %q", content, name, got)
			}
		}
	}
}

func TestAMarkOutranksTheNamedEncoding(t *testing.T) {
	if got, _ := outline(t, Options{Encoding: "windows-1251"}, "\ufeffA:émeu"); got != "émeu" {
		t.Error(got)
	}
}

func TestABadByteFarIntoAFileGetsItsLine(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	gap := strings.Repeat("\n", 2*startBytes)
	for _, content := range []string{"Q:Big?\nA:ox" + gap + "A\xa0:ant", "Q:\nBig?\nA:\nox\nA:" + gap + "\xe9meu", "A:ox" + gap + "\xe9"} {
		want := fmt.Sprintf("line %d: %v", 1+strings.Count(content, "\n"), text.ErrNotUTF8)
		if _, err := plainly.Read(strings.NewReader(content)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
