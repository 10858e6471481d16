package heap

import (
	"runtime/debug"
	"testing"
)

func TestGOGCHasTheLastWord(t *testing.T) {
	const untouched = 100
	defer debug.SetGCPercent(debug.SetGCPercent(untouched))
	for gogc, want := range map[string]int{"": 30, "200": untouched} {
		t.Setenv("GOGC", gogc)
		Squeeze()
		if got := debug.SetGCPercent(untouched); got != want {
			t.Errorf("with GOGC=%q the setting is %d, want %d", gogc, got, want)
		}
	}
}
