package players

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Strike unranks a player's earliest ranked game of some kind and score. The boards are
// then as if it had been unranked from the start, but ratings stay.
func (s *Store) Strike(ctx context.Context, playerID, game string, score int) error {
	defer s.edition.Add(1)
	return s.db.Update(ctx, func(tx *sql.Tx) error {
		var id, at int64
		var won bool
		// A best score can outlast its game, and then has no ID.
		err := tx.QueryRowContext(ctx, `SELECT id, at, won FROM recent_games WHERE player_id = ?1 AND game = ?2 AND score = ?3 AND ranked AND day = ''
			UNION ALL SELECT 0, at, false FROM standings WHERE player_id = ?1 AND board = ?2 AND value = ?3
			ORDER BY at, id DESC LIMIT 1`, playerID, game, score).Scan(&id, &at, &won)
		if errors.Is(err, sql.ErrNoRows) {
			return Refusal("that player has no such ranked result")
		} else if err != nil {
			return err
		}
		week, _ := Week(time.Unix(at, 0))
		statements := []statement{do(`UPDATE recent_games SET ranked = false WHERE id = ?`, id)}
		for _, period := range []Period{AllTime, week} {
			statements = append(statements,
				do(`DELETE FROM standings WHERE period = ? AND board = ? AND player_id = ? AND value = ?`, period, game, playerID, score),
				do(`INSERT OR IGNORE INTO standings (period, board, player_id, value, at)
					SELECT ?1, game, player_id, score, at FROM recent_games WHERE player_id = ?2 AND game = ?3 AND ranked AND day = ''
					AND (?1 = 0 OR date(at, 'unixepoch', 'weekday 0') = date(?4, 'unixepoch', 'weekday 0')) ORDER BY score DESC, at LIMIT 1`,
					period, playerID, game, at),
				do(`UPDATE standings SET value = value - ? WHERE period = ? AND board = ? AND player_id = ?`, won, period, Wins, playerID))
		}
		return run(ctx, tx, append(statements,
			do(`DELETE FROM standings WHERE player_id = ?1 AND (board = ?2 AND value = 0 OR board = ?3 AND
				(SELECT count(*) FROM (SELECT 1 FROM recent_games WHERE player_id = ?1 AND ranked AND accuracy > 0 AND day = '' LIMIT ?4)) < ?4)`,
				playerID, Wins, accuracyBoard, MinAccuracyGames),
			do(`UPDATE standings SET value = (SELECT round(10 * mean) FROM (`+recentAccuracy+`)) WHERE player_id = ?1 AND board = ?3`,
				playerID, AccuracyGames, accuracyBoard))...)
	})
}
