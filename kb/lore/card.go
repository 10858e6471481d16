package lore

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"sshgames/kb/lore/english"
)

// A Card is what is known of an animal.
type Card struct {
	Name string
	Fact string // a sentence worth telling, which only riddle animals have

	group   bool
	parents []*Card
	lineage []*Card  // itself, then all that it inherits from, the nearest first
	kinds   []*trait // being it, under each of its names
	items   []item
	sizes   sizes
	size    string // as written
	members int    // how many animals it is in the lineage of
	kept    atomic.Pointer[sheet]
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
	for _, c := range library().animals {
		if c.Fact != "" {
			names = append(names, c.Name)
		}
	}
	slices.Sort(names)
	return names
}

// labels are those of a card's lists, in the order shown.
var labels = []string{"is", "has", "colour", "can", "eats", "eaten by", "lives in", "says", "known for"}

// Lines returns what is most particular to the animal, without its Fact.
func (c *Card) Lines() (lines []Line) {
	const most = 6
	add := func(label string, texts ...string) {
		if text := strings.Join(texts[:min(len(texts), most)], ", "); text != "" {
			lines = append(lines, Line{strings.ToUpper(label[:1]) + label[1:], text})
		}
	}
	var groups []string
	for _, from := range c.lineage {
		if from.Name != c.Name && len(from.parents) > 0 && !slices.Contains(groups, from.Name) {
			groups = append(groups, from.Name)
		}
	}
	add("kind", groups...)
	add("size", c.size)
	if n := c.sizes[legs]; n > 0 {
		add("legs", strconv.Itoa(int(n)))
	}
	known := c.sheet()
	for _, label := range labels {
		var texts []string
		for _, from := range c.lineage {
			for _, it := range from.items {
				if it.label == label && it.answer == Yes && known.said(it.trait) == Yes && !slices.Contains(texts, it.text) {
					texts = append(texts, it.text)
				}
			}
		}
		add(label, texts...)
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
	if best == nil {
		return ""
	}
	if strings.HasSuffix(best.Name, " family") {
		return "both are in the " + best.Name
	}
	return "both are " + english.Plural(best.Name)
}

func (c *Card) isA(kind *Card) bool { return slices.Contains(c.lineage, kind) }
