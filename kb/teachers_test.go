package kb_test

import (
	"errors"
	"net/netip"
	"reflect"
	"testing"
	"time"

	"sshgames/kb"
)

// contribute has a player teach an animal, and then play a game about it.
func (b base) contribute(who kb.Teacher, address, animal string, at time.Time) {
	b.tb.Helper()
	from := netip.MustParseAddr(address)
	_, err := b.Teach(b.tb.Context(), kb.Lesson{
		Animal: animal, Rival: "dog", Question: "Is it like a " + animal + "?", Yes: true, Teacher: who, At: at, Address: from, Anywhere: true,
	}, nil)
	must(b.tb, err)
	b.Record(kb.Outcome{Won: true, Animal: animal, Owner: kb.Owner{ID: who.ID, Address: from}, At: at})
}

func TestTeachersAreRenamedAndMerged(t *testing.T) {
	b := open(t, tempPath(t))
	first, second := kb.Teacher{ID: "p1", Name: "first"}, kb.Teacher{ID: "p2", Name: "second"}
	b.contribute(first, "192.0.2.1", "cat", time.Now())
	b.contribute(second, "192.0.2.2", "owl", time.Now())

	second.Name = "renamed"
	must(t, b.SetTeacher(t.Context(), second.ID, second))
	b = b.reopen()
	if got := b.Teachers(); !reflect.DeepEqual(got, []kb.Teacher{first, second}) {
		t.Errorf("after the rename: %v", got)
	}

	first.Name = "both"
	must(t, b.SetTeacher(t.Context(), second.ID, first))
	if got := b.Credits(time.Time{}); !reflect.DeepEqual(got, []kb.Credit{{Teacher: first, Animals: 2, Guessed: 2}}) {
		t.Errorf("credits after the merge: %v", got)
	}
	if u, err := b.reopen().PreviewUndo(kb.Culprit{TeacherID: first.ID}); err != nil || u.Lessons != 2 || u.Games != 2 {
		t.Errorf("undoing the merged teacher: %+v, %v", u, err)
	}
}

func TestAForgottenTeacherIsNotShownWhileTheDiskRefuses(t *testing.T) {
	b := open(t, tempPath(t))
	b.contribute(kb.Teacher{ID: "p1", Name: "leaver"}, "192.0.2.1", "cat", time.Now())
	allow := b.refuseWrites("lessons")
	if err := b.ForgetTeacher(t.Context(), "p1", "somebody"); !errors.Is(err, kb.ErrUnsaved) {
		t.Errorf("got %v", err)
	}
	if cat, _ := b.Find("cat"); cat.Teacher != (kb.Teacher{Name: "somebody"}) || len(b.Teachers())+len(b.Credits(time.Time{})) > 0 {
		t.Errorf("%+v, %v", cat, b.Teachers())
	}
	allow()
	if s := b.reopen().Snapshot(); s.Lessons[0].Address.IsValid() || s.Recent[0].Owner != (kb.Owner{}) {
		t.Errorf("%+v", s)
	}
}
