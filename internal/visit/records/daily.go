package records

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// today returns the date in UTC. Tests set the clock through testing/synctest.
func today() string { return players.Day(time.Now()) }

func dailySlot(playerID string, game *engine.Kind, day string) players.Slot {
	return players.Slot{PlayerID: playerID, Game: game.Daily.Key, Puzzle: day}
}

// attempt returns what is stored of the visitor's attempt at a day's game.
func (r *Reader) attempt(game *engine.Kind, day string) (players.Attempt, error) {
	v, player := r.visitor, r.visitor.Player()
	if player.Guest {
		return players.Attempt{}, nil
	}
	v.Lobby.Settle(v.Ctx, player.ID)
	stored, err := v.Players.Attempt(v.Ctx, dailySlot(player.ID, game, day))
	return stored, v.Failed("read your daily game", err)
}

// Today says in a few words how the player stands in a game's daily. It reads the
// database, so it is not for every frame.
func (r *Reader) Today(game *engine.Kind) (string, error) {
	s, err := r.attempt(game, today())
	label := "new"
	switch {
	case s.Finished && !game.Solvable:
		label = "done: " + strconv.Itoa(s.Points)
	case s.Finished && s.Won:
		label = "found in " + strconv.Itoa(s.Points)
	case s.Finished:
		label = "missed"
	case s.Started:
		label = "begun"
	}
	if s.Streak > 0 {
		label += ", streak " + strconv.Itoa(s.Streak)
	}
	return label, err
}

// A DailyEnding is where a finished daily game stands among the results of its day.
type DailyEnding struct {
	Standing  string   // the place and the streak, or why there are none
	Histogram []string // names nobody, and fits the narrowest window
	Next      string   // when the next can be played
	Share     []string // lines to paste to friends, which give nothing away
}

// EndingOf returns nil unless a view shows the end of a daily game. It leaves out whatever it cannot read.
func (r *Reader) EndingOf(view lobby.TableView, emoji bool) *DailyEnding {
	v := r.visitor
	if view.Day == "" || view.Phase != round.Over {
		return nil
	}
	kind, score := view.Kind, view.Game.Scores()[0]
	attempt, _ := r.attempt(kind, view.Day)
	e := &DailyEnding{Standing: "Your result is still being saved.", Next: "The next daily game comes at 00:00 UTC."}
	if view.Day != today() {
		e.Next = "The next daily game is open already."
	}
	if attempt.Finished {
		e.Standing = "Streak: " + text.Count(attempt.Streak, "day") + "."
	}
	if field, err := r.field(kind, view.Day, kind.Merit(score)); err == nil {
		e.Histogram = field.histogram(kind)
		if place, of := field.place(); score.Solved || !kind.Solvable {
			e.Standing = fmt.Sprintf("Place %d of %d so far. %s", place, of, e.Standing)
		}
	}
	if v.Player().Guest {
		e.Standing = "Guests are not ranked. For a place and a streak, run ssh-keygen and come back."
	}
	e.Share = append([]string{kind.Daily.Name + " " + view.Day}, view.Game.(engine.Sharer).Share(emoji)...)
	if attempt.Streak > 1 {
		e.Share = append(e.Share, fmt.Sprintf("%d days in a row", attempt.Streak))
	}
	e.Share = append(e.Share, v.SSHCommand(kind.Daily.Command))
	return e
}

// A field is all the results of a day, the visitor's own first.
type field []players.Tally

func (r *Reader) field(game *engine.Kind, day string, own int) (field, error) {
	v := r.visitor
	rivals, err := v.Players.Rivals(v.Ctx, dailySlot(v.Player().ID, game, day))
	if err != nil {
		return nil, v.Failed("read the day's results", err)
	}
	return append(field{{Merit: own, Players: 1}}, rivals...), nil
}

// place returns the visitor's, which equal results share, and the size of the field.
func (f field) place() (place, of int) {
	for _, other := range f {
		if of += other.Players; other.Merit > f[0].Merit {
			place += other.Players
		}
	}
	return place + 1, of
}

// histogram has a heading, and a bar for each band of results.
func (f field) histogram(game *engine.Kind) []string {
	const longestBar = 16
	bands := game.Daily.Bands
	counts := make([]int, len(bands))
	for _, t := range f {
		counts[bandOf(game, t.Merit)] += t.Players
	}
	lines, most := []string{"Players by score:"}, slices.Max(counts)
	if game.Solvable {
		lines[0] = "Players by " + game.Unit + "s used:"
	}
	for band, n := range counts {
		line := fmt.Sprintf("%7s |%s %d", bands[band].Label, strings.Repeat("#", min(n, (n*longestBar+most-1)/most)), n)
		if band == bandOf(game, f[0].Merit) {
			line += " < you"
		}
		lines = append(lines, line)
	}
	return lines
}
