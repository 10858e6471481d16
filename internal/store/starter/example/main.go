// Command example writes the built-in animals to the database that it is given.
package main

import (
	"log"
	"os"

	"sshgames/internal/store/starter"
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
	if err := kb.Write(os.Args[1], s); err != nil {
		log.Fatal(err)
	}
}
