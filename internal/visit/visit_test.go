package visit

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/engine/animal"
	"sshgames/engine/scorecard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/moderation"
	"sshgames/internal/visit/records"
	"sshgames/kb"
)

func TestFrontEndsCanReachNoField(t *testing.T) {
	doors := []reflect.Type{
		reflect.TypeFor[*Arcade](), reflect.TypeFor[*Visit](), reflect.TypeFor[*Table](),
		reflect.TypeFor[*identity.Self](), reflect.TypeFor[*records.Reader](), reflect.TypeFor[*moderation.Moderator](),
		reflect.TypeFor[*friends.Circle](),
	}
	for _, door := range doors {
		for _, field := range reflect.VisibleFields(door.Elem()) {
			if (field.IsExported() || field.Anonymous) && !slices.Contains(doors, field.Type) {
				t.Errorf("%v shows %s", door, field.Name)
			}
		}
	}
}

func TestGoShowsEachActivityAndLeavesTheTable(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		for _, activity := range []Activity{Menu, PlayAlone, BrowseTree} {
			at := w.sit(ada, quickTable)
			if got := Go(ada, Destination{To: activity, Game: animal.Kind}, arrival{}); got != (arrival{shown: activity}) || at.Ended() == nil {
				t.Errorf("activity %d: %+v", activity, got)
			}
		}
	})
}

func TestTurnsFollowTheGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.sit(w.player("ada"), cardTable)
		bob := w.sit(w.player("bob"), joining(ada))
		watcher := w.sit(w.player(""), Destination{To: WatchTable, Code: ada.View().Code})
		expect := func(may func(*lobby.TableView) bool, adas, bobs bool) {
			t.Helper()
			if got := [...]bool{may(look(ada)), may(look(bob)), may(look(watcher))}; got != [...]bool{adas, bobs, false} {
				t.Errorf("got %v, want %v and %v", got, adas, bobs)
			}
		}
		expect((*lobby.TableView).MayStart, true, false)
		must(t, ada.Start())
		for _, move := range []scorecard.Play{roll, roll, roll, chance} {
			expect((*lobby.TableView).MyTurn, true, false)
			must(t, ada.Play(move))
		}
		expect((*lobby.TableView).MyTurn, false, true)
		if late := Go(w.player("cy"), joining(ada), arrival{}).refusal; late.Instead == nil || late.Instead.To != WatchTable {
			t.Errorf("a latecomer gets %+v", late)
		}
		pass(patience)
		expect((*lobby.TableView).MayStart, true, true)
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
		_, err = m.Ban("ada", "spam", time.Time{})
		must(t, err)
		if _, err := w.Enter(t.Context(), caller("ada")); !says(err, "banned from this server (spam)") {
			t.Errorf("ada got %v", err)
		}
		if log, _ := m.Actions(9); len(log) != 1 || log[0].Action != "banned ada (spam)" {
			t.Errorf("the log is %+v", log)
		}
	})
}
