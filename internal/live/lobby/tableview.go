package lobby

import (
	"slices"
	"sync"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

// A TableView is a table at one moment, as one viewer sees it. What it points to is
// shared, and must not be changed.
type TableView struct {
	*round.Round
	You string // what owns the viewer's seat; empty for a spectator

	Code       string // empty for a solo game
	Privacy    Privacy
	Puzzle     string // names the puzzle that others try too, if this is an attempt at one
	Day        string // of a daily game
	Spectators int

	// BotIsPlaying says that the table will move on by itself in a moment.
	BotIsPlaying bool
	Deadline     time.Time // when a player's time runs out; zero if nobody is being timed
	TurnTime     time.Duration

	Log  []Line // the latest lines
	Said int    // lines ever, of which Log is the end
	// Muted has the IDs of those whose chat the viewer has blocked.
	Muted []string

	// Ratings says what the last game did to its players' ratings, by their IDs, once it is stored.
	Ratings map[string]players.RatingChange

	// Standings are the round's, worked out once for all its viewers.
	Standings func() []round.Standing
}

// A Line is news of the game, or chat if it is From somebody.
type Line struct{ From, FromID, Text string }

// String marks chat in a way that news never begins.
func (l Line) String() string {
	if l.From == "" {
		return l.Text
	}
	return "<" + l.From + "> " + l.Text
}

func (t *table) render() *TableView {
	v := &TableView{
		Round: t.round, Code: t.code, Privacy: t.privacy, Spectators: t.spectators(),
		BotIsPlaying: t.clock.pace.wait == round.Bot && !t.clock.pace.away, TurnTime: t.lobby.config.TurnTime,
		Log: slices.Clip(t.log), Said: t.said,
		Standings: sync.OnceValue(t.round.Standings),
	}
	if t.round.Phase == round.Over {
		v.Ratings = t.ratings
	}
	if !v.BotIsPlaying && t.clock.pace.wait != round.Deserted {
		v.Deadline = t.clock.deadline
	}
	if !t.slot.Own() {
		v.Puzzle = t.slot.Puzzle
	}
	if t.isDaily() {
		v.Day = t.slot.Puzzle
	}
	return v
}

// Since returns the lines that follow the first so many, without chat that is Muted.
func (v *TableView) Since(said int) []Line {
	lines := v.Log[max(len(v.Log)-(v.Said-said), 0):]
	if len(v.Muted) == 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return slices.Contains(v.Muted, l.FromID) })
}

// Offer returns the way in which the game is being played: as the daily, or not.
func (v *TableView) Offer() *engine.Offer {
	if v.Day != "" {
		return &v.Kind.Daily.Offer
	}
	return &v.Kind.Offer
}

// Watching reports whether the viewer has no seat.
func (v *TableView) Watching() bool { return v.You == "" }

// Solo reports whether the table is one player's own game.
func (v *TableView) Solo() bool { return v.Privacy == Solo }

// Private reports whether the table can be found only by its code.
func (v *TableView) Private() bool { return v.Privacy == Private }

// MyTurn reports whether it is the viewer's turn.
func (v *TableView) MyTurn() bool { return v.TurnOf(v.You) }

// Me returns where the viewer is among the game's players, or -1.
func (v *TableView) Me() int { return v.IndexOf(v.You) }

// MayStart reports whether the viewer can begin a game now, or ask for another.
func (v *TableView) MayStart() bool {
	return v.Phase == round.Over && !v.Watching() || v.Phase == round.Waiting && v.You == v.Host
}

// Awaited words that the game is held up by a player who has dropped, and is otherwise empty.
func (v *TableView) Awaited() string {
	if v.Phase != round.Playing || v.BotIsPlaying || v.Seats[v.Turn].Presence != engine.Dropped {
		return ""
	}
	return "Waiting for " + v.Seats[v.Turn].Name + " to return"
}

// seats is empty for a table that has not been published yet, or has closed.
func (v *TableView) seats() []round.Seat {
	if v == nil {
		return nil
	}
	return v.Seats
}

func (v *TableView) isHere(playerID string) bool {
	return slices.ContainsFunc(v.seats(), func(s round.Seat) bool { return s.ID == playerID && s.Present() })
}
