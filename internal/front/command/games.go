package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/engine/quick"
	"sshgames/engine/scorecard"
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
			usage, about = word+" ["+daily.Command[len(word)+1:]+"]", offer.Name+", or the "+daily.Name+": "+offer.About
		}
		if offer.To == visit.PlayDaily || usage != word {
			usage = strings.TrimSuffix(usage, "]") + " [YYYY-MM-DD]" + strings.Repeat("]", strings.Count(usage, "]"))
		}
		commands = append(commands, command{usage, about, func(c *call) error { return play(c, strings.TrimSpace(word+" "+c.rest())) }})
	}
	if game := games.AgainstBot(); game != nil {
		commands = append(commands, command{"bot", game.Name + " against a bot", func(c *call) error {
			c.next = &visit.Destination{To: visit.PlayBot, Game: game}
			return nil
		}})
	}
	return append(commands,
		command{"rules [GAME]", "how each game is played", showRules},
		command{"table [" + keysOf(games.AtTables()) + "] [private]", "host a game for friends", openTable})
}

// offered leaves out the commands for which the server has no game.
func offered(games visit.Games, commands []command) []command {
	var idle []string
	if len(games.AtTables()) == 0 {
		idle = strings.Fields("table invite accept decline invitations")
	}
	if len(games.WithDaily()) == 0 {
		idle = append(idle, "challenge", "challenges")
	}
	if !slices.Contains(games, scorecard.Kind) {
		idle = append(idle, "review")
	}
	return slices.DeleteFunc(commands, func(c command) bool { return slices.Contains(idle, strings.Fields(c.usage)[0]) })
}

func keysOf(games visit.Games) string {
	var keys []string
	for _, game := range games {
		keys = append(keys, game.Key)
	}
	return strings.Join(keys, "|")
}

func play(c *call, typed string) error {
	for _, offer := range c.visit.Games().Offers() {
		if strings.EqualFold(offer.Command, typed) {
			c.next = &offer.Destination
			return nil
		}
		day, ok := strings.CutPrefix(strings.ToLower(typed), offer.Command+" ")
		if _, err := time.Parse(time.DateOnly, day); ok && err == nil && offer.To == visit.PlayDaily {
			c.next = &visit.Destination{To: visit.PlayDaily, Game: offer.Game, Day: day}
			return nil
		}
	}
	return errUsage
}

func openTable(c *call) error {
	games := c.visit.Games().AtTables()
	to := &visit.Destination{To: visit.OpenTable}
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
	to.Game, c.next = cmp.Or(to.Game, games[max(slices.Index(games, quick.Kind), 0)]), to
	return nil
}

func showRules(c *call) error {
	offers, say := c.visit.Games().Offers(), c.visit.Subject().Say
	var names, pages []string
	wanted, found := c.visit.Games().Find(c.visit.Subject(), c.rest())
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
