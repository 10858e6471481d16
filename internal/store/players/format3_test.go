package players

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/solver"
	"sshgames/internal/live/round"
	"sshgames/internal/store/sqlitedb"
	"sshgames/kb"
)

var kinds = map[string]*engine.Kind{
	Quick: quick.Kind, Scorecard: scorecard.Kind, Daily: scorecard.Kind, Riddle: riddle.Kind, DailyRiddle: riddle.Kind,
}

// storedRounds restores every table and attempt that can be read, under the name that games.txt gives it.
func storedRounds(t *testing.T, s *Store) (rounds map[string]*round.Round, unreadable []string) {
	t.Helper()
	animals, err := kb.Open(t.TempDir()+"/animal.db", kb.Options{Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	t.Cleanup(func() { must(t, animals.Close()) })
	world := engine.World{Animals: animals, Luck: dice.Fair}
	rounds = map[string]*round.Round{}
	tables, err := s.Tables(t.Context())
	must(t, err)
	for _, c := range tables {
		var table struct {
			Private        bool
			News, Mentions []string
			Round          json.RawMessage
		}
		if json.Unmarshal(c.Data, &table) != nil {
			unreadable = append(unreadable, c.Code)
			continue
		}
		expect(t, table.News, []string{"Old news."})
		expect(t, slices.Contains(table.Mentions, "p1"), true)
		privacy := map[bool]string{true: "private", false: "listed"}[table.Private]
		rounds[c.Code+" "+c.Game+" "+privacy], err = round.Restore(kinds[c.Game], world, table.Round)
		must(t, err)
	}
	slots, err := sqlitedb.Select(t.Context(), s.db, func(s *Slot) []any { return []any{&s.PlayerID, &s.Game, &s.Puzzle} },
		`SELECT player_id, game, puzzle FROM attempts`)
	must(t, err)
	for _, slot := range slots {
		name := slot.PlayerID + " " + slot.Game + " " + slot.Puzzle
		if r, err := round.Restore(kinds[slot.Game], world, []byte(progress(t, s, slot))); err == nil {
			rounds[name] = r.For(round.Player{Name: "the player"})
		} else {
			unreadable = append(unreadable, name)
		}
	}
	return rounds, unreadable
}

// describe words a round as games.txt does.
func describe(r *round.Round) string {
	words, seats := []string{"waiting", "playing", "over"}[r.Phase], r.Seats[1:]
	if r.Phase == round.Playing {
		words += fmt.Sprint(", turn of ", r.Turn)
	}
	if r.Host != "" {
		words, seats = words+", host "+r.Host, r.Seats
	}
	for _, s := range seats {
		words += fmt.Sprintf(", %s/%s/%v/%d/%d/%d", s.ID, s.Name, s.Guest, s.Bot, s.Presence, s.Wins)
	}
	switch g := r.Game.(type) {
	case quick.Game:
		for _, hand := range g.Hands {
			words += fmt.Sprintf("; %d points %v", hand.Points, &hand)
		}
	case scorecard.Game:
		for _, column := range g.Columns {
			words += describeColumn(&column)
		}
	case riddle.Game:
		words += fmt.Sprintf("; %v %q", g.Turns, g.Unanswered)
		if first := r.Standings()[0]; r.Phase == round.Over {
			words += fmt.Sprintf(" %s, found by %q", g.Animal, map[bool]string{true: first.Name}[first.Won])
		}
	}
	return words
}

func describeColumn(c *scorecard.Column) string {
	words := fmt.Sprintf("; %d points", c.Card.Sum().Total())
	if c.Unranked() {
		words += " unranked"
	}
	if c.Review != nil {
		return words + fmt.Sprintf(" %.1f%%", c.Review.Accuracy)
	}
	words += fmt.Sprintf(" %d boxes roll %d", c.Card.Filled(), c.Card.Rolls())
	if c.Card.Rolls() > 0 {
		words += fmt.Sprint(" ", c.Card.Dice())
	}
	return words
}

func TestEveryGameInProgressOpensWholeAndPlaysOn(t *testing.T) {
	for name, s := range map[string]*Store{
		"format 2": openAt(t, olderWith(t, 2, string(fixture(t, "games-2.sql")))), "format 3": open(t, fixture(t, "format-3.db")),
	} {
		t.Run(name, func(t *testing.T) {
			rounds, unreadable := storedRounds(t, s)
			expect(t, unreadable, []string{"ABCD", "XAAA", "p1 daily-riddle 2026-12-28"})
			lines := slices.Collect(strings.Lines(string(fixture(t, "games.txt"))))
			for _, line := range lines {
				name, want, _ := strings.Cut(strings.TrimSpace(line), ": ")
				if rounds[name] == nil {
					t.Fatalf("%s is lost", name)
				}
				expect(t, name+": "+describe(rounds[name]), name+": "+want)
			}
			expect(t, len(rounds), len(lines))
			expectToPlayOn(t, rounds)
		})
	}
}

func expectToPlayOn(t *testing.T, rounds map[string]*round.Round) {
	t.Helper()
	// These are what perfect play scored on those days in format 2.
	for name, want := range map[string]int{"p1 daily 2026-12-21": 268, "p1 daily 2026-12-22": 203} {
		r := rounds[name]
		for r.Phase == round.Playing {
			must(t, r.Play("", scorecard.Play(solver.Choose(engine.Perfect, r.Game.(scorecard.Game).InPlay()))))
		}
		expect(t, []any{r.Standings()[0].Points, r.Game.(scorecard.Game).Shared}, []any{want, true})
	}
	r := rounds["RBBB riddle listed"]
	must(t, r.Play("p2", riddle.Ask{Words: "Does it howl?"}))
	must(t, r.Play("p1", riddle.Guess("grey wolf")))
	expect(t, []any{r.Game.(riddle.Game).Turns[1].Answer, r.Standings()[0].Name, r.Phase}, []any{riddle.Yes, "Zoë", round.Over})
	for _, r := range rounds {
		for r.Phase == round.Playing {
			r.Auto()
		}
		if r.Phase == round.Over && r.Verdict().Line == "" {
			t.Errorf("%s has no verdict", describe(r))
		}
	}
}

func TestTheSoloGamesOfFormat2AreOfferedAgain(t *testing.T) {
	s := openAt(t, olderWith(t, 2, string(fixture(t, "games-2.sql"))))
	for later, want := range map[time.Duration]string{
		0: "2026-12-22 2026-12-22 own-TAAA own-TCCC own-TDDD", time.Hour: "own-TAAA own-TCCC own-TDDD", 8 * 24 * time.Hour: "",
	} {
		slots, err := s.Unfinished(t.Context(), "p1", time.Now().Add(later))
		must(t, err)
		var puzzles []string
		for _, slot := range slots {
			puzzles = append(puzzles, slot.Puzzle)
		}
		slices.Sort(puzzles)
		expect(t, strings.Join(puzzles, " "), want)
	}
}
