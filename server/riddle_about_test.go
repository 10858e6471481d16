package server_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

// answerTo returns what "about" answers, and the question that it understood.
func answerTo(t *testing.T, c *sshtest.Client, asked string) (answer, understood string) {
	t.Helper()
	output, _ := c.Run("about --json "+asked, "")
	var got struct{ Animal, Understood, Answer string }
	if err := json.Unmarshal([]byte(output), &got); err != nil || !strings.HasPrefix(asked, got.Animal+":") {
		t.Fatalf("%s: %q, %v", asked, output, err)
	}
	return got.Answer, got.Understood
}

func expectAnswers(t *testing.T, c *sshtest.Client, rows ...string) {
	t.Helper()
	for _, row := range rows {
		asked, want, _ := strings.Cut(row, " = ")
		if got, understood := answerTo(t, c, asked); got != want {
			t.Errorf("%s: %s %s, want %s", asked, understood, got, want)
		}
	}
}

func TestAboutAnswersTheQuestionThatWasTyped(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads the starter, for one session at a time")
	}
	t.Parallel()
	c := serve(t, trusted, withStarter).guest()
	expectAnswers(t, c,
		"elephant: does it have teeth = yes", "chicken: can it walk = yes", "hippo: is it huge = yes", "lion: does it live in the wild = yes",
		"moose: does it live in south america = no", "rabbit: is it a rodent = no", "llama: does it spit = yes", "worm: is it eaten by fish = yes",
		"mouse: is it small = yes", "lion: does it live on land = yes", "dragon: is it real = no", "frog: is it cold blooded = yes",
		"pig: is it an omnivore = yes", "ant: does it have 6 legs = yes", "horse: can u ride it = yes", "horse: bigger than a dog = yes",
		"mouse: smaller than a breadbox = yes", "lion: is it not a bird = yes",
		"wolf: is it a wolf = yes", "wolf: zebra = no", "lion: is it a cat = yes", "bat: fly = yes", "beaver: beever = yes", "dog: puppy = yes", `wolf: does it say "--moo" -x = unknown`, "wolf: does it like jazz = unknown")
	expectRun(t, c, "about beaver: beavver", "", 0, `I don't know.\n  You could ask: Is it a beaver\?`)
	expectRun(t, c, "about a wolf", "", 0, `(?s)^Wolf\n.*Size: .*kg`)
	expectRun(t, c, "about wolf --json", "", 0, `^\{"animal":"wolf","card":\{.*"fact":"`)
	expectRun(t, c, "", "about rat: mouse\n", 0, `Is it a mouse\? No.* Both are `)
	expectRun(t, c, "about elephnat: is it big", "", 1, `no animal "elephnat"; perhaps you mean the elephant`)
	expectRun(t, c, "about", "", 1, `Usage: about`)
	expectRun(t, c, "about wolf:", "", 1, `question is empty`)
}

func TestAModeratorsAnswerWinsOverTheCard(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads the starter, for one session at a time")
	}
	t.Parallel()
	h := serve(t, trusted, withStarter, moderated)
	h.moderate(t, []adminStep{
		{"answer wolf: does it have a tail = no", 0, "Done"},
		{"answer wolf: does it like jazz = yes", 0, "Done"},
		{"answer blorp: can it fly = yes", 1, "not known"},
		{"answer wolf: can it fly = perhaps", 1, "Usage"},
		{"starter", 0, "Done"},
		{"rename wolf = ulv", 0, "Done"},
	})
	h.stop()
	expectAnswers(t, start(t, h.config).guest(), "ulv: has it got a tail = no", "ulv: does it like jazz = yes", "ulv: does it have a heart = yes", "dog: does it have a tail = yes")
}

// thinkOfAWolf plays Animal as the wolf's card would, gives an answer to any question after
// the game, and returns that question.
func thinkOfAWolf(t *testing.T, player, oracle *sshtest.Client, afterwards string) (polled string) {
	t.Helper()
	s := player.Start("animal")
	s.Skip("guess what it is.\n")
	for named := false; ; {
		switch prompt := s.Expect(`([^\n]*\?) $`)[1]; {
		case strings.HasSuffix(prompt, "play again?"):
			s.Send("no\n")
			s.End()
			return polled
		case strings.HasPrefix(prompt, "About a wolf: "):
			polled = strings.TrimPrefix(prompt, "About a wolf: ")
			s.Send(afterwards + "\n")
		case prompt == "What is your animal?" && !named:
			named = true
			s.Send("wolf\n")
		case strings.HasPrefix(prompt, "Is your animal"):
			s.Send(map[bool]string{true: "yes\n", false: "no\n"}[prompt == "Is your animal a wolf?"])
		default:
			answer, _ := answerTo(t, oracle, "wolf: "+prompt)
			s.Send(regexp.MustCompile("sometimes|unknown").ReplaceAllString(answer, "not sure") + "\n")
		}
	}
}

