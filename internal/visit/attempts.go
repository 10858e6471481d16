package visit

import (
	"fmt"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/friends"
)

// attemptFor goes back to a game that is kept for the player, such as a daily one that
// they began before midnight, and otherwise to a new one.
func (v *Visit) attemptFor(d Destination) (lobby.Attempt, error) {
	switch {
	case d.isChallenge():
		challenge, err := v.FindChallenge(d.Code)
		if err != nil {
			return lobby.Attempt{}, err
		}
		return friends.Attempt(v.Circle, challenge)
	case d.Day != "" && d.Day != players.Day(time.Now()):
		return v.pastAttempt(d.Game, d.Day)
	}
	a, id := v.visitor, v.Player().ID
	attempt := lobby.Attempt{Kind: d.Game, Slot: players.OwnSlot(id, d.Game.Key)}
	attempt.Puzzle = func() (engine.Puzzle, error) { return a.Lobby.Set(d.Game) }
	switch d.To {
	case PlayBot:
		attempt.Bot = engine.Good
		return attempt, nil
	case PlayDaily:
		attempt.Slot = players.Slot{PlayerID: id, Game: d.Game.Daily.Key, Puzzle: players.Day(time.Now())}
		attempt.Puzzle = func() (engine.Puzzle, error) { return a.DailyPuzzle(d.Game, attempt.Slot.Puzzle) }
	}
	for _, seat := range v.keptSeats() {
		// A second connection takes a daily game over, but has a game of its own beside the first one's.
		slot := seat.Slot
		sameGame := slot.Game == attempt.Slot.Game && slot.Own() == attempt.Slot.Own()
		if sameGame && (!seat.InUse || d.To == PlayDaily) && (d.puzzle == "" || d.puzzle == slot.Puzzle) {
			attempt.Slot = slot
			break
		}
	}
	return attempt, nil
}

// pastDays is how far back a daily game can still be played, for no streak and no place.
const pastDays = 14

// pastPrefix begins the name of such an attempt's puzzle.
const pastPrefix = "past-"

func (v *Visit) pastAttempt(game *engine.Kind, day string) (lobby.Attempt, error) {
	a := v.visitor
	attempt := lobby.Attempt{Kind: game, Slot: players.Slot{PlayerID: v.Player().ID, Game: game.Daily.Key, Puzzle: day}}
	if !slices.Contains(PastDays(), day) {
		return attempt, fmt.Errorf("a past daily game is named by its date, such as %s, and can be played for %d days", PastDays()[0], pastDays)
	}
	// One that was finished on its day shows its end.
	stored, err := a.Players.Attempt(a.Ctx, attempt.Slot)
	if !stored.Finished {
		attempt.Slot.Game, attempt.Slot.Puzzle = game.Key, pastPrefix+day
	}
	attempt.Puzzle = func() (engine.Puzzle, error) { return a.DailyPuzzle(game, day) }
	return attempt, a.Failed("read your daily game", err)
}

// PastDays lists the days whose games can still be played, from yesterday back.
func PastDays() (days []string) {
	for ago := 1; ago <= pastDays; ago++ {
		days = append(days, players.Day(time.Now().UTC().AddDate(0, 0, -ago)))
	}
	return days
}

// A KeptSeat waits for a player whose connection was lost, or whose server restarted.
type KeptSeat struct {
	Destination
	Command string // what to type to get back
	Place   string // the table, or the game that the player has to themselves
}

// KeptSeats returns the seats that wait for the visitor, the most pressing first. It reads
// the database, so it is not for every frame.
func (v *Visit) KeptSeats() (seats []KeptSeat) {
	for _, seat := range v.keptSeats() {
		offers := v.Games().Offers()
		switch i := slices.IndexFunc(offers, func(o Offer) bool { return o.Key == seat.Slot.Game }); {
		case seat.Code != "":
			seats = append(seats, KeptSeat{Destination{To: JoinTable, Code: seat.Code}, "join " + seat.Code, "table " + seat.Code})
		case i < 0, seat.InUse:
		case seat.Slot.Own(), offers[i].To == PlayDaily: // The inbox leads back to a challenge, and its date to a past daily.
			offer := offers[i]
			offer.puzzle = seat.Slot.Puzzle
			seats = append(seats, KeptSeat{offer.Destination, offer.Command, offer.Name})
		}
	}
	return seats
}

// keptSeats leaves out what it cannot read, which then stays kept.
func (v *Visit) keptSeats() []lobby.KeptSeat {
	seats, err := v.visitor.Lobby.KeptSeats(v.visitor.Ctx, v.Player())
	_ = v.visitor.Failed("read a player's games in progress", err)
	return seats
}

// String says that the seat is waiting, and where.
func (s KeptSeat) String() string {
	if s.Code == "" {
		return "Your seat is waiting in " + s.Place + "."
	}
	return "Your seat is waiting at " + s.Place + "."
}
