package table

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

// wander does one random thing at a table, and returns what it was answered.
func wander(t *Table, rng *rand.Rand) error {
	id := fmt.Sprint(rng.IntN(7))
	if t.Phase == Playing && rng.IntN(4) > 0 {
		id = t.Seats[t.Turn].ID
	}
	switch n := rng.IntN(60); {
	case n < 5:
		return t.Join(Player{ID: id, Name: "p" + id, Guest: id == "1"})
	case n == 5:
		t.Leave(id)
	case n == 6:
		t.Drop(id)
	case n == 7:
		return t.AddBot(t.Host, solver.Easy+solver.Strength(rng.IntN(3)))
	case n == 8:
		return t.RemoveBot(t.Host)
	case n == 9:
		t.Rename(id, "Zoë")
	case n == 10:
		_, err := t.Hint(id)
		return err
	case n < 16:
		return t.Start(id)
	case n < 24:
		return t.Play(id, scorecard.Move{}, rng)
	case n < 34:
		return t.Play(id, scorecard.Move{Hold: scorecard.Hold(rng.IntN(32)), Box: scorecard.Box(rng.IntN(99))}, rng)
	case n < 46:
		return t.Play(id, scorecard.ScoreIn(scorecard.Box(rng.IntN(13))), rng)
	default:
		t.Auto(rng)
	}
	return nil
}

func encode(tb testing.TB, table *Table) []byte {
	tb.Helper()
	data, err := table.MarshalBinary()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func decode(tb testing.TB, data []byte) *Table {
	tb.Helper()
	table := new(Table)
	if err := table.UnmarshalBinary(data); err != nil {
		tb.Fatal(err)
	}
	return table
}

func TestPlayGoesOnAlikeAfterARoundTrip(t *testing.T) {
	phases := map[Phase]int{}
	for seed := range uint64(30) {
		kept, saved := New(Game(seed%2), player("0")), New(Game(seed%2), player("0"))
		rng, twin := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 1))
		for step := range 500 {
			saved = decode(t, encode(t, saved))
			want, got := fmt.Sprint(wander(kept, rng), kept.News()), fmt.Sprint(wander(saved, twin), saved.News())
			if got != want || !reflect.DeepEqual(saved, kept) {
				t.Fatalf("seed %d, step %d:\n got %s %+v\nwant %s %+v", seed, step, got, saved, want, kept)
			}
			phases[kept.Phase]++
		}
	}
	if min(phases[Waiting], phases[Playing], phases[Over]) < 100 {
		t.Errorf("steps in each phase: %v", phases)
	}
}

// fixtures returns the tables that the files in testdata hold, by name.
func fixtures(tb testing.TB) map[string]*Table {
	quick := New(Quick, Player{ID: "key-a", Name: "Zoë"})
	card := New(Scorecard, Player{ID: "key-a", Name: "Zoë"})
	var errs []error
	for _, t := range []*Table{quick, card} {
		errs = append(errs, t.Join(Player{ID: "guest-b", Name: "guest7", Guest: true}), t.AddBot("key-a", solver.Good), t.Start("key-a"))
	}
	finish(quick)
	errs = append(errs, quick.Start("guest-b"))
	quick.Drop("key-a")

	for _, box := range []scorecard.Box{scorecard.Yahtzee, scorecard.Sixes} {
		errs = append(errs, card.Play("key-a", scorecard.Move{}, face(6)), card.Play("key-a", scorecard.ScoreIn(box), nil))
		for !card.TurnOf("key-a") {
			card.Auto(face(2))
		}
	}
	errs = append(errs, card.Play("key-a", scorecard.Move{}, face(5)), card.Play("key-a", scorecard.Move{Hold: 3}, face(1)))
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
	return map[string]*Table{"quick-over": quick.Clone(), "scorecard-playing": card.Clone()}
}

func TestFixturesOfVersion1Open(t *testing.T) {
	for name, want := range fixtures(t) {
		data, err := os.ReadFile(filepath.Join("testdata", name+".v1"))
		must(t, err)
		if got := decode(t, data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, want)
		}
		if version == 1 && !bytes.Equal(encode(t, want), data) {
			t.Errorf("%s: the encoding has changed, but not its version", name)
		}
	}
}

func TestRefusedBytesNameTheCauseAndChangeNothing(t *testing.T) {
	for name, table := range fixtures(t) {
		data, before := encode(t, table), table.Clone()
		refuse := func(data []byte, want error) {
			if err := table.UnmarshalBinary(data); !errors.Is(err, want) || !reflect.DeepEqual(table, before) {
				t.Fatalf("%s, %d bytes: error %v, table %+v", name, len(data), err, table)
			}
		}
		for size := range data {
			refuse(data[:size], ErrDamaged)
		}
		refuse(append(slices.Clone(data), 0), ErrDamaged)
		refuse(append([]byte{version + 1}, data[1:]...), ErrNewer)
	}
}

// useIfAccepted does all that can be done with the table that data holds. That
// must not panic, nor lead to a table that cannot be saved and read again.
func useIfAccepted(t *testing.T, data []byte) {
	var table Table
	if table.UnmarshalBinary(data) != nil {
		return
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for step := 0; step < 3 || table.Phase == Playing && step < 1000; step++ {
		table.Pace()
		for _, s := range table.Standings() {
			table.Review(s.ID)
			s.Review.Lines(s.Score())
			_ = table.CheckHold(s.ID)
		}
		if table.Phase == Over {
			table.Verdict()
		}
		_ = wander(&table, rng)
	}
	decode(t, encode(t, &table))
}

func TestNoChangedByteMakesATableThatPanics(t *testing.T) {
	for _, table := range fixtures(t) {
		data := encode(t, table)
		for i := range data {
			changed := slices.Clone(data)
			changed[i] ^= 2 << (i % 3)
			useIfAccepted(t, changed)
		}
	}
}

func FuzzUnmarshalBinary(f *testing.F) {
	f.Add(encode(f, New(Scorecard, player("0"))))
	for _, table := range fixtures(f) {
		f.Add(encode(f, table))
		finish(table)
		f.Add(encode(f, table))
	}
	f.Fuzz(useIfAccepted)
}

func BenchmarkMarshalBinary(b *testing.B) {
	table := fixtures(b)["scorecard-playing"]
	b.ReportAllocs()
	for b.Loop() {
		_, _ = table.MarshalBinary()
	}
	b.ReportMetric(float64(len(encode(b, table))), "bytes")
}
