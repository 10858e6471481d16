package knowledge

import (
	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// Rename gives an animal a name that is free, and retires the old one.
func (k *Knowledge) Rename(a *Animal, name string) {
	if other := k.otherNames[text.Squash(name)]; other != nil {
		k.RemoveOtherName(other)
	}
	k.Retire(terms.NameDigest(a.Name), Successor{Animal: a})
	if q, other := k.Question(Naming(a.Name)), k.Question(Naming(name)); q != nil && (other == nil || other == q) {
		k.setWording(q, Naming(name))
	}
	k.unname(a)
	a.Name, a.Key = name, text.Key(name)
	k.name(a)
	for _, leaf := range a.Leaves {
		leaf.measureUp() // Its fork sets it aside only under the name that it has.
	}
	k.Unsaved.Animals.Add(a)
	k.unspell(a.Leaves)
	for _, l := range k.Lessons {
		k.unspellLesson(l, l.Animal == a, &l.Spelling.Animal)
		k.unspellLesson(l, l.Rival == a, &l.Spelling.Rival)
	}
}

// unspell has nodes use the usual spelling of their text.
func (k *Knowledge) unspell(nodes []*Node) {
	for _, n := range nodes {
		if n.Spelling != "" {
			n.Spelling = ""
			k.Unsaved.Nodes[n.Row] = n
		}
	}
}

func (k *Knowledge) unspellLesson(l *Lesson, concerned bool, spelling *string) {
	if concerned && *spelling != "" {
		*spelling = ""
		k.Unsaved.Lessons.Add(l)
	}
}

// Reword gives a question a wording that is free, and retires the old one.
func (k *Knowledge) Reword(q *Question, wording string) {
	k.Retire(terms.WordingDigest(q.Text), Successor{Question: q})
	k.setWording(q, wording)
}

func (k *Knowledge) setWording(q *Question, wording string) {
	k.unword(q)
	q.Text, q.Key = wording, text.Key(wording)
	k.word(q)
	k.unspell(q.Forks)
	for _, fork := range q.Forks {
		fork.measureUp()
	}
	for _, l := range k.Lessons {
		k.unspellLesson(l, l.Question == q, &l.Spelling.Question)
	}
}

// DropAnimal marks as removed an animal that has no leaves, lessons, tallies, kinds or other names left.
func (k *Knowledge) DropAnimal(a *Animal) {
	a.SetParent(nil)
	k.unname(a)
	a.Removed = true
	k.Unsaved.Animals.Add(a)
}

// DropQuestion marks as removed a question that no fork, lesson or tally uses.
func (k *Knowledge) DropQuestion(q *Question) {
	k.unword(q)
	q.Removed = true
}
