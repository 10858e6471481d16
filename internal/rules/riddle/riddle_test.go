package riddle_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"sshgames/engine/table"
	"sshgames/internal/rules/riddle"
	"sshgames/kb"
)

var (
	ada, bob, cy = table.Player{ID: "a", Name: "ada"}, table.Player{ID: "b", Name: "bob"}, table.Player{ID: "c", Name: "cy", Guest: true}

	wolf = kb.Portrait{ID: 7, Name: "wolf", OtherNames: []string{"grey wolf"}, KindOf: []string{"canine"}, Facts: map[string]kb.Fact{
		"Does it howl?": kb.Surely, "Is it furry?": kb.Surely, "Can it fly?": kb.SurelyNot, "Is it white?": kb.Disputed, "Is it a kind of dog?": kb.Surely,
	}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func named(name string) riddle.Guess {
	return riddle.Guess{Typed: name, Animal: kb.Portrait{Name: name}}
}

func TestWhatIsFree(t *testing.T) {
	g := riddle.NewAlone(ada, riddle.NewSecret(wolf, kb.Setting{}))
	for _, question := range []string{"Does it howl?", "Can it fly?", "Is it white?", "Does it purr?"} {
		must(t, g.Ask(ada.ID, question))
	}
	must(t, g.Guess(ada.ID, named("cow")))
	for _, err := range []error{
		g.Ask(ada.ID, "Can it fly?"), g.Ask(ada.ID, "Does it purr?"), g.Guess(ada.ID, named("cow")), g.Guess(ada.ID, riddle.Guess{Typed: "blorp"}),
	} {
		if err == nil {
			t.Error("a repeat or an unknown name was played")
		}
	}
	must(t, g.Guess(ada.ID, named("wolf")))
	if got := g.Trail(); got != "5/20 Yn~x*" {
		t.Errorf("the trail is %q", got)
	}
}

func TestGuesses(t *testing.T) {
	setting := kb.Setting{Glossary: new(kb.Glossary), Kinds: []string{"arctic wolf"}, Alike: []string{"coyote"}}
	// The second answer is that of a riddle which was stored without a setting.
	for name, c := range map[string]struct {
		riddle.Guess
		want, unset riddle.Answer
	}{
		"plural of a removed secret": {riddle.Guess{Typed: "Wolves"}, riddle.Right, riddle.Right},
		"other name":                 {riddle.Guess{Typed: "grey-wolf"}, riddle.Right, riddle.Right},
		"kind":                       {as(kb.Portrait{Name: "arctic wolf", KindOf: []string{"wolf"}}), riddle.Right, riddle.Right},
		"removed kind":               {riddle.Guess{Typed: "arctic wolves"}, riddle.Right, riddle.Unknown},
		"new kind":                   {as(kb.Portrait{Name: "cow", KindOf: []string{"wolf"}}), riddle.Unknown, riddle.Right},
		"merged":                     {as(kb.Portrait{Name: "lobo", OtherNames: []string{"wolf"}}), riddle.Unknown, riddle.Unknown},
		"another with its ID":        {as(kb.Portrait{ID: 7, Name: "cow"}), riddle.No, riddle.No},
		"look-alike":                 {as(kb.Portrait{Name: "coyote", Facts: wolf.Facts}), riddle.Close, riddle.Close},
		"removed look-alike":         {riddle.Guess{Typed: "coyote"}, riddle.Close, riddle.Unknown},
		"too general":                {named("canine"), riddle.Close, riddle.Close},
		"another":                    {named("cow"), riddle.No, riddle.No},
		"also a question":            {riddle.Guess{Animal: kb.Portrait{Name: "dog"}, Question: "Is it a kind of dog?"}, riddle.Yes, riddle.Yes},
	} {
		for i, setting := range []kb.Setting{setting, {}} {
			g, got := riddle.NewAlone(ada, riddle.NewSecret(wolf, setting)), riddle.Unknown
			if err := g.Guess(ada.ID, c.Guess); !errors.Is(err, riddle.ErrNoAnimal) {
				got = g.Turns[0].Answer
			}
			if want := []riddle.Answer{c.want, c.unset}[i]; got != want || (g.Phase == table.Over) != (got == riddle.Right) {
				t.Errorf("%s, setting %d: %q in phase %d, want %q", name, i, got, g.Phase, want)
			}
		}
	}
}

func as(p kb.Portrait) riddle.Guess { return riddle.Guess{Typed: p.Name, Animal: p} }

func TestTheTwentiethQuestionIsTheLast(t *testing.T) {
	g := riddle.NewAlone(ada, riddle.NewSecret(wolf, kb.Setting{}))
	for i := range riddle.Questions {
		must(t, g.Guess(ada.ID, named(fmt.Sprint("beast ", i))))
	}
	if g.Guess(ada.ID, named("wolf")) == nil || g.Verdict() != "That was the last question. It was a wolf." {
		t.Errorf("after twenty: %s", g.Verdict())
	}
}

func TestTurnsAtATable(t *testing.T) {
	g, secret := riddle.NewTable(ada), riddle.NewSecret(wolf, kb.Setting{})
	if g.Start(ada.ID, secret) == nil {
		t.Error("one player started a table")
	}
	must(t, errors.Join(g.Join(bob), g.Join(cy), g.Start(ada.ID, secret)))
	if err := g.Ask(bob.ID, "Can it fly?"); !errors.Is(err, table.ErrNotYourTurn) {
		t.Errorf("out of turn: %v", err)
	}
	must(t, g.Ask(ada.ID, "Does it purr?")) // which keeps the turn
	must(t, g.Ask(ada.ID, "Can it fly?"))
	g.TimeUp()
	g.Drop(cy.ID)
	must(t, g.Guess(ada.ID, named("wolf")))
	g.Sweep()
	if g.Winner != "ada" || len(g.Turns) != 2 || len(g.Seats) != 2 {
		t.Errorf("the end is %+v", g.Board)
	}

	must(t, g.Start(ada.ID, secret))
	if !g.TurnOf(bob.ID) || g.Seat(ada.ID).Wins != 1 {
		t.Errorf("the rematch begins with %+v", g.Board)
	}
	for range 6 {
		g.TimeUp()
	}
	if g.Phase != table.Over || g.Winner != "" {
		t.Errorf("an idle table goes on: %+v", g.Board)
	}
}

func TestAnyStateIsStoredWholeAndKeepsItsSecret(t *testing.T) {
	random, g := rand.New(rand.NewPCG(1, 2)), riddle.NewTable(ada)
	for range 5000 {
		p := []table.Player{ada, bob, cy}[random.IntN(3)]
		[]func(){
			func() { _ = g.Join(p) }, func() { _ = g.Join(p) }, func() { g.Leave(p.ID) }, func() { g.Drop(p.ID) }, g.TimeUp,
			func() { _ = g.Start(p.ID, riddle.NewSecret(wolf, kb.Setting{})) },
			func() { _ = g.Ask(p.ID, []string{"Does it howl?", "Does it purr?"}[random.IntN(2)]) },
			func() { _ = g.Guess(p.ID, named(fmt.Sprint("beast ", random.IntN(40)))) },
		}[random.IntN(8)]()
		if shown := fmt.Sprintf("%#v %q", g.Public(), g.News()); g.Phase == table.Playing && strings.Contains(shown, "wolf") {
			t.Fatalf("the secret shows in %s", shown)
		}
		data, err := g.Encode()
		must(t, err)
		again, err := riddle.Decode(data)
		must(t, err)
		if dataAgain, _ := again.Encode(); !reflect.DeepEqual(dataAgain, data) || again.Pace() != g.Pace() {
			t.Fatalf("%s came back as %s", data, dataAgain)
		}
	}
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	good, err := riddle.NewAlone(ada, riddle.NewSecret(wolf, kb.Setting{})).Encode()
	must(t, err)
	for _, change := range [][2]string{
		{`"turn":0`, `"turn":1`}, {`"phase":1`, `"phase":9`}, {`"name":"wolf"`, `"name":""`}, {`"round":1`, `"shrugged":true`},
		{`"round":1`, `"turns":[{"answer":"maybe"}]`}, {`"id":"a"`, `"id":""`}, {`{`, `[`},
	} {
		if _, err := riddle.Decode([]byte(strings.Replace(string(good), change[0], change[1], 1))); err == nil {
			t.Errorf("%s was accepted", change[1])
		}
	}
}
