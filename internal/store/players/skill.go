package players

import (
	"context"
	"time"

	"sshgames/internal/store/sqlitedb"
)

func rankFields(r *Rank) []any { return []any{&r.Name, &r.Value} }

// TopAccuracy returns the most accurate of those who have played a ranked five-dice
// game since a time, without banned players. Its values are tenths of a percent.
func (s *Store) TopAccuracy(ctx context.Context, since time.Time, limit int) ([]Rank, error) {
	return sqlitedb.Select(ctx, s.db, rankFields, `SELECT name, value FROM standings JOIN players ON id = player_id
		WHERE period = ? AND board = ? AND at >= ? AND id NOT IN (SELECT target FROM bans)
		ORDER BY value DESC, at LIMIT ?`, AllTime, accuracyBoard, since.Unix(), limit)
}

// TopRatings returns the best rated of those who have played a rated game since a time,
// without banned players.
func (s *Store) TopRatings(ctx context.Context, since time.Time, limit int) ([]Rank, error) {
	return sqlitedb.Select(ctx, s.db, rankFields, `SELECT name, CAST(round(value) AS INTEGER) FROM ratings JOIN players ON id = player_id
		WHERE at >= ? AND id NOT IN (SELECT target FROM bans) ORDER BY value DESC, at LIMIT ?`, since.Unix(), limit)
}
