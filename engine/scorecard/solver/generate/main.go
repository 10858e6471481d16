// Command generate writes the solver's table of values to the file that it is given.
package main

import (
	"fmt"
	"log"
	"os"

	"sshgames/engine/scorecard/solver"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	table, expected := solver.Solve()
	if err := os.WriteFile(os.Args[1], table, 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Expected score: %.4f (%d bytes)\n", expected, len(table))
}
