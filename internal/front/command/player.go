package command

import (
	"slices"
	"strings"

	"sshgames/engine/scorecard"
	"sshgames/internal/visit"
)

func playerCommands(games visit.Games) set {
	return set{
		heading:    "Commands (with none, you get the menu):",
		footer:     "For a game on the full screen, put -t before the host.",
		usageWidth: 40,
		commands: offered(games, append(gameCommands(games), []command{
			{"rules [GAME]", "how each game is played", showRules},
			{"table [" + keysOf(games.AtTables()) + "] [private]", "host a game for friends", openTable},
			{"join CODE", "take a seat at a table, or play a challenge", oneWord(goTo(visit.JoinTable))},
			{"watch CODE", "look on at a table", oneWord(goTo(visit.WatchTable))},
			{"lobby", "who is online, and the open tables", showLobby},
			{"tree", "browse what the Animal game knows", goTo(visit.BrowseTree)},
			{"about [--json] ANIMAL[: QUESTION] ...", "an animal's card, or what a riddle would answer", about},
			{"answer CODE [QUESTION = yes|no|sometimes]", "answer what I could not, in a riddle that you chose", answerAsSetter},
			{"top [--json]", "the leaderboards", top},
			{"stats [--json]", "the size of the tree, and games played", stats},
			{"whoami [--json]", "your name and key", whoami},
			{"name NEW", "change your name", oneWord(changeName)},
			{"invite NAME [" + keysOf(games.AtTables()) + "]", "open a private table, and offer a seat to a player", invite},
			{"accept [NAME]", "take the seat that you were offered", accept},
			{"decline [NAME]", "turn an invitation down", decline},
			{"invitations [on|off]", "list yours, or turn them on or off", invitations},
			{"bell [on|off]", "the bell of the full screen", bell},
			{"club ...", "your clubs; see club help", club},
			{"challenge " + keysOf(games.WithDaily()) + " [PLAYER...] [--club NAME] [--animal ANIMAL]",
				"one fresh game that each plays within three days", challenge},
			{"challenges [CODE] [--json]", "your challenges, or how one went", challenges},
			{"inbox [--json]", "what has happened while you were away", inbox},
			{"block [NAME]", "hear nothing more from a player, or list such players", oneWord(block)},
			{"unblock NAME", "hear from them again", oneWord(unblock)},
			{"profile [NAME] [--json]", "your record, or another player's", oneWord(profile)},
			{"review [NAME] [NUMBER]", "go through a game of Yahtzee on a profile", review},
			{"link [CODE]", "be the same player on another computer", link},
			{"keys [--json]", "your SSH keys", keys},
			{"unlink FINGERPRINT", "drop one of your keys", oneWord(unlink)},
			{"forget", "delete your record", forget},
			{"admin ...", "for moderators; see admin help", admin},
			{exportUsage, "for moderators, as admin export", export},
			{"help", "this list", help},
		}...)),
	}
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
	return slices.DeleteFunc(commands, func(c command) bool { return slices.Contains(idle, c.name()) })
}

func keysOf(games visit.Games) string {
	var keys []string
	for _, game := range games {
		keys = append(keys, game.Key)
	}
	return strings.Join(keys, "|")
}
