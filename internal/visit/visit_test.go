package visit

import (
	"reflect"
	"strings"
	"testing"

	"sshgames/engine/animal"
	"sshgames/engine/scorecard"
	"sshgames/engine/table"
	"sshgames/kb"
)

func TestFrontEndsCanReachNoField(t *testing.T) {
	for _, door := range []reflect.Type{reflect.TypeFor[Arcade](), reflect.TypeFor[Visit](), reflect.TypeFor[Moderator](), reflect.TypeFor[Table]()} {
		for _, field := range reflect.VisibleFields(door) {
			if field.IsExported() || field.Anonymous {
				t.Errorf("%v shows %s", door, field.Name)
			}
		}
	}
}

func TestGoShowsEachActivityAndLeavesTheTable(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		for _, activity := range []Activity{Menu, PlayYahtzee, PlayAnimal, BrowseTree} {
			at := w.sit(ada, Destination{To: OpenTable})
			if got := Go(ada, Destination{To: activity}, arrival{}); got != (arrival{shown: activity}) || at.Ended() == nil {
				t.Errorf("activity %d: %+v", activity, got)
			}
		}
	})
}

func TestTasksFollowTheGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.sit(w.player("ada"), Destination{To: OpenTable, Game: table.Scorecard})
		bob := w.sit(w.player("bob"), joining(ada))
		watcher := w.sit(w.player(""), Destination{To: WatchTable, Code: ada.View().Code})
		expect := func(adas, bobs Task) {
			t.Helper()
			if got := [...]Task{look(ada).Task(), look(bob).Task(), look(watcher).Task()}; got != [...]Task{adas, bobs, NoTask} {
				t.Errorf("the tasks are %v, want %v and %v", got, adas, bobs)
			}
		}
		expect(StartGame, NoTask)
		must(t, ada.Start())
		for _, task := range []Task{Roll, KeepOrScore, KeepOrScore} {
			expect(task, NoTask)
			must(t, ada.Play(scorecard.Move{}))
		}
		expect(ChooseBox, NoTask)
		must(t, ada.Play(scorecard.ScoreIn(scorecard.Chance)))
		expect(NoTask, Roll)
		if late := Go(w.player("cy"), joining(ada), arrival{}).refusal; late.Instead == nil || late.Instead.To != WatchTable {
			t.Errorf("a latecomer gets %+v", late)
		}
		pass(patience)
		expect(AskRematch, AskRematch)
	})
}

func teach(t *testing.T, v *Visit, name string) {
	t.Helper()
	game := v.PlayAnimal()
	game.Answer(kb.No)
	must(t, game.Type(name))
	must(t, game.Type("Does it hoot?"))
	game.Answer(kb.Yes)
	if must(t, game.Save()); game.Phase() != animal.Over {
		t.Fatal(game.Prompt())
	}
}

func TestTeachersGoByTodaysNameWithoutTheDatabase(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		teach(t, ada, "owl")
		if must(t, ada.ChangeName("grace")); ada.TeacherOf("owl") != "grace" {
			t.Errorf("the teacher is %q", ada.TeacherOf("owl"))
		}
		w.restart()
		bob := w.player("bob")
		must(t, w.config.Players.Close())
		game := bob.PlayAnimal()
		for game.Phase() != animal.Over {
			game.Answer(kb.Yes)
		}
		if notes := strings.Join(game.Notes(), " "); !strings.Contains(notes, "grace") || bob.Lessons(1)[0].Teacher.Name != "grace" {
			t.Errorf("the game ends with %q", notes)
		}
	})
}

func TestOnlyAModeratorsVisitYieldsPowers(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		if m, err := w.player("ada").Moderate(); m != nil || !says(err, "refused") {
			t.Errorf("a player got %v, %v", m, err)
		}
		mod := caller("grace")
		mod.Moderator = true
		m, err := w.enter(mod).Moderate()
		must(t, err)
		_, err = m.Ban("ada", "spam")
		must(t, err)
		if _, err := w.Enter(t.Context(), caller("ada")); !says(err, "banned from this server (spam)") {
			t.Errorf("ada got %v", err)
		}
		if log, _ := m.Actions(9); len(log) != 1 || log[0].Action != "banned ada (spam)" {
			t.Errorf("the log is %+v", log)
		}
	})
}
