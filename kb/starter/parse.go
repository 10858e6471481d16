package starter

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sshgames/kb"
)

// facts is the data files as a table.
type facts struct {
	questions []kb.Question
	tags      []string // by question
	animals   []animal
}

type animal struct {
	kb.Animal
	otherNames []string
	facts      []kb.Fact // by question
}

// A parser reads the format that the head of facts/questions.txt describes.
type parser struct {
	facts
	implies, impliedBy map[int][]int
	byName             map[string]int // to animals
	group              []kb.Fact
	scales             [][]int
}

func newParser() *parser {
	return &parser{implies: map[int][]int{}, impliedBy: map[int][]int{}, byName: map[string]int{}}
}

func (p *parser) file(name, content string) error {
	for n, line := range strings.Split(content, "\n") {
		if err := p.line(strings.TrimSpace(line)); err != nil {
			return fmt.Errorf("%s line %d: %w", name, n+1, err)
		}
	}
	return nil
}

func (p *parser) line(line string) (err error) {
	head, tags, hasTags := strings.Cut(line, ":")
	switch words := strings.Fields(line); {
	case line == "" || line[0] == '#':
		return nil
	case line[0] == '?' && len(words) > 5:
		return p.question(words[1], words[2:5], strings.Join(words[5:], " "))
	case len(words) == 3 && words[1] == ">":
		return p.implication(words[0], words[2])
	case words[0] == "scale" && !hasTags:
		return p.scale(words[1:])
	case line[0] == '=' && hasTags:
		p.group, err = p.with(nil, tags)
		return err
	case hasTags:
		return p.animal(head, tags)
	}
	return fmt.Errorf("cannot read %q", line)
}

func (p *parser) question(tag string, percents []string, wording string) error {
	if slices.Contains(p.tags, tag) || len(p.animals) > 0 {
		return fmt.Errorf("the tag %q stands twice, or after an animal", tag)
	}
	q := kb.Question{Text: wording}
	for i, share := range []*float64{&q.FalseYes, &q.FalseNo, &q.Doubt} {
		percent, err := strconv.Atoi(percents[i])
		if err != nil {
			return fmt.Errorf("%q is not a percentage", percents[i])
		}
		*share = float64(percent) / 100
	}
	p.questions, p.tags = append(p.questions, q), append(p.tags, tag)
	return nil
}

func (p *parser) implication(fromTag, toTag string) error {
	from, to := slices.Index(p.tags, fromTag), slices.Index(p.tags, toTag)
	if from < 0 || to < 0 {
		return fmt.Errorf("unknown tag in %s > %s", fromTag, toTag)
	}
	p.implies[from], p.impliedBy[to] = append(p.implies[from], to), append(p.impliedBy[to], from)
	return nil
}

// scale declares questions of which each implies the one before it.
func (p *parser) scale(tags []string) error {
	var steps []int
	for i, tag := range tags {
		if i > 0 {
			if err := p.implication(tag, tags[i-1]); err != nil {
				return err
			}
		}
		steps = append(steps, slices.Index(p.tags, tag))
	}
	p.scales = append(p.scales, steps)
	return nil
}

// finish returns the facts. Where an animal's answers on a scale turn from yes to
// no, people disagree, so the steps on either side are no longer sure.
func (p *parser) finish() facts {
	for _, a := range p.animals {
		for _, steps := range p.scales {
			turn := slices.IndexFunc(steps, func(q int) bool { return shareOfYes(a.facts[q]) <= 0.5 })
			if turn < 0 {
				continue
			}
			if a.facts[steps[turn]] == kb.SurelyNot {
				a.facts[steps[turn]] = kb.MostlyNot
			}
			if turn > 0 && a.facts[steps[turn-1]] == kb.Surely {
				a.facts[steps[turn-1]] = kb.Mostly
			}
		}
	}
	return p.facts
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
	if a.KindOf != "" {
		parent, ok := p.byName[a.KindOf]
		if !ok {
			return fmt.Errorf("the parent %q must come before its kind", a.KindOf)
		}
		inherited = p.animals[parent].facts
	}
	a.facts, err = p.with(inherited, tags)
	p.byName[a.Name] = len(p.animals)
	p.animals = append(p.animals, a)
	return err
}

var grades = map[byte]kb.Fact{'+': kb.Mostly, '~': kb.Disputed, '?': kb.MostlyNot, '-': kb.SurelyNot}

// graded reads a tag with its grade.
func (f facts) graded(tag string) (question int, fact kb.Fact, err error) {
	if fact = grades[tag[0]]; fact == kb.NoFact {
		fact = kb.Surely
	} else {
		tag = tag[1:]
	}
	if question = slices.Index(f.tags, tag); question < 0 {
		err = fmt.Errorf("unknown tag %q", tag)
	}
	return question, fact, err
}

// supersededIn reads the format that the head of facts/superseded.txt describes.
func (f facts) supersededIn(content string) (all []kb.Evidence, _ error) {
	for n, line := range strings.Split(content, "\n") {
		if strings.HasPrefix(line, "#") {
			continue
		}
		name, tags, _ := strings.Cut(line, ":")
		for tag := range strings.FieldsSeq(tags) {
			question, fact, err := f.graded(tag)
			if err != nil {
				return nil, fmt.Errorf("facts/superseded.txt line %d: %w", n+1, err)
			}
			all = append(all, kb.Evidence{Animal: name, Question: f.questions[question].Text, Fact: fact})
		}
	}
	return all, nil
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
		if shareOfYes(facts[implied]) < shareOfYes(fact) {
			p.set(facts, implied, fact)
		}
	}
	for _, implying := range p.impliedBy[question] {
		if shareOfYes(facts[implying]) > shareOfYes(fact) {
			p.set(facts, implying, fact)
		}
	}
}

func shareOfYes(fact kb.Fact) float64 {
	yes, no := fact.Votes()
	return float64(yes) / float64(yes+no)
}
