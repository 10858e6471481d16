package riddle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sshgames/engine"
	"sshgames/kb"
)

var (
	ada = []engine.Seat{{Name: "ada"}}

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

func named(name string) guess {
	return guess{Typed: name, Animal: kb.Portrait{Name: name}}
}

// about returns a riddle about the wolf, on a server that knows a few other animals.
func about(t *testing.T, setting kb.Setting, seats, number int) Game {
	t.Helper()
	tree := []kb.Step{{Animal: "cow"}}
	for i := range Questions {
		tree = append([]kb.Step{{Question: fmt.Sprintf("Is it number %d?", i)}, {Animal: beast(i)}}, tree...)
	}
	animals, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{
		Seed: func() (kb.Snapshot, error) { return kb.Snapshot{Tree: tree}, nil }, Log: slog.New(slog.DiscardHandler),
	})
	must(t, err)
	t.Cleanup(func() { must(t, animals.Close()) })
	puzzle, err := json.Marshal(NewSecret(wolf, setting))
	must(t, err)
	g, err := Kind.New(engine.World{Animals: animals}, engine.Deal{Puzzle: puzzle, Seats: seats, Number: number})
	must(t, err)
	return g.(Game)
}

func beast(i int) string { return "beast " + string(rune('a'+i)) }

func play(t *testing.T, g Game, seats []engine.Seat, moves ...engine.Move) Game {
	t.Helper()
	for _, m := range moves {
		next, _, err := g.Play(seats, m)
		must(t, err)
		g = next.(Game)
	}
	return g
}

func ask(question string) Choice { return Choice{Question: question} }

func TestWhatIsFree(t *testing.T) {
	g := play(t, about(t, kb.Setting{}, 1, 0), ada, ask("Does it howl?"), ask("Can it fly?"), ask("Is it white?"), ask("Does it purr?"), Guess("cow"))
	for _, m := range []engine.Move{ask("Can it fly?"), ask("Does it purr?"), Guess("cow"), Guess("blorp"), Ask("qwerty uiop")} {
		if _, _, err := g.Play(ada, m); err == nil {
			t.Errorf("%v was played", m)
		}
	}
	if g = play(t, g, ada, Guess("wolf")); !slices.Equal(g.Share(false), []string{"Found in 5 of 20", "Ynsx!"}) || !reflect.DeepEqual(g.Scores(), []engine.Score{{Points: 5, Solved: true, Animal: "wolf"}}) {
		t.Errorf("%q, %+v", g.Share(false), g.Scores())
	}
}

func TestGuesses(t *testing.T) {
	setting := kb.Setting{Glossary: new(kb.Glossary), Kinds: []string{"arctic wolf"}, Alike: []string{"coyote"}}
	// The second answer is that of a riddle which was stored without a setting.
	for name, c := range map[string]struct {
		guess
		want, unset Answer
	}{
		"plural of a removed secret": {guess{Typed: "Wolves"}, Right, Right},
		"other name":                 {guess{Typed: "grey-wolf"}, Right, Right},
		"kind":                       {as(kb.Portrait{Name: "arctic wolf", KindOf: []string{"wolf"}}), Right, Right},
		"removed kind":               {guess{Typed: "arctic wolves"}, Right, Unknown},
		"new kind":                   {as(kb.Portrait{Name: "cow", KindOf: []string{"wolf"}}), Unknown, Right},
		"merged":                     {as(kb.Portrait{Name: "lobo", OtherNames: []string{"wolf"}}), Unknown, Unknown},
		"another with its ID":        {as(kb.Portrait{ID: 7, Name: "cow"}), No, No},
		"look-alike":                 {as(kb.Portrait{Name: "coyote", Facts: wolf.Facts}), Close, Close},
		"removed look-alike":         {guess{Typed: "coyote"}, Close, Unknown},
		"too general":                {named("canine"), Close, Close},
		"another":                    {named("cow"), No, No},
		"also a question":            {guess{Animal: kb.Portrait{Name: "dog"}, Question: "Is it a kind of dog?"}, Yes, Yes},
	} {
		for i, setting := range []kb.Setting{setting, {}} {
			g := Game{Seats: 1, secret: NewSecret(wolf, setting), glossary: setting.Glossary}
			turn, _ := g.judge(c.guess)
			got := cmp.Or(turn.Answer, Unknown)
			if want := []Answer{c.want, c.unset}[i]; got != want {
				t.Errorf("%s, setting %d: %q, want %q", name, i, got, want)
			}
		}
	}
}

func as(p kb.Portrait) guess { return guess{Typed: p.Name, Animal: p} }

func verdict(g Game) string { return g.Verdict([]engine.Standing{{Seat: ada[0]}}).Line }

func TestHowARiddleIsLost(t *testing.T) {
	g := about(t, kb.Setting{}, 1, 0)
	if gaveUp := play(t, g, ada, GiveUp{}); verdict(gaveUp) != "You gave up. It was a wolf." || !gaveUp.Scores()[0].GaveUp {
		t.Errorf("%s %+v", verdict(gaveUp), gaveUp.Scores())
	}
	for i := range Questions {
		g = play(t, g, ada, Guess(beast(i)))
	}
	if !g.Turn().Over || verdict(g) != "That was the last question. It was a wolf." || g.Scores()[0].GaveUp {
		t.Errorf("after twenty: %s", verdict(g))
	}
}

func TestTurnsAtATable(t *testing.T) {
	seats := []engine.Seat{{Name: "ada"}, {Name: "bob"}, {Name: "cy", Presence: engine.Left}}
	g := about(t, kb.Setting{}, 3, 1)
	if g = play(t, g, seats, ask("Does it purr?")); g.Turn().Seat != 1 {
		t.Errorf("in a rematch, after a free question, it is the turn of seat %d", g.Turn().Seat)
	}
	if g = play(t, g, seats, ask("Can it fly?")); g.Turn().Seat != 0 {
		t.Error("a seat that was left has a turn")
	}
	if won := play(t, g, seats, Guess("wolf")); !won.Scores()[0].Solved || won.Scores()[1].Solved {
		t.Errorf("%+v", won.Scores())
	}
	if _, _, err := g.Play(seats, GiveUp{}); err == nil {
		t.Error("one player gave up for all")
	}
	var idle engine.Game = g
	for range idleRounds * len(seats) {
		idle, _ = idle.Auto(seats)
	}
	if verdict(idle.(Game)) != "Nobody is asking any more. It was a wolf." {
		t.Errorf("an idle table goes on: %+v", idle)
	}
}

func TestARiddleIsStoredWholeAndImpossibleOnesAreRefused(t *testing.T) {
	g := play(t, about(t, kb.Setting{}, 1, 0), ada, ask("Does it howl?"), ask("Does it purr?"))
	good, err := json.Marshal(g)
	must(t, err)
	if again, err := restore(engine.World{Animals: g.animals}, good); err != nil || !reflect.DeepEqual(again, g) {
		t.Errorf("%s came back as %+v, %v", good, again, err)
	}
	for _, change := range [][2]string{
		{`"asker":0`, `"asker":1`}, {`"name":"wolf"`, `"name":""`}, {`"answer":"yes"`, `"answer":"maybe"`}, {`"unanswered"`, `"other"`}, {`{`, `[`},
	} {
		if _, err := restore(engine.World{}, []byte(strings.Replace(string(good), change[0], change[1], 1))); err == nil {
			t.Errorf("%s was accepted", change[1])
		}
	}
}
