package players

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"sshgames/internal/store/sqlitedb"
)

var update = flag.Bool("update", false, "write the fixture of the newest format again")

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return content
}

// olderWith returns a folder with the fixture of a format, to which some SQL has been applied.
func olderWith(t *testing.T, version int, statements string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	path, older := filepath.Join(dir, "players.db"), format
	must(t, os.WriteFile(path, fixture(t, fmt.Sprintf("format-%d.db", version)), 0o600))
	older.Migrations = older.Migrations[:version]
	db, err := older.Open(t.Context(), path, sqlitedb.Options{})
	must(t, err)
	err = exec(t, db, statements)
	must(t, errors.Join(err, db.Close()))
	return dir
}

// onlyInFormat3 is what no upgrade from format 2 yields.
const onlyInFormat3 = `UPDATE ratings SET value = 1016.25; INSERT INTO retired (id, heir, settled) VALUES ('merged', 'p1', true)`

// The fixture of a format that has been released must stay as it is.
func TestWriteTheFixtureOfFormat3(t *testing.T) {
	if !*update {
		t.Skip("run with -update after amending the format")
	}
	dir, ctx := olderWith(t, 2, string(fixture(t, "games-2.sql"))), t.Context()
	s := openAt(t, dir)
	err := exec(t, s.db, onlyInFormat3)
	must(t, err)
	_, err = s.Puzzle(ctx, Daily, Day(monday), func() ([]byte, error) { return []byte("seed"), nil })
	must(t, err)
	must(t, os.RemoveAll("testdata/format-3.db"))
	must(t, Copy(ctx, filepath.Join(dir, "players.db"), "testdata/format-3.db"))
}

func TestFormat3KeepsHeirsAndPuzzles(t *testing.T) {
	s := open(t, fixture(t, "format-3.db"))
	heir, heirErr := s.Current(t.Context(), "merged")
	puzzle, err := s.Puzzle(t.Context(), Daily, Day(monday), nil)
	must(t, errors.Join(heirErr, err))
	expect(t, heir.Name+" "+string(puzzle), "first seed")
}

// Monday is 1798416000, in week 202653.
const boardsOfFormat2 = `
INSERT INTO players (id, name, skeleton) VALUES ('both', 'both', 'b'), ('daily', 'daily', 'd'), ('fair', 'fair', 'f'), ('old', 'old', 'o');
INSERT INTO totals (player_id, game, games, points, best, wins) VALUES
	('both', 'daily', 1, 292, 292, 0), ('both', 'scorecard', 4, 950, 310, 0), ('daily', 'daily', 1, 280, 280, 0),
	('fair', 'daily', 1, 100, 100, 0), ('fair', 'scorecard', 30, 6000, 270, 0),
	('old', 'daily', 30, 6000, 330, 0), ('old', 'scorecard', 30, 6000, 220, 0);
INSERT INTO recent_games (player_id, game, score, won, ranked, at, day, accuracy) VALUES
	('both', 'scorecard', 250, 0, 1, 1798415999, '', 70), ('both', 'scorecard', 200, 0, 1, 1798416000, '', 80),
	('both', 'scorecard', 190, 0, 1, 1798416001, '', 90), ('both', 'scorecard', 310, 0, 0, 1798416002, '', 100),
	('both', 'daily', 292, 0, 1, 1798416003, '2026-12-28', 44), ('daily', 'daily', 280, 0, 1, 1798416004, '2026-12-28', 99),
	('fair', 'daily', 100, 0, 1, 1798416005, '2026-12-28', 50);
INSERT INTO standings (period, board, player_id, value, at) VALUES
	(0, 'scorecard', 'both', 292, 1798416003), (202653, 'scorecard', 'both', 292, 1798416003), (0, 'accuracy', 'both', 710, 1798416003),
	(0, 'scorecard', 'daily', 280, 1798416004), (202653, 'scorecard', 'daily', 280, 1798416004), (0, 'accuracy', 'daily', 990, 1798416004),
	(0, 'scorecard', 'fair', 270, 1), (0, 'scorecard', 'old', 330, 2), (202653, 'scorecard', 'old', 210, 1798416006);`

func TestTheDailyGamesOfFormat2LeaveTheBoardsAndStayOnTheRecord(t *testing.T) {
	s := openAt(t, olderWith(t, 2, boardsOfFormat2))
	week, _ := Week(monday)
	expectRanks(t, Rank{"fair", 270}, Rank{"both", 250}, Rank{"old", 210})(s.Top(t.Context(), Scorecard, AllTime, 9))
	expectRanks(t, Rank{"old", 210}, Rank{"both", 200})(s.Top(t.Context(), Scorecard, week, 9))
	expectRanks(t, Rank{"both", 800})(s.TopAccuracy(t.Context(), monday, 9))
	h := history(t, s, Holder{PlayerID: "both"})
	expect(t, []int{len(h.Recent), h.Recent[0].Score, h.Totals[Daily].Best}, []int{5, 292, 292})
}
