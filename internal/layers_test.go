// Package internal holds only the test of the layers in docs/architecture.md.
package internal

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Each of these lists folders, which stand for all that is under them, unless they end in "/.".
var (
	shared = []string{"internal/best", "internal/text", "internal/settings"}
	// accounting is for the layers that decide what is allowed, and count it.
	accounting = []string{"internal/guard", "internal/metrics"}
	stores     = []string{"kb", "hostkeys", "internal/store"}
	rules      = []string{"engine"}
	live       = []string{"internal/live"}
	visit      = []string{"internal/visit"}
	frontEnds  = []string{"tui", "internal/front"}
	transport  = []string{"internal/transport"}
	wiring     = []string{"internal/wiring"}

	underSubjects = slices.Concat([]string{"internal/visit/internal"}, live, rules, stores, accounting)
)

// layers says what the files at each path may import of this module, besides shared.
// The first entry that covers a file holds for it.
var layers = []struct{ at, may []string }{
	{[]string{"internal/tools"}, []string{"."}},
	{[]string{"cmd"}, slices.Concat(wiring, stores)},
	{wiring, slices.Concat(wiring, []string{"server"}, transport, frontEnds, visit, rules, stores, accounting)},
	// A list file holds the moderators' keys.
	{[]string{"server"}, slices.Concat(transport, accounting, []string{"internal/store/listfile"})},
	{transport, transport},
	// The shells of the full screen know no game.
	{[]string{"tui/draw", "tui/rules", "tui/shell", "tui/table"}, slices.Concat(
		[]string{"tui/draw", "tui/rules", "tui/shell", "engine/.", "kb/."}, transport, visit, live)},
	// A front end is handed a transport's session, and the visit returns kb's plain values.
	{frontEnds, slices.Concat(frontEnds, transport, visit, live, rules, []string{"kb"})},
	// Within the visit, each subject may import only those that are listed before it.
	{[]string{"internal/visit/internal/rates"}, accounting},
	{[]string{"internal/visit/internal", "internal/visit/records"}, underSubjects},
	{[]string{"internal/visit/identity"}, append([]string{"internal/visit/records"}, underSubjects...)},
	{[]string{"internal/visit/moderation"}, append([]string{"internal/visit/identity"}, underSubjects...)},
	{visit, slices.Concat(visit, underSubjects)},
	// The lobby and the round see the games' interface, and no game.
	{[]string{"internal/live/lobby"}, []string{"engine/.", "internal/live/round", "internal/store/players", "internal/metrics"}},
	{live, []string{"engine/."}},
	{rules, slices.Concat(rules, []string{"kb"})},
	{[]string{"kb/terms", "kb/grow"}, nil},
	{[]string{"kb/lore"}, []string{"kb/lore"}},
	{inKB("knowledge", "wish"), inKB("terms")},
	{[]string{"kb/dbfile"}, append(inKB("terms", "knowledge", "wish"), "internal/store/sqlitedb")},
	{inKB("walk"), inKB("terms", "knowledge", "walk")},
	{inKB("guesser"), inKB("terms", "knowledge", "walk", "lore")},
	{inKB("trust", "teach", "edit", "graft", "oracle"), inKB("terms", "knowledge", "walk", "guesser", "grow", "lore")},
	{stores, stores},
	{slices.Concat(shared, accounting), nil},
}

func inKB(folders ...string) (paths []string) {
	for _, f := range folders {
		paths = append(paths, path.Join("kb", f))
	}
	return paths
}

func covers(folders []string, name string) bool {
	return slices.ContainsFunc(folders, func(f string) bool { return f == "." || f == name || f == name+"/." || strings.HasPrefix(name, f+"/") })
}

func TestEveryImportPointsDown(t *testing.T) {
	module, checked := os.DirFS(".."), 0
	err := fs.WalkDir(module, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go"):
			checked += checkImports(t, file)
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

// checkImports returns how many of this module's packages a file imports.
func checkImports(t *testing.T, file string) (n int) {
	t.Helper()
	i := slices.IndexFunc(layers, func(l struct{ at, may []string }) bool { return covers(l.at, file) })
	if i < 0 {
		t.Errorf("%s is in no layer", file)
		return 0
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), path.Join("..", file), nil, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range parsed.Imports {
		full, _ := strconv.Unquote(spec.Path.Value)
		imported, ours := strings.CutPrefix(full, "sshgames/")
		if !ours {
			continue
		}
		n++
		if !covers(layers[i].may, imported) && !covers(shared, imported) {
			t.Errorf("%s may not import %s", file, imported)
		}
	}
	return n
}
