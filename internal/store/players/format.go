package players

import (
	"context"
	"database/sql"
	_ "embed"
	"fmt"

	"sshgames/internal/store/sqlitedb"
)

var (
	//go:embed format1.sql
	toFormat1 string
	//go:embed format2.sql
	toFormat2 string
	//go:embed format3.sql
	toFormat3 string
)

// Times are stored as Unix seconds, and days as UTC dates such as 2026-12-28.
var format = sqlitedb.Format{
	ApplicationID: 0x504c4159, // "PLAY"
	Migrations: []sqlitedb.Migration{
		{SQL: toFormat1},
		{SQL: toFormat2},
		{SQL: toFormat3, Func: func(ctx context.Context, begun *sql.Tx) error { return steps(ctx, convertGames)(begun) }},
	},
}

// Copy writes a consistent copy of the file at from, which may be in use.
func Copy(ctx context.Context, from, to string) error { return format.Copy(ctx, from, to) }

// Check verifies the file at path, which may be in use, and counts its players.
func Check(ctx context.Context, path string) (players int, err error) {
	err = format.Inspect(ctx, path, steps(ctx, func(t *tx) {
		players = value[int](t, `SELECT count(*) FROM players`)
		if strays := value[int](t, `SELECT count(*) FROM standings WHERE player_id NOT IN (SELECT id FROM players)`); strays > 0 {
			t.fail(fmt.Errorf("%w: %d scores belong to no player", sqlitedb.ErrDamaged, strays))
		}
	}))
	return players, err
}
