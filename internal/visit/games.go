package visit

import (
	"slices"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/text"
)

// A Game is one of the games, as players are told about it. It must not be changed.
type Game struct {
	Name    string
	About   string   // fits the narrowest window
	Command string   // that plays it alone
	Rules   []string // paragraphs

	Alone   Destination
	AtTable Destination // zero if it is never played at one

	match string // what its tables call it
}

// The games.
var (
	DailyYahtzee = &Game{
		Name: "Daily Yahtzee", About: "The same dice for everybody today.", Command: "daily",
		Alone: Destination{To: PlayDaily}, match: "daily",
		Rules: []string{
			"A game of Yahtzee in which everybody has the same luck. Each die of each roll is the same for all, whatever they held before.",
			"You get one attempt a day, with no hints. If you leave, it waits for you until the day ends, at midnight UTC.",
			"It ends with your place today, and your accuracy: how near you came to perfect play. Finish every day to build a streak. It is on no leaderboard.",
		},
	}
	DailyRiddle = &Game{
		Name: "Daily riddle", About: "The same animal for everybody today.", Command: "riddle daily",
		Alone: Destination{To: PlayDailyRiddle}, match: "daily-riddle",
		Rules: []string{
			"A Riddle in which everybody looks for the same animal. The fewer questions you need, the better your place.",
			"You get one attempt a day. If you leave, it waits for you until the day ends, at midnight UTC.",
			"It has a streak of its own, which ends if you give up. It is on no leaderboard.",
		},
	}
	FiveDice = &Game{
		Name: "Yahtzee", About: "Five dice, a scorecard and a coach.", Command: "scorecard",
		Alone: Destination{To: PlayScorecard}, AtTable: Destination{To: OpenTable, Game: table.Scorecard}, match: table.Scorecard.String(),
		Rules: []string{
			"Roll five dice up to three times, holding any that you like. Then fill one of 13 boxes, with 0 if the dice do not fit it. The highest total wins.",
			"Ones to Sixes score the sum of that face, and 35 more once together they reach 63.",
			"3 of a kind, 4 of a kind and Chance score the sum of all the dice.",
			"A Full house (three and two alike) scores 25, a Small straight (four in a row) 30, a Large straight (five in a row) 40, and a Yahtzee (five alike) 50.",
			"A further Yahtzee earns 100 if that box holds 50. It must go in its own upper box; failing that, in any lower box at full value; failing that, as a 0 in an upper box.",
		},
	}
	AnimalGame = &Game{
		Name: "Animal", About: "Think of an animal. I'll guess it.", Command: "animal",
		Alone: Destination{To: PlayAnimal},
		Rules: []string{
			"Think of an animal, and I ask questions until I can guess it. Answer yes, no, probably, probably not, or not sure.",
			"If I give up, you win. Tell me your animal, and a question that tells it from my guess. From then on I know it, for everybody.",
		},
	}
	Riddle = &Game{
		Name: "Riddle", About: "I think of an animal. You ask.", Command: "riddle",
		Alone: Destination{To: PlayRiddle}, AtTable: Destination{To: OpenRiddleTable}, match: "riddle",
		Rules: []string{
			"I think of a well-known animal, and you have twenty questions to name it. A guess costs one question.",
			"Type a few words to find a question, or take one on offer. I answer yes, no or sometimes. If I don't know, the question is free.",
			"To guess, type an animal's name. Its other names count too.",
			"At a table, two to six players take turns to ask, and the first to name the animal wins.",
		},
	}
	ThreeDice = &Game{
		Name: "Three-dice Yahtzee", About: "Pure luck, for as long as you like.", Command: "yahtzee",
		Alone: Destination{To: PlayYahtzee}, AtTable: Destination{To: OpenTable, Game: table.Quick}, match: table.Quick.String(),
		Rules: []string{
			"Roll three dice. Three of a kind scores 3, a series such as 3 4 5 scores 2, and a pair scores 1.",
			"Alone, you roll for as long as you like. At a table, the highest total after ten rounds wins.",
		},
	}

	// Games lists them all, and TableGames those that friends can play together.
	Games      = []*Game{DailyYahtzee, DailyRiddle, FiveDice, AnimalGame, Riddle, ThreeDice}
	TableGames = []*Game{FiveDice, Riddle, ThreeDice}
)

// FindGame returns the game that some words mean, or nil. A name comes before a
// command, so "yahtzee" is the game with five dice.
func FindGame(words string) *Game {
	wanted := text.Squash(words)
	byName := func(g *Game) bool { return strings.HasPrefix(text.Squash(g.Name), wanted) }
	byCommand := func(g *Game) bool { return text.Squash(g.Command) == wanted || g.match == wanted }
	for _, means := range []func(*Game) bool{byName, byCommand} {
		if i := slices.IndexFunc(Games, means); i >= 0 && wanted != "" {
			return Games[i]
		}
	}
	return nil
}

// gameOf returns the game that a table plays, or nil for one that is not listed here.
func gameOf(match string) *Game {
	if i := slices.IndexFunc(Games, func(g *Game) bool { return g.match == match }); i >= 0 {
		return Games[i]
	}
	return nil
}

func gameName(match string) string {
	if g := gameOf(match); g != nil {
		return g.Name
	}
	return match
}

// WithInvitee returns the way to a private table for the game, to which a player is invited.
func (g *Game) WithInvitee(name string) Destination {
	d := g.AtTable
	d.Private, d.Invitee = true, name
	return d
}
