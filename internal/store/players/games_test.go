package players

import (
	"database/sql"
	"math"
	"testing"
	"time"
)

func TestABatchIsStoredWholeOrNotAtAll(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a := register(t, s, "a")
	table := func(code, data string) Checkpoint {
		return Checkpoint{Code: code, Slot: Slot{Game: Quick}, Data: []byte(data)}
	}
	expectTables := func(want ...Checkpoint) {
		t.Helper()
		got, err := s.Tables(ctx)
		must(t, err)
		expect(t, got, want)
	}
	first, second, later := table("AAAA", "one"), table("BBBB", "two"), table("BBBB", "three")
	keep(t, s, second, first)

	games := []Game{played(Quick, scored(a, 10)), played(Scorecard, scored(a, 200)), played(Quick, scored(a, 12))}
	batch := Batch{games, []Checkpoint{later, {Code: "AAAA"}}}
	// The last thing that a batch does is to delete this.
	fill(t, s, "puzzles", 1, "'daily', 'old', x'00', 0")
	err := exec(t, s.db, `CREATE TRIGGER refuse BEFORE DELETE ON puzzles BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	must(t, err)
	if _, err := s.Save(ctx, batch); err == nil {
		t.Error("the batch was not refused")
	}
	expectRanks(t)(s.Top(ctx, Quick, AllTime, 9))
	expectTables(first, second)

	err = exec(t, s.db, `DROP TRIGGER refuse`)
	must(t, err)
	_, err = s.Save(ctx, batch)
	must(t, err)
	expectRanks(t, Rank{"a", 12})(s.Top(ctx, Quick, AllTime, 9))
	expectTables(later)
}

func TestAGameThatIsRefusedLeavesNoTraceAndStopsNoOther(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	bad := played(Scorecard, scored(a, 300), scored(b, 100))
	bad.Results[1].Accuracy = math.NaN()
	table := Checkpoint{Code: "AAAA", Data: []byte("state")}
	saved, err := s.Save(t.Context(), Batch{[]Game{played(Quick, scored(a, 10)), bad, played(Quick, scored(a, 12))}, []Checkpoint{table}})
	must(t, err)
	expect(t, []bool{saved[0].Err == nil, saved[1].Err == nil, saved[2].Err == nil}, []bool{true, false, true})
	expect(t, history(t, s, a).Totals, map[string]Total{Quick: {Games: 2, Points: 22, Best: 12}})
	expect(t, []int{len(history(t, s, b).Totals), count(t, s, "recent_games"), count(t, s, "checkpoints")}, []int{0, 2, 1})
}

func TestOnlyTheLatestOwnGamesAreKept(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	put := func(slot Slot, minutes int) Slot {
		keep(t, s, Checkpoint{Slot: slot, Data: []byte("state"), KeptUntil: monday.Add(time.Duration(minutes) * time.Minute)})
		return slot
	}
	want := []Slot{put(slotOf(a, 0), 1), put(OwnSlot(b.PlayerID, Riddle), 1)}
	for i := range maxOwnGames {
		want = append(want, put(OwnSlot(a.PlayerID, Scorecard), 2+i))
	}
	put(want[2], 50) // a move in the oldest
	dropped := want[3]
	want[3] = put(OwnSlot(a.PlayerID, Riddle), 60)
	for _, slot := range want {
		expect(t, progress(t, s, slot), "state")
	}
	expect(t, progress(t, s, dropped), "")
}

func TestAReadDoesNotWaitForAWrite(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a, err := s.Register(ctx, "key", "a")
	must(t, err)
	must(t, s.db.Update(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM players`)
		if got, err := s.ByKey(ctx, "key"); err != nil || got != a {
			t.Errorf("got %v, %v", got, err)
		}
		return err
	}))
}
