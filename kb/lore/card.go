// Package lore knows things about the built-in animals, and answers typed questions from that.
//
// The cards in cards/ say what is so of each animal and group; the head of cards/groups.txt gives their format.
// The files in words/ say what words mean. All of it is model-labelled, and is loaded on first use.
//
// A question is tidied (question.go), parted at "and" and "or" (joints.go), and read as claims (clause.go, measure.go,
// letters.go). Only then is it put to a card (judge.go), so neither the echo nor an offer gives the animal away.
// The cards' items go through the same synonyms as questions, so the two meet in one vocabulary.
//
// Everything is safe for concurrent use.
package lore

import (
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/text"
)

// A Card is what is known of an animal.
type Card struct {
	Name string
	Fact string // a sentence worth telling, which only riddle animals have

	group    bool
	parents  []*Card
	lineage  []*Card  // itself, then all that it inherits from, the nearest first
	kinds    []*trait // being it, under each of its names
	items    []item
	sizes    sizes
	size     string          // as written
	members  int             // how many animals it is in the lineage of
	findings func() findings // worked out on the first call
}

// An item is one entry of a card's line.
type item struct {
	link
	label, text string
}

// A Line is a line of a card as it is shown.
type Line struct{ Label, Text string }

// Find returns the card of a built-in animal, by its main name in any case.
func Find(name string) (*Card, bool) {
	c, ok := library().animals[strings.ToLower(name)]
	return c, ok
}

// Named returns a card that knows nothing but a name. It answers only questions about the name's letters.
func Named(name string) *Card { return &Card{Name: name} }

// Riddles returns the sorted names of the animals whose cards are full enough for a riddle.
func Riddles() (names []string) {
	for _, c := range library().cards {
		if c.full() {
			names = append(names, c.Name)
		}
	}
	slices.Sort(names)
	return names
}

// full reports whether the card gives all that singles its animal out, so that its silence may mean no.
func (c *Card) full() bool { return c.Fact != "" }

func (c *Card) isA(kind *Card) bool { return slices.Contains(c.lineage, kind) }

// Lines returns what is most particular to the animal, without its Fact.
func (c *Card) Lines() (lines []Line) {
	const most = 6
	lists := map[string][]string{}
	add := func(label, entry string) {
		if entry != "" && len(lists[label]) < most && !slices.Contains(lists[label], entry) {
			lists[label] = append(lists[label], entry)
		}
	}
	add("size", c.size)
	if n := c.sizes[legs]; n > 0 {
		add("legs", strconv.Itoa(int(n)))
	}
	for _, from := range c.lineage {
		if from.Name != c.Name && len(from.parents) > 0 {
			add("kind", from.Name)
		}
		for _, it := range from.items {
			if it.answer == Yes && c.said(it.trait) == Yes {
				add(it.label, it.text)
			}
		}
	}
	for _, label := range text.Items("kind, size, legs, is, has, colour, can, eats, eaten by, lives in, says, known for") {
		if list := lists[label]; list != nil {
			lines = append(lines, Line{text.Capital(label), strings.Join(list, ", ")})
		}
	}
	return lines
}

// Shares names the narrowest group that two animals are in, as in "both are rodents".
// It is empty if they share no more than being animals.
func (c *Card) Shares(other *Card) string {
	var best *Card
	for _, g := range c.lineage {
		if g.group && len(g.parents) > 0 && other.isA(g) && (best == nil || g.members < best.members) {
			best = g
		}
	}
	switch {
	case best == nil:
		return ""
	case strings.HasSuffix(best.Name, " family"):
		return "both are in the " + best.Name
	case library().plays("uncounted", best.Name):
		return "both are " + best.Name
	}
	return "both are " + text.Plural(best.Name)
}
