package table

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/engine/solver"
)

// Join seats a player, or gives back the seat that they own.
func (t *Table) Join(p Player) error {
	switch s := t.Seat(p.ID); {
	case s != nil:
		s.Player, s.Presence, s.missed = p, Here, false
		t.tell(p.Name + " is back.")
	case t.Phase == Playing:
		return ErrBegun
	case len(t.Seats) == MaxSeats:
		return ErrFull
	default:
		t.Seats = append(t.Seats, Seat{Player: p})
		t.tell(p.Name + " joins the table.")
	}
	t.chooseHost()
	return nil
}

// Leave notes that a player has gone on purpose. In a game, their seat plays on.
func (t *Table) Leave(id string) {
	if s := t.Seat(id); s != nil {
		t.depart(s, Left, s.Name+" has left.")
	}
}

// Drop notes a lost connection. The seat is kept for its key; a guest has none
// to come back with.
func (t *Table) Drop(id string) {
	switch s := t.Seat(id); {
	case s == nil:
	case s.Guest:
		t.depart(s, Left, s.Name+" lost the connection.")
	default:
		t.depart(s, Dropped, s.Name+" lost the connection. The seat is kept.")
	}
}

// Rename gives a player's seat a new name, and their line of the results too.
func (t *Table) Rename(id, name string) {
	if s := t.Seat(id); s != nil {
		s.Name = name
	}
	if i := seatOf(t.Results, id); i >= 0 {
		t.Results = slices.Clone(t.Results)
		t.Results[i].Name = name
	}
}

func (t *Table) depart(s *Seat, presence Presence, news string) {
	s.Presence = presence
	t.tell(news)
	if t.Phase != Playing {
		t.free(Left)
	}
	t.chooseHost()
}

func (t *Table) free(presence Presence) {
	t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool { return s.Presence == presence })
}

func (t *Table) chooseHost() {
	if host := t.Seat(t.Host); host != nil && host.present() {
		return
	}
	for i := range t.Seats {
		if s := &t.Seats[i]; s.present() {
			t.Host = s.ID
			t.tell(s.Name + " is now the host.")
			return
		}
	}
}

// AddBot seats a bot for the host. Its name has a space, which no player's can.
func (t *Table) AddBot(by string, strength solver.Strength) error {
	if err := t.checkHost(by, "add bots"); err != nil {
		return err
	}
	if len(t.Seats) == MaxSeats {
		return errors.New("every seat is taken")
	}
	number := 1
	for _, s := range t.Seats {
		if s.Bot != 0 {
			number++
		}
	}
	name := fmt.Sprintf("Bot %d", number)
	if t.Game == Scorecard {
		name = fmt.Sprintf("%v bot %d", strength, number)
	}
	t.Seats = append(t.Seats, Seat{Player: Player{Name: name}, Bot: strength})
	t.tell(name + " joins the table.")
	return nil
}

// RemoveBot frees the seat of the latest bot, for the host.
func (t *Table) RemoveBot(by string) error {
	if err := t.checkHost(by, "remove bots"); err != nil {
		return err
	}
	for i, s := range slices.Backward(t.Seats) {
		if s.Bot != 0 {
			t.tell(s.Name + " has left.")
			t.Seats = slices.Delete(t.Seats, i, i+1)
			return nil
		}
	}
	return errors.New("there is no bot at the table")
}
