package settings

import (
	"cmp"
	"fmt"

	"sshgames/internal/text"
)

// Topic says what a new or imported tree is about.
type Topic struct {
	Subject     string `placeholder:"NOUN" help:"What a new tree is about, in the singular, such as plant. The tree remembers it."`
	ProperNames *bool  `negatable:"" help:"Whether its names go without \"a\" and \"the\". The default is yes if --first, or most of an import's names, begin with a capital."`
}

// Of returns a subject with what the flags say in place of its own.
func (t Topic) Of(s text.Subject) (text.Subject, error) {
	if t.ProperNames != nil {
		s.Proper = *t.ProperNames
	}
	return text.NewSubject(cmp.Or(t.Subject, s.One()), s.Proper)
}

// Fits refuses flags that contradict the subject of a tree.
func (t Topic) Fits(have text.Subject) error {
	const remedy = "leave the flag out, or begin another tree in another --data folder"
	want, err := t.Of(have)
	switch {
	case err != nil:
		return err
	case !text.Same(want.Noun, have.Noun):
		return fmt.Errorf("the tree is about %s, and --subject says %s; %s", have.Many(), want.One(), remedy)
	case want.Proper != have.Proper:
		return fmt.Errorf("the tree says %q, which --proper-names or --no-proper-names contradicts; %s", "Is it "+have.A("NAME")+"?", remedy)
	}
	return nil
}
