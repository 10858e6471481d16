package scorecard_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"sshgames/engine/scorecard"
)

// A turn is up to three rolls, and then a box.
func ExampleGame() {
	src := rand.New(rand.NewPCG(1, 2))
	var g scorecard.Game
	firstTwo := scorecard.Hold(0).Toggle(0).Toggle(1)
	for _, move := range []scorecard.Move{{}, {Hold: firstTwo}, scorecard.ScoreIn(scorecard.Chance)} {
		words := move.Describe(g.Dice())
		if _, err := g.Play(move, src); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %v\n", words, g.Dice())
	}
	fmt.Println(g.Sum().Total(), "points")
	// Output:
	// roll all five: 5 4 5 5 2
	// keep 4 5: 5 4 1 3 3
	// score Chance: 5 4 1 3 3
	// 16 points
}

func ExampleGame_Check() {
	var g scorecard.Game
	err := g.Check(scorecard.ScoreIn(scorecard.Yahtzee))
	fmt.Println(errors.Is(err, scorecard.ErrNotRolled), err)
	// Output:
	// true roll the dice first
}

func ExampleParseBox() {
	box, ok := scorecard.ParseBox("fh")
	fmt.Println(box, ok)
	// Output:
	// Full house true
}
