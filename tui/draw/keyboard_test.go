package draw

import (
	"testing"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
)

func TestKeysCountByTheirPlace(t *testing.T) {
	for _, layout := range layouts {
		if utf8.RuneCountInString(layout.sends) != len(layout.keys) {
			t.Errorf("%q does not match %q", layout.sends, layout.keys)
		}
	}
	for sent, want := range map[string]string{
		"н": "y", "і": "s", "Υ": "y", "ט": "y", "غ": "y", "ㅛ": "y", "ื": "n", "é": "2", "(": "5", "１": "1", "？": "?", "\u3000": "space", "Y": "y", "!": "!",
	} {
		if got := KeyOf(tea.KeyPressMsg{Text: sent}); got != want {
			t.Errorf("%q is %q, want %q", sent, got, want)
		}
	}
}
