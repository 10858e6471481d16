package players

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"sshgames/internal/store/sqlitedb"
)

// A Game is a finished game.
type Game struct {
	Board   Board
	Results []Result
	At      time.Time
}

// A Checkpoint is the state of a match in progress. Only its kind can read Data,
// which is in that kind's Version of its encoding.
type Checkpoint struct {
	Code, Kind string
	Version    int
	Data       []byte
}

// A Batch is stored all at once, so a crash never leaves both a game's results and
// a checkpoint from which it would be finished again.
type Batch struct {
	Games  []Game
	Put    []Checkpoint // in place of any with the same code
	Delete []string     // codes; one that is also in Put is stored
}

// Save stores a batch, and returns for each of its games the all-time best score
// before that game. If it fails it has stored nothing, and may be tried again.
func (s *Store) Save(ctx context.Context, b Batch) (bestBefore []int, err error) {
	bestBefore = make([]int, len(b.Games))
	err = s.db.Update(ctx, func(tx *sql.Tx) error {
		for i, g := range b.Games {
			best := tx.QueryRowContext(ctx, `SELECT coalesce(max(value), 0) FROM standings WHERE period = ? AND board = ?`, AllTime, g.Board)
			if err := best.Scan(&bestBefore[i]); err != nil {
				return err
			}
			if err := saveResults(ctx, tx, g.Board, g.Results, g.At); err != nil {
				return err
			}
		}
		err := sqlitedb.Each(ctx, tx, `DELETE FROM checkpoints WHERE code = ?`, b.Delete, func(code string) []any { return []any{code} })
		if err != nil {
			return err
		}
		return sqlitedb.Each(ctx, tx, `REPLACE INTO checkpoints (code, kind, version, data) VALUES (?, ?, ?, coalesce(?, x''))`,
			b.Put, func(c Checkpoint) []any { return []any{c.Code, c.Kind, c.Version, c.Data} })
	})
	if err != nil {
		return nil, err
	}
	return bestBefore, nil
}

// Checkpoints returns every checkpoint, in the order of their codes.
func (s *Store) Checkpoints(ctx context.Context) ([]Checkpoint, error) {
	return sqlitedb.Select(ctx, s.db, func(c *Checkpoint) []any { return []any{&c.Code, &c.Kind, &c.Version, &c.Data} },
		`SELECT code, kind, version, data FROM checkpoints ORDER BY code`)
}

func saveResults(ctx context.Context, tx *sql.Tx, game Board, results []Result, at time.Time) error {
	type standing struct {
		Result
		period Period
	}
	week, _ := Week(at)
	var scores, wins []standing
	for _, r := range results {
		if r.Ranked {
			scores = append(scores, standing{r, AllTime}, standing{r, week})
		}
		if r.Ranked && r.Won {
			wins = append(wins, standing{r, AllTime}, standing{r, week})
		}
	}
	return errors.Join(
		sqlitedb.Each(ctx, tx, `INSERT INTO results (player_id, game, score, won, ranked, at) VALUES (?, ?, ?, ?, ?, ?)`,
			results, func(r Result) []any { return []any{r.PlayerID, game, r.Score, r.Won, r.Ranked, at.Unix()} }),
		sqlitedb.Each(ctx, tx, `INSERT INTO standings (period, board, player_id, value, at) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET value = excluded.value, at = excluded.at WHERE excluded.value > value`,
			scores, func(s standing) []any { return []any{s.period, game, s.PlayerID, s.Score, at.Unix()} }),
		sqlitedb.Each(ctx, tx, `INSERT INTO standings (period, board, player_id, value, at) VALUES (?, ?, ?, 1, ?)
			ON CONFLICT DO UPDATE SET value = value + 1, at = excluded.at`,
			wins, func(s standing) []any { return []any{s.period, Wins, s.PlayerID, at.Unix()} }),
	)
}

// Top returns the head of a board, without banned players. Of equal values, the
// one reached first leads.
func (s *Store) Top(ctx context.Context, board Board, period Period, limit int) ([]Rank, error) {
	return sqlitedb.Select(ctx, s.db, func(r *Rank) []any { return []any{&r.Name, &r.Value} },
		`SELECT name, value FROM standings JOIN players ON id = player_id
		WHERE period = ? AND board = ? AND id NOT IN (SELECT target FROM bans)
		ORDER BY value DESC, at LIMIT ?`, period, board, limit)
}
