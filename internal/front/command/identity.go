package command

import (
	"time"

	"sshgames/internal/visit/identity"
)

func whoami(c *call) error {
	id := c.visit.Identity()
	lines := []string{id.Name}
	if id.Fingerprint != "" {
		lines = append(lines, "Key: "+id.Fingerprint)
	}
	if greeting := c.visit.Greeting(); greeting != "" {
		lines = append(lines, greeting)
	}
	return show(c, id, lines...)
}

func changeName(c *call) error {
	err := c.visit.ChangeName(c.rest())
	return c.tell("You are now "+c.visit.Player().Name+".", err)
}

func link(c *call) error {
	if len(c.args) == 0 {
		code, err := c.visit.NewLinkCode()
		return c.tell("Code: "+code.Code+"\nOn your other computer, run: "+code.Command+"\n"+identity.LinkTerms, err)
	}
	offer, err := c.visit.TryLinkCode(c.rest())
	if err != nil {
		return err
	}
	if offer.Warning != "" && !c.agrees(offer.Warning, "Link this key anyway? (Y/N):") {
		return message("Nothing was changed.")
	}
	return c.tell(offer.Join())
}

func keys(c *call) error {
	all, err := c.visit.Keys()
	return showEach(c, all, err, func(k identity.Key) string {
		line := k.Fingerprint
		if !k.Added.IsZero() {
			line += "  added " + k.Added.Format(time.DateOnly)
		}
		if k.InUse {
			line += "  (this key)"
		}
		return line
	})
}

func unlink(c *call) error { return c.tell(c.visit.Unlink(c.rest())) }

func forget(c *call) error {
	warning, err := c.visit.ForgetWarning()
	if err != nil {
		return err
	}
	if !c.agrees(warning, "Delete your record? (Y/N):") {
		return message("Nothing was deleted.")
	}
	return c.tell(c.visit.Forget())
}

func (c *call) agrees(warning, prompt string) bool {
	return c.print(warning) == nil && c.confirm(prompt)
}
