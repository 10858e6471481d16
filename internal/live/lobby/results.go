package lobby

import (
	"fmt"
	"time"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

// An ending is a result on its way to the store.
type ending struct {
	game     players.Game
	round    *round.Round
	table    *table
	refusals int
}

// finish counts and announces the game that has just ended. It returns nil if no player has a record to keep it in.
func (t *table) finish() *ending {
	r, kind := t.round, t.round.Kind
	game := players.Game{Key: kind.Key, At: time.Now(), Stake: kind.Stake, Scored: !kind.Solvable}
	if t.slot != (players.Slot{}) && !t.slot.Own() {
		game.Key, game.Puzzle, game.Daily = t.slot.Game, t.slot.Puzzle, t.isDaily()
	}
	for _, s := range r.Standings() {
		if seat := r.Finishers[s.Index]; seat.HasKey() {
			game.Results = append(game.Results, players.Result{
				PlayerID: seat.ID, Score: s.Points, Merit: kind.Merit(s.Score), Place: s.Place,
				Won: s.Won, Ranked: !s.Unranked, GaveUp: s.GaveUp, Accuracy: s.Accuracy, Animal: s.Animal, Detail: s.Detail,
			})
		}
	}
	t.lobby.config.Metrics.Game(game.Key)
	if headline := r.Verdict().Headline; headline != "" {
		t.lobby.Announce(headline)
	}
	if len(game.Results) == 0 {
		return nil
	}
	return &ending{game: game, round: r, table: t}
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
