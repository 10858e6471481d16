package visit

import (
	"context"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

type days struct{}

func (a *Arcade) openDays(context.Context) error { return nil }

func (v *Visit) openDailyDice() (*lobby.Attendee, error) { return v.resumeOrOpen(table.Scorecard) }

func (v *Visit) openAgainstBot() (*lobby.Attendee, error) {
	return v.openTable(table.Scorecard, lobby.Private)
}
