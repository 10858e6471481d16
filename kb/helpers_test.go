package kb_test

import (
	"errors"
	"log/slog"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"sshgames/kb"
)

var when = time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)

// A base is a knowledge base on a real file, with what it has logged.
type base struct {
	*kb.Base
	tb   testing.TB
	path string
	log  *strings.Builder
}

func tempPath(tb testing.TB) string { return filepath.Join(tb.TempDir(), "animal.db") }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func open(tb testing.TB, path string) base {
	tb.Helper()
	log := new(strings.Builder)
	b, err := kb.Open(path, kb.Options{Log: slog.New(slog.NewTextHandler(log, nil))})
	must(tb, err)
	tb.Cleanup(func() { _ = b.Close() })
	return base{b, tb, path, log}
}

func openWith(tb testing.TB, s kb.Snapshot) base {
	tb.Helper()
	path := tempPath(tb)
	must(tb, kb.Write(tb.Context(), path, s))
	return open(tb, path)
}

// reopen closes the base, and fails unless the file then holds just what was in memory.
func (b base) reopen() base {
	b.tb.Helper()
	want, stats := b.Snapshot(), b.Stats()
	must(b.tb, b.Close())
	again := open(b.tb, b.path)
	if got := again.Snapshot(); !reflect.DeepEqual(got, want) || again.Stats() != stats {
		b.tb.Fatalf("after reopening:\n got %+v %+v\nwant %+v %+v", got, again.Stats(), want, stats)
	}
	return again
}

// teach teaches an animal of which only the listed questions are true, the first
// being its own. It tries again whenever somebody else gets in first.
func (b base) teach(animal string, truths ...string) error { return b.teachAs("t", animal, truths...) }

func (b base) teachAs(id, animal string, truths ...string) error {
	var answers []kb.Answer
	for {
		step := b.Place(answers)
		if step.Question != "" {
			answers = append(answers, answer(step.Question, truths))
			continue
		}
		lesson := kb.Lesson{Animal: animal, Rival: step.Animal, Question: truths[0], Yes: true, Teacher: kb.Teacher{ID: id, Name: "teacher"}, At: when}
		if _, err := b.Teach(b.tb.Context(), lesson, answers); !errors.Is(err, kb.ErrMoved) {
			return err
		}
	}
}

func answer(question string, truths []string) kb.Answer {
	for _, truth := range truths {
		if truth == question {
			return kb.Answer{Question: question, Reply: kb.Yes}
		}
	}
	return kb.Answer{Question: question, Reply: kb.No}
}

// play plays one game, and returns its trail and whether the server won.
func (b base) play(animal string, guesses int, reply func(question string) kb.Reply) (trail kb.Trail, won bool) {
	for {
		switch step := b.Next(trail, guesses); {
		case step.Question != "":
			trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: reply(step.Question)})
		case step.Animal == animal || step.Animal == "":
			return trail, step.Animal == animal
		default:
			trail.Missed = append(trail.Missed, step.Animal)
		}
	}
}

func (b base) guesses(animal string, guesses int, truths ...string) bool {
	_, won := b.play(animal, guesses, func(q string) kb.Reply { return answer(q, truths).Reply })
	return won
}

// A leaf is an animal with the answers that lead to it.
type leaf struct {
	animal string
	path   []kb.Answer
}

func leaves(tree []kb.Step) []leaf {
	var all []leaf
	var path []kb.Answer
	for _, step := range tree {
		if step.Question != "" {
			path = append(path, kb.Answer{Question: step.Question, Reply: kb.Yes})
			continue
		}
		all = append(all, leaf{step.Animal, append([]kb.Answer(nil), path...)})
		for len(path) > 0 && path[len(path)-1].Reply == kb.No {
			path = path[:len(path)-1]
		}
		if len(path) > 0 {
			path[len(path)-1].Reply = kb.No
		}
	}
	return all
}

// reply answers by the leaf's path, and otherwise as told.
func (l leaf) reply(otherwise func() kb.Reply) func(string) kb.Reply {
	return func(question string) kb.Reply {
		for _, a := range l.path {
			if a.Question == question {
				return a.Reply
			}
		}
		return otherwise()
	}
}
