package lobby

import (
	"fmt"
	"time"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

// finished counts and announces a game that has just ended, and returns what is to be stored of it.
func (l *Lobby) finished(r *round.Round, slot players.Slot) *players.Game {
	kind := r.Kind
	game := &players.Game{Key: kind.Key, At: time.Now(), Stake: kind.Stake, Scored: !kind.Solvable}
	if slot != (players.Slot{}) && !slot.Own() {
		game.Key, game.Puzzle, game.Daily = slot.Game, slot.Puzzle, isDaily(kind, slot)
	}
	for _, s := range r.Standings() {
		if seat := r.Finishers[s.Index]; seat.Bot == 0 && !seat.Guest {
			game.Results = append(game.Results, players.Result{
				PlayerID: seat.ID, Score: s.Points, Merit: kind.Merit(s.Score), Place: s.Place,
				Won: s.Won, Ranked: !s.Unranked, GaveUp: s.GaveUp, Accuracy: s.Accuracy, Animal: s.Animal, Detail: s.Detail,
			})
		}
	}
	l.config.Metrics.Game(game.Key)
	if headline := r.Verdict().Headline; headline != "" {
		l.Announce(headline)
	}
	return game
}

// record words a result that has set a record.
func record(r *round.Round, best players.Result) string {
	return fmt.Sprintf("%s sets a record: %d in %s!", r.Finishers[r.IndexOf(best.PlayerID)].Name, best.Score, r.Kind.Name)
}
