package kb_test

import (
	"fmt"
	"hash/crc32"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"path/filepath"
	"testing"
	"time"

	"sshgames/kb"
	"sshgames/kb/lore"
	"sshgames/kb/starter"
	"sshgames/kb/terms"
)

func openBuiltIn(tb testing.TB) *kb.Base {
	b, err := kb.Open(filepath.Join(tb.TempDir(), "animal.db"), kb.Options{Seed: starter.Snapshot, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = b.Close() })
	return b
}

func voice(player, address int) terms.Voice {
	return terms.Voice{Owner: kb.Owner{ID: fmt.Sprint("p", player), Address: netip.AddrFrom4([4]byte{192, 0, byte(address >> 8), byte(address)})}}
}

// finish records a short game about an animal, and returns what its player is asked afterwards.
func finish(b *kb.Base, name string, v terms.Voice, lies bool) string {
	p, _ := b.Portray(name)
	o := kb.Outcome{Won: !lies, Animal: name, Owner: v.Owner, At: time.Now()}
	for _, question := range []string{
		"Is it a mammal?", "Is it a bird?", "Is it a fish?", "Is it a reptile?", "Is it an insect?", "Can it fly?", "Does it lay eggs?", "Does it have bones?",
	} {
		o.Answers = append(o.Answers, kb.Answer{Question: question, Reply: kb.ReplyOf((p.Ask(question).Answer == lore.Yes) != lies)})
	}
	b.Record(o)
	return b.Wanted(name, v)
}

func TestOneAddressOrALiarSettlesNothing(t *testing.T) {
	const jazz = "Does it like jazz?"
	b := openBuiltIn(t)
	wish := func(question string, v terms.Voice) { b.Wish(kb.Wish{Question: question, Voice: v, At: time.Now()}) }
	expect := func(v terms.Voice, lies bool, want string) {
		t.Helper()
		if got := finish(b, "wolf", v, lies); got != want {
			t.Errorf("%v was asked %q, want %q", v, got, want)
		}
		b.Confide("wolf", kb.Answer{Question: jazz, Reply: kb.Yes}, v)
	}
	for player := range 5 {
		wish(jazz, voice(player, 1))
		wish("What does it like?", voice(player, player))
	}
	if got := finish(b, "wolf", voice(9, 9), false); got != "" {
		t.Errorf("one address, or an open question, brought %q", got)
	}
	wish(jazz, voice(6, 6))
	wish(jazz, voice(7, 7))
	for i := range 6000 { // a flood pushes out only its own
		wish(fmt.Sprintf("Is it number %d?", i), voice(100+i, 8))
	}
	expect(voice(10, 10), true, "")
	expect(voice(11, 11), false, jazz)
	expect(voice(12, 11), false, "")
	if wolf, _ := b.Portray("wolf"); wolf.Ask(jazz).Answer != lore.Unknown {
		t.Error("a liar and one address have settled a question")
	}
	must(t, b.ForgetTeacher(t.Context(), "p6", "somebody"))
	expect(voice(13, 13), false, "")
}

// A crowd plays riddles and games of Animal in turn. It asks only what no card knows, the
// nth question 1/n times as often as the first. One answer in ten is a slip, one player in
// five skips the question after their game, and one in twenty lies in the answer to it.
type crowd struct {
	*kb.Base
	animals, questions []string
	rng                *rand.Rand
}

func newCrowd(tb testing.TB, animals, questions int) crowd {
	c := crowd{Base: openBuiltIn(tb), rng: rand.New(rand.NewPCG(1, 2))}
	c.animals = c.WellKnown()[:min(animals, len(c.WellKnown()))]
	for n := 1; n <= questions; n++ {
		for range questions / n {
			c.questions = append(c.questions, fmt.Sprintf("Is it in story number %d?", n))
		}
	}
	return c
}

func truth(animal, question string) bool { return crc32.ChecksumIEEE([]byte(animal+question))%3 == 0 }

// play returns the share of questions that were answered, and the share of those answers that were right.
func (c crowd) play(games int) (answered, right float64) {
	const players, asked = 1000, 3
	for range games {
		n := c.rng.IntN(players)
		secret, _ := c.Portray(c.animals[c.rng.IntN(len(c.animals))])
		for range asked {
			reply := secret.Ask(c.questions[c.rng.IntN(len(c.questions))])
			if reply.Answer == lore.Unknown {
				c.Wish(kb.Wish{Question: reply.Understood, Voice: voice(n, n), At: time.Now()})
				continue
			}
			answered++
			right += float64(terms.OneIf(reply.Answer != lore.Sometimes && (reply.Answer == lore.Yes) == truth(secret.Name, reply.Understood)))
		}
		name := c.animals[c.rng.IntN(len(c.animals))]
		if question := finish(c.Base, name, voice(n, n), false); question != "" && c.rng.IntN(5) > 0 {
			wrong := n%20 == 0 || c.rng.IntN(10) == 0
			c.Confide(name, kb.Answer{Question: question, Reply: kb.ReplyOf(truth(name, question) != wrong)}, voice(n, n))
		}
	}
	return answered / float64(games*asked), right / max(answered, 1)
}

func TestTheShareAnsweredRisesWithPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	c := newCrowd(t, 15, 8)
	first, _ := c.play(40)
	c.play(260)
	if last, right := c.play(100); first > 0.2 || last < 0.7 || right < 0.85 {
		t.Errorf("%.2f were answered at first, and at last %.2f, of which %.2f were right", first, last, right)
	}
}

func BenchmarkCrowdOfRiddlers(b *testing.B) {
	for b.Loop() {
		c, played := newCrowd(b, 1000, 30), 0
		for _, until := range []int{500, 2000, 5000, 10000} {
			c.play(until - played - 500)
			answered, right := c.play(500)
			played = until
			b.Logf("%d animals, %d games: %.0f%% answered, %.0f%% of them right", len(c.animals), played, 100*answered, 100*right)
		}
	}
}

func BenchmarkAnswer(b *testing.B) {
	base := openBuiltIn(b)
	for b.Loop() {
		wolf, _ := base.Portray("wolf")
		wolf.Ask("is it bigger than a dog")
	}
}
