package visit

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb"
)

// The functions here edit a snapshot, for kb's Rewrite, which checks the result.

func hasAnimal(s *kb.Snapshot, name string) bool {
	return slices.ContainsFunc(s.Tree, func(step kb.Step) bool { return step.Animal != "" && text.Same(step.Animal, name) })
}

func needAnimal(s *kb.Snapshot, name string) error {
	if !hasAnimal(s, name) {
		return fmt.Errorf("there is no animal %q", name)
	}
	return nil
}

// animalTexts and questionTexts list every place where such a text stands.
func animalTexts(s *kb.Snapshot) (all []*string) {
	for i := range s.Tree {
		all = append(all, &s.Tree[i].Animal)
	}
	for i := range s.Lessons {
		all = append(all, &s.Lessons[i].Animal, &s.Lessons[i].Rival)
	}
	for i := range s.Animals {
		all = append(all, &s.Animals[i].Name)
	}
	for i := range s.Evidence {
		all = append(all, &s.Evidence[i].Animal)
	}
	return all
}

func questionTexts(s *kb.Snapshot) (all []*string) {
	for i := range s.Tree {
		all = append(all, &s.Tree[i].Question)
	}
	for i := range s.Lessons {
		all = append(all, &s.Lessons[i].Question)
	}
	for i := range s.Evidence {
		all = append(all, &s.Evidence[i].Question)
	}
	return all
}

// replace changes every spelling of one text, and reports whether there was any.
func replace(texts []*string, old, replacement string) (found bool) {
	key := text.Key(old)
	for _, t := range texts {
		if *t != "" && text.Key(*t) == key {
			*t, found = replacement, true
		}
	}
	return found
}

func renameAnimal(s *kb.Snapshot, old, name string) error {
	if !text.Same(old, name) && hasAnimal(s, name) {
		return fmt.Errorf("there is already an animal %q; merge them instead", name)
	}
	if err := needAnimal(s, old); err != nil {
		return err
	}
	replace(animalTexts(s), old, name)
	return nil
}

func rewordQuestion(s *kb.Snapshot, old, wording string) error {
	texts := questionTexts(s)
	// Two questions on one path that became one could cut leaves off.
	if !text.Same(old, wording) && slices.ContainsFunc(texts, func(t *string) bool { return text.Same(*t, wording) }) {
		return fmt.Errorf("there is already a question %q", wording)
	}
	if !replace(texts, old, wording) {
		return fmt.Errorf("there is no question %q", old)
	}
	return nil
}

// prune returns the tree without the leaves that drop picks. A question that is
// left with one branch gives way to it, so every answer that led to a remaining
// leaf still does.
func prune(tree []kb.Step, drop func(animal string, path []kb.Answer) bool) []kb.Step {
	keep, next := make([]bool, len(tree)), 0
	var visit func(path []kb.Answer) (anyKept bool)
	visit = func(path []kb.Answer) bool {
		i, step := next, tree[next]
		if next++; step.Animal != "" {
			keep[i] = !drop(step.Animal, path)
			return keep[i]
		}
		yes := visit(append(path, kb.Answer{Question: step.Question, Reply: kb.Yes}))
		no := visit(append(path, kb.Answer{Question: step.Question, Reply: kb.No}))
		keep[i] = yes && no
		return yes || no
	}
	visit(nil)
	var kept []kb.Step
	for i, step := range tree {
		if keep[i] {
			kept = append(kept, step)
		}
	}
	return kept
}

