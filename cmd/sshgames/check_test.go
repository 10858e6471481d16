package main

import (
	"os"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestCheckCountsInSingularAndPlural(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data)
	expectRun(t, data, 0, "ok, 1 leaf, 0 lessons, 0 games\n.*ok, 0 players\n$", "check")
	sshtest.Dial(t, p.addr, "ada", sshtest.NewKey()).Start("animal").PlayAnimal("cat", "Does it purr?")
	p.stop(os.Interrupt)
	expectRun(t, data, 0, "ok, 2 leaves, 1 lesson, 1 game\n.*ok, 1 player\n$", "check")
}
