package lore

import (
	"strings"
	"testing"
)

// Loading panics at any other fault.
func TestTheBuiltInFilesHaveNoFault(t *testing.T) {
	for _, c := range load().cards {
		if !c.group && len(c.parents) == 0 {
			t.Errorf("%q is a card without a parent, or a line without a colon", c.Name)
		}
	}
	for line := range strings.Lines(builtIn("words/*.txt")) {
		if line != "\n" && line[0] != '#' && !strings.Contains(line, ":") {
			t.Errorf("no colon in %q", line)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load()
	}
}
