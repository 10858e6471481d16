package text

import "testing"

func TestSafe(t *testing.T) {
	const limit = 4
	for s, want := range map[string]bool{
		"émeu":      true,
		"خ\u200cها": true,
		"émeus":     false,
		"a\u202eb":  false,
		"a\u2066b":  false,
		"a\x1bb":    false,
		"a\u009bb":  false,
		"a\xffb":    false,
	} {
		if Safe(s, limit) != want {
			t.Errorf("Safe(%+q) is %v", s, !want)
		}
	}
}
