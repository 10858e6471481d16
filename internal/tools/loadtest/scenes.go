package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A scene is a screen, and the keys that are pressed on it in turn, over and over. Each
// must change the screen, or it counts as unanswered. An x after a roll skips the
// animation, so that a key's own cost is measured apart from it.
type scene struct {
	command string
	keys    []string
}

const clearField = "\x15"

var (
	menuScene     = scene{"", []string{"j"}}
	yahtzeeScene  = scene{"yahtzee", []string{"yx"}}
	animatedScene = scene{"yahtzee", []string{"y"}}
	animalScene   = scene{"animal", []string{anyAnswer}}
	fiveDiceScene = scene{"scorecard", fiveDiceGame()}
	dailyScene    = scene{"daily", fiveDiceGame()}
	riddleScene   = scene{"riddle", riddleKeys()}
)

// anyAnswer stands in a script for an answer in the Animal game, which is drawn at random.
const anyAnswer = "y or n"

// answer is no one time in three, but never to another game. A player who loses goes on
// typing a name, so now and then the field is cleared.
func (p *player) answer(press int) string {
	key, clears := "y", press%20 == 0
	no := rand.IntN(3) == 0
	if clears {
		no = !p.saidNo // or a field that held just the last key would look the same again
	}
	if p.saidNo = !p.gameOver.Swap(false) && no; p.saidNo {
		key = "n"
	}
	if clears {
		return clearField + key
	}
	return key
}

// fiveDiceGame plays thirteen turns and starts again. The y after Enter agrees to a box
// of 0, or else makes the next turn's first roll.
func fiveDiceGame() []string {
	turn := []string{" x", "1", "3", " x", "\ryx"}
	return append(slices.Repeat(turn, 13), "r")
}

// riddleKeys types five questions and asks them, and then takes a hint and asks that.
// A riddle may end at any Enter, so an r comes next, which then starts another.
func riddleKeys() (keys []string) {
	for _, word := range []string{"can it run", "is it red", "in a river", "reptile", "rabbit", "hint"} {
		keys = append(keys, "r"+clearField+word[:1])
		keys = append(append(keys, strings.Split(word[1:], "")...), "\r")
	}
	return append(keys, "\r")
}

// enter has a new caller play the scene alone.
func (s scene) enter(port uint16) (party, error) {
	p, err := play(port, s.command)
	if err != nil {
		return party{}, err
	}
	alone := party{players: []*player{p}}
	for _, keys := range s.keys {
		alone.script = append(alone.script, press{p, keys})
	}
	return alone, nil
}

const tableSeats = 4

var tableCode = regexp.MustCompile(`Code: (\w{4})`)

// quickTable seats players who roll in turn, and play again when the game is over.
func quickTable(port uint16) (table party, err error) {
	for command := "table"; len(table.players) < tableSeats; {
		p, err := play(port, command)
		if err != nil {
			return table, err
		}
		table.players = append(table.players, p)
		code := tableCode.FindSubmatch(p.first)
		if code == nil {
			return table, fmt.Errorf("no code in %q", p.first)
		}
		command = "join " + string(code[1])
	}
	table.players[0].hosts.Store(true)
	table.script = []press{{table.players[0], "s"}}
	for turn := range 10 * tableSeats {
		table.script = append(table.script, press{table.players[turn%tableSeats], " "})
	}
	return table, nil
}
