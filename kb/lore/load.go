package lore

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed cards/*.txt words/*.txt
var files embed.FS

// library holds the built-in files, in which a test finds no fault.
var library = sync.OnceValue(func() *shelf {
	s, _ := load(files)
	return s
})

// A shelf has all the cards and their vocabulary. It does not change once it is loaded.
type shelf struct {
	vocabulary
	animals, groups map[string]*Card // by name in lower case
	cards           []*Card
	faults          []error
}

// load reads all that it can, and reports the rest.
func load(dir fs.FS) (*shelf, error) {
	s := &shelf{animals: map[string]*Card{}, groups: map[string]*Card{}}
	s.loadWords(dir)
	parents := map[*Card][]string{}
	s.eachLine(dir, "cards/*.txt", func(line string) error {
		if line[0] == ' ' && len(s.cards) > 0 {
			label, text, _ := strings.Cut(strings.TrimSpace(line), ":")
			return s.addLine(s.cards[len(s.cards)-1], label, strings.TrimSpace(text))
		}
		return s.addCard(line, parents)
	})
	for _, c := range s.cards {
		for _, name := range parents[c] {
			p := s.animals[name]
			if p == nil || p == c || c.group && s.groups[name] != nil {
				p = s.groups[name]
			}
			if p == nil {
				s.faults = append(s.faults, fmt.Errorf("%s: no card is called %q", c.Name, name))
				continue
			}
			c.parents = append(c.parents, p)
		}
	}
	for _, c := range s.cards {
		s.inherit(c)
	}
	s.loadMeanings(dir)
	s.read = nil
	return s, errors.Join(s.faults...)
}

// eachLine passes on every line of some files but blank ones and comments.
func (s *shelf) eachLine(dir fs.FS, pattern string, take func(line string) error) {
	names, err := fs.Glob(dir, pattern)
	s.faults = append(s.faults, err)
	for _, name := range names {
		data, err := fs.ReadFile(dir, name)
		s.faults = append(s.faults, err)
		for i, line := range strings.Split(string(data), "\n") {
			if text := strings.TrimSpace(line); text == "" || text[0] == '#' {
				continue
			}
			if err := take(line); err != nil {
				s.faults = append(s.faults, fmt.Errorf("%s:%d: %w", name, i+1, err))
			}
		}
	}
}

// list splits a text at its commas.
func list(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (s *shelf) addCard(line string, parents map[*Card][]string) error {
	line, group := strings.CutPrefix(line, "=")
	line, size, _ := strings.Cut(line, "|")
	line, others, _ := strings.Cut(line, "(")
	others, rest, _ := strings.Cut(others, ")")
	name, above, _ := strings.Cut(line+rest, "<")
	c := &Card{Name: strings.TrimSpace(name), group: group, sizes: noSizes}
	s.cards, parents[c] = append(s.cards, c), list(strings.ToLower(above))
	for _, name := range append([]string{c.Name}, list(others)...) {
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
		return fmt.Errorf("%s has two cards", c.Name)
	}
	byName[strings.ToLower(c.Name)] = c
	return s.addLine(c, "size", strings.TrimSpace(size))
}

func (s *shelf) addLine(c *Card, label, text string) (err error) {
	switch label {
	case "fact":
		c.Fact = text
	case "legs":
		c.sizes[legs], err = strconv.ParseFloat(text, 64)
	case "size":
		c.size = text
		err = s.readSizes(text, &c.sizes)
	default:
		var items []item
		items, err = s.items(label, text)
		c.items = append(c.items, items...)
		for _, it := range items {
			it.uses++
		}
	}
	return err
}

// inherit orders a card's ancestors by their longest path from it, so that none comes before its own descendant.
func (s *shelf) inherit(c *Card) {
	depth := map[*Card]int{}
	var climb func(at *Card, path []*Card)
	climb = func(at *Card, path []*Card) {
		if slices.Contains(path, at) {
			s.faults = append(s.faults, fmt.Errorf("%s is a kind of itself", at.Name))
			return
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
