package visit

import (
	"slices"
	"testing"
	"time"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

func TestTopIsCachedUntilSomethingChanges(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ann, ctx := w.player("ann"), t.Context()
		id := ann.Player().ID
		expect := func(after string, quick, teachers []Rank) {
			t.Helper()
			top, err := ann.Top()
			must(t, err)
			if !slices.Equal(top.Week.Quick, quick) || !slices.Equal(top.Week.Teachers, teachers) {
				t.Fatalf("after %s: %+v", after, top.Week)
			}
			if allocs := testing.AllocsPerRun(10, func() { _, _ = w.cachedTop(ctx, time.Now()) }); allocs > 0 {
				t.Errorf("after %s, asking again allocates %v times", after, allocs)
			}
		}
		only := func(name string, value int) []Rank { return []Rank{{Name: name, Value: value}} }
		expect("nothing", nil, nil)

		game := players.Game{Board: players.Quick, At: time.Now(), Results: []players.Result{{PlayerID: id, Score: 90, Ranked: true}}}
		_, err := w.players.Save(ctx, players.Batch{Games: []players.Game{game}})
		must(t, err)
		expect("a game", only("ann", 90), nil)

		_, err = knowledge{w.animals, ann}.Teach(kb.Lesson{Animal: "cat", Rival: "dog", Question: "Does it purr?", Yes: true}, nil)
		must(t, err)
		expect("a lesson", only("ann", 90), only("ann", 1))

		must(t, ann.ChangeName("anna"))
		expect("a rename", only("anna", 90), only("anna", 1))

		must(t, w.players.AddBan(ctx, players.Ban{Target: id}))
		must(t, w.loadBans(ctx))
		expect("a ban", nil, nil)

		must(t, w.players.RemoveBan(ctx, id))
		must(t, w.loadBans(ctx))
		expect("its end", only("anna", 90), only("anna", 1))

		must(t, w.animals.RemoveAnimal(ctx, "cat"))
		expect("a removal", only("anna", 90), nil)

		pass(7 * 24 * time.Hour)
		expect("a week", nil, nil)
	})
}
