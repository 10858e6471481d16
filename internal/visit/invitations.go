package visit

import (
	"errors"
	"fmt"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// An Invitee is a player who is online, and takes invitations.
type Invitee = lobby.Invitee

// Invitees returns some of the players whom the visitor could invite, the busy ones last.
func (v *Visit) Invitees() []Invitee { return v.visitor.Lobby.Invitees(v.Player().ID) }

// FindInvitee returns the player with a name, or why they cannot be invited.
func (v *Visit) FindInvitee(name string) (Invitee, error) {
	if name = text.Clean(name); name == "" {
		return Invitee{}, errors.New("name the player whom you want to invite")
	}
	invitee, err := v.visitor.Lobby.FindInvitee(v.Player().ID, name)
	if errors.Is(err, lobby.ErrOffline) && !v.Player().Guest {
		if p, unknown := v.visitor.FindPlayer(name); unknown == nil {
			err = Offline(p.Name)
		}
	}
	return invitee, err
}

// Offline is the error for inviting the player with this name, who can be challenged instead.
type Offline string

func (o Offline) Error() string { return "the player " + string(o) + " is not online" }

// MayInvite returns why the visitor cannot offer anybody a seat now, or nil.
func (v *Visit) MayInvite() error {
	if v.visitor.Table == nil {
		return errors.New("you are not at a table")
	}
	return v.visitor.Table.MayInvite()
}

// Invite offers a player a seat at the visitor's table, whose news then tells the answer.
func (v *Visit) Invite(name string) error {
	if err := v.MayInvite(); err != nil {
		return err
	}
	invitee, err := v.FindInvitee(name)
	if errors.As(err, new(Offline)) {
		return fmt.Errorf("%w; you can challenge them from the menu", err)
	} else if err != nil {
		return err
	}
	if err := v.visitor.Spend(v.visitor.Rates.Invitations, invitee.ID); err != nil {
		return err
	}
	return v.visitor.Table.Invite(invitee)
}

// An Invitation offers the visitor a seat.
type Invitation lobby.Invitation

// Invitations returns those that wait for the visitor, the oldest first. A visitor who
// follows the lobby is woken when they change.
func (v *Visit) Invitations() (waiting []Invitation) {
	for _, i := range v.visitor.Lobby.Invitations(v.Player().ID) {
		if !v.visitor.Preferences.Load().Blocks(i.From.ID) {
			waiting = append(waiting, Invitation(i))
		}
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
func (v *Visit) Decline(i Invitation) { v.visitor.Lobby.Decline(v.Player().ID, i.Code) }
