package text_test

import (
	"strings"
	"testing"

	"sshgames/internal/text"
)

func TestTheLongestPhraseIsReplaced(t *testing.T) {
	p := text.ReadPhrases("# a comment: or\n\ncurl: roll up\nball: roll up in ball, ball up\n: please", strings.Fields, "a")
	got := p.Replace(strings.Fields("roll up in a ball or please roll up"))
	if strings.Join(got, " ") != "ball or curl" {
		t.Errorf("got %q", got)
	}
}
