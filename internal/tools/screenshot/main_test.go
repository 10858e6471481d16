package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheLastCellOfAnySizeIsDrawnInBothPalettes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "capture")
	if err := os.WriteFile(path, []byte(strings.Repeat("\n", 44)+strings.Repeat(" ", 159)+"\x1b[31m<\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var svg strings.Builder
	s := sheet{Columns: 160, Rows: 45, Across: 1, Theme: "both", Captures: []string{path}}
	if err := s.draw(&svg); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`width="1464" height="1590"`, `x="1443" y="773" fill="#f0737a">&lt;`, `x="1443" y="773" fill="#c0262d">&lt;`} {
		if !strings.Contains(svg.String(), want) {
			t.Errorf("no %s in:\n%s", want, &svg)
		}
	}
}
