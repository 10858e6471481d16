package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestClean(t *testing.T) {
	for in, want := range map[string]string{
		"  sea \t lion\r\n":                "sea lion",
		"\x1b[31mred\x1b[0m fox":           "red fox",
		"\x1b]0;title\x07owl":              "owl",
		"c\u202ea\u200bt\u2066\x00\x7f":    "cat",
		"c\u200dat\u009b\xff":              "cat",
		"e\u0301meu":                       "émeu",
		"خرس\u200cها":                      "خرس\u200cها",
		"\u3164\u2800":                     "",
		"x" + strings.Repeat("\u0338", 99): "x" + strings.Repeat("\u0338", maxMarks),
	} {
		if got := Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestSpellingsOfOneAnimalShareAKey(t *testing.T) {
	for _, in := range []string{"An Elephant ", "ELEPHANT", "the elephant", "ｅｌｅｐｈａｎｔ"} {
		if name, err := Animal(in); err != nil || Key(name) != "elephant" {
			t.Errorf("Animal(%q) = %q, %v", in, name, err)
		}
	}
	if Key("Кошка") != Key("кошка") {
		t.Error("case matters in Cyrillic")
	}
}

func TestLimitsCountCharacters(t *testing.T) {
	for _, c := range []struct {
		field func(string) (string, error)
		limit int
	}{{Animal, MaxAnimal}, {Question, MaxQuestion}, {Chat, MaxChat}} {
		if _, err := c.field(strings.Repeat("象", c.limit)); err != nil {
			t.Errorf("%d characters: %v", c.limit, err)
		}
		for _, bad := range []string{strings.Repeat("象", c.limit+1), "", " \x1b[1m "} {
			if _, err := c.field(bad); err == nil {
				t.Errorf("%q was accepted with a limit of %d", bad, c.limit)
			}
		}
	}
}

func TestADamagedCharacterAloneIsNoName(t *testing.T) {
	if name, err := Animal("\ufffd"); err == nil {
		t.Errorf("%+q was accepted", name)
	}
}

func TestQuestionGetsCapitalAndMark(t *testing.T) {
	for in, want := range map[string]string{
		"does it eat leaves": "Does it eat leaves?",
		"Is it big.":         "Is it big?",
		"оно летает?":        "Оно летает?",
		"会飞吗？":               "会飞吗？",
	} {
		if got, err := Question(in); err != nil || got != want {
			t.Errorf("Question(%q) = %q, %v; want %q", in, got, err, want)
		}
	}
}

func TestArticles(t *testing.T) {
	for _, want := range []string{"a zebra", "an owl", "a unicorn", "a ewe", "an urchin", "an Emu", "an émeu",
		"an hourglass dolphin", "a European bison", "an x-ray tetra", "an umbrella bird", "a 猫", "an onager"} {
		_, name, _ := strings.Cut(want, " ")
		if got := A(name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzClean(f *testing.F) {
	for _, seed := range []string{"An Elephant ", "\x1b[1mx\u202e", "a\u200d\u0301", strings.Repeat("q", MaxQuestion)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, in string) {
		out := Clean(in)
		if !utf8.ValidString(out) || strings.ContainsFunc(out, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Fatalf("Clean(%q) = %q", in, out)
		}
		if again := Clean(out); again != out {
			t.Fatalf("Clean(%+q) = %+q, then %+q", in, out, again)
		}
		// What was accepted once must come back from a file unchanged.
		if name, err := Animal(in); err == nil {
			if again, err := Animal(name); err != nil || again != name || Key(name) == "" {
				t.Fatalf("Animal(%+q) = %+q, then %+q, %v", in, name, again, err)
			}
		}
		if q, err := Question(in); err == nil {
			if again, err := StoredQuestion(q); err != nil || again != q {
				t.Fatalf("Question(%+q) = %+q, then %+q, %v", in, q, again, err)
			}
		}
	})
}
