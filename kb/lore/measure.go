package lore

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"sshgames/internal/text"
)

// A dimension is something of an animal that has a number.
type dimension int

const (
	weight dimension = iota
	length
	height
	wingspan
	speed
	lifespan
	legs
	bulk // size in general: the weight beside a thing, and the greatest extent beside a length
)

// dimensions are named as in words/units.txt and words/roles.txt.
var dimensions = []string{"weight", "length", "height", "wingspan", "speed", "lifespan", "legs", "bulk"}

// sizes are in kg, m, km/h and years, and negative where unknown.
type sizes [bulk]float64

var noSizes = sizes{-1, -1, -1, -1, -1, -1, -1}

type amount struct {
	dimension dimension
	value     float64
}

func (z sizes) in(d dimension) float64 {
	switch {
	case d == bulk, d == length && z[length] < 0:
		return max(z[length], z[height])
	case d == height && z[height] < 0 && z[length] > 0:
		return z[length] / 4 // a card gives no height for what lies low
	}
	return z[d]
}

// withSizes returns z with those in a list such as "190 kg, 2.5 m long".
func (s *shelf) withSizes(z sizes, list string) sizes {
	for _, item := range text.Items(list) {
		m := s.measure(s.meaning(item))
		if !m.counted || m.unit.value == 0 || len(m.rest) > 0 {
			panic(item + " is no size")
		}
		d := m.dimension()
		if d == bulk {
			d = length
		}
		z[d] = m.number * m.unit.value
	}
	return z
}

// A measure is a phrase such as "more than 2 m tall" or "heavier than a car", taken apart.
type measure struct {
	direction string // "more", "less", "about", "least", "most" or empty
	named     []dimension
	number    float64
	counted   bool
	unit      amount
	rest      []string
}

func (s *shelf) measure(words []string) measure {
	m := measure{number: 1}
	for _, w := range words {
		n, isNumber := number(w)
		d := slices.IndexFunc(dimensions, func(name string) bool { return s.plays(name, w) })
		switch unit, isUnit := s.units[w]; {
		case isNumber && (!m.counted || n >= 100 && n > m.number):
			m.number, m.counted = m.number*n, true
		case isUnit && m.unit.value == 0 && len(m.rest) == 0:
			m.unit = unit
		case s.plays("direction", w) && (m.direction == "" || m.direction == w):
			m.direction = w
		case d >= 0 && (m.direction == "" || len(m.named) == 0 || m.unit.value > 0 || w == words[len(words)-1]):
			m.named = append(m.named, dimension(d))
		case !s.plays("tie", w) && !s.plays("in measures", w):
			m.rest = append(m.rest, w)
		}
	}
	return m
}

func number(word string) (float64, bool) {
	if word[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(word, ",", ""), 64)
	return n, err == nil
}

// dimension is the unit's, unless that is a length, which may be taken in several ways.
func (m measure) dimension() dimension {
	if m.unit.value > 0 && m.unit.dimension != length {
		return m.unit.dimension
	}
	for _, d := range m.named {
		if d != bulk && (m.unit.value == 0 || d == length || d == height || d == wingspan) {
			return d
		}
	}
	return bulk
}

// comparison reads a clause that sets the animal beside a quantity, an object or another animal.
func (s *shelf) comparison(rel relation, words []string) claim {
	if !slices.ContainsFunc(words, func(w string) bool { return w[0] <= '9' || s.plays("direction", w) }) {
		return nil
	}
	m := s.measure(words)
	d := m.dimension()
	if rel == livesIn && d == length && m.unit.value == 0 {
		d = lifespan
	}
	if rel != is && rel != can && rel != has && d != lifespan || m.direction == "" && !m.counted {
		return nil
	}
	if m.unit.value > 0 {
		if len(m.rest) > 0 || d == legs && !m.counted || rel == has && d == bulk {
			return nil
		}
		return func(c *Card) Answer {
			return compare(c.sizes.in(d), m.direction, m.number*m.unit.value, d == legs, 1.1)
		}
	}
	other, ok := s.objects[strings.Join(m.rest, " ")]
	kind := s.kind(m.rest)
	if !ok && kind != nil {
		other, ok = kind.sizes, true
	}
	if !ok || m.counted || len(m.named) == 0 || words[len(words)-1] != m.rest[len(m.rest)-1] {
		return nil
	}
	if d == bulk && other[weight] > 0 {
		d = weight
	}
	return func(c *Card) Answer {
		if c == kind {
			return answerOf(m.direction != "more" && m.direction != "less")
		}
		if d == weight && !slices.Contains(m.named, weight) {
			// Twice the weight looks only a quarter bigger.
			return compare(c.sizes[weight], m.direction, other[weight], false, 1.3)
		}
		return compare(c.sizes.in(d), m.direction, other.in(d), false, 1.1)
	}
}

