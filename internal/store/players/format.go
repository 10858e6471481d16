package players

import (
	"context"
	"database/sql"
	_ "embed"
	"fmt"

	"sshgames/internal/store/sqlitedb"
)

var (
	//go:embed format2.sql
	toFormat2 string
	//go:embed format3.sql
	toFormat3 string
)

// Times are stored as Unix seconds, and days as UTC dates such as 2026-12-28.
var format = sqlitedb.Format{
	ApplicationID: 0x504c4159, // "PLAY"
	Migrations: []sqlitedb.Migration{
		{SQL: `CREATE TABLE players (
			id          TEXT PRIMARY KEY,
			fingerprint TEXT NOT NULL UNIQUE,
			name        TEXT NOT NULL,
			skeleton    TEXT NOT NULL UNIQUE
		) STRICT;
		CREATE TABLE results (
			player_id TEXT NOT NULL,
			game      TEXT NOT NULL,
			score     INTEGER NOT NULL,
			won       INTEGER NOT NULL,
			ranked    INTEGER NOT NULL,
			at        INTEGER NOT NULL
		) STRICT;
		-- Kept in step with results, so that a board is ten rows of an index.
		CREATE TABLE standings (
			period    INTEGER NOT NULL,
			board     TEXT NOT NULL,
			player_id TEXT NOT NULL,
			value     INTEGER NOT NULL,
			at        INTEGER NOT NULL,
			PRIMARY KEY (period, board, player_id)
		) STRICT, WITHOUT ROWID;
		CREATE INDEX standings_by_value ON standings (period, board, value DESC, at);
		CREATE TABLE reports (
			id       INTEGER PRIMARY KEY AUTOINCREMENT,
			at       INTEGER NOT NULL,
			reporter TEXT NOT NULL,
			kind     TEXT NOT NULL,
			text     TEXT NOT NULL,
			UNIQUE (text, kind, reporter)
		) STRICT;
		CREATE TABLE bans (target TEXT PRIMARY KEY, name TEXT NOT NULL, at INTEGER NOT NULL, reason TEXT NOT NULL) STRICT;
		CREATE TABLE actions (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, moderator TEXT NOT NULL, action TEXT NOT NULL) STRICT;`},

		{SQL: toFormat2},
		{SQL: toFormat3, Func: convertGames},
	},
}

// Copy writes a consistent copy of the file at from, which may be in use.
func Copy(ctx context.Context, from, to string) error { return format.Copy(ctx, from, to) }

// Check verifies the file at path, which may be in use, and counts its players.
func Check(ctx context.Context, path string) (players int, err error) {
	err = format.Inspect(ctx, path, func(tx *sql.Tx) error {
		var strays int
		err := tx.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM players),
			(SELECT count(*) FROM standings WHERE player_id NOT IN (SELECT id FROM players))`).Scan(&players, &strays)
		if err == nil && strays > 0 {
			err = fmt.Errorf("%w: %d scores belong to no player", sqlitedb.ErrDamaged, strays)
		}
		return err
	})
	return players, err
}
