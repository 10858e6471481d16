package kb

import (
	"cmp"
	"math"
	"slices"
)

// maxPathEvidence is how much of a leaf's path counts as evidence. It keeps a
// degenerate tree from taking memory by the square of its size.
const maxPathEvidence = 64

// A cell is what is known about one animal and one question. Cells lie in their
// question's slice, which the guesser reads straight through, and only pairs
// that somebody answered have one.
type cell struct {
	animal  int32
	yes, no uint32 // from games; stored
	// What the tree and the lessons say. It is derived again on each load, so
	// removing a lesson removes its weight.
	taughtYes, taughtNo uint16
}

// A cellRef finds an animal's cell: questions[question].cells[index].
type cellRef struct{ question, index int32 }

func (c *cell) counts() (yes, no float64) {
	return float64(c.yes) + float64(c.taughtYes), float64(c.no) + float64(c.taughtNo)
}

func (a *animal) findCell(question int32) (int, bool) {
	return slices.BinarySearchFunc(a.cells, question, func(r cellRef, q int32) int { return cmp.Compare(r.question, q) })
}

func (k *knowledge) cell(animal, question int32) *cell {
	a := &k.animals[animal]
	if i, ok := a.findCell(question); ok {
		return &k.questions[question].cells[a.cells[i].index]
	}
	return nil
}

// add adds the counts in more, which must not all be zero, to its animal's cell.
func (k *knowledge) add(question int32, more cell) {
	a, q := &k.animals[more.animal], &k.questions[question]
	defer k.reassess(more.animal)
	a.heard += int(more.yes) + int(more.no)
	i, found := a.findCell(question)
	if !found {
		a.cells = slices.Insert(a.cells, i, cellRef{question, int32(len(q.cells))})
		q.cells = append(q.cells, more)
		k.summarise(q, &more, +1)
		return
	}
	c := &q.cells[a.cells[i].index]
	k.summarise(q, c, -1)
	c.yes, c.no = c.yes+more.yes, c.no+more.no
	c.taughtYes += min(more.taughtYes, math.MaxUint16-c.taughtYes)
	c.taughtNo += min(more.taughtNo, math.MaxUint16-c.taughtNo)
	k.summarise(q, c, +1)
}

// summarise adds a cell to the running sums, or with a sign of -1 takes it out.
func (k *knowledge) summarise(q *question, c *cell, sign int) {
	yes, no := c.counts()
	q.yesSum += float64(sign) * yes / (yes + no)
	if all, fewer := int(c.yes)+int(c.no), int(min(c.yes, c.no)); all >= 10 && 4*fewer <= all {
		k.settled += sign * all
		k.dissent += sign * fewer
	}
}

func (k *knowledge) addTaught(animal, question int32, yes bool) {
	if yes {
		k.add(question, cell{animal: animal, taughtYes: 1})
	} else {
		k.add(question, cell{animal: animal, taughtNo: 1})
	}
}

// addLesson notes a lesson about a known animal.
func (k *knowledge) addLesson(l Lesson) {
	k.lessons = append(k.lessons, l)
	id, _ := k.findAnimal(l.Animal)
	question := k.internQuestion(l.Question)
	k.addTaught(id, question, l.Yes)
	if rival, ok := k.findAnimal(l.Rival); ok {
		k.addTaught(rival, question, !l.Yes)
	}
	if l.NewAnimal {
		k.animals[id].Teacher, k.animals[id].taughtAt = l.Teacher, l.At
		k.taught[l.Teacher.ID] = append(k.taught[l.Teacher.ID], id)
	}
}

// addOutcome counts a game. It returns what it counted, in the stored spellings
// and without anything that is not known.
func (k *knowledge) addOutcome(o Outcome) Outcome {
	counted := Outcome{Won: o.Won}
	k.games++
	k.won += count(o.Won)
	id, ok := k.findAnimal(o.Animal)
	if !ok {
		return counted
	}
	a := &k.animals[id]
	a.Games++
	a.Guessed += count(o.Won)
	k.reassess(id)
	counted.Animal = a.Name
	for question, reply := range k.replies(o.Answers) {
		if reply != NotSure {
			k.add(question, cell{animal: id, yes: uint32(count(reply == Yes)), no: uint32(count(reply == No))})
			counted.Answers = append(counted.Answers, Answer{k.questions[question].text, reply})
		}
	}
	return counted
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
