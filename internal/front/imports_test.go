package front

import (
	"go/build"
	"strings"
	"testing"
)

func TestFrontEndsReachTheGamesOnlyThroughAVisit(t *testing.T) {
	for _, dir := range []string{".", "command", "plain", "../../tui"} {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			for _, behind := range []string{"store", "live", "guard", "metrics"} {
				if strings.HasPrefix(path, "sshgames/internal/"+behind) {
					t.Errorf("%s imports %s", pkg.Name, path)
				}
			}
		}
	}
}
