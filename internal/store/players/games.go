package players

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"slices"
	"time"

	"sshgames/internal/store/sqlitedb"
)

// A Game is a finished game, or a daily one that is put aside.
type Game struct {
	Board   Board
	Results []Result
	At      time.Time
	// Day is set for a daily game. A player has one attempt at it, which is final once finished.
	Day        string
	Unfinished bool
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

// NoRecord stands for the best score before a game that can set no record.
const NoRecord = math.MaxInt

// Save stores a batch, and returns for each of its games the all-time best score
// before that game, or NoRecord. If it fails it has stored nothing, and may be tried again.
func (s *Store) Save(ctx context.Context, b Batch) (bestBefore []int, err error) {
	if len(b.Games) > 0 {
		defer s.edition.Add(1)
	}
	bestBefore = make([]int, len(b.Games))
	err = s.db.Update(ctx, func(tx *sql.Tx) error {
		for i, g := range b.Games {
			var err error
			if bestBefore[i], err = saveGame(ctx, tx, g); err != nil {
				return err
			}
		}
		if len(b.Games) > 0 {
			if err := dropOldPeriods(ctx, tx, b.Games[0].At); err != nil {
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

func saveGame(ctx context.Context, tx *sql.Tx, g Game) (bestBefore int, err error) {
	if g.Results, err = admit(ctx, tx, g); err != nil {
		return 0, err
	}
	for _, r := range g.Results {
		if err := addToHistory(ctx, tx, g, r); err != nil {
			return 0, err
		}
	}
	if err := rate(ctx, tx, g); err != nil {
		return 0, err
	}
	// A daily game can be seen in advance, so it is on no board.
	if g.Day != "" || g.Board.IsRiddle() || !slices.ContainsFunc(g.Results, func(r Result) bool { return r.Ranked }) {
		return NoRecord, nil
	}
	best := tx.QueryRowContext(ctx, `SELECT coalesce(max(value), 0) FROM standings WHERE period = ? AND board = ?
		AND player_id NOT IN (SELECT target FROM bans)`, AllTime, g.Board)
	if err := best.Scan(&bestBefore); err != nil {
		return 0, err
	}
	return bestBefore, saveStandings(ctx, tx, g.Board, g.Results, g.At)
}

// admit returns the results that go on a record. It leaves out those of players who were
// deleted during the game, and attempts that are unfinished or come after a finished one.
func admit(ctx context.Context, tx *sql.Tx, g Game) (admitted []Result, err error) {
	for _, r := range g.Results {
		counts, err := exists(ctx, tx, `SELECT 1 FROM players WHERE id = ?`, r.PlayerID)
		if counts && g.Day != "" {
			counts, err = saveAttempt(ctx, tx, g, r)
		}
		if err != nil {
			return nil, err
		}
		if counts && !g.Unfinished {
			admitted = append(admitted, r)
		}
	}
	return admitted, nil
}

// keptDays is how long a day's attempts are kept after it.
const keptDays = 7

// dropOldPeriods deletes the weeks and days that no board shows any more.
func dropOldPeriods(ctx context.Context, tx *sql.Tx, now time.Time) error {
	now = now.UTC()
	lastWeek, _ := Week(now.AddDate(0, 0, -7))
	return run(ctx, tx,
		do(`DELETE FROM standings WHERE period > ? AND period < ?`, AllTime, lastWeek),
		do(`DELETE FROM attempts WHERE day < ?`, Day(now.AddDate(0, 0, -keptDays))))
}

func saveStandings(ctx context.Context, tx *sql.Tx, game Board, results []Result, at time.Time) error {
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
		sqlitedb.Each(ctx, tx, `INSERT INTO standings (period, board, player_id, value, at) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET value = excluded.value, at = excluded.at WHERE excluded.value > value`,
			scores, func(s standing) []any { return []any{s.period, game, s.PlayerID, s.Score, at.Unix()} }),
		sqlitedb.Each(ctx, tx, `INSERT INTO standings (period, board, player_id, value, at) VALUES (?, ?, ?, 1, ?)
			ON CONFLICT DO UPDATE SET value = value + 1, at = excluded.at`,
			wins, func(s standing) []any { return []any{s.period, Wins, s.PlayerID, at.Unix()} }),
	)
}

// Top returns the head of a board, without banned players. Of equal values, the
// one reached first is listed first.
func (s *Store) Top(ctx context.Context, board Board, period Period, limit int) ([]Rank, error) {
	return sqlitedb.Select(ctx, s.db, rankFields,
		`SELECT name, value FROM standings JOIN players ON id = player_id
		WHERE period = ? AND board = ? AND id NOT IN (SELECT target FROM bans)
		ORDER BY value DESC, at LIMIT ?`, period, board, limit)
}
