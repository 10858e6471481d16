package players

import (
	"context"
	"database/sql"
	"time"
)

// Seen is what a player has just been told. An inbox is not stored: it is whatever has
// happened beyond these marks, so it costs nothing to write to and holds no name.
type Seen struct {
	Results map[string]int // by the code of a challenge
	Walls   []int64        // clubs whose walls have been read
	Weeks   []int64        // clubs of which the player has heard how last week ended
	Guessed int64          // marks the last Animal game of which they have heard
}

// MarkSeen moves a player's marks.
func (s *Store) MarkSeen(ctx context.Context, playerID string, seen Seen) error {
	week, _ := Week(time.Now())
	var statements []statement
	for code, results := range seen.Results {
		statements = append(statements, do(`UPDATE entrants SET seen = ? WHERE player_id = ? AND code = ?`, results, playerID, code))
	}
	for _, id := range seen.Walls {
		statements = append(statements, do(`UPDATE members SET seen_wall = (SELECT coalesce(max(id), 0) FROM wall) WHERE player_id = ? AND club_id = ?`, playerID, id))
	}
	for _, id := range seen.Weeks {
		statements = append(statements, do(`UPDATE members SET seen_week = ? WHERE player_id = ? AND club_id = ?`, week, playerID, id))
	}
	if seen.Guessed > 0 {
		statements = append(statements, do(`UPDATE players SET seen_guessed = ? WHERE id = ?`, seen.Guessed, playerID))
	}
	if len(statements) == 0 {
		return nil
	}
	return s.change(ctx, statements...)
}

// SeenGuessed returns the latest [Seen.Guessed].
func (s *Store) SeenGuessed(ctx context.Context, playerID string) (guessed int64, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT seen_guessed FROM players WHERE id = ?`, playerID).Scan(&guessed)
	})
	return guessed, optional(err)
}
