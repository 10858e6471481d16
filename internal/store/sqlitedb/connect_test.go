package sqlitedb

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestURIsOfEverySystem(t *testing.T) {
	for _, c := range []struct{ system, path, want string }{
		{"linux", `/a?b/#1/100%/c\d.db`, "file:///a%3Fb/%231/100%25/c%5Cd.db"},
		{"windows", `C:\My games\#1\100%\a.db`, "file:///C:/My%20games/%231/100%25/a.db"},
		{"windows", `\\host\share\a.db`, "file:////host/share/a.db"},
		{"windows", `\\?\C:\games\a.db`, "file:///C:/games/a.db"},
		{"windows", `\\?\UNC\host\share\a.db`, "file:////host/share/a.db"},
	} {
		if got, _, _ := strings.Cut(reading.uriOn(c.system, c.path), "?"); got != c.want {
			t.Errorf("%s: got %s, want %s", c.path, got, c.want)
		}
	}
	if got := unshared.uriOn("windows", `C:\a.db`); !strings.HasSuffix(got, "vfs=win32-none") {
		t.Errorf("without locks: %s", got)
	}
}

func TestPathMayLookLikePartsOfAURI(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a?mode=ro#b %41")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "?#%.db")
	format := Format{ApplicationID: 1, Migrations: []Migration{{SQL: `CREATE TABLE t (n)`}}}
	if err := format.Create(t.Context(), path, func(*sql.Tx) error { return nil }); err != nil {
		t.Fatal(err)
	}
	if err := format.Copy(t.Context(), path, path+".copy"); err != nil {
		t.Error(err)
	}
}
