package server_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/tools/wildtree"
	"sshgames/internal/wiring"
	"sshgames/kb"
)

// The menagerie has an animal for each way to answer the questions.
var (
	menagerie       = strings.Fields("aardvark badger camel dingo eland ferret gecko heron ibis jackal koala lemur moose newt otter panda")
	menagerieTraits = []string{"Can it fly?", "Does it have stripes?", "Does it lay eggs?", "Is it green?"}
)

var withMenagerie = copyOf("animal.db", func(tb testing.TB, c *wiring.Settings) {
	must(tb, kb.Write(tb.Context(), filepath.Join(c.Data, "animal.db"), menagerieTree()))
})

func menagerieTree() kb.Snapshot { return wildtree.Menagerie(menagerie, menagerieTraits) }

// deduce asks every question, with the players taking turns, and returns the animal.
func deduce(players ...*sshtest.Session) string {
	number := 0
	for depth, question := range menagerieTraits {
		s := players[depth%len(players)]
		s.Skip(fmt.Sprintf("Question %d of 20? ", depth+1))
		s.Send("ask " + question + "\n")
		if s.Expect(regexp.QuoteMeta(question) + ` (Yes|No)\.`)[1] == "Yes" {
			number |= 1 << depth
		}
	}
	return menagerie[number]
}

func mustShow(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("no %q in:\n%s", part, output)
		}
	}
}

func TestRiddleInLineMode(t *testing.T) {
	t.Parallel()
	s := serve(t, withMenagerie).player("ada").Start("riddle")
	s.Send("ideas\nhint\nask does it like pizza\nask does it fly to the moon\nguess blorp\nask 9\ndispute 1\n")
	s.Skip("once the riddle is over")
	secret := deduce(s)
	s.Send("ask does it fly\nis it a " + secret + "?\ndispute 2\nideas\nask 1\nyes\nquit\n")
	output, _ := s.End()
	mustShow(t, output, "  4) ", "That one is free", "That was with 1 hint.", "  1) Can it fly?", "I know no animal of that name", "No question has that number",
		"asked before", "You got it in 5 questions!", "16 animals at the start.", ". 8 left.", ". 2 left.", "look at answer 2", "You gave up. It was a")
	if n := strings.Count(output, "This riddle is over."); n != 2 {
		t.Errorf("%d of 2 late questions were told that the riddle is over:\n%s", n, output)
	}
}

func TestRiddlesNeedWellKnownAnimals(t *testing.T) {
	t.Parallel()
	c := serve(t, smallTree).guest()
	for _, command := range []string{"riddle", "riddle daily", "table riddle"} {
		output, status := c.Run(command, "")
		if mustShow(t, output, "too few animals", "admin starter"); status == 0 || strings.Contains(output, "Open your own") {
			t.Errorf("%s: status %d and %q", command, status, output)
		}
	}
	c.Open("riddle daily", 80, 24).See(`(?s)Daily Yahtzee.*too few animals`)
}

func TestTheDailyRiddleOutlastsRestartsAndEdits(t *testing.T) {
	t.Parallel()
	h, key := serve(t, withMenagerie), sshtest.NewKey()
	s := h.dial("ada", key).Start("riddle daily")
	secret := deduce(s)
	s.Send("quit\n")
	if output, _ := s.End(); strings.Contains(output, secret) {
		t.Errorf("leaving tells the secret:\n%s", output)
	}
	h.stop()
	animals, err := kb.Open(filepath.Join(h.config.Data, "animal.db"), kb.Options{})
	must(t, err)
	must(t, animals.RemoveAnimal(t.Context(), secret))
	must(t, animals.Close())

	h = start(t, h.config)
	if other := deduce(h.guest().Start("riddle daily")); other != secret {
		t.Errorf("one player has the %s, and another the %s", secret, other)
	}
	plural := secret + "s"
	if secret == "ibis" {
		plural = "ibises"
	}
	for _, input := range []string{"guess " + plural + "\n", ""} {
		output, _ := h.dial("ada", key).Run("riddle daily", input)
		mustShow(t, output, "You got it in 5 questions!", "Place 1 of 1 so far. Streak: 1 day.")
		_, shared, _ := strings.Cut(output, "To paste to friends:\n\n")
		if !regexp.MustCompile(`^Daily riddle \S+\nFound in 5 of 20\n[🟩⬜]{4}🎯\nssh .* riddle daily\n`).MatchString(shared) {
			t.Errorf("to share: %q", shared)
		}
	}
	if feed, _ := h.guest().Run("lobby", ""); strings.Contains(feed, secret) {
		t.Errorf("the feed tells the secret:\n%s", feed)
	}
}

