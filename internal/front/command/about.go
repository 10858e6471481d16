package command

import (
	"fmt"
	"strings"

	"sshgames/engine/riddle"
	"sshgames/internal/text"
	"sshgames/kb/lore"
)

// about reads its own options, since all after the colon is taken as typed.
func about(c *call) (err error) {
	before, question, asks := strings.Cut(strings.Join(c.args, " "), ":")
	if c.args, c.options, err = parse("about ANIMAL [--json]", split(before)); err != nil {
		return err
	}
	animal, err := c.visit.Portray(c.rest())
	if err != nil {
		return err
	}
	if !asks {
		return showCard(c, animal.Name, animal.KindOf, animal.Card())
	}
	turn, offers, err := c.visit.About(animal, question)
	if err != nil {
		return err
	}
	type answer struct {
		Animal     string        `json:"animal"`
		Understood string        `json:"understood"`
		Answer     riddle.Answer `json:"answer"`
		Offers     []string      `json:"offers,omitempty"`
	}
	a := answer{animal.Name, turn.Asked(), turn.Answer, offers}
	switch turn.Answer {
	case riddle.Right:
		a.Answer = riddle.Yes
	case riddle.Close:
		a.Answer = riddle.No
	}
	if turn.Answer != riddle.Unknown {
		return show(c, a, turn.String())
	}
	return show(c, a, strings.Join(append([]string{turn.Asked() + " I don't know."}, offers...), "\n  You could ask: "))
}

func showCard(c *call, name string, kindOf []string, card *lore.Card) error {
	type shown struct {
		Animal string            `json:"animal"`
		Card   map[string]string `json:"card"`
		Fact   string            `json:"fact,omitempty"`
	}
	s := shown{name, map[string]string{}, card.Fact}
	for _, line := range card.Lines() {
		s.Card[strings.ReplaceAll(strings.ToLower(line.Label), " ", "_")] = line.Text
	}
	lines := CardLines(card)
	if len(lines) == 0 && len(kindOf) > 0 {
		lines = []string{"It is a kind of " + kindOf[0] + "."}
	}
	if len(s.Card) == 0 {
		lines = append(lines, fmt.Sprintf(`It has no card. "about %s: QUESTION" answers from what players have said.`, name))
	}
	return show(c, s, append([]string{text.Capital(name)}, lines...)...)
}

// CardLines words an animal's card, with its fact last.
func CardLines(card *lore.Card) (lines []string) {
	for _, line := range card.Lines() {
		lines = append(lines, fmt.Sprintf("  %-11s%s", line.Label+":", line.Text))
	}
	if card.Fact != "" {
		lines = append(lines, card.Fact)
	}
	return lines
}

func stats(c *call) error {
	s := c.visit.Stats()
	return show(c, s,
		fmt.Sprintf("%-11s %d", c.subject.Say("Animals:"), s.Animals),
		fmt.Sprintf("Questions:  %d", s.Questions),
		fmt.Sprintf("Depth:      %d (mean %.1f)", s.Depth, s.MeanDepth),
		fmt.Sprintf("Games:      %d", s.Games),
		fmt.Sprintf("Won:        %d (%.0f%%)", s.Won, 100*s.ShareWon))
}
