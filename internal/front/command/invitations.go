package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func invite(c *call) error {
	games := c.visit.Games().AtTables()
	game := games[0]
	if len(c.args) > 1 {
		offer, _ := c.visit.Games().Find(c.subject, textOf(c.args[1:]))
		if game = offer.Game; offer.To == visit.PlayDaily || !slices.Contains(games, game) {
			return errUsage
		}
	}
	invitee, err := c.visit.FindInvitee(unquote(c.args[0]))
	if offline := new(visit.Offline); errors.As(err, offline) && len(games.WithDaily()) > 0 {
		game = games.WithDaily()[max(slices.Index(games.WithDaily(), game), 0)]
		return message(fmt.Sprintf(`%s Challenge them instead, with "challenge %s %s".`, text.Sentence(err), game.Key, string(*offline)))
	}
	if err != nil {
		return err
	}
	c.next = new(visit.TableWith(game, invitee.Name))
	return c.print("Inviting " + invitee.String() + ".")
}

// invitation returns the one from the player whom the arguments name, or else the oldest.
func (c *call) invitation() (visit.Invitation, error) {
	for _, i := range c.visit.Invitations() {
		if len(c.args) == 0 || text.Same(i.From.Name, c.rest()) {
			return i, nil
		}
	}
	if len(c.args) > 0 {
		return visit.Invitation{}, fmt.Errorf("no invitation from %.40q is waiting", c.rest())
	}
	return visit.Invitation{}, errors.New("no invitation is waiting")
}

func accept(c *call) error {
	i, err := c.invitation()
	if err == nil {
		c.next = new(i.Destination())
	}
	return err
}

func decline(c *call) error {
	i, err := c.invitation()
	if err != nil {
		return err
	}
	c.visit.Decline(i)
	return c.print("You have declined the invitation from " + i.From.Name + ".")
}

// DescribeInvitation words an invitation, with the commands that answer it.
func DescribeInvitation(i visit.Invitation) string {
	return fmt.Sprintf(`%v Type "accept %[2]s" or "decline %[2]s".`, i, i.From.Name)
}

func invitations(c *call) error {
	state, err := c.flip(c.visit.AllowInvitations, c.visit.InvitationsAllowed)
	said := "Invitations are " + state + "."
	for _, i := range c.visit.Invitations() {
		said += "\n" + DescribeInvitation(i)
	}
	return c.tell(said, err)
}

func bell(c *call) error {
	state, err := c.flip(c.visit.AllowBell, c.visit.BellAllowed)
	return c.tell("The bell is "+state+".", err)
}

// flip reads an optional "on" or "off" for a setting, and returns which it then is.
func (c *call) flip(set func(on bool) error, isOn func() bool) (string, error) {
	switch wanted := strings.ToLower(c.rest()); {
	case wanted == "on", wanted == "off":
		return wanted, set(wanted == "on")
	case wanted != "":
		return "", errUsage
	case isOn():
		return "on", nil
	}
	return "off", nil
}
