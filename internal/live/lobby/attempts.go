package lobby

import (
	"context"
	"slices"
)

// SoloGame returns the code of a player's own table at which a game of this name is
// under way, whether they have dropped or are there on some connection.
func (l *Lobby) SoloGame(playerID, game string) (code string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range slices.Backward(l.seats[playerID]) {
		if p := t.shown.Load(); p.public.Privacy == Solo && p.summary.Game == game && p.summary.Playing {
			return t.code, true
		}
	}
	return "", false
}

// AwaitAttempts waits, though not for long, for a player's results in daily games, and
// reports whether the store has them all.
func (l *Lobby) AwaitAttempts(ctx context.Context, playerID string) bool {
	stored := l.saver.latestAttempt(playerID)
	if stored == nil {
		return true
	}
	await(ctx, stored, boardPatience)
	select {
	case <-stored:
		return true
	default:
		return false
	}
}

func (s *saver) latestAttempt(playerID string) (stored <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range slices.Backward(s.results) {
		if r.Day != "" && r.Scores[0].ID == playerID {
			return r.stored
		}
	}
	return nil
}
