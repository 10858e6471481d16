package round

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
)

// Join seats a player, or gives back the seat that they own.
func (r *Round) Join(p Player) error {
	switch s := r.Seat(p.ID); {
	case s != nil:
		s.Name, s.Presence, s.Missed = p.Name, engine.Here, false
		r.Tell(p.Name + " is back.")
	case r.Phase == Playing:
		return ErrBegun
	case len(r.Seats) == r.Kind.MaxSeats:
		return ErrFull
	default:
		r.Seats = append(r.Seats, seatFor(p))
		r.Tell(p.Name + " joins the table.")
	}
	r.chooseHost()
	return nil
}

// Leave notes that a player has gone on purpose. In a game, the timer takes their turns.
func (r *Round) Leave(id string) {
	if s := r.Seat(id); s != nil {
		r.depart(s, engine.Left, " has left.")
	}
}

// Drop notes a lost connection. The seat is kept for its key; a guest has none to come back with.
func (r *Round) Drop(id string) {
	switch s := r.Seat(id); {
	case s == nil:
	case s.Guest:
		r.depart(s, engine.Left, " lost the connection.")
	default:
		r.depart(s, engine.Dropped, " lost the connection. The seat is kept.")
	}
}

func (r *Round) depart(s *Seat, presence engine.Presence, news string) {
	s.Presence = presence
	r.Tell(s.Name + news)
	if r.Phase != Playing {
		r.free(engine.Left)
	}
	r.chooseHost()
}

func (r *Round) free(presence engine.Presence) {
	r.Seats = slices.DeleteFunc(r.Seats, func(s Seat) bool { return s.Presence == presence })
}

func (r *Round) chooseHost() {
	if host := r.Seat(r.Host); host != nil && host.Present() {
		return
	}
	if i := slices.IndexFunc(r.Seats, Seat.Present); i >= 0 {
		r.Host = r.Seats[i].ID
		r.Tell(r.Seats[i].Name + " is now the host.")
	}
}

// Rename gives a player's seat a new name, and their line of the results too.
func (r *Round) Rename(id, name string) {
	if s := r.Seat(id); s != nil && s.Name != name {
		r.Tell(s.Name + " is now called " + name + ".")
		s.Name = name
	}
	if i := seatOf(r.Finishers, id); i >= 0 {
		r.Finishers = slices.Clone(r.Finishers)
		r.Finishers[i].Name = name
	}
}

// AddBot seats a bot for the host. Its name has a space, which no player's can.
func (r *Round) AddBot(by string, strength engine.Strength) error {
	switch err := r.checkHost(by, "add bots"); {
	case r.Kind.BotName == nil:
		return fmt.Errorf("%s has no bots", r.Kind.Name)
	case err != nil:
		return err
	case len(r.Seats) == r.Kind.MaxSeats:
		return errors.New("every seat is taken")
	}
	number := 1
	for _, s := range r.Seats {
		if s.Bot != 0 {
			number++
		}
	}
	name := fmt.Sprint(r.Kind.BotName(strength), " ", number)
	r.Seats = append(r.Seats, Seat{Seat: engine.Seat{Name: name, Bot: strength}})
	r.Tell(name + " joins the table.")
	return nil
}

// RemoveBot frees the seat of the latest bot, for the host.
func (r *Round) RemoveBot(by string) error {
	if err := r.checkHost(by, "remove bots"); err != nil {
		return err
	}
	for i, s := range slices.Backward(r.Seats) {
		if s.Bot != 0 {
			r.Tell(s.Name + " has left.")
			r.Seats = slices.Delete(r.Seats, i, i+1)
			return nil
		}
	}
	return errors.New("there is no bot at the table")
}
