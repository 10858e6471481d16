package visit

import (
	"slices"
	"testing"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/visit/records"
	"sshgames/kb"
)

func TestTopIsCachedUntilSomethingChanges(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ann, ctx := w.player("ann"), t.Context()
		id := ann.Player().ID
		expect := func(after string, quick, teachers []records.Rank) {
			t.Helper()
			top, err := ann.Top()
			must(t, err)
			if !slices.Equal(ranks(top.Week, "quick"), quick) || !slices.Equal(ranks(top.Week, "teachers"), teachers) {
				t.Fatalf("after %s: %+v", after, top.Week)
			}
			for i, again := range w.top(ann).Week {
				if len(again.Ranks) > 0 && &again.Ranks[0] != &top.Week[i].Ranks[0] {
					t.Errorf("after %s, %s is made again", after, again.Key)
				}
			}
		}
		only := func(name string, value int) []records.Rank {
			return []records.Rank{{Place: 1, Name: name, Value: value}}
		}
		expect("nothing", nil, nil)

		game := players.Game{Key: "quick", Scored: true, At: time.Now(), Results: []players.Result{{PlayerID: id, Score: 90, Ranked: true}}}
		_, err := w.config.Players.Save(ctx, players.Batch{Games: []players.Game{game}})
		must(t, err)
		expect("a game", only("ann", 90), nil)

		_, err = ann.knowledge().Teach(kb.Lesson{Animal: "cat", Rival: "dog", Question: "Does it purr?", Yes: true}, nil)
		must(t, err)
		expect("a lesson", only("ann", 90), only("ann", 1))

		must(t, ann.ChangeName("anna"))
		expect("a rename", only("anna", 90), only("anna", 1))

		must(t, w.config.Players.AddBan(ctx, players.Ban{Target: id}))
		must(t, w.shared.LoadBans(ctx))
		expect("a ban", nil, nil)

		must(t, w.config.Players.RemoveBan(ctx, id))
		must(t, w.shared.LoadBans(ctx))
		expect("its end", only("anna", 90), only("anna", 1))

		must(t, w.config.Animals.RemoveAnimal(ctx, "cat"))
		expect("a removal", only("anna", 90), nil)

		pass(7 * 24 * time.Hour)
		expect("a week", nil, nil)
	})
}
