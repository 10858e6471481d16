package players

import (
	"context"
	"database/sql"
	"time"

	"sshgames/internal/store/sqlitedb"
)

const (
	// keptGames is how many games of each kind stay on a record, besides its totals and its
	// permanent games. Play has no limit, so without this one player could fill the disk.
	keptGames = 1000
	// listedGames is how many of them a History lists.
	listedGames = 20
	// AccuracyGames is how many of a player's latest ranked games make up their accuracy.
	AccuracyGames = 10
	// MinAccuracyGames is how many it takes to be on the board.
	MinAccuracyGames = 3
	// maxCollected is how many animals a collection holds.
	maxCollected = 2000
)

// latestAccuracies is a query for the accuracy of the latest ?2 ranked games of player ?1, other than daily ones.
const latestAccuracies = `SELECT accuracy FROM recent_games WHERE player_id = ?1 AND ranked AND accuracy > 0 AND day = '' ORDER BY id DESC LIMIT ?2`

// recentAccuracy is a query for their mean and their number.
const recentAccuracy = `SELECT coalesce(avg(accuracy), 0) AS mean, count(*) AS games FROM (` + latestAccuracies + `)`

// addToHistory keeps a result, and counts it in its player's totals.
func addToHistory(ctx context.Context, tx *sql.Tx, g Game, r Result) error {
	shared := g.Puzzle != "" && !g.Daily
	r.Ranked = r.Ranked && !shared
	statements := []statement{
		do(`INSERT INTO totals (player_id, game, games, points, best, wins) VALUES (?1, ?2, 1, ?3, ?3, ?4)
			ON CONFLICT DO UPDATE SET games = games + 1, points = points + ?3, best = max(best, ?3), wins = wins + ?4`,
			r.PlayerID, g.Key, r.Score, r.Won),
		do(`INSERT INTO recent_games (player_id, game, score, won, ranked, at, day, accuracy, animal, detail, shared) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			r.PlayerID, g.Key, r.Score, r.Won, r.Ranked, g.At.Unix(), g.day(), r.Accuracy, r.Animal, r.Detail, shared),
		do(`DELETE FROM recent_games WHERE player_id = ?1 AND game = ?2 AND NOT permanent AND id <=
			(SELECT id FROM recent_games WHERE player_id = ?1 AND game = ?2 ORDER BY id DESC LIMIT 1 OFFSET ?3)`, r.PlayerID, g.Key, keptGames),
	}
	if r.Ranked && r.Accuracy > 0 && g.Puzzle == "" {
		statements = append(statements, do(`REPLACE INTO standings (period, board, player_id, value, at)
			SELECT ?3, ?4, ?1, round(10 * mean), ?5 FROM (`+recentAccuracy+`) WHERE games >= ?6`,
			r.PlayerID, AccuracyGames, AllTime, accuracyBoard, g.At.Unix(), MinAccuracyGames))
	}
	if r.Animal != "" {
		if err := collect(ctx, tx, Find{r.PlayerID, r.Animal, g.At}); err != nil {
			return err
		}
	}
	return run(ctx, tx, statements...)
}

// A Find is an animal for a player's collection.
type Find struct {
	PlayerID, Animal string
	At               time.Time
}

// Collect adds animals to collections, unless they are in them, or the collection is full or deleted.
// Those of a player who has been merged into another go to that one.
func (s *Store) Collect(ctx context.Context, finds []Find) error {
	return s.db.Update(ctx, func(tx *sql.Tx) error { return collect(ctx, tx, finds...) })
}

func collect(ctx context.Context, tx *sql.Tx, finds ...Find) error {
	return sqlitedb.Each(ctx, tx, `INSERT OR IGNORE INTO collected (player_id, animal, at)
		SELECT id, ?2, ?3 FROM players WHERE id = coalesce((SELECT heir FROM retired WHERE id = ?1), ?1)
		AND (SELECT count(*) FROM collected WHERE player_id = players.id) < ?4`,
		finds, func(f Find) []any { return []any{f.PlayerID, f.Animal, f.At.Unix(), maxCollected} })
}

// A History is what one player has done.
type History struct {
	Totals     map[string]Total
	Recent     []PastGame // the latest of each kind, the newest first
	Accuracies []float64  // of the latest ranked games other than daily ones, the newest first
	Accuracy   float64    // the mean of up to AccuracyGames of those
	Rating     Rating     // zero before the first rated game
	Streaks    map[string]Streak
	Collected  []string  // the newest first
	Days       []string  // of each daily game of the last year that is kept
	Outcomes   []Outcome // of the kept games that have no accuracy
}

// An Outcome is how often a game has ended in one way.
type Outcome struct {
	Game         string
	Won          bool
	Score, Times int
}

// A Total sums up every game of one kind.
type Total struct{ Games, Points, Best, Wins int }

// A PastGame is one of a player's latest games. Its Place is not kept.
type PastGame struct {
	Result
	Game   string
	Day    string
	At     time.Time
	Shared bool // its puzzle was a challenge, or a past daily
}

// History returns a player's record, with its streaks as they stand on a day.
func (s *Store) History(ctx context.Context, playerID, day string) (h History, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		if h.Totals, err = totalsOf(ctx, tx, playerID); err != nil {
			return err
		}
		if h.Recent, err = recentGamesOf(ctx, tx, playerID); err != nil {
			return err
		}
		if err := tx.QueryRowContext(ctx, recentAccuracy, playerID, AccuracyGames).Scan(&h.Accuracy, new(int)); err != nil {
			return err
		}
		h.Accuracies, err = sqlitedb.Select(ctx, tx, func(a *float64) []any { return []any{a} }, latestAccuracies, playerID, listedGames)
		if err != nil {
			return err
		}
		if h.Rating, err = ratingOf(ctx, tx, playerID); err != nil {
			return err
		}
		if h.Streaks, err = streaksOn(ctx, tx, playerID, day); err != nil {
			return err
		}
		h.Days, err = sqlitedb.Select(ctx, tx, func(day *string) []any { return []any{day} },
			`SELECT day FROM recent_games WHERE player_id = ? AND day > date(?, '-1 year')`, playerID, day)
		if err != nil {
			return err
		}
		h.Outcomes, err = sqlitedb.Select(ctx, tx, func(o *Outcome) []any { return []any{&o.Game, &o.Won, &o.Score, &o.Times} },
			`SELECT game, won, score, count(*) FROM recent_games WHERE player_id = ? AND accuracy = 0 GROUP BY game, won, score`, playerID)
		if err != nil {
			return err
		}
		h.Collected, err = sqlitedb.Select(ctx, tx, func(animal *string) []any { return []any{animal} },
			`SELECT animal FROM collected WHERE player_id = ? ORDER BY at DESC, animal`, playerID)
		return err
	})
	return h, err
}

func totalsOf(ctx context.Context, tx *sql.Tx, playerID string) (map[string]Total, error) {
	type row struct {
		game string
		Total
	}
	totals := map[string]Total{}
	keep := func(r row) error {
		totals[r.game] = r.Total
		return nil
	}
	return totals, sqlitedb.Scan(ctx, tx, func(r *row) []any { return []any{&r.game, &r.Games, &r.Points, &r.Best, &r.Wins} }, keep,
		`SELECT game, games, points, best, wins FROM totals WHERE player_id = ?`, playerID)
}

func recentGamesOf(ctx context.Context, tx *sql.Tx, playerID string) ([]PastGame, error) {
	fields := func(g *PastGame) []any {
		return []any{&g.PlayerID, &g.Game, &g.Score, &g.Won, &g.Ranked, sqlitedb.UnixTime(&g.At), &g.Day, &g.Accuracy, &g.Animal, &g.Detail, &g.Shared}
	}
	return sqlitedb.Select(ctx, tx, fields,
		`SELECT g.player_id, g.game, score, won, ranked, at, day, accuracy, animal, detail, shared FROM totals t CROSS JOIN recent_games g
		ON id IN (SELECT id FROM recent_games WHERE player_id = t.player_id AND game = t.game ORDER BY id DESC LIMIT ?)
		WHERE t.player_id = ? ORDER BY id DESC`, listedGames, playerID)
}