// forget removes animals, given by key, with their lessons and evidence, and any
// other lessons that also picks. A question that those lessons brought goes too,
// unless the tree or another lesson needs it; such questions are returned.
func forget(s *kb.Snapshot, animals map[string]bool, also func(kb.Lesson) bool) (needed []string, err error) {
	gone := func(name string) bool { return animals[text.Key(name)] }
	if s.Tree = prune(s.Tree, func(name string, _ []kb.Answer) bool { return gone(name) }); len(s.Tree) == 0 {
		return nil, errors.New("that would leave no animal at all")
	}
	brought := map[string]bool{}
	s.Lessons = slices.DeleteFunc(s.Lessons, func(l kb.Lesson) bool {
		drop := gone(l.Animal) || also(l)
		if drop && l.NewQuestion {
			brought[text.Key(l.Question)] = true
		}
		return drop
	})
	need := func(question string) bool {
		key := text.Key(question)
		if !brought[key] {
			return false
		}
		delete(brought, key)
		needed = append(needed, question)
		return true
	}
	for i := range s.Lessons {
		l := &s.Lessons[i]
		if l.NewQuestion = need(l.Question) || l.NewQuestion; gone(l.Rival) {
			l.Rival = ""
		}
	}
	for _, step := range s.Tree {
		need(step.Question)
	}
	s.Animals = slices.DeleteFunc(s.Animals, func(a kb.Animal) bool { return gone(a.Name) })
	s.Evidence = slices.DeleteFunc(s.Evidence, func(e kb.Evidence) bool { return gone(e.Animal) || brought[text.Key(e.Question)] })
	return needed, nil
}

func removeAnimal(s *kb.Snapshot, name string) error {
	if err := needAnimal(s, name); err != nil {
		return err
	}
	_, err := forget(s, map[string]bool{text.Key(name): true}, func(kb.Lesson) bool { return false })
	return err
}

// mergeAnimals removes a duplicate's leaves, and gives all that was known of it to
// the animal to keep. If the two are one name, its first leaf stays.
func mergeAnimals(s *kb.Snapshot, duplicate, keep string) error {
	for _, name := range []string{duplicate, keep} {
		if err := needAnimal(s, name); err != nil {
			return err
		}
	}
	keep = s.Tree[slices.IndexFunc(s.Tree, func(step kb.Step) bool { return text.Same(step.Animal, keep) })].Animal
	spare := text.Same(duplicate, keep)
	s.Tree = prune(s.Tree, func(name string, path []kb.Answer) bool {
		if !text.Same(name, duplicate) {
			return false
		}
		if spare {
			spare = false
			return false
		}
		for _, a := range path {
			e := kb.Evidence{Animal: keep, Question: a.Question, Yes: 1}
			if a.Reply == kb.No {
				e.Yes, e.No = 0, 1
			}
			s.Evidence = append(s.Evidence, e)
		}
		return true
	})
	for i, l := range s.Lessons {
		s.Lessons[i].NewAnimal = l.NewAnimal && (text.Same(l.Animal, keep) || !text.Same(l.Animal, duplicate))
	}
	replace(animalTexts(s), duplicate, keep)
	s.Lessons = slices.DeleteFunc(s.Lessons, func(l kb.Lesson) bool { return text.Same(l.Animal, l.Rival) && !l.NewAnimal })
	return nil
}

// An Undoing is what undoing one teacher comes to.
type Undoing struct {
	Lessons int
	Animals []string // removed
	Shared  []string // animals that stay, because others taught about them too
	Needed  []string // questions that stay, because others' lessons need them
}

func undoTeacher(s *kb.Snapshot, teacherID string) (u Undoing, err error) {
	theirs := func(l kb.Lesson) bool { return l.Teacher.ID == teacherID }
	animals := map[string]bool{}
	for i, l := range s.Lessons {
		switch key := text.Key(l.Animal); {
		case theirs(l):
			u.Lessons++
			animals[key] = animals[key] || l.NewAnimal
		case animals[key]:
			animals[key], s.Lessons[i].NewAnimal = false, true
			u.Shared = append(u.Shared, l.Animal)
		}
	}
	for _, l := range s.Lessons {
		if l.NewAnimal && animals[text.Key(l.Animal)] {
			u.Animals = append(u.Animals, l.Animal)
		}
	}
	u.Needed, err = forget(s, animals, theirs)
	return u, err
}
