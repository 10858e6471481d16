package visit

import (
	"context"
	"fmt"

	"sshgames/internal/live/lobby"
	"sshgames/internal/rules/riddle"
	"sshgames/internal/store/players"
)

// archive keeps the lobby's results and checkpoints in players.db.
type archive struct{ store *players.Store }

func (a archive) Save(ctx context.Context, changes lobby.Batch) (remarks []string, err error) {
	batch := players.Batch{Delete: changes.Delete}
	for _, result := range changes.Results {
		game := players.Game{Board: players.Board(result.Game), At: result.At, Day: result.Day, Unfinished: result.Unfinished}
		for _, s := range result.Scores {
			gaveUp := game.Board == players.DailyRiddle && !s.Won && s.Points < riddle.Questions
			game.Results = append(game.Results, players.Result{
				PlayerID: s.ID, Score: s.Points, Won: s.Won, Ranked: s.Ranked, GaveUp: gaveUp,
				Place: s.Place, Accuracy: s.Accuracy, Animal: s.Animal, Detail: s.Detail,
			})
		}
		batch.Games = append(batch.Games, game)
	}
	for _, c := range changes.Put {
		batch.Put = append(batch.Put, players.Checkpoint{Code: c.Code, Kind: string(c.Kind), Version: c.Version, Data: c.Data})
	}
	bestBefore, err := a.store.Save(ctx, batch)
	if err != nil {
		return nil, err
	}
	for i, result := range changes.Results {
		remarks = append(remarks, record(result, bestBefore[i]))
	}
	return remarks, nil
}

// record words a result that beats the best before it, and is otherwise empty.
func record(result lobby.Result, best int) string {
	game := gameName(result.Game)
	for _, s := range result.Scores {
		if s.Ranked && s.Points > best {
			return fmt.Sprintf("%s sets a record: %d in %s!", s.Name, s.Points, game)
		}
	}
	return ""
}

func (a archive) Checkpoints(ctx context.Context) ([]lobby.Checkpoint, error) {
	stored, err := a.store.Checkpoints(ctx)
	checkpoints := make([]lobby.Checkpoint, len(stored))
	for i, c := range stored {
		checkpoints[i] = lobby.Checkpoint{Code: c.Code, Snapshot: lobby.Snapshot{Kind: lobby.Kind(c.Kind), Version: c.Version, Data: c.Data}}
	}
	return checkpoints, err
}
