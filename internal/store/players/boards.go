package players

import (
	"context"
	"time"

	"sshgames/internal/store/sqlitedb"
)

// A Board is a ranking. That of a game's best scores has the game's key.
type Board string

// Wins is the board of games won against others.
const Wins Board = "wins"

const accuracyBoard Board = "accuracy" // in tenths of a percent

// A Rank is one line of a board.
type Rank struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// A Period is a week, or AllTime.
type Period int

// AllTime is the period that holds every game.
const AllTime Period = 0

// Week returns the week around t, and its start: Monday 00:00 UTC.
func Week(t time.Time) (Period, time.Time) {
	start := t.UTC().Truncate(7 * 24 * time.Hour) // the zero Time is a Monday
	year, week := start.ISOWeek()
	return Period(100*year + week), start
}

// Top returns the head of a board, without banned players. Of equal values, the
// one reached first is listed first.
func (s *Store) Top(ctx context.Context, board Board, period Period, limit int) ([]Rank, error) {
	return s.top(ctx, `standings`, `period = ?2 AND board = ?3`, limit, period, board)
}

// TopAccuracy returns the most accurate of those who have played a ranked five-dice
// game since a time. Its values are tenths of a percent.
func (s *Store) TopAccuracy(ctx context.Context, since time.Time, limit int) ([]Rank, error) {
	return s.top(ctx, `standings`, `period = ?2 AND board = ?3 AND at >= ?4`, limit, AllTime, accuracyBoard, since.Unix())
}

// TopRatings returns the best rated of those who have played a rated game since a time.
func (s *Store) TopRatings(ctx context.Context, since time.Time, limit int) ([]Rank, error) {
	return s.top(ctx, `ratings`, `at >= ?2`, limit, since.Unix())
}

// top takes the limit as its first argument.
func (s *Store) top(ctx context.Context, table, where string, args ...any) ([]Rank, error) {
	return sqlitedb.Select(ctx, s.db, func(r *Rank) []any { return []any{&r.Name, &r.Value} },
		`SELECT name, CAST(round(value) AS INTEGER) FROM `+table+` JOIN players ON id = player_id
		WHERE `+where+` AND id NOT IN (SELECT target FROM bans) ORDER BY value DESC, at LIMIT ?1`, args...)
}

// rank puts a game on the boards, and returns the result that beats the best of all time, if any does.
func rank(t *tx, g Game) (record *Result) {
	best := value[int](t, `SELECT coalesce(max(value), 0) FROM standings WHERE period = ? AND board = ?
		AND player_id NOT IN (SELECT target FROM bans)`, AllTime, g.Key)
	week, _ := Week(g.At)
	for _, r := range g.Results {
		if !r.Ranked {
			continue
		}
		if r.Score > best {
			record, best = &r, r.Score
		}
		for _, period := range []Period{AllTime, week} {
			t.do(`INSERT INTO standings (period, board, player_id, value, at) VALUES (?1, ?2, ?3, ?4, ?5)
				ON CONFLICT DO UPDATE SET value = ?4, at = ?5 WHERE ?4 > value`, period, g.Key, r.PlayerID, r.Score, g.At.Unix())
			if r.Won {
				t.do(`INSERT INTO standings (period, board, player_id, value, at) VALUES (?1, ?2, ?3, 1, ?4)
					ON CONFLICT DO UPDATE SET value = value + 1, at = ?4`, period, Wins, r.PlayerID, g.At.Unix())
			}
		}
	}
	return record
}

// latestAccuracies is a query for the latest ?2 ranked games of player ?1, other than daily ones.
const latestAccuracies = `(SELECT accuracy, at FROM recent_games
	WHERE player_id = ?1 AND ranked AND accuracy > 0 AND day = '' ORDER BY id DESC LIMIT ?2)`

// rankAccuracy puts a player on the accuracy board, if they have had enough games.
func rankAccuracy(t *tx, playerID string) {
	t.do(`REPLACE INTO standings (period, board, player_id, value, at)
		SELECT ?3, ?4, ?1, round(10 * avg(accuracy)), max(at) FROM `+latestAccuracies+` HAVING count(*) >= ?5`,
		playerID, AccuracyGames, AllTime, accuracyBoard, MinAccuracyGames)
}

// Strike unranks a player's earliest ranked game of some kind and score. The boards are
// then as if it had been unranked from the start, but ratings stay.
func (s *Store) Strike(ctx context.Context, playerID, game string, score int) error {
	return s.updateBoards(ctx, func(t *tx) {
		var id, at int64
		var won bool
		// A best score can outlast its game, and then has no ID.
		found := t.first(`SELECT id, at, won FROM recent_games WHERE player_id = ?1 AND game = ?2 AND score = ?3 AND ranked AND day = ''
			UNION ALL SELECT 0, at, false FROM standings WHERE player_id = ?1 AND board = ?2 AND value = ?3
			ORDER BY at, id DESC LIMIT 1`, playerID, game, score)(&id, &at, &won)
		if !found {
			t.fail(Refusal("that player has no such ranked result"))
		}
		t.do(`UPDATE recent_games SET ranked = false WHERE id = ?`, id)
		week, _ := Week(time.Unix(at, 0))
		for _, period := range []Period{AllTime, week} {
			t.do(`DELETE FROM standings WHERE period = ? AND board = ? AND player_id = ? AND value = ?`, period, game, playerID, score)
			t.do(`INSERT OR IGNORE INTO standings (period, board, player_id, value, at)
				SELECT ?1, game, player_id, score, at FROM recent_games WHERE player_id = ?2 AND game = ?3 AND ranked AND day = ''
				AND (?1 = 0 OR date(at, 'unixepoch', 'weekday 0') = date(?4, 'unixepoch', 'weekday 0')) ORDER BY score DESC, at LIMIT 1`,
				period, playerID, game, at)
			t.do(`UPDATE standings SET value = value - ? WHERE period = ? AND board = ? AND player_id = ?`, won, period, Wins, playerID)
		}
		t.do(`DELETE FROM standings WHERE player_id = ? AND (board = ? AND value = 0 OR board = ?)`, playerID, Wins, accuracyBoard)
		rankAccuracy(t, playerID)
	})
}
