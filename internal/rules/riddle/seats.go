package riddle

import (
	"slices"

	"sshgames/engine/table"
)

// Join seats a player, or gives back the seat that they own.
func (g *Game) Join(p table.Player) error {
	seat := g.Seat(p.ID)
	switch {
	case seat == nil && g.Phase == table.Playing:
		return table.ErrBegun
	case seat == nil && len(g.Seats) == table.MaxSeats:
		return table.ErrFull
	case seat == nil:
		g.Seats = append(g.Seats, Seat{ID: p.ID, Name: p.Name, Guest: p.Guest})
		g.tell("%s joins the table.", p.Name)
	default:
		seat.Name, seat.Presence, seat.Missed = p.Name, table.Here, false
		g.tell("%s is back.", p.Name)
	}
	g.settle()
	return nil
}

// Leave notes that a player has gone on purpose. Their turns are skipped.
func (g *Game) Leave(id string) { g.depart(id, table.Left, "%s has left.") }

// Drop notes a lost connection. The seat is kept, unless it is a guest's.
func (g *Game) Drop(id string) {
	if seat := g.Seat(id); seat != nil && seat.Guest {
		g.depart(id, table.Left, "%s lost the connection.")
	} else {
		g.depart(id, table.Dropped, "%s lost the connection. The seat is kept.")
	}
}

// Rename gives a player's seat a new name.
func (g *Game) Rename(id, name string) {
	seat := g.Seat(id)
	if seat == nil {
		return
	}
	if g.Winner == seat.Name {
		g.Winner = name
	}
	seat.Name = name
}

func (g *Game) depart(id string, presence table.Presence, news string) {
	if seat := g.Seat(id); seat != nil {
		seat.Presence = presence
		g.tell(news, seat.Name)
		g.settle()
	}
}

// settle follows an arrival or a departure, so that the turn and the host's part are
// with somebody who can use them.
func (g *Game) settle() {
	switch {
	case g.Phase != table.Playing && !g.Alone:
		g.free(table.Left)
	case g.Phase == table.Playing && g.Seats[g.Turn].Presence == table.Left:
		g.advance()
	}
	host, present := g.Seat(g.Host), g.first(table.Here)
	if present != nil && (host == nil || host.Presence != table.Here) {
		g.Host = present.ID
		g.tell("%s is now the host.", present.Name)
	}
}

// Sweep frees the seats of those who left during a riddle that is now over. The caller
// takes the result from the seats first.
func (g *Game) Sweep() { g.settle() }

func (g *Game) first(presence table.Presence) *Seat {
	for i := range g.Seats {
		if g.Seats[i].Presence == presence {
			return &g.Seats[i]
		}
	}
	return nil
}

func (g *Game) free(presence table.Presence) {
	g.Seats = slices.DeleteFunc(g.Seats, func(s Seat) bool { return s.Presence == presence })
}

// advance gives the turn to the next seat that is worth waiting for.
func (g *Game) advance() {
	g.Moves++
	for range g.Seats {
		g.Turn = (g.Turn + 1) % len(g.Seats)
		if s := g.Seats[g.Turn]; s.Presence == table.Here || s.Presence == table.Dropped && !s.Missed {
			return
		}
	}
}

// Pace says what the table is waiting for. It is never a bot.
func (g *Game) Pace() table.Pace {
	here, expected, playing := g.first(table.Here) != nil, g.first(table.Dropped) != nil, g.Phase == table.Playing
	switch {
	case here && playing && g.Seats[g.Turn].Missed:
		return table.Absent
	case here && playing:
		return table.Thinking
	case here && expected:
		return table.Holding
	case here:
		return table.Idle
	case expected:
		return table.Deserted
	}
	return table.Abandoned
}

// TimeUp passes a turn that has run out, which costs no question. Between riddles it
// frees the seats that were kept.
func (g *Game) TimeUp() {
	if g.Phase != table.Playing {
		g.free(table.Dropped)
		return
	}
	g.Seats[g.Turn].Missed = true
	g.tell("%s ran out of time.", g.Seats[g.Turn].Name)
	g.passes++
	if g.passes >= idleRounds*len(g.Seats) {
		g.end()
	} else {
		g.advance()
	}
}
