package solver_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"sshgames/engine/scorecard/sheet"
	"sshgames/engine/scorecard/solver"
)

func ExampleAdvise() {
	var g sheet.Card
	if _, err := g.Play(sheet.Move{}, rand.New(rand.NewPCG(1, 2))); err != nil {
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
