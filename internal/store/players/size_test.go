package players

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sshgames/internal/text"
)

// A record is how much of each thing a measured player has.
type record struct {
	keys, gamesOfEachKind, animals int
	name, animal                   string // digits are added, to tell one from the next
	riddleBytes                    int
}

const (
	// longestLog is 13 turns, each with three rolls of all five dice and a box.
	longestLog = 13 * (3*(1+5) + 1)
	// widest is a letter that takes four bytes.
	widest = "\U00020000"
	digits = 5
)

// BenchmarkBytesOfAPlayer measures how much players.db grows for each of many players.
func BenchmarkBytesOfAPlayer(b *testing.B) {
	for _, c := range []struct {
		name    string
		players int
		record
	}{
		{"new", 500, record{keys: 1, name: "ann"}},
		{"regular", 20, record{keys: 2, gamesOfEachKind: listedGames, animals: 200, name: "ann", animal: "otter", riddleBytes: 5 << 10}},
		// A riddle's state is at most 40 questions and 20 names in JSON, and the secret.
		{"largest", 3, record{
			keys: MaxKeys, gamesOfEachKind: keptGames, animals: maxCollected, riddleBytes: 64 << 10,
			name: strings.Repeat(widest, text.MaxNickname-digits), animal: strings.Repeat(widest, text.MaxAnimal-digits),
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(sizeWith(b, c.players, c.record)-sizeWith(b, 0, c.record))/float64(c.players), "bytes/player")
			}
		})
	}
}

func sizeWith(b *testing.B, players int, r record) int64 {
	path := filepath.Join(b.TempDir(), "players.db")
	s, err := Open(b.Context(), path, Options{})
	must(b, err)
	random := rand.New(rand.NewPCG(1, 1))
	for n := range players {
		r.store(b, s, n, random)
	}
	must(b, s.Close())
	info, err := os.Stat(path)
	must(b, err)
	return info.Size()
}

func (r record) store(b *testing.B, s *Store, n int, random *rand.Rand) {
	ctx := b.Context()
	newKey := func() string { return fmt.Sprintf("SHA256:%016x%027d", random.Uint64(), 0) }
	key := newKey()
	p, err := s.Register(ctx, key, fmt.Sprintf("%s%0*d", r.name, digits, n))
	must(b, err)
	for range r.keys - 1 {
		err := s.Link(ctx, Holder{Fingerprint: newKey()}, Holder{p.ID, key}, monday)
		must(b, err)
	}

	var finds []Find
	for _, i := range random.Perm(r.animals) {
		finds = append(finds, Find{p.ID, fmt.Sprintf("%0*d%s", digits, i, r.animal), monday})
	}
	must(b, s.Collect(ctx, finds))

	for day := range r.gamesOfEachKind {
		dice := Result{PlayerID: p.ID, Score: 250, Won: true, Ranked: true, Accuracy: 95.5, Detail: make([]byte, longestLog)}
		quick := Result{PlayerID: p.ID, Score: 18, Won: true, Ranked: true}
		riddle := Result{PlayerID: p.ID, Score: 20, Won: true, Ranked: true, Animal: finds[day].Animal}
		games := []Game{daily(Daily, day, dice), daily(DailyRiddle, day, riddle)}
		for board, result := range map[string]Result{Scorecard: dice, Quick: quick, Riddle: riddle} {
			games = append(games, Game{Key: board, Scored: board != Riddle, At: games[0].At, Results: []Result{result}})
		}
		state := Checkpoint{Slot: Slot{p.ID, DailyRiddle, games[1].Puzzle}, Data: make([]byte, r.riddleBytes)}
		_, err := s.Save(ctx, Batch{Games: games, Checkpoints: []Checkpoint{state}})
		must(b, err)
	}
}
