package knowledge

// A Plan is a lesson with all that it will change. Its new animal and question are
// not part of the knowledge until it is learnt.
type Plan struct {
	Lesson  *Lesson
	Split   Split     // if the animal is new
	Parent  *Animal   // of a new animal, if any
	Naming  *Question // a new one that sets the animal aside, if any
	LastRow int64
}

// NextRow reserves a row number, which is used up only if the plan is learnt.
func (p *Plan) NextRow() int64 {
	p.LastRow++
	return p.LastRow
}

// A Split is a node giving way to a question, which tells a new animal from those at
// or under the node. It is planned, then saved, and only then applied.
type Split struct {
	At                  *Node
	Animal              *Animal
	Question            *Question
	Yes                 bool // the answer for the new animal
	AnimalRow, MovedRow int64
}

func (k *Knowledge) applySplit(s Split) {
	fork := &Node{Question: s.Question}
	k.takePlace(fork, s.At)
	added := &Node{Parent: fork, Animal: s.Animal, Row: s.AnimalRow}
	s.At.Parent, s.At.Row = fork, s.MovedRow
	fork.Yes, fork.No = added, s.At
	if !s.Yes {
		fork.Yes, fork.No = fork.No, fork.Yes
	}
	s.Question.Forks = append(s.Question.Forks, fork)
	s.Animal.Leaves = append(s.Animal.Leaves, added)
	added.measure(false)
	fork.measureUp()
}

// Learn applies a plan that has been saved.
func (k *Knowledge) Learn(p *Plan) {
	l := p.Lesson
	k.LastRow = p.LastRow
	if l.NewQuestion {
		k.AddQuestion(l.Question)
	}
	if p.Naming != nil {
		k.AddQuestion(p.Naming)
	}
	if l.NewAnimal {
		k.AddAnimal(l.Animal).SetParent(p.Parent)
	}
	k.AddLesson(l)
	if l.NewAnimal {
		k.applySplit(p.Split)
	}
}
