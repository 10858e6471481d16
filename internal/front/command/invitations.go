package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func invitationCommands(games visit.Games) []command {
	return []command{
		{"invite NAME [" + keysOf(games.AtTables()) + "]", "open a private table, and offer a seat to a player", invite},
		{"accept [NAME]", "take the seat that you were offered", accept},
		{"decline [NAME]", "turn an invitation down", decline},
		{"invitations [on|off]", "list yours, or turn them on or off", invitations},
		{"bell [on|off]", "the bell of the full screen", bell},
	}
}

func invite(c *call) error {
	if len(c.args) == 0 {
		return errUsage
	}
	games := c.visit.Games().AtTables()
	game := games[0]
	if len(c.args) > 1 {
		offer, _ := c.visit.Games().Find(c.visit.Subject(), textOf(c.args[1:]))
		game = offer.Game
		if offer.To == visit.PlayDaily {
			return errUsage
		}
	}
	if !slices.Contains(games, game) {
		return errUsage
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
	if err := c.setSwitch(c.visit.AllowInvitations); err != nil {
		return err
	}
	lines := []string{"Invitations are " + onOrOff(c.visit.InvitationsAllowed()) + "."}
	for _, i := range c.visit.Invitations() {
		lines = append(lines, DescribeInvitation(i))
	}
	return c.print(lines...)
}

func bell(c *call) error {
	if err := c.setSwitch(c.visit.AllowBell); err != nil {
		return err
	}
	return c.print("The bell is " + onOrOff(c.visit.BellAllowed()) + ".")
}

// setSwitch reads an optional "on" or "off".
func (c *call) setSwitch(set func(on bool) error) error {
	switch strings.ToLower(c.rest()) {
	case "":
		return nil
	case "on":
		return set(true)
	case "off":
		return set(false)
	}
	return errUsage
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
