package visit

import (
	"crypto/rand"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/internal/live/lobby"
)

// Lobby returns the lobby as it is now. It is shared, and must not be changed.
func (v *Visit) Lobby() *lobby.View { return v.visitor.Lobby.View() }

// FollowLobby says whether the visitor wants waking when the lobby changes.
func (v *Visit) FollowLobby(follow bool) { v.visitor.Lobby.Follow(v.visitor.InLobby, follow) }

// greatCrowd is the number of players beyond which dice land at once, since an
// animation is three more frames for each roll.
const greatCrowd = 2000

// MayAnimate reports whether the server has time for animations.
func (v *Visit) MayAnimate() bool {
	online, _ := v.arcade.Counts()
	return online <= greatCrowd
}

// Dice returns the luck of a pastime, which is not kept and so needs no stored seed.
func (v *Visit) Dice() dice.Source { return v.visitor.Luck(dice.Throw{Seed: []byte(rand.Text())}) }

// CountGame notes that a pastime has been played to its end.
func (v *Visit) CountGame(game *engine.Kind) { v.visitor.Metrics.Game(game.Command) }
