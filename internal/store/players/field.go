package players

import (
	"context"
	"database/sql"
)

// An Outcome is how a daily game ended. Only a riddle is ever Won.
type Outcome struct {
	Score int
	Won   bool
}

// A Field is how many players had each outcome of one day's game.
type Field map[Outcome]int

// Rivals returns the results of a day's game, without one player's and those of banned players.
func (s *Store) Rivals(ctx context.Context, playerID string, game Board, day string) (Field, error) {
	field := Field{}
	return field, s.db.View(ctx, func(tx *sql.Tx) error {
		rows, err := tx.QueryContext(ctx, `SELECT merit, count(*) FROM attempts WHERE day = ? AND game = ? AND merit IS NOT NULL
			AND player_id != ? AND player_id NOT IN (SELECT target FROM bans) GROUP BY merit`, day, game, playerID)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			var merit, players int
			if err := rows.Scan(&merit, &players); err != nil {
				return err
			}
			field[outcomeOf(game, merit)] = players
		}
		return rows.Err()
	})
}

// Place returns the place of an outcome, which equal ones share, and the size of the field.
func (f Field) Place(game Board, own Outcome) (place, of int) {
	place = 1
	for other, players := range f {
		of += players
		if other.merit(game) > own.merit(game) {
			place += players
		}
	}
	return place, of
}

// unsolved is the merit of a riddle whose animal was not found.
const unsolved = -1000

// merit is higher for the better of two outcomes of one game.
func (o Outcome) merit(game Board) int {
	switch {
	case !game.IsRiddle():
		return o.Score
	case o.Won:
		return -o.Score
	}
	return unsolved
}

// outcomeOf undoes merit, so that a field can be read from the index alone.
func outcomeOf(game Board, merit int) Outcome {
	switch {
	case !game.IsRiddle():
		return Outcome{Score: merit}
	case merit == unsolved:
		return Outcome{}
	}
	return Outcome{-merit, true}
}

func (r Result) merit(game Board) int { return Outcome{r.Score, r.Won}.merit(game) }
