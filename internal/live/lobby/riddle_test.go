package lobby

import (
	"encoding/json"
	"errors"
	"slices"
	"time"
)

const (
	riddleKind    Kind = "riddle"
	secret             = "owl"
	breakTheTimer      = "break the timer"
	turnTime           = 30 * time.Second
)

// A riddle is a match with a secret, which only its host sees until somebody guesses it.
type riddle struct {
	Players []Occupant // the host first
	Guesses int
	Solved  bool
	broken  bool
}

// A word is the move of a riddle, and also its view.
type word string

func (word) Kind() Kind { return riddleKind }

func newRiddle(host Player) *riddle { return &riddle{Players: []Occupant{{Player: host, Here: true}}} }

func restoreRiddle(s Snapshot, _ Privacy) (Match, error) {
	r := new(riddle)
	return r, json.Unmarshal(s.Data, r)
}

func (r *riddle) Snapshot() (Snapshot, error) {
	data, err := json.Marshal(r)
	return Snapshot{riddleKind, 1, data}, err
}

func (r *riddle) seat(id string) *Occupant {
	if i := slices.IndexFunc(r.Players, func(o Occupant) bool { return o.ID == id }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

func (r *riddle) Join(p Player) (Effects, error) {
	if seat := r.seat(p.ID); seat != nil {
		*seat = Occupant{Player: p, Here: true}
	} else {
		r.Players = append(r.Players, Occupant{Player: p, Here: true})
	}
	return Effects{}, nil
}

func (r *riddle) Leave(id string) Effects {
	r.seat(id).Here = false
	return Effects{}
}

func (r *riddle) Drop(id string) Effects {
	seat := r.seat(id)
	seat.Here, seat.Expected = false, !seat.Guest
	return Effects{}
}

func (r *riddle) Rename(id, name string) Effects {
	r.seat(id).Name = name
	return Effects{}
}

func (r *riddle) Apply(id string, move Move) (Effects, error) {
	if r.Solved {
		return Effects{}, errors.New("it is solved")
	}
	r.Guesses++
	r.broken = move == word(breakTheTimer)
	if move != word(secret) {
		return Effects{News: []string{id + " guesses wrong."}, Reply: []string{"No."}}, nil
	}
	r.Solved = true
	return Effects{News: []string{"Solved."}, Result: &Result{Game: "riddle", Scores: []Score{{Player: r.seat(id).Player}}}}, nil
}

func (r *riddle) Auto() Effects {
	if r.broken {
		panic("broken")
	}
	r.Guesses++
	return Effects{News: []string{"Time is up."}}
}

func (r *riddle) View(id string) MatchView {
	if r.Solved || id == r.Players[0].ID {
		return word(secret)
	}
	return word("")
}

func (r *riddle) Pace() Pace {
	here := slices.ContainsFunc(r.Players, func(o Occupant) bool { return o.Here })
	expected := slices.ContainsFunc(r.Players, func(o Occupant) bool { return o.Expected })
	switch {
	case here && r.Solved:
		return Pace{Wait: Untimed}
	case here:
		return Pace{Wait: OnPlayer, Delay: turnTime, Step: r.Guesses, Away: expected}
	case expected:
		return Pace{Wait: Deserted, Delay: turnTime}
	}
	return Pace{Wait: Abandoned}
}

func (r *riddle) Summary() Summary {
	return Summary{Game: "riddle", Host: r.Players[0].Player, Seats: len(r.Players), MaxSeats: 6, Players: slices.Clone(r.Players)}
}
