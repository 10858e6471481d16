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
func (t *tableDialogue) warning() <-chan time.Time {
	v := &t.view
	if !v.MyTurn() || v.Deadline.IsZero() || v.Deadline.Equal(t.warned) {
		return nil
	}
	return time.After(time.Until(v.Deadline) - min(longestNotice, v.TurnTime/3))
}

func (t *tableDialogue) warn() {
	t.warned = t.view.Deadline
	if left := time.Until(t.warned).Round(time.Second); left > 0 {
		t.tell(text.Count(int(left.Seconds()), "second") + " left, and then the timer plays for you.")
	}
}
