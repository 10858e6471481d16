package starter

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sshgames/kb"
)

//go:embed facts/*.txt
var files embed.FS

// fileNames are in the order of reading. The questions must come first.
var fileNames = strings.Fields("questions hunters mammals birds reptiles fish invertebrates legends superseded")

// A parser reads the formats that the heads of facts/questions.txt and facts/superseded.txt describe.
type parser struct {
	facts
	byName             map[string]int // to animals
	implies, impliedBy map[int][]int
	group              []kb.Fact
	scales             [][]int
}

func newParser() *parser {
	return &parser{
		facts: facts{byTag: map[string]int{}}, byName: map[string]int{}, implies: map[int][]int{}, impliedBy: map[int][]int{},
	}
}

func read() (facts, error) {
	p := newParser()
	for _, name := range fileNames {
		content, err := files.ReadFile("facts/" + name + ".txt")
		if err := cmp.Or(err, p.file(name, string(content))); err != nil {
			return facts{}, err
		}
	}
	p.softenScales()
	return p.withTree()
}

func (p *parser) file(name, content string) (err error) {
	for n, line := range strings.Split(content, "\n") {
		line = strings.TrimSpace(line)
		head, tags, hasTags := strings.Cut(line, ":")
		switch words := strings.Fields(line); {
		case line == "" || line[0] == '#':
		case name == "superseded":
			err = p.supersede(head, tags)
		case line[0] == '?' && len(words) > 5:
			err = p.question(words)
		case line[0] == '=' && hasTags:
			p.group, err = p.with(nil, tags)
		case hasTags:
			err = p.animal(head, tags)
		case len(words) == 3 && words[1] == ">":
			_, err = p.chain(words[2], words[0])
		case words[0] == "scale":
			var steps []int
			steps, err = p.chain(words[1:]...)
			p.scales = append(p.scales, steps)
		default:
			err = fmt.Errorf("cannot read %q", line)
		}
		if err != nil {
			return fmt.Errorf("%s.txt line %d: %w", name, n+1, err)
		}
	}
	return nil
}

// question takes the words of a line: a question mark, a tag, three percentages and the wording.
func (p *parser) question(words []string) error {
	if _, taken := p.byTag[words[1]]; taken || len(p.animals) > 0 {
		return fmt.Errorf("the tag %q stands twice, or after an animal", words[1])
	}
	var falseYes, falseNo, doubt float64
	_, err := fmt.Sscan(strings.Join(words[2:5], " "), &falseYes, &falseNo, &doubt)
	p.byTag[words[1]] = len(p.questions)
	p.questions = append(p.questions, kb.Question{
		Text: strings.Join(words[5:], " "), FalseYes: falseYes / 100, FalseNo: falseNo / 100, Doubt: doubt / 100,
	})
	return err
}

// chain declares questions of which each implies the one before it.
func (p *parser) chain(tags ...string) (steps []int, _ error) {
	for i, tag := range tags {
		q, _, err := p.graded(tag)
		if err != nil {
			return nil, err
		}
		if steps = append(steps, q); i > 0 {
			before := steps[i-1]
			p.implies[q], p.impliedBy[before] = append(p.implies[q], before), append(p.impliedBy[before], q)
		}
	}
	return steps, nil
}

// softenScales finds where an animal's answers on a scale turn from yes to no.
// People disagree there, so the steps on either side are not sure.
func (p *parser) softenScales() {
	for _, a := range p.animals {
		for _, steps := range p.scales {
			turn := slices.IndexFunc(steps, func(q int) bool { return a.facts[q] <= kb.Disputed })
			if turn >= 0 {
				a.facts[steps[turn]] = max(a.facts[steps[turn]], kb.MostlyNot)
			}
			if turn > 0 {
				a.facts[steps[turn-1]] = kb.Mostly
			}
		}
	}
}

var animalHead = regexp.MustCompile(`^([^<*(]+?)(?: < ([^*(]+?))? \*([1-5])(?: \((.*)\))?$`)

func (p *parser) animal(head, tags string) (err error) {
	parts := animalHead.FindStringSubmatch(head)
	if parts == nil {
		return errors.New("an animal is written: name < parent *3 (other names): tags")
	}
	a := animal{Animal: kb.Animal{Name: parts[1], KindOf: parts[2], Popularity: int(parts[3][0] - '0')}}
	if parts[4] != "" {
		a.otherNames = strings.Split(parts[4], ", ")
	}
	inherited := p.group
	if parent, ok := p.byName[a.KindOf]; ok {
		inherited = p.animals[parent].facts
	} else if a.KindOf != "" {
		return fmt.Errorf("the parent %q must come before its kind", a.KindOf)
	}
	a.facts, err = p.with(inherited, tags)
	p.byName[a.Name], p.animals = len(p.animals), append(p.animals, a)
	return err
}

var grades = map[byte]kb.Fact{'+': kb.Mostly, '~': kb.Disputed, '?': kb.MostlyNot, '-': kb.SurelyNot}

// graded reads a tag with its grade.
func (p *parser) graded(tag string) (question int, fact kb.Fact, err error) {
	question, known := p.byTag[strings.TrimLeft(tag, "+~?-")]
	if !known {
		err = fmt.Errorf("unknown tag %q", tag)
	}
	return question, cmp.Or(grades[tag[0]], kb.Surely), err
}

func (p *parser) supersede(name, tags string) error {
	for tag := range strings.FieldsSeq(tags) {
		question, fact, err := p.graded(tag)
		if err != nil {
			return err
		}
		p.superseded = append(p.superseded, kb.Evidence{Animal: name, Question: p.questions[question].Text, Fact: fact})
	}
	return nil
}

// with returns inherited facts, or else all "surely not", with tags applied.
func (p *parser) with(inherited []kb.Fact, tags string) ([]kb.Fact, error) {
	facts := slices.Repeat([]kb.Fact{kb.SurelyNot}, len(p.questions))
	copy(facts, inherited)
	for tag := range strings.FieldsSeq(tags) {
		question, fact, err := p.graded(tag)
		if err != nil {
			return nil, err
		}
		p.set(facts, question, fact)
	}
	return facts, nil
}

// set also raises what a fact implies to its grade, and lowers what implies it.
func (p *parser) set(facts []kb.Fact, question int, fact kb.Fact) {
	facts[question] = fact
	for _, implied := range p.implies[question] {
		if facts[implied] < fact {
			p.set(facts, implied, fact)
		}
	}
	for _, implying := range p.impliedBy[question] {
		if facts[implying] > fact {
			p.set(facts, implying, fact)
		}
	}
}
