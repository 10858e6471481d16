package visit

import "sshgames/internal/live/lobby"

// A LobbyView is who is online, the listed tables and the feed, at one moment.
type LobbyView = lobby.View

// Describe words a listed table in one line.
func Describe(l lobby.Listing) string {
	l.Game = gameName(l.Game)
	return l.String()
}

// CodeLength is the number of letters in a table's code.
const CodeLength = lobby.CodeLength

// Lobby returns the lobby as it is now. It is shared, and must not be changed.
func (v *Visit) Lobby() *LobbyView { return v.arcade.lobby.View() }

// FollowLobby says whether the visitor wants waking when the lobby changes.
func (v *Visit) FollowLobby(follow bool) { v.arcade.lobby.Follow(v.visitor, follow) }

// greatCrowd is the number of players beyond which dice land at once, since an
// animation is three more frames for each roll.
const greatCrowd = 2000

// MayAnimate reports whether the server has time for animations.
func (v *Visit) MayAnimate() bool {
	online, _ := v.arcade.Counts()
	return online <= greatCrowd
}

// A KeptSeat waits for a player whose connection was lost, or whose server restarted.
type KeptSeat lobby.KeptSeat

// KeptSeats returns the seats that wait for the visitor, the most pressing first.
func (v *Visit) KeptSeats() (seats []KeptSeat) {
	for _, seat := range v.arcade.lobby.KeptSeats(v.Player().ID) {
		seats = append(seats, KeptSeat(seat))
	}
	return seats
}

// Destination returns the way back to the seat.
func (s KeptSeat) Destination() Destination { return Destination{To: JoinTable, Code: s.Code} }

// Command returns what to type to get back to the seat.
func (s KeptSeat) Command() string {
	if g := gameOf(s.Game); s.Solo && g != nil {
		return g.Command
	}
	return "join " + s.Code
}

// Place names the table, or the game that the player has to themselves.
func (s KeptSeat) Place() string {
	if s.Solo {
		return gameName(s.Game)
	}
	return "table " + s.Code
}

// String says that the seat is waiting, and where.
func (s KeptSeat) String() string {
	if s.Solo {
		return "Your seat is waiting in " + s.Place() + "."
	}
	return "Your seat is waiting at " + s.Place() + "."
}
