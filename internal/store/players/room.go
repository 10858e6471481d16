package players

import (
	"context"
	"slices"
	"time"
)

// Room is the ID of the club that holds a whole class. It has no owner, and any number of members.
const Room = -1

// EnterRoom makes a player a member of the [Room]. The code is used if that is new.
func (s *Store) EnterRoom(ctx context.Context, playerID, code string) error {
	own, err := s.Clubs(ctx, playerID)
	if err != nil || slices.ContainsFunc(own, func(c Club) bool { return c.ID == Room }) {
		return err
	}
	week, _ := Week(time.Now())
	return s.change(ctx,
		do(`INSERT OR IGNORE INTO clubs (id, name, code) VALUES (?, 'Class', ?)`, Room, code),
		do(`INSERT OR IGNORE INTO members (club_id, player_id, seen_week) SELECT ?, id, ? FROM players WHERE id = ?`, Room, week, playerID))
}
