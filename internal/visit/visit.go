package visit

import (
	"context"

	"sshgames/internal/live/round"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/internal/visit/moderation"
	"sshgames/internal/visit/records"
)

// A Caller is what the server knows of a connection.
type Caller = arcade.Caller

// A Visit is one player's stay, on one SSH channel. Its methods are for the one
// goroutine that runs the front end, and their errors are reasons for the player.
type Visit struct {
	*identity.Self
	*records.Reader
	*friends.Circle

	arcade  *Arcade
	visitor *arcade.Visitor
}

// Enter begins a visit, which lasts until ctx is done and must then Exit. The
// error says that the caller is banned.
func (a *Arcade) Enter(ctx context.Context, caller Caller) (*Visit, error) {
	visitor := a.shared.Enter(ctx, caller)
	self, err := a.identities.Identify(visitor)
	if err != nil {
		visitor.Exit()
		return nil, err
	}
	return &Visit{self, a.records.Reader(visitor), friends.Of(visitor), a, visitor}, nil
}

// Player returns who the visitor is.
func (v *Visit) Player() round.Player { return v.visitor.Player() }

// Moderate returns the visitor's powers, if they are a moderator.
func (v *Visit) Moderate() (*moderation.Moderator, error) {
	return moderation.Powers(v.visitor, v.arcade.identities)
}

// Done is closed when the visit is over.
func (v *Visit) Done() <-chan struct{} { return v.visitor.Ctx.Done() }

// Woken yields a value after the visitor's table has changed, or the lobby if they follow it.
func (v *Visit) Woken() <-chan struct{} { return v.visitor.InLobby.Woken() }

// WhenWoken calls then once, in place of the next value from Woken. It is called from
// any goroutine and under others' locks, so it must not block or use the visit.
func (v *Visit) WhenWoken(then func()) { v.visitor.InLobby.WhenWoken(then) }

// Arrive shows the player as online. Commands that only print do not arrive.
func (v *Visit) Arrive() { v.visitor.Arrive() }

// Exit ends the visit. A seat that the player has not left is kept for them.
func (v *Visit) Exit() { v.visitor.Exit() }
