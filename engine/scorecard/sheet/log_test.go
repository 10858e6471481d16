package sheet

import (
	"math/rand/v2"
	"testing"
)

func TestALogPlaysItsGameAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		var game Card
		var log Log
		for !game.State().Full() {
			move := Move{Hold: Hold(rng.IntN(32)), Scores: rng.IntN(3) == 0, Box: Box(rng.IntN(int(Boxes)))}
			if _, err := game.Play(move, rng); err != nil {
				continue
			}
			log = log.With(move, game.Dice())
			if again, err := log.Replay(nil); err != nil || again != game {
				t.Fatalf("log %q: %v\n got %+v\nwant %+v", log, err, again, game)
			}
		}
	}
}

func TestTheBytesOfALogStayAsTheyAre(t *testing.T) {
	game, err := Log("\x00\x03\x05\x01\x03\x04" + "\x09\x03\x02\x02" + "\x28").Replay(nil)
	if err != nil || game.Dice() != (Dice{3, 3, 2, 3, 2}) || game.Points(FullHouse) != 25 {
		t.Errorf("%+v, %v", game, err)
	}
}

func TestALogOfNoGameIsRefused(t *testing.T) {
	const roll = "\x00\x01\x02\x03\x04\x05"
	for name, log := range map[string]Log{
		"cut short": "\x00\x01\x02", "a seven": "\x00\x01\x02\x03\x04\x07", "a blank die": "\x00\x00\x02\x03\x04\x05",
		"a box before a roll": "\x20", "no such box": roll + "\xff", "a fourth roll": roll + roll + roll + roll,
	} {
		if _, err := log.Replay(nil); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
