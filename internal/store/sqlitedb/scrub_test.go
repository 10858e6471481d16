package sqlitedb

import (
	"strings"
	"testing"
)

func expectInNoFile(t *testing.T, path, text string) {
	t.Helper()
	for name, content := range folderOf(t, path) {
		if strings.Contains(content, text) && !strings.Contains(name, ".before-upgrade-") {
			t.Errorf("%s holds %q", name, text)
		}
	}
}

func TestScrubLeavesDeletedTextInNoFile(t *testing.T) {
	path := create(t, "kept", "an old secret")
	db := open(t, first, path)
	must(t, add(t, db, strings.Repeat("a long secret", 1000)))
	_, err := db.Exec(t.Context(), `DELETE FROM notes WHERE text LIKE '%secret'`)
	must(t, err)
	must(t, db.Scrub(t.Context()))
	expectInNoFile(t, path, "secret")
	must(t, add(t, db, "later"))
	expectNotes(t, first, path, "kept later")
}

func TestAnUpgradeLeavesNoDeletedText(t *testing.T) {
	path := create(t, "kept", strings.Repeat("secret", 5000))
	must(t, outsider(t, path, `DELETE FROM notes WHERE rowid = 2`).Close())
	open(t, second, path)
	expectInNoFile(t, path, "secret")
}
