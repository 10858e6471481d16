package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"
)

// lessonsEach is within the burst of lessons that the server allows one player.
const lessonsEach = 20

// A desk is taken by one teacher after another, each with a new key and address.
type desk struct {
	port    uint16
	number  int
	rng     *rand.Rand
	teacher *player // or nil between two
}

func newDesk(port uint16, number int) *desk {
	return &desk{port: port, number: number, rng: rand.New(rand.NewPCG(1, uint64(number)))}
}

// work teaches a new animal each second, and returns those that it was thanked for. It
// gives up the lessons that it has not begun a second after the end.
func (d *desk) work(first, end time.Time) (taught []string) {
	defer d.vacate()
	for n, due := 1, first; due.Before(end) && time.Since(end) < time.Second; n, due = n+1, due.Add(time.Second) {
		time.Sleep(time.Until(due))
		name := fmt.Sprintf("beast %d.%d", d.number, n)
		err := d.lesson(name)
		if err == nil {
			taught = append(taught, name)
		} else if len(taught) == n-1 { // the first failure at this desk
			fmt.Fprintf(os.Stderr, "%s was not taught: %v\n", name, err)
		}
		// The desks change teachers at different times.
		if err != nil || (d.number+n)%lessonsEach == 0 {
			d.vacate()
		}
	}
	return taught
}

func (d *desk) vacate() {
	if d.teacher != nil {
		d.teacher.leave()
		d.teacher = nil
	}
}

// lesson plays a whole game at random, denies every guess, and teaches.
func (d *desk) lesson(name string) (err error) {
	if d.teacher == nil {
		if d.teacher, err = dial(d.port, "animal", false); err != nil {
			return err
		}
	}
	defer closeIfLate(d.teacher.client).Stop()
	buf := make([]byte, 4096)
	for {
		prompt, err := readPrompt(d.teacher.out, buf)
		if err != nil {
			return err
		}
		says := func(text string) bool { return bytes.Contains(prompt, []byte(text)) }
		reply := []string{"y", "n"}[d.rng.IntN(2)]
		switch {
		case says("play again") && !says("Thank you"):
			return fmt.Errorf("not thanked: %q", prompt)
		case says("play again"):
			_, _ = io.WriteString(d.teacher.in, "y\n") // a failure belongs to the next lesson
			return nil
		case says("Is your animal"), says("Did you mean"):
			reply = "n"
		case says("What is your animal"):
			reply = name
		case says(">> "):
			reply = fmt.Sprintf("Has it mark %d?", d.rng.Uint32())
		}
		if _, err := io.WriteString(d.teacher.in, reply+"\n"); err != nil {
			return err
		}
	}
}

// readPrompt reads until the output ends in a space, as only a prompt does.
func readPrompt(r io.Reader, buf []byte) ([]byte, error) {
	for n := 0; ; {
		more, err := io.ReadAtLeast(r, buf[n:], 1)
		n += more
		if err != nil || buf[n-1] == ' ' {
			return buf[:n], err
		}
	}
}
