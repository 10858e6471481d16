package players

import (
	"context"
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

// addToHistory keeps a result, and counts it in its player's totals.
func addToHistory(t *tx, g Game, r Result) {
	day, shared := "", g.Puzzle != ""
	if g.Daily {
		day, shared = g.Puzzle, false
	}
	t.do(`INSERT INTO totals (player_id, game, games, points, best, wins) VALUES (?1, ?2, 1, ?3, ?3, ?4)
		ON CONFLICT DO UPDATE SET games = games + 1, points = points + ?3, best = max(best, ?3), wins = wins + ?4`,
		r.PlayerID, g.Key, r.Score, r.Won)
	t.do(`INSERT INTO recent_games (player_id, game, score, won, ranked, at, day, accuracy, animal, detail, shared)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.PlayerID, g.Key, r.Score, r.Won, r.Ranked && !shared, g.At.Unix(), day, r.Accuracy, r.Animal, r.Detail, shared)
	t.do(`DELETE FROM recent_games WHERE player_id = ?1 AND game = ?2 AND NOT permanent AND id <=
		(SELECT id FROM recent_games WHERE player_id = ?1 AND game = ?2 ORDER BY id DESC LIMIT 1 OFFSET ?3)`, r.PlayerID, g.Key, keptGames)
	if r.Accuracy > 0 {
		rankAccuracy(t, r.PlayerID)
	}
	if r.Animal != "" {
		collect(t, Find{r.PlayerID, r.Animal, g.At})
	}
}

// A Find is an animal for a player's collection.
type Find struct {
	PlayerID, Animal string
	At               time.Time
}

// Collect adds animals to collections, unless they are in them, or the collection is full or deleted.
// Those of a player who has been merged into another go to that one.
func (s *Store) Collect(ctx context.Context, finds []Find) error {
	return s.update(ctx, func(t *tx) { collect(t, finds...) })
}

func collect(t *tx, finds ...Find) {
	for _, f := range finds {
		t.do(`INSERT OR IGNORE INTO collected (player_id, animal, at)
			SELECT id, ?2, ?3 FROM players WHERE id = coalesce((SELECT heir FROM retired WHERE id = ?1), ?1)
			AND (SELECT count(*) FROM collected WHERE player_id = players.id) < ?4`, f.PlayerID, f.Animal, f.At.Unix(), maxCollected)
	}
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
	err = s.view(ctx, func(t *tx) {
		h.Totals = byGame(t, func(n *Total) []any { return []any{&n.Games, &n.Points, &n.Best, &n.Wins} },
			`SELECT game, games, points, best, wins FROM totals WHERE player_id = ?`, playerID)
		h.Recent = rows(t, func(g *PastGame) []any {
			return []any{&g.PlayerID, &g.Game, &g.Score, &g.Won, &g.Ranked, sqlitedb.UnixTime(&g.At), &g.Day, &g.Accuracy, &g.Animal, &g.Detail, &g.Shared}
		}, `SELECT g.player_id, g.game, score, won, ranked, at, day, accuracy, animal, detail, shared FROM totals t CROSS JOIN recent_games g
			ON id IN (SELECT id FROM recent_games WHERE player_id = t.player_id AND game = t.game ORDER BY id DESC LIMIT ?)
			WHERE t.player_id = ? ORDER BY id DESC`, listedGames, playerID)
		h.Accuracies = rows(t, whole[float64], `SELECT accuracy FROM `+latestAccuracies, playerID, listedGames)
		h.Accuracy = value[float64](t, `SELECT coalesce(avg(accuracy), 0) FROM `+latestAccuracies, playerID, AccuracyGames)
		h.Rating = ratingOf(t, playerID)
		h.Streaks = streaksOn(t, playerID, day)
		h.Collected = rows(t, whole[string], `SELECT animal FROM collected WHERE player_id = ? ORDER BY at DESC, animal`, playerID)
		h.Days = rows(t, whole[string], `SELECT day FROM recent_games WHERE player_id = ? AND day > date(?, '-1 year')`, playerID, day)
		h.Outcomes = rows(t, func(o *Outcome) []any { return []any{&o.Game, &o.Won, &o.Score, &o.Times} },
			`SELECT game, won, score, count(*) FROM recent_games WHERE player_id = ? AND accuracy = 0 GROUP BY game, won, score`, playerID)
	})
	return h, err
}

// byGame returns the rows of a query under their first column, which is a game.
func byGame[T any](t *tx, fields func(*T) []any, query string, args ...any) map[string]T {
	type row struct {
		game string
		rest T
	}
	all := map[string]T{}
	for _, r := range rows(t, func(r *row) []any { return append([]any{&r.game}, fields(&r.rest)...) }, query, args...) {
		all[r.game] = r.rest
	}
	return all
}
