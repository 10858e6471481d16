package kb_test

import (
	"log/slog"
	"path/filepath"
	"slices"
	"testing"

	"sshgames/kb"
)

func TestQuestionsAreFoundAsTheyComeAndGo(t *testing.T) {
	b, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = b.Close() })
	expect := func(typed string, want ...string) {
		t.Helper()
		if got := b.FindQuestions(typed, 5); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
		if got, ok := b.SameQuestion(typed); ok != (len(want) > 0) || ok && got != want[0] {
			t.Errorf("%q is the same as %q, want %q", typed, got, want)
		}
	}
	expect("does it fly")

	lesson := kb.Lesson{Animal: "owl", Rival: "dog", Question: "Can it fly?", Yes: true, Teacher: kb.Teacher{ID: "ann"}}
	if _, err := b.Teach(t.Context(), lesson, nil); err != nil {
		t.Fatal(err)
	}
	expect("does it fly", "Can it fly?")

	if err := b.RewordQuestion(t.Context(), "Can it fly?", "Does it have wings?"); err != nil {
		t.Fatal(err)
	}
	expect("does it fly")
	expect("is it winged", "Does it have wings?")

	if _, err := b.Undo(t.Context(), kb.Culprit{TeacherID: "ann"}); err != nil {
		t.Fatal(err)
	}
	expect("is it winged")
}
