package lore

import "testing"

func TestTheBuiltInFilesHaveNoFault(t *testing.T) {
	if _, err := load(files); err != nil {
		t.Error(err)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := load(files); err != nil {
			b.Fatal(err)
		}
	}
}
