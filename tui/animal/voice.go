package animal

// otherWords has other ways to say the owl's stock lines.
var otherWords = map[string][]string{
	"I'm soooo smart!": {"Got it! I do love being smart.", "Hoo is a smart owl, then?", "Wise, and smart as well!", "I even look smart, I think."},
	"Rats! I didn't get it. Please help me improve.": {
		"You have outfoxed an owl. Please teach me.", "Well, ruffle my feathers! Please help me learn it.", "That one flew right past me. Please teach me.",
	},
	"Hmm. Let me try again.": {"No? Let me turn my head round and look again.", "Odd. I have another idea."},
}

// voice varies a stock line from one game to the next. The first game has the line itself.
func (g *animalGame) voice(line string) string {
	others := otherWords[line]
	if i := g.played % (len(others) + 1); i > 0 {
		return others[i-1]
	}
	return line
}
