package terminal

import (
	"io"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// A timesheet is a client and a model, which notes each key and the bounds of each piece of work.
type timesheet struct {
	bare
	io.Reader
	working bool
	notes   string
}

func (s *timesheet) Begin() bool {
	s.working, s.notes = true, s.notes+"("
	return true
}

func (s *timesheet) End() bool {
	was := s.working
	if was {
		s.working, s.notes = false, s.notes+")"
	}
	return was
}

func (s *timesheet) Write(p []byte) (int, error) {
	s.notes += "W"
	return len(p), nil
}

func (s *timesheet) Draw(buf []byte) Frame { return Frame{Text: append(buf, s.notes...)} }

func (s *timesheet) Update(msg tea.Msg) bool {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		s.notes += key.Text
	}
	return false
}

func TestEachKeyIsAPieceOfWorkAndNoWriteIs(t *testing.T) {
	s := &timesheet{Reader: strings.NewReader("abc")}
	err := Run(t.Context(), s, s, &Window{MaxWidth: 80, MaxHeight: 24})
	if want := "W()W(a)(b)(c)WW"; err != nil || s.notes != want {
		t.Errorf("%v and %s, want %s", err, s.notes, want)
	}
}
