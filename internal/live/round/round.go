// Package round is what every game has round its rules: seats, a host, bots, rematches
// and results. It has no lock and no clock. Whoever runs a [Round] calls [Round.Auto]
// when [Round.Pace] says that the time has come.
package round

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
)

// A Player is somebody who can take a seat. The ID, and nothing else, owns it.
type Player struct {
	ID, Name string
	Guest    bool
}

// A Seat is one player's or bot's place.
type Seat struct {
	engine.Seat
	ID    string `json:"id,omitempty"`   // empty for a bot
	Wins  int    `json:"wins,omitempty"` // against others, since sitting down; a tie is a win for each
	Guest bool   `json:"guest,omitempty"`
	Eager bool   `json:"eager,omitempty"` // has asked for a rematch
}

// Present reports whether a person is at the seat now.
func (s Seat) Present() bool { return s.Bot == 0 && s.Presence == engine.Here }

// HasKey reports whether the seat is a person's who has a record, and can come back.
func (s Seat) HasKey() bool { return s.Bot == 0 && !s.Guest }

// A Phase is how far a round has got.
type Phase int

// Over is Waiting with a finished game to look at.
const (
	Waiting Phase = iota
	Playing
	Over
)

// A Round is the games that are played at one table, one after another. Its methods
// change it in place, and may leave it half changed if they fail, so they are for a
// [Round.Clone]. Their errors are reasons for the player.
type Round struct {
	Kind  *engine.Kind `json:"-"`
	Seats []Seat       `json:"seats"`
	Host  string       `json:"host,omitempty"` // the ID of the player who starts games and adds bots
	Games int          `json:"games"`          // begun here

	Game engine.Game `json:"game,omitempty"` // nil before the first
	// Finishers is the seats as they were when the game ended, and nil until it has.
	Finishers []Seat `json:"finishers,omitempty"`

	// These follow from the game.
	Phase Phase `json:"-"`
	Turn  int   `json:"-"` // an index into Seats, while Playing
	Moves int   `json:"-"` // changes whenever the clock is to start again

	news []string
}

// Errors that callers tell apart. The message that comes back may say more.
var (
	ErrFull        = errors.New("that table is full")
	ErrBegun       = errors.New("that table's game has already begun")
	ErrNoSeat      = errors.New("you are only watching")
	ErrNotYourTurn = errors.New("it is not your turn")
)

// New returns a round at which its host sits.
func New(kind *engine.Kind, host Player) *Round {
	return &Round{Kind: kind, Seats: []Seat{seatFor(host)}, Host: host.ID}
}

func seatFor(p Player) Seat { return Seat{Seat: engine.Seat{Name: p.Name}, ID: p.ID, Guest: p.Guest} }

// Clone returns a copy to be changed, with no news yet.
func (r *Round) Clone() *Round {
	c := *r
	c.Seats, c.news = slices.Clone(r.Seats), nil
	return &c
}

// News returns what has happened since the round was cloned, a line each.
func (r *Round) News() []string { return r.news }

// Tell adds to the news.
func (r *Round) Tell(lines ...string) { r.news = append(r.news, lines...) }

// Seat returns the seat that id owns, or nil.
func (r *Round) Seat(id string) *Seat {
	if i := seatOf(r.Seats, id); i >= 0 {
		return &r.Seats[i]
	}
	return nil
}

func seatOf(seats []Seat, id string) int {
	return slices.IndexFunc(seats, func(s Seat) bool { return s.ID == id && s.Bot == 0 })
}

// Players returns the seats of the Game, in its order, although some may be free by now.
func (r *Round) Players() []Seat {
	if r.Phase == Over {
		return r.Finishers
	}
	return r.Seats
}

// IndexOf returns where id is among the Players, or -1.
func (r *Round) IndexOf(id string) int { return seatOf(r.Players(), id) }

// Sitters returns the Players as the rules know them.
func (r *Round) Sitters() []engine.Seat {
	seats := make([]engine.Seat, len(r.Players()))
	for i, s := range r.Players() {
		seats[i] = s.Seat
	}
	return seats
}

// HostName returns the name of the host.
func (r *Round) HostName() string {
	if s := r.Seat(r.Host); s != nil {
		return s.Name
	}
	return "nobody"
}

func (r *Round) checkHost(id, verb string) error {
	switch {
	case r.Seat(id) == nil:
		return ErrNoSeat
	case r.Phase == Playing:
		return errors.New("the game has already begun")
	case id != r.Host:
		return fmt.Errorf("only the host, %s, can %s", r.HostName(), verb)
	}
	return nil
}

// Restore reads the JSON of a round, and refuses one that could not go on. Whoever was
// there has dropped, or if they were a guest, left.
func Restore(kind *engine.Kind, w engine.World, data []byte) (*Round, error) {
	r := &Round{Kind: kind}
	stored := struct {
		*Round
		Game json.RawMessage `json:"game"`
	}{Round: r}
	err := json.Unmarshal(data, &stored)
	if err == nil && stored.Game != nil {
		r.Game, err = kind.Restore(w, stored.Game)
	}
	if err != nil {
		return nil, err
	}
	if r.Game != nil {
		r.Phase, r.Turn = Playing, r.Game.Turn().Seat
		if r.Game.Turn().Over {
			r.Phase = Over
		}
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	for i := range r.Seats {
		if s := &r.Seats[i]; s.Present() && s.Guest {
			s.Presence = engine.Left
		} else if s.Present() {
			s.Presence = engine.Dropped
		}
	}
	if r.Phase != Playing {
		r.free(engine.Left)
	}
	return r, nil
}

func (r *Round) check() error {
	impossible := func(s Seat) bool {
		return s.Presence < engine.Here || s.Presence > engine.Left || s.Bot < 0 || s.Bot > engine.Perfect
	}
	switch {
	case len(r.Seats) > r.Kind.MaxSeats, slices.ContainsFunc(slices.Concat(r.Seats, r.Finishers), impossible):
		return errors.New("its seats are impossible")
	case r.Game != nil && len(r.Game.Scores()) != len(r.Players()):
		return errors.New("its seats do not fit its game")
	}
	return nil
}

// For returns a round for one person as another's. An attempt is stored as nobody's, so
// that it holds no name, and can pass to a player whose record is merged.
func (r *Round) For(p Player) *Round {
	c := r.Clone()
	c.Host, c.Finishers = p.ID, slices.Clone(r.Finishers)
	for _, seats := range [][]Seat{c.Seats, c.Finishers} {
		if len(seats) > 0 {
			wins := seats[0].Wins
			seats[0] = seatFor(p)
			seats[0].Wins = wins
		}
	}
	return c
}
