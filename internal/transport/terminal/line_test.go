package terminal

import "testing"

func TestLineEditsAsAShellDoes(t *testing.T) {
	const limit = 12
	for keys, want := range map[string]string{
		"a象c\x02\x02\x06":                  "a象|c",
		"\x02\x7f\x17\x15a\x06\x04\x0b":    "a|",
		"one  two \x1bb\x1bb\x1bf":         "one|  two ",
		"one  two \x17":                    "one  |",
		" one\x17":                         " |",
		"one  two\x01\x1bd\x1bd\x19":       "  two|",
		"one two\x1bb\x15\x05\x0b\x19":     "twoone |",
		"one two\x17\x7f\x19":              "onetwo|",
		"象象象象象象象象象象\x01abc":                "ab|象象象象象象象象象象",
		"\x1b[200~a\nlong pasted\x1b[201~": "a long paste|",
		"a\u202e\ue000\ufffd\x16\t\x1b[Ab": "ab|",
	} {
		var d decoder
		d.feed([]byte(keys))
		line := NewLine(limit)
		for _, msg := range d.out {
			line.Edit(msg)
		}
		if typed, caret := line.Text(); typed[:caret]+"|"+typed[caret:] != want {
			t.Errorf("%q gave %q with the caret at %d, want %q", keys, typed, caret, want)
		}
	}
}
