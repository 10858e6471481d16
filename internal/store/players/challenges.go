package players

import (
	"context"
	"fmt"
	"time"

	"sshgames/internal/store/sqlitedb"
)

const (
	// ChallengeTime is how long a challenge can be played. It is listed for challengeListed more.
	ChallengeTime   = 3 * 24 * time.Hour
	challengeListed = 7 * 24 * time.Hour
	maxEntrants     = maxMembers
)

// A Challenge is one puzzle for a few players, each of whom has one attempt.
type Challenge struct {
	Code, Game string
	Setter     Player
	Open       bool // to whoever has the code
	Chosen     bool // by the setter, who therefore has no attempt
	Stake      float64
	Deadline   time.Time
	Follows    string // the code of the challenge of which it is a rematch

	Entrants []Entrant // who have an attempt, the best finished one first
	Seen     int       // the results that the reader has been told of, or -1 before they know of it
	Entered  bool      // by the reader
}

// An Entrant is one player's part in a challenge.
type Entrant struct {
	Player
	Attempt
	RatingChange *float64 // nil unless the challenge has been rated
}

// Duel reports whether the challenge is between exactly two who both play.
func (c *Challenge) Duel() bool { return !c.Open && !c.Chosen && len(c.Entrants) == 2 }

// AddChallenge stores a challenge with its puzzle, for its Entrants and its setter.
func (s *Store) AddChallenge(ctx context.Context, c Challenge, puzzle []byte) error {
	return s.update(ctx, func(t *tx) {
		t.do(`INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			c.Code, c.Game, c.Setter.ID, c.Open, c.Chosen, c.Duel(), c.Stake, c.Deadline.Unix(), c.Follows)
		t.do(`INSERT INTO puzzles VALUES (?, ?, ?, ?)`, c.Game, c.Code, puzzle, c.Deadline.Unix())
		t.do(enter, c.Setter.ID, c.Code, 0)
		for _, e := range c.Entrants {
			t.do(enter, e.ID, c.Code, -1)
		}
	})
}

const enter = `INSERT OR IGNORE INTO entrants (player_id, code, seen) SELECT id, ?2, ?3 FROM players WHERE id = ?1`

// EnterChallenge adds a player to one that is open.
func (s *Store) EnterChallenge(ctx context.Context, c Challenge, playerID string) error {
	if len(c.Entrants) >= maxEntrants {
		return Refusal(fmt.Sprintf("that challenge has all the %d players that it can have", maxEntrants))
	}
	return s.update(ctx, func(t *tx) { t.do(enter, playerID, c.Code, 0) })
}

// Waiting counts the challenges that a player has yet to begin, and how many of them one setter made.
func (s *Store) Waiting(ctx context.Context, playerID, setterID string) (all, fromSetter int, err error) {
	err = s.view(ctx, func(t *tx) {
		t.first(`SELECT count(*) FILTER (WHERE setter_id`+unblocked+`), count(*) FILTER (WHERE setter_id = ?2)
			FROM entrants e CROSS JOIN challenges c USING (code) WHERE player_id = ?1 AND setter_id != ?1 AND deadline > ?3
			AND NOT EXISTS (SELECT 1 FROM attempts WHERE player_id = ?1 AND puzzle = c.code AND game = c.game)`,
			playerID, setterID, time.Now().Unix())(&all, &fromSetter)
	})
	return all, fromSetter, err
}

// Challenges returns a player's challenges, the newest first, without those of anybody whom they have blocked.
func (s *Store) Challenges(ctx context.Context, playerID string) ([]Challenge, error) {
	return s.challenges(ctx, `entrants e CROSS JOIN challenges c USING (code)`,
		`e.player_id = ?1 AND deadline > ?2 AND setter_id`+unblocked, playerID, time.Now().Add(-challengeListed).Unix())
}

// Challenge returns the one with a code, if there is one that a player may open.
func (s *Store) Challenge(ctx context.Context, playerID, code string) (c Challenge, ok bool, err error) {
	found, err := s.challenges(ctx, `challenges c LEFT JOIN entrants e ON e.code = c.code AND e.player_id = ?1`,
		`c.code = ?2 AND (open OR seen IS NOT NULL)`, playerID, code)
	if len(found) == 0 {
		return c, false, err
	}
	return found[0], err == nil, err
}

func (s *Store) challenges(ctx context.Context, from, where string, args ...any) (all []Challenge, err error) {
	err = s.view(ctx, func(t *tx) {
		all = rows(t, func(c *Challenge) []any {
			return []any{&c.Code, &c.Game, &c.Setter.ID, &c.Setter.Name, &c.Open, &c.Chosen, &c.Stake, sqlitedb.UnixTime(&c.Deadline), &c.Follows, &c.Seen, &c.Entered}
		}, `SELECT c.code, game, setter_id, coalesce(name, '`+FormerPlayer+`'), open, chosen, stake, deadline, follows, coalesce(seen, 0), seen IS NOT NULL
			FROM `+from+` LEFT JOIN players p ON p.id = setter_id WHERE `+where+` ORDER BY deadline DESC, c.code`, args...)
		for i := range all {
			all[i].Entrants = entrantsOf(t, all[i].Code)
		}
	})
	return all, err
}

func entrantsOf(t *tx, code string) []Entrant {
	return rows(t, func(e *Entrant) []any {
		return []any{&e.ID, &e.Name, &e.Started, &e.Finished, &e.Won, &e.Points, &e.Merit, &e.Accuracy, &e.RatingChange}
	}, `SELECT p.id, name, finished IS NOT NULL, coalesce(finished, 0), coalesce(won, 0), coalesce(score, 0), coalesce(merit, 0), coalesce(accuracy, 0), rating_change
		FROM challenges c CROSS JOIN entrants e USING (code) CROSS JOIN players p ON p.id = e.player_id
		LEFT JOIN attempts a ON a.player_id = p.id AND puzzle = c.code AND a.game = c.game
		WHERE c.code = ? AND NOT (chosen AND p.id = setter_id) AND p.id NOT IN (SELECT target FROM bans)
		ORDER BY merit DESC NULLS LAST, at, name`, code)
}

// DuelsWon returns how often each of two players has beaten the other at a game.
func (s *Store) DuelsWon(ctx context.Context, game, a, b string) (byA, byB int, err error) {
	const query = `SELECT wins FROM duels_won WHERE game = ? AND player_id = ? AND other_id = ?`
	err = s.view(ctx, func(t *tx) { byA, byB = value[int](t, query, game, a, b), value[int](t, query, game, b, a) })
	return byA, byB, err
}

// decideDuels decides the duel with a code if both have finished it, and some whose time
// is up. There, one who began and did not finish loses, so that nobody can walk away from
// bad dice. One who never began has seen nothing, and loses nothing.
func decideDuels(t *tx, code string, now time.Time) {
	due := rows(t, func(c *Challenge) []any { return []any{&c.Code, &c.Game, &c.Stake} },
		`SELECT code, game, stake FROM challenges c
		WHERE code = ?1 AND duel AND (SELECT count(*) FROM attempts WHERE puzzle = ?1 AND game = c.game AND finished) = 2
		UNION SELECT * FROM (SELECT code, game, stake FROM challenges WHERE duel AND deadline < ?2 LIMIT 20)`, code, now.Unix())
	for _, c := range due {
		t.do(`UPDATE challenges SET duel = false WHERE code = ?`, c.Code)
		two := entrantsOf(t, c.Code)
		if len(two) != 2 || !two[0].Finished || !two[1].Started {
			continue
		}
		g := Game{Stake: c.Stake, At: now, Results: []Result{{PlayerID: two[0].ID, Place: 1}, {PlayerID: two[1].ID, Place: 1}}}
		if !two[1].Finished || two[1].Merit < two[0].Merit {
			g.Results[1].Place = 2
			t.do(`INSERT INTO duels_won VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET wins = wins + 1`, two[0].ID, two[1].ID, c.Game)
		}
		for id, change := range rate(t, g) {
			t.do(`UPDATE entrants SET rating_change = ? WHERE player_id = ? AND code = ?`, change.By, id, c.Code)
		}
	}
}
