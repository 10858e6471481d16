package players

import (
	"context"
	"slices"
	"time"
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

// A Result is one player's part in a finished game.
type Result struct {
	PlayerID string
	Score    int
	Merit    int  // higher for the better of two scores
	Won      bool // against somebody
	Ranked   bool
	GaveUp   bool    // a daily game, which then adds nothing to a streak
	Place    int     // from 1
	Accuracy float64 // in percent; zero for a game that has none
	Animal   string  // found in a riddle
	Detail   []byte  // only the game can read it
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

// Save stores a batch, and keeps none of its memory. If it fails it has stored nothing, and
// may be tried again.
func (s *Store) Save(ctx context.Context, b Batch) ([]Saved, error) {
	if len(b.Games) > 0 {
		defer s.edition.Add(1)
	}
	saved := make([]Saved, len(b.Games))
	err := s.update(ctx, func(t *tx) {
		// These come first, since a finished attempt takes no later state.
		saveCheckpoints(t, b.Checkpoints)
		for i, g := range b.Games {
			t.do(`SAVEPOINT game`)
			apart := *t // so that its failure is not the batch's
			if saved[i] = saveGame(&apart, g); apart.err != nil {
				saved[i] = Saved{Err: apart.err}
				// This fails if SQLite has given up the whole transaction, as on a full disk.
				if t.do(`ROLLBACK TO game`); t.err != nil {
					t.err = apart.err
				}
			}
			t.do(`RELEASE game`)
		}
		if len(b.Games) > 0 {
			dropExpired(t, b.Games[0].At)
		}
	})
	if err != nil {
		return nil, err
	}
	return saved, nil
}

// saveGame leaves out the results of players who were deleted during the game, and attempts
// that come after a finished one.
func saveGame(t *tx, g Game) (saved Saved) {
	g.Results = slices.DeleteFunc(slices.Clone(g.Results), func(r Result) bool {
		return !value[bool](t, `SELECT true FROM players WHERE id = ?`, r.PlayerID) || g.Puzzle != "" && !finishAttempt(t, g, r)
	})
	for _, r := range g.Results {
		addToHistory(t, g, r)
	}
	decideDuels(t, g.Puzzle, g.At)
	saved.Ratings = rate(t, g)
	// A puzzle that others try too can be seen in advance, so it is on no board.
	if g.Puzzle == "" && g.Scored {
		saved.Record = rank(t, g)
	}
	return saved
}

// dropExpired deletes the weeks that no board shows any more, and all else that has outlived its time.
func dropExpired(t *tx, now time.Time) {
	lastWeek, _ := Week(now.UTC().AddDate(0, 0, -7))
	t.do(`DELETE FROM standings WHERE period > ? AND period < ?`, AllTime, lastWeek)
	t.do(`DELETE FROM attempts WHERE expires < ?`, now.Unix())
	t.do(`DELETE FROM puzzles WHERE expires < ?`, now.Unix())
	t.do(`DELETE FROM challenges WHERE deadline < ? AND NOT duel`, now.Add(-challengeListed).Unix())
	t.do(`DELETE FROM wall WHERE at < ?`, now.Add(-wallLife).Unix())
}
