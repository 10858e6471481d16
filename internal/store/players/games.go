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
	Key     string // of its kind, or of its kind's daily
	Results []Result
	At      time.Time
	Stake   float64 // the most that it can move a rating
	Scored  bool    // its kind has a board of best scores

	// Puzzle names what others try too. A player has one attempt at it, which is final once finished.
	Puzzle string
	Daily  bool // and Puzzle is its day
}

func (g Game) day() string {
	if g.Daily {
		return g.Puzzle
	}
	return ""
}

// A Batch is stored all at once, so a crash never leaves both a game's results and
// a checkpoint from which it would be finished again.
type Batch struct {
	Games       []Game
	Checkpoints []Checkpoint
}

// Saved is what became of one game of a batch.
type Saved struct {
	Record  *Result                 // that beats the best score of all time, if any does
	Ratings map[string]RatingChange // by player ID
	Err     error                   // why this game alone was not stored
}

// Save stores a batch. If it fails it has stored nothing, and may be tried again.
func (s *Store) Save(ctx context.Context, b Batch) ([]Saved, error) {
	if len(b.Games) > 0 {
		defer s.edition.Add(1)
	}
	saved := make([]Saved, len(b.Games))
	err := s.db.Update(ctx, func(tx *sql.Tx) error {
		// These come first, since a finished attempt takes no later state.
		if err := saveCheckpoints(ctx, tx, b.Checkpoints); err != nil || len(b.Games) == 0 {
			return err
		}
		for i, g := range b.Games {
			if err := run(ctx, tx, do(`SAVEPOINT game`)); err != nil {
				return err
			}
			end := []statement{do(`ROLLBACK TO game`), do(`RELEASE game`)}
			if saved[i].Err = saved[i].save(ctx, tx, g); saved[i].Err == nil {
				end = end[1:]
			}
			if err := run(ctx, tx, end...); err != nil {
				return errors.Join(saved[i].Err, err)
			}
		}
		return dropExpired(ctx, tx, b.Games[0].At)
	})
	if err != nil {
		return nil, err
	}
	return saved, nil
}

func (s *Saved) save(ctx context.Context, tx *sql.Tx, g Game) (err error) {
	if g.Results, err = admit(ctx, tx, g); err != nil {
		return err
	}
	for _, r := range g.Results {
		if err := addToHistory(ctx, tx, g, r); err != nil {
			return err
		}
	}
	if err := decideDuels(ctx, tx, g.Puzzle, g.At); err != nil {
		return err
	}
	// A puzzle that others try too can be seen in advance, so it is on no board.
	if s.Ratings, err = rate(ctx, tx, g); err != nil || g.Puzzle != "" || !g.Scored {
		return err
	}
	var best int
	err = tx.QueryRowContext(ctx, `SELECT coalesce(max(value), 0) FROM standings WHERE period = ? AND board = ?
		AND player_id NOT IN (SELECT target FROM bans)`, AllTime, g.Key).Scan(&best)
	if err != nil {
		return err
	}
	for i, r := range g.Results {
		if r.Ranked && r.Score > best {
			s.Record, best = &g.Results[i], r.Score
		}
	}
	return saveStandings(ctx, tx, Board(g.Key), g.Results, g.At)
}

// admit returns the results that go on a record. It leaves out those of players who were
// deleted during the game, and attempts that come after a finished one.
func admit(ctx context.Context, tx *sql.Tx, g Game) (admitted []Result, err error) {
	for _, r := range g.Results {
		counts, err := exists(ctx, tx, `SELECT 1 FROM players WHERE id = ?`, r.PlayerID)
		if counts && g.Puzzle != "" {
			counts, err = finishAttempt(ctx, tx, g, r)
		}
		if err != nil {
			return nil, err
		}
		if counts {
			admitted = append(admitted, r)
		}
	}
	return admitted, nil
}

// dropExpired deletes the weeks that no board shows any more, and all else that has outlived its time.
func dropExpired(ctx context.Context, tx *sql.Tx, now time.Time) error {
	lastWeek, _ := Week(now.UTC().AddDate(0, 0, -7))
	return run(ctx, tx,
		do(`DELETE FROM standings WHERE period > ? AND period < ?`, AllTime, lastWeek),
		do(`DELETE FROM attempts WHERE expires < ?`, now.Unix()),
		do(`DELETE FROM puzzles WHERE expires < ?`, now.Unix()),
		do(`DELETE FROM challenges WHERE deadline < ? AND NOT duel`, now.Add(-challengeListed).Unix()),
		do(`DELETE FROM wall WHERE at < ?`, now.Add(-wallLife).Unix()))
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
