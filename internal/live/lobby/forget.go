package lobby

import (
	"context"
	"slices"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

// Forget takes a player from every table, and their name from all seats, news and chat.
// It returns once the checkpoints that held the name are written again.
func (l *Lobby) Forget(ctx context.Context, playerID string) error {
	// A result on its way may yet announce a record.
	l.Settle(ctx, playerID)
	for _, t := range l.everyTable() {
		t.forget(playerID)
	}
	l.ClearFeed()
	return l.saver.save(ctx)
}

func (t *table) forget(playerID string) {
	t.mu.Lock()
	mentioned := slices.Contains(t.mentions, playerID)
	t.mu.Unlock()
	if !mentioned {
		return
	}
	// A table that has closed meanwhile holds no name.
	_ = t.change(nil, func(r *round.Round) error {
		for a := range t.attendees {
			if a.playerID == playerID {
				t.detach(a, errLeft)
			}
		}
		if t.privacy == Solo {
			t.close()
			return nil
		}
		r.Rename(playerID, players.FormerPlayer)
		*r = *r.Clone() // without the news of that
		r.Leave(playerID)
		t.log = nil
		t.mentions = slices.DeleteFunc(slices.Clone(t.mentions), func(id string) bool { return id == playerID })
		return nil
	})
}
