package command

import (
	"time"

	"sshgames/internal/visit"
	"sshgames/internal/visit/identity"
)

func recordCommands() []command {
	return []command{
		{"profile [NAME] [--json]", "your record, or another player's", profile},
		{"review [NAME] [NUMBER]", "go through a game of Yahtzee on a profile", review},
		{"link [CODE]", "be the same player on another computer", link},
		{"keys [--json]", "your SSH keys", report((*visit.Visit).Keys, keyLines)},
		{"unlink FINGERPRINT", "drop one of your keys", unlink},
		{"forget", "delete your record", forget},
	}
}

func link(c *call) error {
	if len(c.args) == 0 {
		code, err := c.visit.NewLinkCode()
		if err != nil {
			return err
		}
		return c.print("Code: "+code.Code, "On your other computer, run: "+code.Command, identity.LinkTerms)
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

func keyLines(_ *visit.Visit, keys []identity.Key) (lines []string) {
	for _, k := range keys {
		line := k.Fingerprint
		if !k.Added.IsZero() {
			line += "  added " + k.Added.Format(time.DateOnly)
		}
		if k.InUse {
			line += "  (this key)"
		}
		lines = append(lines, line)
	}
	return lines
}

func unlink(c *call) error {
	if len(c.args) != 1 {
		return errUsage
	}
	return c.tell(c.visit.Unlink(unquote(c.args[0])))
}

func forget(c *call) error {
	if len(c.args) > 0 {
		return errUsage
	}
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

// tell prints what came of an action, if it worked.
func (c *call) tell(outcome string, err error) error {
	if err != nil {
		return err
	}
	return c.print(outcome)
}
