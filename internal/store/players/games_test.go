package players

import (
	"database/sql"
	"reflect"
	"slices"
	"testing"
)

func TestABatchIsStoredWholeOrNotAtAll(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a, err := s.Register(ctx, "key", "a")
	must(t, err)
	game := func(board Board, score int) Game {
		return Game{Board: board, Results: []Result{{PlayerID: a.ID, Score: score, Ranked: true}}, At: monday}
	}
	expect := func(top []Rank, checkpoints ...Checkpoint) {
		t.Helper()
		if got, err := s.Top(ctx, Quick, AllTime, 9); err != nil || !slices.Equal(got, top) {
			t.Errorf("board %v, %v", got, err)
		}
		if got, err := s.Checkpoints(ctx); err != nil || !reflect.DeepEqual(got, checkpoints) {
			t.Errorf("checkpoints %v, %v", got, err)
		}
	}
	first, second := Checkpoint{"AAAA", "table", 1, []byte("one")}, Checkpoint{"BBBB", "solo", 1, []byte("two")}
	_, err = s.Save(ctx, Batch{Put: []Checkpoint{second, first}})
	must(t, err)

	later := Checkpoint{"BBBB", "solo", 2, []byte("three")}
	batch := Batch{Games: []Game{game(Quick, 10), game(Scorecard, 200), game(Quick, 12)}, Put: []Checkpoint{later}, Delete: []string{"AAAA", "BBBB"}}
	_, err = s.db.Exec(ctx, `CREATE TRIGGER refuse BEFORE INSERT ON checkpoints BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	must(t, err)
	if _, err := s.Save(ctx, batch); err == nil {
		t.Error("the batch was not refused")
	}
	expect(nil, first, second)

	_, err = s.db.Exec(ctx, `DROP TRIGGER refuse`)
	must(t, err)
	if best, err := s.Save(ctx, batch); err != nil || !slices.Equal(best, []int{0, 0, 10}) {
		t.Errorf("best before: %v, %v", best, err)
	}
	expect([]Rank{{"a", 12}}, later)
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