func TestAnimalPlayersSettleWhatRiddlesCouldNotAnswer(t *testing.T) {
	t.Parallel()
	const jazz = "Does it like jazz?"
	h := serve(t, trusted, withStarter, moderated)
	ada := h.player("ada")
	for _, c := range []*sshtest.Client{ada, ada, h.player("bob")} {
		expectRun(t, c, "riddle", "does it like jazz\ndoes it like to fuck\nquit\n", 0, `(?s)I don't know.*does not allow`)
	}
	if polled := thinkOfAWolf(t, h.player("dee"), ada, "yes"); polled != "" {
		t.Errorf("two players were enough for %q", polled)
	}
	h.player("cy").Run("riddle", "Does it like jazz?\nquit\n")
	h.stop()

	h = start(t, h.config)
	eve, guest := h.player("eve"), h.guest()
	for i, turn := range []struct {
		player               *sshtest.Client
		says, polled, answer string
	}{
		{h.player("fay"), "not sure", jazz, "unknown"}, {eve, "yes", jazz, "unknown"}, {eve, "yes", "", "unknown"},
		{h.player("gus"), "yes", jazz, "yes"}, {h.player("hal"), "no", "", "yes"},
	} {
		if polled := thinkOfAWolf(t, turn.player, guest, turn.says); polled != turn.polled {
			t.Errorf("player %d was asked %q", i, polled)
		}
		expectAnswers(t, guest, "wolf: does it like jazz = "+turn.answer)
	}
	h.stop()

	h = start(t, h.config)
	guest = h.guest()
	expectAnswers(t, guest, "wolf: does it like jazz = yes", "dog: does it like jazz = unknown")
	h.moderate(t, []adminStep{{"undo eve --yes", 0, "2 games"}, {"undo cy --yes", 0, "1 question from riddles"}})
	expectAnswers(t, guest, "wolf: does it like jazz = unknown")
	if polled := thinkOfAWolf(t, h.player("ivy"), guest, "yes"); polled != "" {
		t.Errorf("after an undo: %q", polled)
	}
	h.moderate(t, []adminStep{{"unask does it like jazz", 0, "Done"}})
	h.player("jo").Run("riddle", "does it like jazz\nquit\n")
	h.moderate(t, []adminStep{{"unask does it like jazz", 1, "Nobody has wished"}})
}

func TestAnimalPlayersCanOverturnADisputedAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads the starter, for one session at a time")
	}
	t.Parallel()
	h := serve(t, trusted, withStarter)
	ada := h.player("ada")
	code := expectCode(t, ada, "challenge riddle --animal wolf")
	expectRun(t, h.player("bob"), "join "+code, "does it have a heart\ngive up\ndispute 1\n", 0, `look at answer 1`)
	for i := range 5 {
		expectAnswers(t, ada, "wolf: does it have a heart = yes")
		if polled := thinkOfAWolf(t, h.player(fmt.Sprint("poet", i)), ada, "no"); polled != "Does it have a heart?" {
			t.Fatalf("player %d was asked %q", i, polled)
		}
	}
	expectAnswers(t, ada, "wolf: has it got a heart = no")
}

func expectCode(t *testing.T, c *sshtest.Client, command string) string {
	t.Helper()
	return c.Start(command).Expect(`Code: (\w+)\n`)[1]
}

func TestASetterAnswersWhatTheServerCouldNot(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted, withMenagerie)
	ada, bob := h.player("ada"), h.player("bob")
	code := expectCode(t, ada, "challenge riddle --animal dingo")
	expectRun(t, bob, "join "+code, "does it like jazz\nquit\n", 0, `I don't know`)
	expectRun(t, bob, "answer "+code, "", 1, `Only the player who chose`)
	expectRun(t, ada, "answer "+code, "", 0, `\nDoes it like jazz\?\n`)
	expectRun(t, ada, "inbox", "", 0, `1 question that only you can answer.*answer `+code)
	expectRun(t, ada, "answer "+code+" can it fly = yes", "", 1, `Nobody is waiting`)
	expectRun(t, ada, "answer "+code+" does it like jazz = perhaps", "", 1, `yes, no or sometimes`)
	expectRun(t, ada, "answer "+code+" does it like jazz = yes", "", 0, `Done`)
	expectRun(t, ada, "answer "+code, "", 0, `No question is waiting`)
	expectRun(t, bob, "join "+code, "does it like jazz\nquit\n", 0, `(?s)ask it again: Does it like jazz\?.*1\. Does it like jazz\? Yes\.`)
	expectAnswers(t, ada, "dingo: does it like jazz = unknown")
}

func TestASetterAnswersOnTheFullScreen(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie)
	ada, bob := h.player("ada"), h.player("bob")
	code := expectCode(t, ada, "challenge riddle --animal dingo")
	bob.Run("join "+code, "does it like jazz\n")
	s := ada.Open("", 80, 24)
	s.See(`› Riddle.*1 question`)
	s.Press(sshtest.Enter, `(?s)› Does it like jazz\?.*y yes`)
	s.Press("y", "No question is waiting")
	expectRun(t, bob, "join "+code, "does it like jazz\n", 0, `Does it like jazz\? Yes`)
}
