package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sshgames/engine/scorecard"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/records"
)

// listed is how many of its latest games, accuracies and animals a profile prints.
const listed = 10

func profile(c *call) error {
	p, err := c.visit.Profile(c.rest())
	if err != nil {
		return err
	}
	return show(c, p, append(profileFigures(&p), recentGames(&p)...)...)
}

func profileFigures(p *records.Profile) []string {
	lines := []string{p.Name}
	add := func(label, value string) { lines = append(lines, fmt.Sprintf("%-19s %s", label+":", value)) }
	for _, f := range p.Figures() {
		add(f.Label, f.Value)
	}
	if len(p.Animals) > 0 {
		add(p.Subject.Say("Newest animals"), strings.Join(p.Animals[:min(len(p.Animals), listed)], ", "))
	}
	if n := len(p.AccuracyHistory); n > 1 {
		var percents []string
		for _, accuracy := range p.AccuracyHistory[max(n-listed, 0):] {
			percents = append(percents, fmt.Sprintf("%.0f%%", accuracy))
		}
		add("Accuracy over time", strings.Join(percents, " "))
	}
	for _, t := range p.Totals {
		add(t.Name(), t.String())
	}
	return lines
}

func recentGames(p *records.Profile) []string {
	if len(p.Recent) == 0 {
		return nil
	}
	lines := []string{"Recent games:"}
	games := p.Recent[:min(len(p.Recent), listed)]
	for i, g := range games {
		lines = append(lines, fmt.Sprintf("%3d. %s  %-18s  %s", i+1, g.Day, g.Name(), g.Outcome()))
	}
	if i := slices.IndexFunc(games, records.PastGame.HasReview); i >= 0 {
		example := fmt.Sprintf("review %s %d", p.Name, i+1)
		if p.Own {
			example = fmt.Sprintf("review %d", i+1)
		}
		lines = append(lines, fmt.Sprintf("%q goes through that game.", example))
	}
	return lines
}

// review prints the review of a profile's recent game, or without a number of the latest that has one.
func review(c *call) error {
	names, number := c.args, 0
	if last := len(c.args) - 1; last >= 0 {
		if n, err := strconv.Atoi(c.args[last]); err == nil && n > 0 {
			names, number = c.args[:last], n
		}
	}
	if len(names) > 1 {
		return errUsage
	}
	p, err := c.visit.Profile(textOf(names))
	if err != nil {
		return err
	}
	if number == 0 {
		number = 1 + max(slices.IndexFunc(p.Recent, records.PastGame.HasReview), 0) // if none has, the latest says why
	}
	switch {
	case len(p.Recent) == 0:
		return errors.New("there is no game to review yet")
	case number > len(p.Recent):
		return fmt.Errorf("there is no game %d; the profile has %d", number, len(p.Recent))
	}
	game := p.Recent[number-1]
	r, err := game.Review()
	if err != nil {
		return err
	}
	heading := fmt.Sprintf("%s, %s, %s: %s", p.Name, game.Name(), game.Day, game.Outcome())
	return c.print(append([]string{heading}, scorecard.Lines(r.Turns)...)...)
}

func top(c *call) error {
	t, err := c.visit.Top()
	if err != nil {
		return err
	}
	var lines []string
	for _, board := range slices.Concat(t.Skill, t.Week, t.AllTime) {
		lines = append(lines, boardLines(board)...)
	}
	return show(c, t, lines...)
}

func boardLines(board records.Board) []string {
	lines := []string{board.Title + ", " + board.About + ":"}
	for _, rank := range board.Ranks {
		lines = append(lines, fmt.Sprintf("%3d. %-16s %5s", rank.Place, rank.Name, rank.Figure()))
	}
	if len(board.Ranks) == 0 {
		lines = append(lines, "  "+board.IfEmpty)
	}
	return lines
}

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
