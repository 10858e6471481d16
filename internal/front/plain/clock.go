package plain

import (
	"time"

	"sshgames/internal/text"
)

// longestNotice is how long before their time runs out a player is warned. A short
// clock warns when a third of it is left.
const longestNotice = 10 * time.Second

// warning yields a value when it is time to warn the player of the clock. It is nil,
// and so never does, unless a clock is running for them of which they have not been warned.
func (s *stay) warning(myTurn bool, deadline time.Time, turnTime time.Duration) <-chan time.Time {
	if !myTurn || deadline.IsZero() || deadline.Equal(s.warned) {
		return nil
	}
	return time.After(time.Until(deadline) - min(longestNotice, turnTime/3))
}

// warn says how long is left, and what happens then.
func (s *stay) warn(deadline time.Time, then string) {
	s.warned = deadline
	if left := time.Until(deadline).Round(time.Second); left > 0 {
		s.tell(text.Count(int(left.Seconds()), "second") + " left, and then " + then + ".")
	}
}
