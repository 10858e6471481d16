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

// stored tells the table what the store has made of its game.
func (e *ending) stored(saved players.Saved) {
	t, r := e.table, e.round
	var news []string
	if best := saved.Record; best != nil {
		news = append(news, fmt.Sprintf("%s sets a record: %d in %s!", r.Finishers[r.IndexOf(best.PlayerID)].Name, best.Score, r.Kind.Name))
		t.lobby.Announce(news[0])
	}
	t.mu.Lock()
	if t.round.Games == r.Games {
		t.ratings = saved.Ratings
	}
	t.mu.Unlock()
	t.tell(news...)
}
