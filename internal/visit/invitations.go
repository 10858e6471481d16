package visit

import (
	"errors"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// An Invitee is a player who is online, and takes invitations.
type Invitee = lobby.Invitee

// Invitees returns some of the players whom the visitor could invite, the busy ones last.
func (v *Visit) Invitees() []Invitee { return v.arcade.lobby.Invitees(v.Player().ID) }

// FindInvitee returns the player with a name, or why they cannot be invited.
func (v *Visit) FindInvitee(name string) (Invitee, error) {
	if name = text.Clean(name); name == "" {
		return Invitee{}, errors.New("name the player whom you want to invite")
	}
	return v.arcade.lobby.FindInvitee(v.Player().ID, name)
}

// MayInvite returns why the visitor cannot offer anybody a seat now, or nil.
func (v *Visit) MayInvite() error {
	if v.table == nil {
		return errors.New("you are not at a table")
	}
	return v.table.MayInvite()
}

// Invite offers a player a seat at the visitor's table, whose news then tells the answer.
func (v *Visit) Invite(name string) error {
	if err := v.MayInvite(); err != nil {
		return err
	}
	invitee, err := v.FindInvitee(name)
	if err != nil {
		return err
	}
	a := v.arcade
	if !v.has(a.rates.invitations) || !v.take(a.rates.invitationsToOne, invitee.ID) || !v.take(a.rates.invitations, "") {
		a.metrics.Refused("invitation_rate")
		return errors.New("you are inviting too often; wait a few minutes")
	}
	return v.table.Invite(invitee)
}

// An Invitation offers the visitor a seat.
type Invitation lobby.Invitation

// Invitations returns those that wait for the visitor, the oldest first. A visitor who
// follows the lobby is woken when they change.
func (v *Visit) Invitations() (waiting []Invitation) {
	for _, i := range v.arcade.lobby.Invitations(v.Player().ID) {
		waiting = append(waiting, Invitation(i))
	}
	return waiting
}

// Destination returns the way to accept.
func (i Invitation) Destination() Destination { return Destination{To: JoinTable, Code: i.Code} }

// String says who invites the visitor to what.
func (i Invitation) String() string {
	return i.From.Name + " invites you to " + i.Game.Name + "."
}

// Decline turns an invitation down, and tells its table.
func (v *Visit) Decline(i Invitation) { v.arcade.lobby.Decline(v.Player().ID, i.Code) }

// heedPreferences tells the lobby whether the player takes invitations.
func (v *Visit) heedPreferences() {
	v.arcade.lobby.RefuseInvitations(v.Player().ID, v.Preferences().NoInvitations)
}

// InvitationsAllowed reports whether the player takes invitations.
func (v *Visit) InvitationsAllowed() bool { return !v.Preferences().NoInvitations }

// AllowInvitations turns invitations on or off. Turning them off declines those that are waiting.
func (v *Visit) AllowInvitations(allow bool) error {
	p := v.Preferences()
	p.NoInvitations = !allow
	err := v.SetPreferences(p)
	v.heedPreferences()
	return err
}

// BellAllowed reports whether the player wants to hear the terminal's bell.
func (v *Visit) BellAllowed() bool { return !v.Preferences().NoBell }

// AllowBell turns the terminal's bell on or off.
func (v *Visit) AllowBell(allow bool) error {
	p := v.Preferences()
	p.NoBell = !allow
	return v.SetPreferences(p)
}
