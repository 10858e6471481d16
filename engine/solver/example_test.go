package solver_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

func ExampleAdvise() {
	var g scorecard.Game
	if _, err := g.Play(scorecard.Move{}, rand.New(rand.NewPCG(1, 2))); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Dice())
	for _, option := range solver.Advise(&g)[:3] {
		fmt.Printf("%s: %.1f\n", option.Move.Describe(g.Dice()), option.Expected)
	}
	// Output:
	// 5 4 5 5 2
	// keep 5 5 5: 263.2
	// keep 4 5 5 5: 259.5
	// keep 2 5 5 5: 259.5
}

// The coach follows a whole game of the weakest bot's.
func ExampleReview() {
	src := rand.New(rand.NewPCG(1, 2))
	var g scorecard.Game
	var review solver.Review
	for !g.State().Full() {
		move := solver.Easy.Choose(&g)
		review.Judge(&g, move)
		if _, err := g.Play(move, src); err != nil {
			log.Fatal(err)
		}
	}
	for _, line := range review.Lines(g.Sum().Total()) {
		fmt.Println(line)
	}
	// Output:
	// Perfect play averages 254.6. Decisions lost 51.9; luck +109.3.
	// -12.9 in turn 3, roll 1, with 4 2 1 3 5: keep 5; better: score Large straight
	// -8.6 in turn 2, roll 3, with 1 5 5 2 1: score Chance; better: score Ones
	// -5.0 in turn 1, roll 3, with 5 3 5 5 1: score 3 of a kind; better: score Fives
}
