package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"
)

type fairCommand struct {
	Cases     []string      `help:"What the one address does: nothing, moves, hints, resizes, searches, unread, games or class; all by default."`
	Players   int           `default:"100" help:"Polite players, each at an address of their own."`
	Time      time.Duration `default:"10s" help:"How long each case lasts."`
	KeyEvery  time.Duration `default:"500ms" help:"How often each polite player, or pupil, presses a key."`
	Leaves    int           `default:"100000" help:"Size of the tree that is searched. The other cases have the starter's."`
	Addresses uint8         `default:"1" help:"How many addresses share the greedy connections, 1 to 100. Each has a budget of its own."`
	Nice      int           `default:"19" help:"How far the greedy client gives way to the server, 0 to 19. A real one would have a machine of its own."`
}

func (c *fairCommand) Validate() error {
	if c.Addresses < 1 || c.Addresses > 100 {
		return errors.New("--addresses must be from 1 to 100")
	}
	return checkPace(c.Time, c.KeyEvery)
}

const (
	classSize  = 40
	loginEvery = 200 * time.Millisecond
)

// class stands among the greeds, but is no greed: its one address must notice no limit.
var class = greed{name: "class"}

// politeScenes have no clock, lobby or animation, so every frame is the answer to a key.
var politeScenes = []scene{yahtzeeScene, animalScene, fiveDiceScene}

// An outcome is how the players of one case fared.
type outcome struct {
	keys, logins tally
	note         string
}

func (c *fairCommand) Run() error {
	cases, err := choose(append(slices.Clone(greeds), class), c.Cases, func(g greed) string { return g.name })
	if err != nil {
		return err
	}
	printTableHead("Case", "Key to frame p50, ms", "p99", "Login p50, ms", "Slowest", "MiB beyond idle", "Server CPU", "KiB stored")
	var notes string
	for _, g := range cases {
		leaves := 0
		if g.largeTree {
			leaves = c.Leaves
		}
		err := withServer(ours, leaves, func(srv *subject) error {
			note, err := c.measure(srv, g)
			notes += note
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
	}
	fmt.Print("\n", notes)
	return nil
}

// measure prints a case's row, and returns a line about it.
func (c *fairCommand) measure(srv *subject, g greed) (string, error) {
	idle, stored, start := srv.usage(atRest), srv.stored(), time.Now()
	play := func() (outcome, error) { return c.beside(srv, g) }
	if g == class {
		play = func() (outcome, error) { return c.inClass(srv) }
	}
	o, err := play()
	if err != nil {
		return "", err
	}
	after := srv.usage(asItIs)
	fmt.Printf("| %s | %.2f | %.1f | %.1f | %.0f | %.0f | %.0f%% | %d |\n", g.name,
		o.keys.ms(50), o.keys.ms(99), o.logins.ms(50), o.logins.ms(100), (after.Peak-idle.Peak)/mebibyte,
		100*(after.CPU-idle.CPU).Seconds()/time.Since(start).Seconds(), (srv.stored()-stored)/1024)
	return fmt.Sprintf("%s: idle at %.0f MiB; %s; %d of %d logins failed; %s\n", g.name,
		idle.Peak/mebibyte, o.keys.mishaps(), o.logins.unanswered, len(o.logins.waits), o.note), nil
}

// beside has polite players play, and newcomers log in, from the moment that a greedy address arrives.
func (c *fairCommand) beside(srv *subject, g greed) (o outcome, err error) {
	polite, err := gather(c.Players, func(i int) (party, error) {
		return politeScenes[i%len(politeScenes)].enter(srv.port, newCaller())
	})
	if err != nil {
		return o, err
	}
	defer polite.leave()
	greedy, err := startChild(c.Nice, "greed", g.name, strconv.Itoa(int(srv.port)), strconv.Itoa(int(c.Addresses)))
	if err != nil {
		return o, err
	}
	storedHalfway := make(chan int64, 1)
	time.AfterFunc(c.Time/2, func() { storedHalfway <- srv.stored() })
	newcomers := make([]caller, c.Time/loginEvery)
	for i := range newcomers {
		newcomers[i] = newCaller()
	}
	var wg sync.WaitGroup
	wg.Go(func() {
		var in crowd
		in, o.logins = logIn(srv.port, newcomers, loginEvery)
		in.leave()
	})
	o.keys = polite.run(c.Time, c.KeyEvery)
	wg.Wait()

	var h haul
	err = errors.Join(greedy.ask.Close(), greedy.answers.Decode(&h), greedy.process.Wait())
	o.note = fmt.Sprintf("%d KiB stored in the second half; the greedy address began %d sessions, was refused %d and lost %d, sent %.1f MiB, got %.1f MiB, and took %.1f s of CPU",
		(srv.stored()-<-storedHalfway)/1024, h.Sessions, h.Refused, h.CutOff, float64(h.Sent)/mebibyte, float64(h.Received)/mebibyte, h.CPU.Seconds())
	return o, err
}

// inClass has pupils at one address log in at once, play, lose their connections and
// come back at once. The logins of the outcome are those of their return.
func (c *fairCommand) inClass(srv *subject) (o outcome, err error) {
	school := newAddress()
	pupils := make([]caller, classSize)
	for i := range pupils {
		pupils[i] = callerAt(school)
	}
	in, arrivals := logIn(srv.port, pupils, 0)
	o.keys = in.run(c.Time, c.KeyEvery)
	in.leave()
	in, o.logins = logIn(srv.port, pupils, 0)
	in.leave()
	o.note = fmt.Sprintf("at their first arrival %d failed, and the slowest took %.0f ms", arrivals.unanswered, arrivals.ms(100))
	return o, nil
}

// logIn starts a caller at each interval, however the earlier ones fare, and times each until a game is drawn.
func logIn(port uint16, callers []caller, every time.Duration) (in crowd, t tally) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	for i, c := range callers {
		wg.Go(func() {
			time.Sleep(every * time.Duration(i))
			start := time.Now()
			p, err := politeScenes[i%len(politeScenes)].enter(port, c)
			took := time.Since(start)
			mu.Lock()
			defer mu.Unlock()
			if err != nil {
				t.add(max(took, patience), false)
				return
			}
			t.add(took, true)
			in = append(in, p)
		})
	}
	wg.Wait()
	return in, t
}
