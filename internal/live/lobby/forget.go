package lobby

import (
	"context"
	"maps"
	"slices"
)

// formerPlayer stands for the name of a deleted player. Nobody can take it, as it has spaces.
const formerPlayer = "a former player"

// Forget takes a player from every table, and their name from all seats, news and chat.
// It returns once the checkpoints that held the name are written again.
func (l *Lobby) Forget(ctx context.Context, playerID string) error {
	l.mu.Lock()
	tables := slices.Collect(maps.Values(l.tables))
	l.mu.Unlock()
	for _, t := range tables {
		t.forget(playerID)
	}
	l.ClearFeed()
	return l.saver.flush(ctx)
}

func (t *table) forget(playerID string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed || !t.mentions[playerID] {
		return
	}
	for a := range t.attendees {
		if a.playerID == playerID {
			t.detach(a, errLeft)
		}
	}
	t.match.Rename(playerID, formerPlayer)
	t.match.Leave(playerID)
	t.log, t.closed = nil, t.privacy == Solo
	delete(t.mentions, playerID)
	t.publish(nil)
}
