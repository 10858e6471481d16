package riddle

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sshgames/engine"
	"sshgames/kb"
	"sshgames/kb/starter"
)

var (
	ada = []engine.Seat{{Name: "ada"}}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serverWith knows a wolf, some animals with cards, and twenty without.
func serverWith(t *testing.T) *kb.Base {
	t.Helper()
	s := kb.Snapshot{
		Tree:       []kb.Step{{Animal: "cow"}},
		OtherNames: []kb.OtherName{{Name: "grey wolf", Animal: "wolf"}},
		Animals:    []kb.Animal{{Name: "arctic wolf", KindOf: "wolf"}, {Name: "wolf", KindOf: "howler"}},
		Evidence:   []kb.Evidence{{Animal: "wolf", Question: "Is it in my song?", Fact: kb.Disputed}},
	}
	names := []string{"wolf", "arctic wolf", "howler", "fox"}
	for i := range Questions {
		names = append(names, beast(i))
	}
	for i, name := range names {
		s.Tree = append([]kb.Step{{Question: fmt.Sprintf("Is it number %d?", i)}, {Animal: name}}, s.Tree...)
	}
	animals, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{
		Seed: func() (kb.Snapshot, error) { return s, nil }, Log: slog.New(slog.DiscardHandler),
	})
	must(t, err)
	t.Cleanup(func() { must(t, animals.Close()) })
	return animals
}

// about returns a riddle about the wolf.
func about(t *testing.T, seats, number int) Game {
	t.Helper()
	animals := serverWith(t)
	puzzle, err := choose(engine.World{Animals: animals}, "wolf")
	must(t, err)
	g, err := Kind.New(engine.World{Animals: animals}, engine.Deal{Puzzle: puzzle, Seats: seats, Number: number})
	must(t, err)
	return g.(Game)
}

func beast(i int) string { return "beast " + string(rune('a'+i)) }

func play(t testing.TB, g Game, seats []engine.Seat, moves ...engine.Move) Game {
	t.Helper()
	for _, m := range moves {
		next, _, err := g.Play(seats, m)
		must(t, err)
		g = next.(Game)
	}
	return g
}

func ask(question string) Ask { return Ask{Words: question} }

func TestWhatIsFree(t *testing.T) {
	g := play(t, about(t, 1, 0), ada, ask("Does it howl?"), ask("Can it fly?"), ask("Is it in my song?"), ask("Does it like jazz?"), Guess("cow"))
	for _, m := range []engine.Move{ask("does it fly"), Guess("cows"), Guess("blorp"), ask("?")} {
		if _, _, err := g.Play(ada, m); err == nil {
			t.Errorf("%v was played", m)
		}
	}
	if g = play(t, g, ada, Guess("wolf")); !slices.Equal(g.Share(false), []string{"Found in 5 of 20", "Ynsx!"}) || !reflect.DeepEqual(g.Scores(), []engine.Score{{Points: 5, Solved: true, Animal: "wolf"}}) {
		t.Errorf("%q, %+v", g.Share(false), g.Scores())
	}
}

func TestGuesses(t *testing.T) {
	g := about(t, 1, 0)
	for typed, want := range map[string]string{
		"Wolves": `^Is it a wolf\? Yes!$`, "is it a grey-wolf": `^Is it a wolf\? Yes!$`, "arctic wolves": `^Is it an arctic wolf\? Yes!$`,
		"howler": `^Is it a howler\? No, but close!$`, "a fox?": `^Is it a fox\? No\. Both are `, "beast q": `^Is it a beast q\? No\.$`,
	} {
		if got := play(t, g, ada, ask(typed)).Turns[0].String(); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: %s", typed, got)
		}
	}
}

func TestDailiesDoNotRepeat(t *testing.T) {
	animals, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{Seed: starter.Snapshot, Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	t.Cleanup(func() { must(t, animals.Close()) })
	const start, days = 366 * 57, 120
	seen := map[string]bool{}
	for day := range days {
		if day == days/2 { // an edit must not shuffle the order
			must(t, animals.RemoveAnimal(t.Context(), "zebra"))
		}
		puzzle, err := setDaily(engine.World{Animals: animals}, [32]byte{1}, start+day)
		var s Secret
		must(t, errors.Join(err, json.Unmarshal(puzzle, &s)))
		if seen[s.Name] = true; len(puzzle) > 12000 {
			t.Fatalf("the secret %s takes %d bytes", s.Name, len(puzzle))
		}
	}
	if len(seen) < days-1 {
		t.Errorf("%d days had %d animals, of %d", days, len(seen), len(animals.WellKnown()))
	}
}

func verdict(g Game) string { return g.Verdict([]engine.Standing{{Seat: ada[0]}}).Line }

func TestHowARiddleIsLost(t *testing.T) {
	g := about(t, 1, 0)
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
	g := about(t, 3, 1)
	if g = play(t, g, seats, ask("Does it like jazz?")); g.Turn().Seat != 1 {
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
	g := play(t, about(t, 1, 0), ada, ask("Does it howl?"), ask("Does it like jazz?"))
	good, err := json.Marshal(g)
	must(t, err)
	if again, err := restore(engine.World{Animals: g.animals}, good); err != nil || !reflect.DeepEqual(again, g) {
		t.Errorf("%s came back as %+v, %v", good, again, err)
	}
	for _, change := range [][2]string{
		{`"asker":0`, `"asker":1`}, {`"name":"wolf"`, `"name":""`}, {`"answer":"yes"`, `"answer":"maybe"`}, {`"unanswered"`, `"other"`}, {`{`, `[`},
	} {
		if _, err := restore(engine.World{Animals: g.animals}, []byte(strings.Replace(string(good), change[0], change[1], 1))); err == nil {
			t.Errorf("%s was accepted", change[1])
		}
	}
}
