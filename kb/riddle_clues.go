package kb

import "slices"

// A Clue is something that has been said about an animal which is yet to be named:
// either an answer as a [Portrait] has it, or that a guess was wrong.
type Clue struct {
	Question string
	Fact     Fact // NoFact if the question got no answer
	Missed   string
}

const (
	// An animal keeps this much of its weight when a clue contradicts it, and this
	// much when only one of the two says that people disagree.
	afterContradiction, afterNuance = 0.05, 0.4
	// maxSuspected bounds the animals that are looked at to choose questions.
	maxSuspected = 256
)

// Narrow returns how many well-known animals there are, and then how many would have
// given the same answers up to each clue.
func (b *Base) Narrow(clues []Clue) []int {
	b.mu.RLock()
	defer b.mu.RUnlock()
	left := slices.Clone(b.k.household())
	counts := []int{len(left)}
	for _, clue := range clues {
		fit := b.k.fitTo(clue)
		left = slices.DeleteFunc(left, func(a *animal) bool { return fit(a) < 1 })
		counts = append(counts, len(left))
	}
	return counts
}

// fitTo returns a measure, from 0 to 1, of how well an animal agrees with a clue.
func (k *knowledge) fitTo(clue Clue) func(*animal) float64 {
	q, missed := k.question(clue.Question), k.exactly(clue.Missed)
	return func(a *animal) float64 {
		if a == missed {
			return 0
		}
		if q == nil || clue.Fact == NoFact {
			return 1
		}
		switch own := a.says(q); {
		case own == NoFact, own == clue.Fact:
			return 1
		case own == Disputed, clue.Fact == Disputed:
			return afterNuance
		}
		return afterContradiction
	}
}

// A candidate is an animal with how well it fits all the clues.
type candidate struct {
	*animal
	weight float64
}

// Ideas returns at most limit new questions that divide the well-known animals which
// fit the clues. Each is the best to follow those before it, so they differ in subject.
func (b *Base) Ideas(clues []Clue, limit int) (ideas []string) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	k := b.k
	used := map[*question]bool{}
	for _, clue := range clues {
		used[k.question(clue.Question)] = true
	}
	groups := [][]candidate{k.candidates(clues)}
	scales := newScales(groups[0])
	for len(ideas) < limit {
		q := k.bestDivider(groups, used, scales)
		if q == nil {
			break
		}
		ideas, used[q] = append(ideas, q.text), true
		groups = divide(groups, q)
	}
	return ideas
}

func (k *knowledge) candidates(clues []Clue) (all []candidate) {
	known := k.household()
	all = make([]candidate, 0, min(len(known), maxSuspected+1))
	for i := 0; i < len(known); i += 1 + len(known)/(maxSuspected+1) {
		all = append(all, candidate{known[i], 1})
	}
	for _, clue := range clues {
		fit := k.fitTo(clue)
		for i := range all {
			all[i].weight *= fit(all[i].animal)
		}
	}
	return slices.DeleteFunc(all, func(c candidate) bool { return c.weight == 0 })
}

// scales weigh how each question divides the candidates.
type scales struct {
	sides []float64 // by verdict, for one group; all zero between groups
	gains []float64 // by question, over all groups
}

func newScales(all []candidate) scales {
	questions := 0
	for _, c := range all {
		if n := len(c.verdicts); n > 0 {
			questions = max(questions, int(c.verdicts[n-1])/2+1)
		}
	}
	return scales{make([]float64, 2*questions), make([]float64, questions)}
}

func (s scales) weigh(group []candidate) {
	var total float64
	for _, c := range group {
		total += c.weight
		for _, v := range c.verdicts {
			s.sides[v] += c.weight
		}
	}
	for i := range s.gains {
		if both := s.sides[verdictOf(i, true)] * s.sides[verdictOf(i, false)]; both > 0 {
			s.gains[i] += both / total
		}
	}
	clear(s.sides)
}

// bestDivider returns the question that splits the groups most evenly, or nil. One
// on which people slip counts for less, since its answer misleads them too.
func (k *knowledge) bestDivider(groups [][]candidate, used map[*question]bool, s scales) (best *question) {
	clear(s.gains)
	for _, group := range groups {
		s.weigh(group)
	}
	var most float64
	for i, gain := range s.gains {
		q := k.questions[i]
		if gain <= most || used[q] {
			continue
		}
		falseYes, falseNo := k.slips(q)
		if gain *= 1 - falseYes - falseNo; gain > most {
			best, most = q, gain
		}
	}
	return best
}

// divide splits each group into those of which q is true and the rest. No group is empty.
func divide(groups [][]candidate, q *question) (parts [][]candidate) {
	for _, group := range groups {
		var yes, rest []candidate
		for _, c := range group {
			if c.says(q) == Surely {
				yes = append(yes, c)
			} else {
				rest = append(rest, c)
			}
		}
		parts = append(parts, yes, rest)
	}
	return slices.DeleteFunc(parts, func(part []candidate) bool { return len(part) == 0 })
}

// MatchQuestion returns the question that a few words ask, if there is one that can
// be answered in their place. It is stricter than [Base.FindQuestions], which also
// finds opposites and near misses, and more lenient than [Base.SameQuestion].
func (b *Base) MatchQuestion(words string) (string, bool) {
	if same, ok := b.SameQuestion(words); ok {
		return same, true
	}
	k := b.indexed()
	b.mu.RLock()
	defer b.mu.RUnlock()
	index, ok := k.meanings.index.Match(words, func(index int32) int { return k.questions[index].ownCount })
	if !ok {
		return "", false
	}
	return k.questions[index].text, true
}
