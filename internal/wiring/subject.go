package wiring

import (
	"cmp"
	"errors"
	"fmt"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/starter"
)

// firstTree returns the tree that the flags would begin.
func (s *Service) firstTree() (kb.Snapshot, error) {
	c := s.settings
	subject, err := c.Of(text.Subject{Proper: text.LooksProper(c.First)})
	switch {
	case err != nil:
		return kb.Snapshot{}, err
	case c.Starter:
		return starter.Snapshot()
	case c.First == "" && !subject.IsAnimals():
		return kb.Snapshot{}, fmt.Errorf("a new tree of %s needs one to begin with: add --first NAME", subject.Many())
	}
	first, err := subject.Name(cmp.Or(c.First, "dog"))
	if err != nil {
		return kb.Snapshot{}, fmt.Errorf("--first: %w", err)
	}
	return kb.Snapshot{Subject: subject, Tree: []kb.Step{{Animal: first}}}, nil
}

// checkSubjectFlags refuses flags that contradict each other.
func (s *Service) checkSubjectFlags() error {
	subject, err := s.settings.Of(text.Subject{})
	if s.settings.Starter && (subject != text.Subject{} || s.settings.First != "") {
		return errors.New("--starter begins with the built-in animals, so it cannot go with --subject, --first or --proper-names")
	}
	return err
}

// checkSubject refuses flags that contradict the tree. Its first leaf may since have been renamed or removed.
func (s *Service) checkSubject() error {
	have := s.animals.Subject()
	if s.settings.Starter && !have.IsAnimals() {
		return fmt.Errorf("the tree in %s is about %s; leave out --starter", s.dir, have.Many())
	}
	return s.settings.Fits(have)
}
