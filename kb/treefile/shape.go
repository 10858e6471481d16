package treefile

import (
	"errors"
	"fmt"

	"sshgames/kb"
)

// A shape follows nodes in preorder, and knows when they make a tree.
type shape struct {
	begun bool
	open  []openQuestion
}

type openQuestion struct {
	line    int
	text    string
	inARow  int // how often the path has just asked it, counting this time
	yesDone bool
}

func (s *shape) add(step kb.Step, line int) error {
	if s.begun && len(s.open) == 0 {
		return errors.New("the tree is already complete, and there is more after it")
	}
	s.begun = true
	if step.Question != "" {
		q := openQuestion{line: line, text: step.Question, inARow: 1}
		if above := s.last(); above != nil && above.text == q.text {
			q.inARow += above.inARow
		}
		s.open = append(s.open, q)
		return nil
	}
	for s.last() != nil && s.last().yesDone {
		s.open = s.open[:len(s.open)-1]
	}
	if q := s.last(); q != nil {
		q.yesDone = true
	}
	return nil
}

// last returns the question that the next node will be a branch of, or nil.
func (s *shape) last() *openQuestion {
	if len(s.open) == 0 {
		return nil
	}
	return &s.open[len(s.open)-1]
}

func (s *shape) finish() error {
	if !s.begun {
		return errors.New("there is no tree in the file")
	}
	if q := s.last(); q != nil {
		return fmt.Errorf("the tree ends too soon: %q on line %d lacks its %v branch", q.text, q.line, kb.ReplyOf(!q.yesDone))
	}
	return nil
}
