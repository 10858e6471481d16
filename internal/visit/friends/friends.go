// Package friends is what players do together without being online together: clubs,
// challenges, and the inbox that tells of them. All of it is rows of players.db, and none
// of it is held in memory.
package friends

import (
	"sshgames/internal/live/lobby"
	"sshgames/internal/visit/internal/arcade"
)

// CodeLength is the number of letters in the code of a club or a challenge. Such a code
// lasts for days, so it is longer than a table's.
const CodeLength = 2 * lobby.CodeLength

func newCode() string { return lobby.NewCode() + lobby.NewCode() }

// A Circle is one visitor's friends. Its errors are reasons for the player, and its
// methods read the database, so they are not for every frame.
type Circle struct{ visitor *arcade.Visitor }

// Of returns a visitor's circle.
func Of(v *arcade.Visitor) *Circle { return &Circle{v} }

// me returns the ID of a visitor who has a record, once all that they have just done is stored.
func (c *Circle) me() (string, error) {
	holder, err := c.visitor.Holder()
	c.visitor.Lobby.Settle(c.visitor.Ctx, holder.PlayerID)
	return holder.PlayerID, err
}
