package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/engine/quick"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func gameCommands(games visit.Games) (commands []command) {
	for _, offer := range games.Offers() {
		// A daily may be a word after its game's command.
		word, _, _ := strings.Cut(offer.Command, " ")
		usage, about := word, offer.Name+": "+offer.About
		if daily := offer.Game.Daily; daily != nil && strings.HasPrefix(daily.Command, word+" ") {
			if offer.To == visit.PlayDaily {
				continue
			}
			usage += " [" + daily.Command[len(word)+1:] + " [YYYY-MM-DD]]"
			about = offer.Name + ", or the " + daily.Name + ": " + offer.About
		} else if offer.To == visit.PlayDaily {
			usage += " [YYYY-MM-DD]"
		}
		commands = append(commands, command{usage, about, func(c *call) error { return play(c, strings.TrimSpace(word+" "+c.rest())) }})
	}
	if game := games.AgainstBot(); game != nil {
		bot := func(c *call) error { return c.goTo(visit.Destination{To: visit.PlayBot, Game: game}) }
		commands = append(commands, command{"bot", game.Name + " against a bot", bot})
	}
	return commands
}

func play(c *call, typed string) error {
	for _, offer := range c.visit.Games().Offers() {
		if strings.EqualFold(offer.Command, typed) {
			return c.goTo(offer.Destination)
		}
		day, ok := strings.CutPrefix(strings.ToLower(typed), offer.Command+" ")
		if _, err := time.Parse(time.DateOnly, day); ok && err == nil && offer.To == visit.PlayDaily {
			return c.goTo(visit.Destination{To: visit.PlayDaily, Game: offer.Game, Day: day})
		}
	}
	return errUsage
}

func openTable(c *call) error {
	games := c.visit.Games().AtTables()
	to := visit.Destination{To: visit.OpenTable}
	for _, word := range c.args {
		arg := unquote(word)
		switch i := slices.IndexFunc(games, func(g *engine.Kind) bool { return strings.EqualFold(g.Key, arg) }); {
		case i >= 0 && to.Game == nil:
			to.Game = games[i]
		case strings.EqualFold(arg, "private") && !to.Private:
			to.Private = true
		default:
			return surplus(word)
		}
	}
	to.Game = cmp.Or(to.Game, games[max(slices.Index(games, quick.Kind), 0)])
	return c.goTo(to)
}

func showRules(c *call) error {
	offers, say := c.visit.Games().Offers(), c.subject.Say
	var names, pages []string
	wanted, found := c.visit.Games().Find(c.subject, c.rest())
	for _, offer := range offers {
		if names = append(names, say(offer.Name)); len(c.args) == 0 || offer == wanted {
			pages = append(pages, fmt.Sprintf("%s (the command is %q)\n%s", say(offer.Name), offer.Command, say(strings.Join(offer.Rules, "\n"))))
		}
	}
	if len(c.args) > 0 && !found {
		return fmt.Errorf("there is no game called %.40q; there are %s", c.rest(), strings.Join(names, ", "))
	}
	return c.print(strings.Join(pages, "\n\n"))
}

// goTo makes the command for an activity that needs no more than a code.
func goTo(activity visit.Activity) func(*call) error {
	return func(c *call) error { return c.goTo(visit.Destination{To: activity, Code: c.rest()}) }
}

func showLobby(c *call) error {
	view := c.visit.Lobby()
	lines := []string{strings.TrimSpace(text.Count(view.Online, "player") + " online. " + strings.Join(view.Names, ", "))}
	for _, listing := range view.Tables {
		lines = append(lines, "Table "+listing.Describe(listing.Game.Key)) // with the word that "table" takes, which scripts read
	}
	return c.print(append(lines, view.Feed...)...)
}
