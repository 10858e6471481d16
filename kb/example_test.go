package kb_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"os"
	"path/filepath"

	"sshgames/kb"
)

// openExample opens a new knowledge base, which knows only the dog.
func openExample() (base *kb.Base, cleanUp func()) {
	dir, err := os.MkdirTemp("", "kb-")
	check(err)
	base, err = kb.Open(filepath.Join(dir, "animal.db"), kb.Options{Log: slog.New(slog.DiscardHandler)})
	check(err)
	return base, func() { check(errors.Join(base.Close(), os.RemoveAll(dir))) }
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// The server guesses wrong, is taught, and then knows better.
func Example() {
	base, cleanUp := openExample()
	defer cleanUp()
	fmt.Println("Guess:", base.Next(kb.Trail{}, 1).Animal)

	_, err := base.Teach(context.Background(), kb.Lesson{Animal: "cat", Rival: "dog", Question: "does it purr", Yes: true}, nil)
	check(err)

	question := base.Next(kb.Trail{}, 1).Question
	trail := kb.Trail{Answers: []kb.Answer{{Question: question, Reply: kb.Yes}}}
	fmt.Println(question, "Guess:", base.Next(trail, 1).Animal)
	base.Record(kb.Outcome{Won: true, Animal: "cat", Answers: trail.Answers})
	// Output:
	// Guess: dog
	// Does it purr? Guess: cat
}

func ExampleBase_MergeAnimals() {
	base, cleanUp := openExample()
	defer cleanUp()
	_, err := base.Teach(context.Background(), kb.Lesson{Animal: "hound", Rival: "dog", Question: "Does it hunt?", Yes: true}, nil)
	check(err)

	check(base.MergeAnimals(context.Background(), "hound", "dog"))
	found, _ := base.Find("Hounds")
	fmt.Println(base.Stats().Animals, found.Name)
	// Output: 1 dog
}

func ExampleRead() {
	_, err := kb.Read(context.Background(), "testdata/newer.db")
	switch {
	case errors.Is(err, kb.ErrNewer):
		fmt.Println("Upgrade sshgames to read this file.")
	case errors.Is(err, kb.ErrDamaged):
		fmt.Println("Restore a backup.")
	}
	// Output: Upgrade sshgames to read this file.
}
