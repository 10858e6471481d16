// Package starter has the built-in animals, and grows a tree from their facts.
package starter

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sshgames/kb"
)

//go:generate go run ./example ../../../examples/animal.db

//go:embed animals.txt
var source string

// facts is the data file as a table.
type facts struct {
	questions []string
	animals   []animal
}

type animal struct {
	name    string
	replies []kb.Reply // by question; NotSure where people disagree
}

// parse reads the format that the head of animals.txt describes.
func parse(data string) (facts, error) {
	p := parser{tags: map[string]int{}, implies: map[int][]int{}}
	for n, line := range strings.Split(data, "\n") {
		if err := p.line(strings.TrimSpace(line)); err != nil {
			return facts{}, fmt.Errorf("animals.txt line %d: %w", n+1, err)
		}
	}
	return p.facts, nil
}

type parser struct {
	facts
	tags    map[string]int // to questions
	implies map[int][]int
	group   string // its tags
}

func (p *parser) line(line string) error {
	head, tags, hasTags := strings.Cut(line, ":")
	switch words := strings.Fields(line); {
	case line == "" || line[0] == '#':
	case line[0] == '?' && len(words) > 2:
		p.tags[words[1]] = len(p.questions)
		p.questions = append(p.questions, strings.Join(words[2:], " "))
	case line[0] == '=' && hasTags:
		p.group = tags
	case hasTags:
		return p.animal(head, strings.Fields(p.group+tags))
	case len(words) == 3 && words[1] == ">":
		from, okFrom := p.tags[words[0]]
		to, okTo := p.tags[words[2]]
		if !okFrom || !okTo {
			return fmt.Errorf("unknown tag in %q", line)
		}
		p.implies[from] = append(p.implies[from], to)
	default:
		return fmt.Errorf("cannot read %q", line)
	}
	return nil
}

func (p *parser) animal(name string, tags []string) error {
	a := animal{name: name, replies: make([]kb.Reply, len(p.questions))}
	for _, tag := range tags {
		question, ok := p.tags[strings.TrimLeft(tag, "~-")]
		switch {
		case !ok:
			return fmt.Errorf("unknown tag %q", tag)
		case tag[0] == '~':
			a.replies[question] = kb.NotSure
		default:
			a.replies[question] = kb.ReplyOf(tag[0] != '-')
		}
	}
	for _, question := range slices.Sorted(maps.Keys(p.implies)) {
		p.imply(a, question)
	}
	p.animals = append(p.animals, a)
	return nil
}

func (p *parser) imply(a animal, question int) {
	if a.replies[question] != kb.Yes {
		return
	}
	for _, next := range p.implies[question] {
		a.replies[next] = kb.Yes
		p.imply(a, next)
	}
}
