package command

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/text"
)

// heard runs a line against stand-ins for the moderators' powers, and returns what reached them.
func heard(line string) (got []string, err error) {
	two := func(a, b string) (string, error) { got = []string{a, b}; return "", nil }
	one := func(a string) (string, error) { got = []string{a}; return "", nil }
	c := &call{out: io.Discard, args: split(line)}
	err = c.dispatch(set{commands: []command{
		{"one TEXT [--json]", "", onOne(one)},
		{"pair OLD = NEW", "", onPair(two)},
		{"ban PLAYER [REASON]", "", onTarget(two)},
		{"undo PLAYER [--since TIME]", "", func(c *call) error { got = []string{c.rest(), c.options["--since"]}; return nil }},
	}})
	return got, err
}

func TestTextsAreReadAsMeant(t *testing.T) {
	for line, want := range map[string][]string{
		`one sea  lion`:                            {"sea lion"},
		`--json ONE Grevy's zebra`:                 {"Grevy's zebra"},
		`one 'tis a cat --json`:                    {"'tis a cat"},
		`one "Big" cat`:                            {`"Big" cat`},
		`one "--json"`:                             {"--json"},
		`one a\b -- c:d = -5`:                      {`a\b -- c:d = -5`},
		`one "a  b\u200b"`:                         {"a  b\u200b"},
		`ban bob "a\u001b[1m  b"`:                  {"bob", "a b"},
		`one "a\b"`:                                {`a\b`},
		`one 'a\\b'`:                               {`a\\b`},
		`pair cat's dog's`:                         {"cat's", "dog's"},
		`pair "a b" 'it's c'`:                      {"a b", "it's c"},
		`pair Is it a "pet"? = Is it tame?`:        {`Is it a "pet"?`, "Is it tame?"},
		`pair "a = b" = "="`:                       {"a = b", "="},
		`pair a=b c=d`:                             {"a=b", "c=d"},
		`ban bob`:                                  {"bob", ""},
		`ban 2001:db8::/64 don't - ever`:           {"2001:db8::/64", "don't - ever"},
		`ban "bob" "--for 1d"`:                     {"bob", "--for 1d"},
		`undo --since 2026-01-02 15:04 bob`:        {"bob", "2026-01-02 15:04"},
		`undo "Ann Lee" --since="2026-01-02 9:04"`: {"Ann Lee", "2026-01-02 9:04"},
	} {
		if got, err := heard(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q and %v, want %q", line, got, err, want)
		}
	}
}

func TestAMisuseIsNamedAndDoesNothing(t *testing.T) {
	for line, want := range map[string]string{
		`ban bob --for 1d`:           `Unknown option "--for"`,
		`ban bob -f`:                 `Unknown option "-f"`,
		`ban bob "spam" 1d`:          `Unexpected argument "1d"`,
		`one cat --json=no`:          `Unknown option "--json=no"`,
		`pair a = b --json`:          `Unknown option "--json"`,
		`pair a = b = c`:             "more than one =",
		`pair a = "b" c`:             `Unexpected argument "c"`,
		`pair a b c`:                 "Usage: pair",
		`pair a =`:                   "Usage: pair",
		`undo bob --since`:           "--since needs a time",
		`undo --since 1h --since 2h`: "--since is given twice",
	} {
		if got, err := heard(line); got != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %q and %v, want %q", line, got, err, want)
		}
	}
}

func TestAnyTextCanBeNamedAsTheListsPrintIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{`"`, "'", `\`, " ", " ", "=", " = ", "-", "--json", ":", "a", "u0041", "é", "ه\u200cه"}
	draw := func() (s string) {
		for s == "" {
			for range random.IntN(8) {
				s += pieces[random.IntN(len(pieces))]
			}
			s = text.Clean(s)
		}
		return s
	}
	for range 2000 {
		want := []string{draw(), draw()}
		for _, form := range []string{"pair %q = %q", "pair %q %q", "ban %q %q"} {
			line := fmt.Sprintf(form, want[0], want[1])
			if got, err := heard(line); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s: %q and %v", line, got, err)
			}
		}
	}
}