func TestARiddleAtATableOutlastsARestart(t *testing.T) {
	t.Parallel()
	h, adaKey, bobKey := serve(t, withMenagerie), sshtest.NewKey(), sshtest.NewKey()
	ada := h.dial("ada", adaKey).Start("table riddle")
	code := ada.Expect(`Code: (\w+)`)[1]
	bob, watcher := h.dial("bob", bobKey).Start("join "+code), h.guest().Start("watch "+code)
	watcher.Skip("At the table")
	ada.Skip("bob joins")
	ada.Send("start\n")
	secret := deduce(ada, bob)
	bob.Send("guess " + secret + "\n")
	bob.Skip("not your turn")
	watcher.Send("ideas\nsay hello\n")
	watcher.Skip("> hello")
	if listing, _ := h.guest().Run("lobby", ""); strings.Contains(watcher.Output()+listing, secret) {
		t.Errorf("the secret shows in:\n%s%s", watcher.Output(), listing)
	}

	h.stop()
	h = start(t, h.config)
	ada = h.dial("ada", adaKey).Start("join " + code)
	ada.Skip("4 questions so far")
	bob = h.dial("bob", bobKey).Start("join " + code)
	ada.Skip("bob is back")
	ada.Send("guess " + secret + "\n")
	bob.Expect(`ada wins, after 5 questions! It was an? ` + secret)
	ada.Skip("Another riddle? ")
	ada.Send("yes\n")
	bob.Skip("Question 1 of 20? ")
}

func TestTheClockPassesARiddlesTurn(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie, with(func(c *wiring.Settings) { c.TurnTime = 50 * time.Millisecond }))
	ada := h.player("ada").Start("table riddle")
	h.player("bob").Start("join " + ada.Expect(`Code: (\w+)`)[1])
	ada.Skip("bob joins")
	ada.Send("start\n")
	ada.Expect(`(?s)ada ran out of time.*bob ran out of time.*Nobody is asking`)
}

func TestRiddleOnTheFullScreen(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie)
	for _, size := range [][2]int{{80, 24}, {40, 16}} {
		s := h.guest().Open("riddle", size[0], size[1])
		s.See("Question 1 of 20")
		s.Press("is it green like jazz"+sshtest.Enter, `(?s)I don.t know.*Is it green\?`)
		number := 0
		for depth, words := range []string{"can it fly", "does it have stripes", "lays eggs", "green"} {
			if s.Press(words+sshtest.Enter, regexp.QuoteMeta(menagerieTraits[depth])+` (Yes|No)\.`)[1] == "Yes" {
				number |= 1 << depth
			}
		}
		s.Press(menagerie[number]+sshtest.Enter, `(?s)You got it in 5 questions.*Size`)
		s.Press("a", `(?s)Animals left, of 16.* 8 .* 4 .* 2 `)
		s.Press(sshtest.Down+"d", `answer 2\.`)
		s.Press("r", "Question 1 of 20")
		s.Press("hint"+sshtest.Enter, "Can it fly")
		s.Press(sshtest.Enter, "Question 2 of 20")
		s.Press("give up"+sshtest.Enter, `(?s)You gave up.*1\s+hint`)
	}
}

func TestARiddleTableOnTheFullScreen(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie)
	ada := h.player("ada").Open("table riddle", 40, 16)
	code := ada.See(`Code: (\w+)`)[1]
	ada.Press(sshtest.Enter, "takes 2 players")
	bob := h.player("bob").Open("join "+code, 80, 24)
	ada.See("bob joins")
	ada.Press(sshtest.Enter, `Your turn \(\d+s\)`)
	bob.See("ada asks")
	bob.Press("\tgood luck"+sshtest.Enter+"lays eggs"+sshtest.Enter, "not your turn")
	ada.See("<bob> good luck")
	ada.Press("fly"+sshtest.Enter, "bob asks")
	bob.See("Your turn")
	bob.Press(sshtest.Enter, `Does it lay eggs\? (Yes|No)`)
	for i, name := range menagerie {
		s := []*sshtest.Screen{ada, bob}[i%2]
		s.See(fmt.Sprintf("Question %d of 20  Your turn", i+3))
		if s.Press(name+sshtest.Enter, fmt.Sprintf("Question %d of|wins", i+4))[0] == "wins" {
			break
		}
	}
	ada.See(`(?s)wins, after.*answers`)
	bob.See(`(?s)wins, after.*answers`)
}

