package lore

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sshgames/internal/text"
)

//go:embed cards/*.txt words/*.txt
var files embed.FS

var library = sync.OnceValue(load)

// must panics at a fault in the built-in files, which every test of this package would meet.
func must[T string | int | float64 | []byte | []string](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// builtIn returns some files as one text.
func builtIn(pattern string) (all string) {
	for _, name := range must(fs.Glob(files, pattern)) {
		all += string(must(files.ReadFile(name)))
	}
	return all
}

func load() *shelf {
	s := &shelf{
		spellings: map[string]int{}, roles: map[string][]string{}, units: map[string]amount{}, objects: map[string]sizes{},
		traits: map[traitKey]*trait{}, byWord: map[string][]*trait{}, read: map[[2]string]link{},
		animals: map[string]*Card{}, groups: map[string]*Card{},
	}
	s.loadWords()
	s.loadCards()
	s.loadMeanings()
	s.read = nil
	return s
}

// loadWords reads the files that are needed to read the cards.
func (s *shelf) loadWords() {
	baseWords := func(phrase string) []string { return bases(s.learn(phrase)) }
	s.lazy = text.ReadPhrases(builtIn("words/lazy.txt"), s.learn)
	s.same = text.ReadPhrases(builtIn("words/same.txt"), baseWords, "a", "an", "the", "its", "their")
	for role, players := range text.Entries(builtIn("words/roles.txt")) {
		for _, player := range text.Items(players) {
			s.roles[role] = append(s.roles[role], strings.Join(s.learn(player), " "))
		}
	}
	for head, units := range text.Entries(builtIn("words/units.txt")) {
		name, factor, _ := strings.Cut(head, " ")
		a := amount{dimension(slices.Index(dimensions, name)), must(strconv.ParseFloat(factor, 64))}
		for _, unit := range text.Items(units) {
			s.units[strings.Join(s.meaning(unit), " ")] = a
		}
	}
}

func (s *shelf) loadCards() {
	var c *Card
	parents := map[*Card]string{}
	for label, rest := range text.Entries(builtIn("cards/*.txt")) {
		switch {
		case rest == "":
			var above string
			c, above = s.addCard(label)
			parents[c] = strings.ToLower(above)
		case label == "fact":
			c.Fact = rest
		case label == "legs":
			c.sizes[legs] = must(strconv.ParseFloat(rest, 64))
		case label == "size":
			c.size, c.sizes = rest, s.withSizes(c.sizes, rest)
		default:
			for _, it := range s.items(label, rest) {
				c.items = append(c.items, it)
				it.uses++
			}
		}
	}
	for _, c := range s.cards {
		for _, name := range text.Items(parents[c]) {
			p := s.animals[name]
			if p == nil || p == c || c.group && s.groups[name] != nil {
				p = s.groups[name]
			}
			if p == nil {
				panic(fmt.Sprintf("%s: no card is called %q", c.Name, name))
			}
			c.parents = append(c.parents, p)
		}
	}
	for _, c := range s.cards {
		c.inherit()
	}
}

// addCard reads the line that begins a card, and returns its parents as they are listed there.
func (s *shelf) addCard(line string) (c *Card, parents string) {
	line, group := strings.CutPrefix(line, "=")
	line, size, _ := strings.Cut(line, "|")
	line, others, _ := strings.Cut(line, "(")
	others, rest, _ := strings.Cut(others, ")")
	name, parents, _ := strings.Cut(line+rest, "<")
	c = &Card{Name: strings.TrimSpace(name), group: group, size: strings.TrimSpace(size), sizes: s.withSizes(noSizes, size)}
	c.findings = sync.OnceValue(func() findings { return c.infer(s.grades) })
	for _, name := range append([]string{c.Name}, text.Items(others)...) {
		t := s.intern(is, s.meaning(name))
		if t.kind == nil || !group && t.kind.group {
			t.kind = c
		}
		c.kinds = append(c.kinds, t)
	}
	byName := s.animals
	if group {
		byName = s.groups
	}
	if byName[strings.ToLower(c.Name)] != nil {
		panic(c.Name + " has two cards")
	}
	s.cards, byName[strings.ToLower(c.Name)] = append(s.cards, c), c
	return c, parents
}

// inherit orders a card's ancestors by their longest path from it, so that none comes before its own descendant.
func (c *Card) inherit() {
	depth := map[*Card]int{}
	var climb func(at *Card, path []*Card)
	climb = func(at *Card, path []*Card) {
		if slices.Contains(path, at) {
			panic(at.Name + " is a kind of itself")
		}
		if !c.isA(at) {
			c.lineage = append(c.lineage, at)
		}
		depth[at] = max(depth[at], len(path))
		for _, p := range at.parents {
			climb(p, append(path, at))
		}
	}
	climb(c, nil)
	slices.SortStableFunc(c.lineage, func(a, b *Card) int { return depth[a] - depth[b] })
	for _, from := range c.lineage {
		c.size = cmp.Or(c.size, from.size)
		for d, amount := range from.sizes {
			if c.sizes[d] < 0 {
				c.sizes[d] = amount
			}
		}
		if !c.group {
			from.members++
		}
	}
}

// loadMeanings reads the files that speak of traits, and adds what follows from the traits' own words.
func (s *shelf) loadMeanings() {
	for label, things := range text.Entries(builtIn("words/checklist.txt")) {
		for _, it := range s.items(label, things) {
			it.checked = true
		}
	}
	for label, things := range text.Entries(builtIn("words/common.txt")) {
		for _, it := range s.items(label, things) {
			it.common = true
		}
	}
	for label, rule := range text.Entries(builtIn("words/implies.txt")) {
		s.addImplications(label, strings.Split(rule, ">"))
	}
	for names, size := range text.Entries(builtIn("words/objects.txt")) {
		z := s.withSizes(noSizes, size)
		for _, name := range text.Items(names) {
			s.objects[strings.Join(s.thing(s.meaning(name)), " ")] = z
		}
	}
	for label, rule := range text.Entries(builtIn("words/grades.txt")) {
		name, bounds, _ := strings.Cut(rule, "=")
		g := grade{trait: s.intern(relations[label], s.meaning(name))}
		must(fmt.Sscan(bounds, &name, &g.sometimes, &g.yes, &g.upTo))
		g.dimension = dimension(slices.Index(dimensions, name))
		s.grades = append(s.grades, g)
	}
	for _, c := range s.cards {
		s.addFoodChain(c, eats)
		s.addFoodChain(c, eatenBy)
	}
	for _, c := range s.cards {
		for _, it := range c.items {
			s.addHead(it.trait)
		}
	}
}

// addImplications takes a list of causes, and then lists of their effects, which may have labels of their own.
func (s *shelf) addImplications(label string, lists []string) {
	causes := s.items(label, lists[0])
	for _, list := range lists[1:] {
		to, things, ok := strings.Cut(list, ":")
		if !ok {
			to, things = label, list
		}
		for _, effect := range s.items(strings.TrimSpace(to), things) {
			for _, cause := range causes {
				cause.implies = append(cause.implies, effect.link)
			}
		}
	}
}

// addFoodChain has eating mice imply eating rodents.
func (s *shelf) addFoodChain(c *Card, r relation) {
	for _, name := range c.kinds {
		for _, p := range c.parents {
			if t := s.intern(r, name.words); name.kind == c && !s.plays("no food", strings.ToLower(p.Name)) {
				t.implies = append(t.implies, link{s.intern(r, p.kinds[0].words), Yes})
			}
		}
	}
}

// addHead has a long tail imply a tail, and hunting in packs imply hunting.
func (s *shelf) addHead(t *trait) {
	if len(t.words) < 2 || s.plays("idiom", strings.Join(t.words, " ")) {
		return
	}
	head := t.words[len(t.words)-1:]
	switch {
	case t.relation == can:
		head = t.words[:1]
	case t.relation == has:
	case t.relation != livesIn && t.relation != eats, s.trait(is, t.words...) != nil:
		return
	}
	if l := (link{s.intern(t.relation, head), Yes}); !slices.Contains(t.implies, l) {
		t.implies = append(t.implies, l)
		l.common = l.common || l.uses == 0 && !l.checked && l.relation != has
	}
}
