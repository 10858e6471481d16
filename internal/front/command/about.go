package command

import (
	"fmt"
	"slices"
	"strings"

	"sshgames/engine/reply"
	"sshgames/engine/riddle"
	"sshgames/internal/text"
	"sshgames/internal/visit/moderation"
	"sshgames/kb/lore"
)

// about reads its own options, since all after the colon is taken as typed.
func about(c *call) (err error) {
	before, question, asks := strings.Cut(strings.Join(c.args, " "), ":")
	if c.args, c.options, err = parse("about ANIMAL [--json]", split(before)); err != nil {
		return err
	}
	if len(c.args) == 0 {
		return errUsage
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
	return show(c, a, func(answer) []string {
		if turn.Answer != riddle.Unknown {
			return []string{turn.String()}
		}
		lines := []string{turn.Asked() + " I don't know."}
		for _, offer := range offers {
			lines = append(lines, "  You could ask: "+offer)
		}
		return lines
	})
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
	return show(c, s, func(shown) []string {
		lines := CardLines(card)
		if len(lines) == 0 && len(kindOf) > 0 {
			lines = []string{"It is a kind of " + kindOf[0] + "."}
		}
		if len(s.Card) == 0 {
			lines = append(lines, fmt.Sprintf(`It has no card. "about %s: QUESTION" answers from what players have said.`, name))
		}
		return append([]string{text.Capital(name)}, lines...)
	})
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

func rule(m *moderation.Moderator) func(subject, answer string) (string, error) {
	return func(subject, answer string) (string, error) {
		animal, question, asks := strings.Cut(subject, ":")
		yes, ok := reply.YesNo(answer)
		if !asks || !ok {
			return "", errUsage
		}
		return m.Rule(text.Clean(animal), question, yes)
	}
}

func answerAsSetter(c *call) error {
	if len(c.args) == 0 {
		return errUsage
	}
	code := unquote(c.args[0])
	if c.args = c.args[1:]; len(c.args) > 0 {
		return onPair(func(question, answer string) (string, error) {
			return "your friends get that answer when they ask again", c.visit.Tell(code, riddle.Turn{Question: question, Answer: riddle.Answer(strings.ToLower(answer))})
		})(c)
	}
	open, err := c.visit.OpenQuestions(code)
	switch {
	case err != nil:
		return err
	case len(open) == 0:
		return c.print("No question is waiting for your answer.")
	}
	return c.print(slices.Concat([]string{"I could not answer these:"}, open, []string{`Answer one with "answer ` + code + ` QUESTION = yes", or no, or sometimes.`})...)
}
