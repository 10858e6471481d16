package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheLastCellIsDrawnInBothPalettes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "capture")
	if err := os.WriteFile(path, []byte(strings.Repeat("\n", 23)+strings.Repeat(" ", 79)+"\x1b[31m<\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var svg strings.Builder
	if err := draw(&svg, []string{path, path}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`width="1500" height="432"`, `x="723" y="416" fill="#f0737a">&lt;`, `x="723" y="416" fill="#c0262d">&lt;`} {
		if !strings.Contains(svg.String(), want) {
			t.Errorf("no %s in:\n%s", want, &svg)
		}
	}
}
