package players

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// Games that are split between two players, who are then linked, make the record of one who played them all.
func TestAMergedRecordIsThatOfOnePlayer(t *testing.T) {
	for seed := range uint64(8) {
		s, random := open(t, nil), rand.New(rand.NewPCG(seed, 0))
		whole, halves := register(t, s, "whole"), []Holder{register(t, s, "a"), register(t, s, "b")}
		var games []Game
		for i := range 60 {
			day := i / 4
			board := []string{Quick, Scorecard, Daily, DailyRiddle}[i%4]
			r := Result{Score: 1 + random.IntN(300), Won: random.IntN(2) == 0, Ranked: true}
			g := Game{Key: board, Scored: board != DailyRiddle, At: monday.AddDate(0, 0, day-14).Add(time.Duration(i) * time.Second)}
			switch board {
			case DailyRiddle:
				r.Score, r.Animal = 19+random.IntN(2), fmt.Sprint("animal ", random.IntN(9))
				r.GaveUp = !r.Won && r.Score < 20
			case Scorecard, Daily:
				r.Accuracy = float64(50 + random.IntN(50))
			}
			if board == Daily || board == DailyRiddle {
				g.Puzzle, g.Daily = Day(g.At), true
			}
			if random.IntN(6) == 0 {
				continue
			}
			for _, h := range []Holder{whole, halves[random.IntN(2)]} {
				r.PlayerID = h.PlayerID
				g.Results = []Result{r}
				games = append(games, g)
			}
		}
		save(t, s, games...)
		merged := link(t, s, halves[0], halves[1])

		record := func(h Holder) History {
			all := history(t, s, h)
			for i := range all.Recent {
				all.Recent[i].PlayerID = ""
			}
			return all
		}
		expect(t, record(merged), record(whole))
		for _, columns := range []string{"period, board, value, at FROM standings", "puzzle, game, score FROM attempts", "game, last_day, length, longest FROM streaks"} {
			of := func(h Holder) string { return fmt.Sprintf("SELECT %s WHERE player_id = '%s'", columns, h.PlayerID) }
			expect(t, count(t, s, "("+of(whole)+" EXCEPT "+of(merged)+")")+count(t, s, "("+of(merged)+" EXCEPT "+of(whole)+")"), 0)
		}
	}
}

func TestOfTwoAttemptsTheFirstFinishedStays(t *testing.T) {
	for joiner := range 2 {
		s := open(t, nil)
		both := []Holder{register(t, s, "a"), register(t, s, "b")}
		late := daily(Daily, 0, scored(both[1], 300))
		late.At = late.At.Add(time.Minute)
		save(t, s, daily(Daily, 0, scored(both[0], 100)), late, daily(Daily, 1, scored(both[1], 150)))
		keep(t, s, Checkpoint{Slot: slotOf(both[0], 1), Data: []byte("half")})
		merged := link(t, s, both[joiner], both[1-joiner])
		expect(t, []int{attempt(t, s, merged, 0).Points, attempt(t, s, merged, 1).Points, count(t, s, "attempts")}, []int{100, 150, 2})
	}
}

func TestAMergeKeepsTheRatingOfMoreGamesOrElseTheLower(t *testing.T) {
	for joiner := range 2 {
		for wins := 1; wins <= 2; wins++ {
			s := open(t, nil)
			both := []Holder{register(t, s, "winner"), register(t, s, "loser")}
			for _, loser := range []Holder{both[1], register(t, s, "other")}[:wins] {
				save(t, s, duel(both[0], loser))
			}
			want := history(t, s, both[2-wins]).Rating
			expect(t, history(t, s, link(t, s, both[joiner], both[1-joiner])).Rating, want)
		}
	}
}

func TestAMergeKeepsAStreakWhoseGamesAreNotStored(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	fill(t, s, "streaks", 1, fmt.Sprintf("'%s', 'daily', '%s', 30, 40", a.PlayerID, Day(monday.AddDate(0, 0, -1))))
	save(t, s, daily(Daily, 0, scored(b, 100)))
	expect(t, history(t, s, link(t, s, a, b)).Streaks[Daily], Streak{31, 40})
}
