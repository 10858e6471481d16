package sheet_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"sshgames/engine/scorecard/sheet"
)

// A turn is up to three rolls, and then a box.
func ExampleCard() {
	src := rand.New(rand.NewPCG(1, 2))
	var g sheet.Card
	firstTwo := sheet.Hold(0).Toggle(0).Toggle(1)
	for _, move := range []sheet.Move{{}, {Hold: firstTwo}, sheet.ScoreIn(sheet.Chance)} {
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

func ExampleCard_Check() {
	var g sheet.Card
	err := g.Check(sheet.ScoreIn(sheet.Yahtzee))
	fmt.Println(errors.Is(err, sheet.ErrNotRolled), err)
	// Output:
	// true roll the dice first
}

func ExampleParseBox() {
	box, ok := sheet.ParseBox("fh")
	fmt.Println(box, ok)
	// Output:
	// Full house true
}
