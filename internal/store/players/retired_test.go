package players

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

// crowd stores players with random names and keys, and returns the names. Their IDs count from 0.
func crowd(tb testing.TB, s *Store, size int) (names []string) {
	tb.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	must(tb, s.update(tb.Context(), func(tx *tx) {
		for i := range size {
			name := fmt.Sprintf("%012xz%s", random.Uint64()>>16, "zzz"[:random.IntN(4)])
			names = append(names, name)
			tx.do(`INSERT INTO players (id, name, skeleton) VALUES (?1, ?2, ?2)`, fmt.Sprint(i), name)
			tx.do(`INSERT INTO keys (fingerprint, player_id) VALUES (?, ?)`, "key of "+name, fmt.Sprint(i))
		}
	}))
	return names
}

// It takes many pages for SQLite to move rows between them.
func TestNoCopyOfANameStaysInALargeFile(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "players.db"), t.Context()
	s := openFor(t, path, 0)
	defer func() { must(t, s.Close()) }()
	const stay = 1000
	names, gone := crowd(t, s, 3000), map[int]bool{}
	must(t, s.update(ctx, func(tx *tx) {
		for _, i := range rand.New(rand.NewPCG(2, 2)).Perm(len(names))[:len(names)-stay] {
			gone[i] = true
			retire(tx, fmt.Sprint(i), "")
		}
	}))
	must(t, s.Settle(ctx, nil))
	content, err := os.ReadFile(path)
	must(t, err)
	for i, name := range names {
		if found := bytes.Contains(content, []byte(name)); found == gone[i] {
			t.Errorf("player %d is in the file: %v", i, found)
		}
	}
	left, err := Check(ctx, path)
	must(t, err)
	expect(t, []int{left, count(t, s, "pragma_integrity_check WHERE integrity_check != 'ok'")}, []int{stay, 0})
}

func BenchmarkSettle(b *testing.B) {
	s := open(b, nil)
	crowd(b, s, 100_000)
	must(b, s.Settle(b.Context(), nil))
	for b.Loop() {
		must(b, s.Settle(b.Context(), nil))
	}
}
