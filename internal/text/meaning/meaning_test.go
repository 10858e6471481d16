package meaning_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
)

func lines(t testing.TB, name string) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func indexOf(questions ...string) *meaning.Index {
	x := meaning.NewIndex()
	for i, q := range questions {
		x.Put(int32(i), q)
	}
	return x
}

func equallyKnown(int32) int { return 1 }

func TestSame(t *testing.T) {
	questions := lines(t, "questions.txt")
	x := indexOf(questions...)
	for typed, want := range map[string]string{
		"Is it kept as a pet?": "Do people keep it as a pet?", "is it a pet": "Do people keep it as a pet?",
		"Does it fly": "Can it fly?", "Is it able to fly?": "Can it fly?", "can it change color": "Can it change its colour?",
		"Is it striped?": "Does it have stripes?", "Is it furry?": "Does it have fur or hair?", "Has it got a beak": "Does it have a beak or a bill?",
		"Is it nocturnal?": "Does it mostly come out at night?", "Is it extinct?": "Has it died out?", "Is it a snake": "Is it a kind of snake?",
		"Can you ride it?": "Can people ride it?", "Is it a farm animal?": "Does it live on a farm?", "Is it a dog": "Is it in the dog family?",
		"Does it live in the ocean?": "Does it live in or by the sea?", "Is it an amphibian?": "Is it an amphibian, like a frog or a newt?",
		"Does it have 4 legs?": "Does it walk on four legs?", "Is it larger than a cat?": "Is it bigger than a house cat?",
		"Is it a predator?": "Does it catch other animals to eat?", "Is your animal a bird?": "Is it a bird?",
	} {
		if got := x.Same(typed); len(got) != 1 || questions[got[0]] != want {
			t.Errorf("%q is the same as %v, want %q", typed, got, want)
		}
	}
	for i, q := range questions {
		if got := x.Same(q); !slices.Equal(got, []int32{int32(i)}) {
			t.Errorf("%q is the same as %v, want only itself", q, got)
		}
		if got := x.Find(q, 1, equallyKnown); !slices.Equal(got, []int32{int32(i)}) {
			t.Errorf("%q finds %v, want itself", q, got)
		}
		if err := (text.Subject{}).CheckYesNo(q); err != nil {
			t.Errorf("%q: %v", q, err)
		}
	}
}

func TestNotSame(t *testing.T) {
	for _, pair := range [][2]string{
		{"Can it fly?", "Can't it fly?"}, {"Can it fly?", "Is it unable to fly?"}, {"Can it fly?", "Is it a fly?"},
		{"Does it have legs?", "Does it have no legs?"}, {"Does it have wings?", "Is it wingless?"}, {"Is it big?", "Is it small?"},
		{"Is it number 12?", "Is it number 13?"}, {"Does it have four legs?", "Does it have six legs?"}, {"Is it > 2 m?", "Is it < 2 m?"},
		{"Is it bigger than a cat?", "Is it bigger than a car?"}, {"Is it bigger than a cat?", "Is it smaller than a cat?"},
		{"Does it eat people?", "Do people eat it?"}, {"Does it hunt?", "Is it hunted?"}, {"Is it a fish?", "Does it eat fish?"},
		{"Is it black and white?", "Is it black or white?"}, {"Does it live in water?", "Does it live near water?"},
		{"Is it a cat?", "Is it like a cat?"}, {"¿Es un pato?", "¿Es un gato?"}, {"它会飞吗？", "它不会飞吗？"}, {"Is it?", "Does it?"},
		{"Is it 1 1?", "Is it 1?"}, {"Is it type A?", "Is it type?"}, {"Is it -5?", "Is it 5?"},
	} {
		if got := indexOf(pair[0]).Same(pair[1]); len(got) > 0 {
			t.Errorf("%q is taken for %q", pair[1], pair[0])
		}
		if gist := meaning.Gist(pair[0]); gist != "" && gist == meaning.Gist(pair[1]) {
			t.Errorf("%q has the gist of %q", pair[1], pair[0])
		}
	}
}

// Each line of phrasings.txt has what a player types, and a part of the question meant.
func TestFindPhrasings(t *testing.T) {
	questions := lines(t, "questions.txt")
	x := indexOf(questions...)
	for _, line := range lines(t, "phrasings.txt") {
		typed, part, _ := strings.Cut(line, " = ")
		var found []string
		for _, number := range x.Find(typed, 3, equallyKnown) {
			found = append(found, questions[number])
		}
		if len(found) == 0 || !strings.Contains(found[0], part) {
			t.Errorf("%q finds %q, want %q first", typed, found, part)
		}
	}
	for _, typed := range []string{"", "?", "is it a", "xyzzy", "does it eat pizza"} {
		if found := x.Find(typed, 3, equallyKnown); len(found) > 0 {
			t.Errorf("%q finds %q", typed, questions[found[0]])
		}
	}
}

func TestFindInOtherLanguages(t *testing.T) {
	x := indexOf("¿Vive en el océano?", "Hat es Flügel?", "Оно умеет летать?", "它会飞吗？")
	for want, typed := range []string{"oceano", "flüg", "лета", "飞"} {
		if got := x.Find(typed, 5, equallyKnown); !slices.Equal(got, []int32{int32(want)}) {
			t.Errorf("%q finds %v, want %d", typed, got, want)
		}
	}
}

func TestFindPrefersWellKnownQuestions(t *testing.T) {
	x := indexOf("Is its tail curly?", "Is its tail long?")
	if got := x.Find("tail", 2, func(number int32) int { return 100 * int(number) }); !slices.Equal(got, []int32{1, 0}) {
		t.Errorf("found %v", got)
	}
}

func BenchmarkIndex(b *testing.B) {
	questions := lines(b, "questions.txt")
	for i := range 70_000 {
		questions = append(questions, fmt.Sprintf("%s near place %d?", strings.TrimSuffix(questions[i%200], "?"), i))
	}
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			indexOf(questions...)
		}
	})
	x := indexOf(questions...)
	b.Run("find", func(b *testing.B) {
		for b.Loop() {
			x.Find("does it live near a big river or pl", 5, equallyKnown)
		}
	})
	b.Run("same", func(b *testing.B) {
		for b.Loop() {
			x.Same("Is it kept as a pet?")
		}
	})
}
