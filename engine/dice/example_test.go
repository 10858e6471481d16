package dice_test

import (
	"fmt"
	"math/rand/v2"

	"sshgames/engine/dice"
)

func ExamplePlayer() {
	src := rand.New(rand.NewPCG(1, 2))
	var p dice.Player
	for range 3 {
		result := p.Roll(src)
		fmt.Println(p, result.Message())
	}
	fmt.Println(p.FinalScore())
	// Output:
	// D1=4 D2=5 D3=5 You got a pair!
	// D1=1 D2=2 D3=5 Aww. Too Bad.
	// D1=1 D2=3 D3=3 You got a pair!
	// Final Score = 2
}

func ExampleDie() {
	d := dice.New(20)
	d.Roll(rand.New(rand.NewPCG(1, 2)))
	fmt.Println(d, "of", d.Sides())
	// Output:
	// 16 of 20
}