func TestARiddleTableWarnsOfTheClockInLineMode(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie, with(func(c *wiring.Settings) { c.TurnTime = 4 * time.Second }))
	ada := h.player("ada").Start("table riddle")
	bob := h.player("bob").Start("join " + ada.Expect(`Code: (\w+)`)[1])
	ada.Skip("bob joins")
	ada.Send("start\n")
	ada.Skip("1 second left, and then your turn passes.\nQuestion 1 of 20? ")
	if bob.Skip("ada ran out of time"); strings.Contains(bob.Output(), "left, and then") {
		t.Errorf("bob was warned of ada's clock:\n%s", bob.Output())
	}
}

func TestNoEditChangesARiddleThatHasBegun(t *testing.T) {
	t.Parallel()
	h, key := serve(t, withMenagerie, moderated), sshtest.NewKey()
	secret := deduce(h.guest().Start("riddle daily"))
	others := slices.DeleteFunc(slices.Clone(menagerie), func(name string) bool { return name == secret })
	script := "ask fly\nask has stripes\nask Does it lay eggs?\nask green\nguess blip\nguess blop\n"
	for _, name := range others[:8] {
		script += "is it a " + name + "\n"
	}
	play := func() string {
		output, _ := h.guest().Run("riddle daily", script+"guess "+secret+"\n")
		_, output, _ = strings.Cut(output, "Question 1 of 20?")
		output, _, _ = strings.Cut(output, "It was")
		return output
	}
	want := play()
	mustShow(t, want, "You got it in 13 questions")
	running, dropped := h.guest().Start("riddle"), h.dial("ada", key).Start("riddle")
	running.Skip("I am thinking")
	dropped.Skip("I am thinking")

	h.moderate(t, []adminStep{
		{"reword Can it fly? = Is it winged?", 0, "Done"},
		{"reword Is it green? = Can it fly?", 0, "Done"},
		{"reword Does it have stripes? = Is it spotted?", 0, "Done"},
		{"alias blip = " + secret, 0, "Done"},
		{"merge " + others[0] + " = " + secret, 0, "Done"},
		{"kind " + others[1] + " = " + secret, 0, "Done"},
		{"remove " + others[2], 0, "Done"},
		{"rename " + others[3] + " = critter", 0, "Done"},
		{"rename " + secret + " = blop", 0, "Done"},
		{"rename " + others[4] + " = " + secret, 0, "Done"},
	})
	if got := play(); got != want {
		t.Errorf("after edits:\n%s\nbefore:\n%s", got, want)
	}
	running.Send("guess " + deduce(running) + "\n")
	running.Skip("You got it in 5 questions")

	h.moderate(t, []adminStep{{"starter", 0, "Done"}})
	h.stop()
	h = start(t, h.config)
	if got := play(); got != want {
		t.Errorf("after the starter and a restart:\n%s\nbefore:\n%s", got, want)
	}
	restored := h.dial("ada", key).Start("riddle")
	restored.Send("guess " + deduce(restored) + "\n")
	restored.Skip("You got it in 5 questions")
}

func TestCountsFollowARewordedQuestion(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie, moderated)
	s := h.guest().Start("riddle")
	s.Skip("I am thinking")
	h.moderate(t, []adminStep{{"reword Can it fly? = Is it winged?", 0, "Done"}})
	s.Send("ask can it fly\ngive up\n")
	s.Expect(`(?s)1\. Can it fly\? (Yes|No)\. 8 left`)
}

func TestATreeOfOtherThingsHasRiddlesWithoutCards(t *testing.T) {
	t.Parallel()
	c := serve(t, func(tb testing.TB, c *wiring.Settings) {
		s := menagerieTree()
		s.Subject = text.Subject{Noun: "boat", Proper: true}
		must(tb, kb.Write(tb.Context(), filepath.Join(c.Data, "animal.db"), s))
	}).guest()
	expectAnswers(t, c, "badger: does it fly = yes", "badger: does it have a tail = unknown", "badger: is it not green = unknown")
	s := c.Start("riddle")
	secret := deduce(s)
	s.Send("guess zebra\nis it " + secret + "\nno\n")
	output, _ := s.End()
	mustShow(t, output, "I know no boat", "5. Is it "+secret+"? Yes!", "It was "+secret+".\n16 boats at the start")
	if strings.Contains(output, "animal") {
		t.Errorf("it speaks of animals:\n%s", output)
	}
}
