package table_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
)

var (
	ann = table.Player{ID: "key-1", Name: "Ann"}
	bob = table.Player{ID: "key-2", Name: "Bob"}
)

// A player and a bot play the quick game. A server would pause before each Auto.
func Example() {
	src := rand.New(rand.NewPCG(1, 2))
	t := table.New(table.Quick, ann)
	if err := errors.Join(t.AddBot(ann.ID, solver.Easy), t.Start(ann.ID)); err != nil {
		log.Fatal(err)
	}
	for t.Phase == table.Playing {
		if t.Pace() == table.Bot {
			t.Auto(src)
		} else if err := t.Play(ann.ID, scorecard.Move{}, src); err != nil {
			log.Fatal(err)
		}
	}
	news := t.News()
	for _, sentence := range news[len(news)-3:] {
		fmt.Println(sentence)
	}
	// Output:
	// Ann rolls D1=1 D2=4 D3=6: nothing. Score = 6
	// Bot 1 rolls D1=3 D2=6 D3=6: a pair. Score = 5
	// Game Over. Ann wins with 6 points.
}

// A refusal is a reason for the player to read, and a program can match it too.
func Example_refusals() {
	t := table.New(table.Quick, ann)
	if err := t.Join(bob); err != nil {
		log.Fatal(err)
	}
	err := t.Start(bob.ID)
	fmt.Println(errors.Is(err, table.ErrNotHost), err)

	if err := t.Start(ann.ID); err != nil {
		log.Fatal(err)
	}
	err = t.CheckHold(bob.ID)
	fmt.Println(errors.Is(err, table.ErrNotYourTurn), err)
	err = t.CheckHold("key-3")
	fmt.Println(errors.Is(err, table.ErrNoSeat), err)
	// Output:
	// true only the host, Ann, can start the game
	// true it is not your turn: Ann is playing
	// true you are only watching
}

func ExampleTable_MarshalBinary() {
	t := table.New(table.Scorecard, ann)
	if err := errors.Join(t.Start(ann.ID), t.Play(ann.ID, scorecard.Move{}, rand.New(rand.NewPCG(1, 2)))); err != nil {
		log.Fatal(err)
	}
	saved, err := t.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	var restored table.Table
	if err := restored.UnmarshalBinary(saved); err != nil {
		log.Fatal(err)
	}
	fmt.Println(restored.HostName(), "has rolled", restored.Seat(ann.ID).Card.Dice())
	fmt.Println(restored.UnmarshalBinary(saved[:len(saved)/2]))
	// Output:
	// Ann has rolled 5 4 5 5 2
	// the saved table is damaged: it is cut short
}
