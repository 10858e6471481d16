package server_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
	"sshgames/kb"
)

var withStarter = copyOf("animal.db", with(func(c *wiring.Settings) { c.Starter = true }))

var (
	guessPrompt   = regexp.MustCompile(`Is your animal an? (.+)\? $`)
	wordingPrompt = regexp.MustCompile(`between an? .+ and an? (.+):\n>> $`)
	aboutPrompt   = regexp.MustCompile(`About an? .+?: (.+) $`)
)

// A wanderer answers at random, denies every guess, and checks the rules of a lesson.
type wanderer struct {
	*testing.T
	*rand.Rand
	session *sshtest.Session
	rivals  map[bool]int // by whether they were guessed
}

func (w wanderer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// play returns all that the server said in one game.
func (w wanderer) play(name string) string {
	var dialogue string
	var guesses, asked []string
	var named bool
	for prompts := 0; ; {
		said := w.session.Expect(`(?:\? |>> )$`)[0]
		dialogue += said
		if strings.HasSuffix(said, "play again? ") {
			return dialogue
		}
		if named && !aboutPrompt.MatchString(said) && !strings.Contains(said, "both animals have the same answer") {
			prompts++
		}
		if prompts > 6 || len(asked) > 30 || strings.Contains(said, "Invalid") {
			w.Fatalf("at prompt %d after the name:\n%s", prompts, dialogue)
		}

		reply := w.pick("yes", "no", "no", "no", "probably", "probably not", "not sure")
		guess, wording, about := guessPrompt.FindStringSubmatch(said), wordingPrompt.FindStringSubmatch(said), aboutPrompt.FindStringSubmatch(said)
		switch {
		case guess != nil:
			guesses, reply = append(guesses, guess[1]), w.pick("no", "no", "close")
		case strings.HasSuffix(said, "What is your animal? "):
			named, reply = true, name
			if slices.Contains(guesses, name) {
				reply = "not sure"
			}
		case wording != nil:
			w.rivals[slices.Contains(guesses, wording[1])]++
			reply = w.pick("not sure", "Is it kept as a pet", fmt.Sprintf("Has it mark %d", w.Uint32()))
		case about != nil:
			if slices.Contains(asked, about[1]) {
				w.Fatalf("%q was asked twice:\n%s", about[1], dialogue)
			}
			asked = append(asked, about[1])
		case !named:
			asked = append(asked, strings.TrimSpace(said[strings.LastIndex(said, "\n")+1:]))
		}
		dialogue += reply + "\n"
		w.session.Send(reply + "\n")
	}
}

func TestLessonsAreShortAndAboutAGuess(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and plays one game at a time")
	}
	t.Parallel()
	c := serve(t, withStarter, trusted).guest()
	w := wanderer{t, rand.New(rand.NewPCG(1, 2)), c.Start("animal"), map[bool]int{}}
	const games = 80
	var all string
	for i := range games {
		fresh := fmt.Sprint("beast ", i)
		all += w.play(w.pick(fresh, fresh, fresh, "elephannt", "bunny", "beagle"))
		w.session.Send("y\n")
	}
	// The exception is the animal at the new one's leaf, if no answer tells the two apart.
	if w.rivals[false] > w.rivals[true]/10 {
		t.Errorf("%d rivals were guessed, and %d were not", w.rivals[true], w.rivals[false])
	}
	for _, met := range []string{"Thank you!", "About a", `Did you mean "`, "Did you mean elephant", "I know the rabbit", "You stumped me"} {
		if !strings.Contains(all, met) {
			t.Errorf("no game met %q", met)
		}
	}
	if stats, _ := c.Run("stats --json", ""); !regexp.MustCompile(fmt.Sprintf(`"games": ?%d,`, games)).MatchString(stats) {
		t.Error(stats)
	}
}

func TestGameIsLostEvenIfThePlayerLeaves(t *testing.T) {
	t.Parallel()
	c := serve(t).guest()
	c.Run("animal", "n\n")
	c.Run("animal", "n\nback\ny\n")
	if stats, _ := c.Run("stats --json", ""); !regexp.MustCompile(`"games": ?2,\s*"won": ?1,`).MatchString(stats) {
		t.Error(stats)
	}
}

