// Command example writes the built-in animals to the database that it is given.
package main

import (
	"errors"
	"io/fs"
	"log"
	"os"

	"sshgames/internal/starter"
	"sshgames/kb"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: example FILE")
	}
	s, err := starter.Snapshot()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.Remove(os.Args[1]); err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Fatal(err)
	}
	if err := kb.Write(os.Args[1], s); err != nil {
		log.Fatal(err)
	}
}
