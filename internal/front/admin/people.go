package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/internal/arcade"
	"sshgames/internal/guard"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

type connection struct {
	Name    string `json:"name"`
	Guest   bool   `json:"guest"`
	Address string `json:"address"`
}

func who(c call) error {
	return list(c, func(int) (all []connection, _ error) {
		for _, v := range c.Visits() {
			all = append(all, connection{v.Player().Name, v.Player().Guest, v.Addr.String()})
		}
		slices.SortFunc(all, func(a, b connection) int { return cmp.Compare(a.Name, b.Name) })
		return all, nil
	}, func(v connection) string { return fmt.Sprintf("%-16s %s", v.Name, v.Address) })
}

func (c call) connected(name string) []*arcade.Visit {
	return slices.DeleteFunc(c.Visits(), func(v *arcade.Visit) bool { return !text.Same(v.Player().Name, name) })
}

func renamePlayer(c call) error {
	old, name, err := c.pair()
	if err != nil {
		return err
	}
	p, err := c.Players.ByName(context.Background(), old)
	if err != nil {
		return err
	}
	if err := c.RenamePlayer(p.ID, name); err != nil {
		return err
	}
	c.Lobby.ClearFeed()
	return c.done(fmt.Sprintf("renamed the player %q to %q", p.Name, name))
}

// target reads a name and an optional reason.
func (c call) target() (name, reason string, err error) {
	if name, reason, _ = strings.Cut(c.args, " "); name == "" {
		err = errUsage
	}
	return unquote(name), unquote(reason), err
}

func because(reason string) string {
	if reason == "" {
		return ""
	}
	return " (" + reason + ")"
}

func kick(c call) error {
	name, reason, err := c.target()
	if err != nil {
		return err
	}
	visits := c.connected(name)
	if len(visits) == 0 {
		return fmt.Errorf("nobody called %q is connected", name)
	}
	for _, v := range visits {
		v.Dismiss("A moderator has disconnected you" + because(reason) + ".")
	}
	return c.done("kicked " + name + because(reason))
}

func ban(c call) error {
	name, reason, err := c.target()
	if err != nil {
		return err
	}
	b := players.Ban{Name: name, At: time.Now(), Reason: reason}
	if b.Target, err = c.banTarget(name); err != nil {
		return err
	}
	if err := cmp.Or(c.Players.AddBan(context.Background(), b), c.LoadBans()); err != nil {
		return err
	}
	if strings.Contains(b.Target, "/") && !strings.Contains(name, "/") {
		name += ", that is " + b.Target
	}
	return c.done("banned " + name + because(reason))
}

// banTarget returns a player's ID, or a range of addresses: a guest has nothing else.
func (c call) banTarget(name string) (string, error) {
	if prefix, err := guard.ParseRange(name); err == nil {
		if !strings.Contains(name, "/") {
			prefix = guard.Network(prefix.Addr())
		}
		return prefix.String(), nil
	}
	if visits := c.connected(name); len(visits) > 0 && visits[0].Player().Guest {
		return guard.Network(visits[0].Addr).String(), nil
	}
	p, err := c.Players.ByName(context.Background(), name)
	if errors.Is(err, players.ErrUnknown) {
		err = fmt.Errorf("%q is not a player, a connected guest or an address", name)
	}
	return p.ID, err
}

func unban(c call) error {
	name, err := c.one()
	if err != nil {
		return err
	}
	all, err := c.Players.Bans(context.Background())
	if err != nil {
		return err
	}
	target, _ := c.banTarget(name) // a banned guest is known only by the name on the ban
	i := slices.IndexFunc(all, func(b players.Ban) bool { return b.Target == target || text.Same(b.Name, name) })
	if i < 0 {
		return fmt.Errorf("there is no ban on %q", name)
	}
	if err := cmp.Or(c.Players.RemoveBan(context.Background(), all[i].Target), c.LoadBans()); err != nil {
		return err
	}
	return c.done("unbanned " + name)
}

func bans(c call) error {
	return list(c, func(int) ([]players.Ban, error) { return c.Players.Bans(context.Background()) }, func(b players.Ban) string {
		return stamp(b.At) + "  " + b.Name + "  " + b.Target + because(b.Reason)
	})
}