func TestOtherSpellingsShareOneRateOfEvidence(t *testing.T) {
	t.Parallel()
	c := serve(t, smallTree).player("ada")
	var output string
	for _, name := range []string{"zebra", "zebras", "ze-bra", "ze bras", "zeb ra"} {
		output, _ = c.Run("animal", "n\nn\ny\nn\nn\n"+name+"\n")
	}
	if !strings.Contains(output, "I know the zebra") || !strings.Contains(output, "chosen in 3 other games") {
		t.Error(output)
	}
	if stats, _ := c.Run("stats --json", ""); !regexp.MustCompile(`"games": ?5,`).MatchString(stats) {
		t.Error(stats)
	}
}

func TestGamesAndLessonsKeepTheirOwner(t *testing.T) {
	t.Parallel()
	h := serve(t)
	h.guest().Start("animal").PlayAnimal("cat", "Does it purr?")
	h.stop()
	stored, err := kb.Read(t.Context(), filepath.Join(h.config.Data, "animal.db"))
	must(t, err)
	if len(stored.Recent) != 1 || len(stored.Lessons) != 1 {
		t.Fatalf("%+v", stored)
	}
	lesson, game := stored.Lessons[0], stored.Recent[0]
	want := kb.Owner{ID: lesson.Teacher.ID, Guest: true, Address: lesson.Address}
	if game.Owner != want || !want.Address.IsLoopback() || game.At.Before(lesson.At) {
		t.Errorf("game %+v, lesson %+v", game, lesson)
	}
}

func TestScreenSuggestsQuestionsAndEndsWithARecap(t *testing.T) {
	t.Parallel()
	for _, window := range [][2]int{{80, 24}, {40, 16}} {
		s := serve(t, smallTree).guest().Open("animal", window[0], window[1])
		s.See(`p probably\s+u unlikely`)
		s.Press("pu", `(?s)an iguana\?.*green\? probably.*hop\? probably not.*c close`)
		s.Press("cturtle"+sshtest.Enter+"does it hoo", `Does it have hooves\?`)
		s.Press("v\t", `› Does it have hooves\?`)
		s.Press(sshtest.Enter+"n", `(?s)Does it have hooves\?.*yes iguana.*no  turtle`)
		s.Press(sshtest.Enter, `(?s)Thank you!.*★ You stumped me.*★ You are the first.*play again\?`)
		s.Press("ynnynnzebra"+sshtest.Enter, `(?s)I know the zebra.*hooves.*You\s+said\s+no.*play again\?`)
	}
}

// playTruthfully plays an animal of which one question is true, and teaches it if
// need be. It returns how many prompts that took.
func playTruthfully(s *sshtest.Session, name, truth string) (prompts int, ending string) {
	for ; ; prompts++ {
		said, reply := s.Expect(`(?:\? |>> )$`)[0], "no"
		switch {
		case strings.HasSuffix(said, "play again? "):
			s.Send("y\n")
			return prompts, said
		case strings.HasSuffix(said, "What is your animal? "):
			reply = name
		case strings.HasSuffix(said, ">> "):
			reply = truth
		case strings.HasSuffix(said, truth+" "), strings.HasSuffix(said, " "+name+"? ") && !strings.Contains(said, "Did you mean"):
			reply = "yes"
		}
		s.Send(reply + "\n")
	}
}

func TestJunkLengthensNoGameBeyondThirtyQuestions(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and plays one game at a time")
	}
	t.Parallel()
	for _, guesses := range []int{1, 3} {
		for _, reconnects := range []bool{false, true} {
			t.Run(fmt.Sprintf("guesses %d, reconnects %v", guesses, reconnects), func(t *testing.T) {
				h := serve(t, trusted, with(func(c *wiring.Settings) { c.Guesses = guesses }))
				vandal, honest := h.guest().Start("animal"), h.player("ada").Start("animal")
				play := func(s *sshtest.Session, name, truth, want string) {
					t.Helper()
					// Beside the questions there are the guesses, the name, and up to four prompts of the lesson.
					if prompts, ending := playTruthfully(s, name, truth); prompts > 30+guesses+5 || !strings.Contains(ending, want) {
						t.Fatalf("the %s took %d prompts: %s", name, prompts, ending)
					}
				}
				for i := range 100 {
					if reconnects {
						vandal = h.guest().Start("animal")
					}
					play(vandal, fmt.Sprint("junk ", i), fmt.Sprintf("Has it mark %d?", i), "Thank you!")
				}
				play(honest, "wolf", "Is it wild?", "Thank you!")
				play(vandal, "last junk", "Is it the last?", "Thank you!")
				play(honest, "wolf", "Is it wild?", "smart")
				play(honest, "dog", "Does it bark?", "smart")
			})
		}
	}
}
