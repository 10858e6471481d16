package animal_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"sshgames/engine/animal"
	"sshgames/kb"
)

// A new tree knows only the dog. The player teaches it a cat, which it then guesses.
func Example() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	dir, err := os.MkdirTemp("", "animal")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	base, err := kb.Open(filepath.Join(dir, "animal.db"), kb.Options{Log: slog.New(slog.DiscardHandler)})
	check(err)
	defer func() { check(base.Close()) }()

	g := animal.New(knowledge{Base: base}, 3)
	fmt.Println(g.Prompt())
	g.Answer(kb.No)
	fmt.Println(g.Prompt())
	check(g.Type("a cat"))
	fmt.Println(g.Prompt())
	check(g.Type("does it purr"))
	fmt.Println(g.Prompt())
	g.Answer(kb.Yes)
	check(g.Save())
	fmt.Println(g.Notes()[0])

	for g = animal.New(knowledge{Base: base}, 3); g.Phase() != animal.Over; g.Answer(kb.Yes) {
		fmt.Println(g.Prompt())
	}
	fmt.Println(g.Notes()[0])
	// Output:
	// Is your animal a dog?
	// What is your animal?
	// Please enter a yes/no question that would select
	// between a cat and a dog:
	// What would the answer be for a cat?
	// Thank you! Now I can tell a cat from a dog.
	// Does it purr?
	// Is your animal a cat?
	// I'm soooo smart!
}
