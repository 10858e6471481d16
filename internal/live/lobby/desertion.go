package lobby

import "time"

// lonePatience is how long a table waits for a dropped player, if no game with others is held up.
const lonePatience = 10 * time.Minute

// A Desertion describes a match at which nobody is there, though a dropped player may come back.
type Desertion struct {
	Solo, Playing bool
	Daily         bool // the match is an attempt at a daily game
	TurnTime      time.Duration
}

// Pace returns how long the match waits. For a daily game, the lobby then calls Auto,
// which must put the attempt aside.
func (d Desertion) Pace() Pace {
	switch {
	case d.Solo && !d.Playing:
		return Pace{Wait: Abandoned}
	case d.Daily:
		// A Deserted table closes without a word to its match, which would lose the attempt.
		return Pace{Wait: OnPlayer, Delay: lonePatience}
	case d.Solo, !d.Playing:
		return Pace{Wait: Deserted, Delay: lonePatience}
	}
	return Pace{Wait: Deserted, Delay: d.TurnTime}
}