// compare sets a beside b. Unless they are exact, it says Sometimes within a ratio of slack, since animals vary.
func compare(a float64, direction string, b float64, exact bool, slack float64) Answer {
	if a < 0 || b < 0 {
		return Unknown
	}
	ratio := max(a, b) / min(a, b)
	switch {
	case direction == "" || direction == "about":
		if exact {
			return answerOf(a == b)
		}
		wide := slack * slack * slack
		return max(answerOf(ratio <= wide), min(Sometimes, answerOf(ratio <= wide*wide)))
	case !exact && ratio < slack:
		return Sometimes
	case a == b:
		return answerOf(direction == "least" || direction == "most")
	}
	return answerOf(a > b == (direction == "more" || direction == "least"))
}

// A grade is a trait that follows from a size, as being huge does. It is Sometimes from one amount, and Yes from another.
type grade struct {
	*trait
	dimension      dimension
	sometimes, yes float64
	upTo           float64
}

func (g grade) of(c *Card) Answer {
	switch n := c.sizes.in(g.dimension); {
	case n < 0:
		return Unknown
	case min(g.yes, g.upTo) <= n && n <= max(g.yes, g.upTo):
		return Yes
	case min(g.yes, g.sometimes) <= n && n <= max(g.yes, g.sometimes):
		return Sometimes
	}
	return No
}

// middling is the share of its kind that a big animal may be smaller than.
const middling = 0.35

// ranks say in what an adjective compares an animal with its kind, and what share of the kind may go beyond it.
var ranks = map[string]struct {
	dimension   dimension
	sign, share float64
}{
	"big": {weight, 1, middling}, "huge": {weight, 1, middling / 2}, "biggest": {weight, 1, 0},
	"small": {weight, -1, middling}, "tiny": {weight, -1, middling / 2}, "smallest": {weight, -1, 0},
	"fastest": {speed, 1, 0}, "tallest": {height, 1, 0}, "longest": {length, 1, 0},
}

// amongKind reads "big rodent" and "biggest bird", which are measured against the kind's other animals.
func (s *shelf) amongKind(adjective string, kind *trait) claim {
	rank, ok := ranks[adjective]
	if !ok || len(kind.kind.parents) == 0 && rank.share > 0 {
		return nil
	}
	var others []float64
	isKind := func(g *Card) bool { return g.kinds[0] == kind || g == kind.kind }
	d, realAnimal := rank.dimension, s.groups["animal"]
	for _, c := range s.cards {
		if !c.group && c.sizes[d] > 0 && c.isA(realAnimal) && slices.ContainsFunc(c.lineage, isKind) {
			others = append(others, rank.sign*c.sizes[d])
		}
	}
	slices.Sort(others)
	return func(c *Card) Answer {
		if a := c.judge(kind); a != Yes || c.sizes[d] < 0 {
			return onlyNo(a == No)
		}
		all := float64(len(others))
		beyond := all - float64(sort.Search(len(others), func(i int) bool { return others[i] > rank.sign*c.sizes[d] }))
		if beyond <= rank.share*all {
			return Yes
		}
		// Those beyond it may be extinct, or its own breeds.
		return onlyNo(beyond > (rank.share+0.2)*all)
	}
}
