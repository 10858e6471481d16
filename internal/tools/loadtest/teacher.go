package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"time"
)

// lessonsEach is within the burst of lessons that the server allows one player.
const lessonsEach = 20

// teach keeps as many desks as there are to be lessons a second, each with a new animal
// once a second. It returns the animals that teachers were thanked for, and how long each game took.
func teach(port uint16, perSecond int, d time.Duration) ([]string, tally) {
	taught, tallies := make([][]string, perSecond), make([]tally, perSecond)
	var wg sync.WaitGroup
	start := time.Now()
	for i := range perSecond {
		first := start.Add(time.Second * time.Duration(i) / time.Duration(perSecond))
		wg.Go(func() { taught[i], tallies[i] = newDesk(port, i).work(first, start.Add(d)) })
	}
	wg.Wait()
	return slices.Concat(taught...), sum(tallies)
}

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

// work gives up the lessons that it has not begun a second after the end.
func (d *desk) work(first, end time.Time) (taught []string, t tally) {
	defer d.vacate()
	for due := first; due.Before(end); due = due.Add(time.Second) {
		if time.Since(end) > time.Second {
			t.add(time.Since(due), false)
			continue
		}
		time.Sleep(time.Until(due))
		if time.Since(due) > time.Second/2 {
			t.behind++
		}
		name := fmt.Sprintf("beast %d.%d", d.number, len(t.waits))
		err := d.lesson(name)
		t.add(time.Since(due), err == nil)
		if err == nil {
			taught = append(taught, name)
		} else if t.unanswered == 1 {
			fmt.Fprintf(os.Stderr, "%s was not taught: %v\n", name, err)
		}
		// The desks change teachers at different times.
		if err != nil || (d.number+len(t.waits))%lessonsEach == 0 {
			d.vacate()
		}
	}
	return taught, t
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
		if d.teacher, err = newCaller().dial(d.port, "animal", 0, 0); err != nil {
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
