package round

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine"
)

// A Standing has an Index among the Players.
type Standing = engine.Standing

// Standings ranks the game in progress, or else the last one. The ending, the news and the
// rating all follow it. Whoever has left comes behind all who stayed, whatever the timer
// scored for them.
func (r *Round) Standings() []Standing {
	if r.Game == nil {
		return nil
	}
	players := r.Players()
	all := make([]Standing, len(players))
	for i, score := range r.Game.Scores() {
		if players[i].Presence == engine.Left {
			score.Unranked, score.Forfeit = true, true
		}
		all[i] = Standing{Seat: players[i].Seat, Score: score, Index: i}
	}
	behind := func(a, b Standing) int {
		switch {
		case a.Forfeit == b.Forfeit:
			return cmp.Compare(r.Kind.Merit(b.Score), r.Kind.Merit(a.Score))
		case a.Forfeit:
			return 1
		}
		return -1
	}
	slices.SortStableFunc(all, behind)
	for i := range all {
		s := &all[i]
		if s.Place = i + 1; i > 0 && behind(*s, all[i-1]) == 0 {
			s.Place = all[i-1].Place
		}
		s.Won = s.Solved || !r.Kind.Solvable && s.Place == 1 && len(all) > 1
	}
	return all
}

// Verdict words how a game that is over came out.
func (r *Round) Verdict() engine.Verdict {
	standings := r.Standings()
	v := r.Game.Verdict(standings)
	if len(standings) == 1 || standings[0].Bot != 0 {
		v.Headline = ""
	}
	return v
}

func (r *Round) finish() {
	wins := 0
	for _, s := range r.Standings() {
		if s.Won && len(r.Seats) > 1 {
			r.Seats[s.Index].Wins++
		}
		wins += r.Seats[s.Index].Wins
	}
	r.Phase, r.Finishers = Over, slices.Clone(r.Seats)
	verdict := r.Verdict()
	r.Tell(verdict.Line)
	if verdict.Cheer != "" {
		r.Tell(verdict.Cheer)
	}
	// After one game, the series would only repeat who won.
	if wins > 1 {
		r.Tell("Series: " + strings.Join(r.Series(), ", ") + ".")
	}
	r.free(engine.Left)
}

// Series words each seat's wins, as "ada (2)". It is empty until somebody who is still
// there has won. Brackets keep a count apart from a bot's number.
func (r *Round) Series() (wins []string) {
	if !slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Wins > 0 }) {
		return nil
	}
	for _, s := range r.Seats {
		wins = append(wins, fmt.Sprintf("%s (%d)", s.Name, s.Wins))
	}
	return wins
}
