package kb_test

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sshgames/kb"
	"sshgames/kb/knowledge"
)

// A beast answers question n by bit n.
type beast uint8

func (b beast) name() string { return fmt.Sprint("beast ", b) }

func (b beast) answer(question string) kb.Answer {
	var n int
	_, _ = fmt.Sscanf(question, "Has it bit %d?", &n)
	return kb.Answer{Question: question, Reply: kb.ReplyOf(b>>n&1 == 1)}
}

// reach follows the beast's answers down the tree.
func (b beast) reach(base base) (leaf string, answers []kb.Answer) {
	for {
		step := base.Place(answers)
		if step.Question == "" {
			return step.Animal, answers
		}
		answers = append(answers, b.answer(step.Question))
	}
}

// taughtBy teaches a beast that is not known, and records the game.
func (b beast) taughtBy(base base, teacher string) {
	leaf, answers := b.reach(base)
	rival, bit := beast(0), 0
	_, _ = fmt.Sscanf(leaf, "beast %d", &rival)
	for (b^rival)>>bit&1 == 0 {
		bit++
	}
	a := b.answer(fmt.Sprintf("Has it bit %d?", bit))
	lesson := kb.Lesson{Animal: b.name(), Rival: leaf, Question: a.Question, Yes: a.Reply == kb.Yes, Teacher: kb.Teacher{ID: teacher}}
	_, err := base.Teach(base.tb.Context(), lesson, answers)
	must(base.tb, err)
	base.Record(kb.Outcome{Animal: b.name(), Answers: append(answers, a), Owner: kb.Owner{ID: teacher}, At: time.Now()})
}

func tree(texts ...string) (steps []kb.Step) {
	for _, t := range texts {
		if strings.HasSuffix(t, "?") {
			steps = append(steps, kb.Step{Question: t})
		} else {
			steps = append(steps, kb.Step{Animal: t})
		}
	}
	return steps
}

func (b base) expectTree(texts ...string) {
	b.tb.Helper()
	if got := b.Snapshot().Tree; !slices.Equal(got, tree(texts...)) {
		b.tb.Fatalf("the tree is %v, want %v", got, texts)
	}
}

func TestUndoKeepsWhatOthersTaught(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		b := openWith(t, kb.Snapshot{Tree: tree(beast(0).name())})
		defer func() { _ = b.Close() }()
		teachers := map[beast]string{0: "built in"}
		for _, n := range rapid.SliceOfNDistinct(rapid.Uint8Min(1), 1, 16, rapid.ID).Draw(rt, "beasts") {
			teachers[beast(n)] = rapid.SampledFrom([]string{"vandal", "vandal", "one", "another"}).Draw(rt, "teacher")
			beast(n).taughtBy(b, teachers[beast(n)])
		}

		vandal := kb.Culprit{TeacherID: "vandal"}
		preview, err := b.PreviewUndo(vandal)
		must(t, err)
		u, err := b.Undo(t.Context(), vandal)
		must(t, err)
		stored, err := kb.Read(t.Context(), b.path) // which checks every invariant
		if err != nil || !reflect.DeepEqual(stored, b.Snapshot()) || !reflect.DeepEqual(u, preview) {
			rt.Fatalf("the file holds %+v, %v; did %+v after a preview of %+v", stored, err, u, preview)
		}
		for beast, teacher := range teachers {
			leaf, _ := beast.reach(b)
			found, known := b.Find(beast.name())
			undone := teacher == "vandal"
			if known == undone || (leaf == beast.name()) == undone || slices.Contains(u.Animals, beast.name()) != undone ||
				known && cmp.Or(found.Teacher.ID, "built in") != teacher {
				rt.Fatalf("%s by %s: reaches %s, found as %+v; %+v", beast.name(), teacher, leaf, found, u)
			}
		}
		if kept := len(teachers) - 1 - u.Lessons; b.Credit("vandal").Animals != 0 || len(stored.Lessons) != kept || stored.Games != kept {
			rt.Fatalf("%d games left, and lessons %+v", stored.Games, stored.Lessons)
		}
	})
}

// Each edit saves only the rows that it touched, so this is what shows that none is missed.
func TestFileMatchesMemoryAfterAnyEdits(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens a new file for every sequence")
	}
	rapid.Check(t, func(rt *rapid.T) {
		b, ctx := openWith(t, kb.Snapshot{Tree: tree("Has it bit 0?", "beast 1", "has it bit 1?", "beast 2", "HAS IT BIT 1?", "Beast 2", "beast 0")}), t.Context()
		defer func() { _ = b.Close() }()
		some := func(rt *rapid.T) beast { return beast(rapid.IntRange(0, 9).Draw(rt, "beast")) }
		question := func(rt *rapid.T) string { return fmt.Sprintf("Has it bit %d?", rapid.IntRange(0, 5).Draw(rt, "bit")) }
		teacher := func(rt *rapid.T) string { return rapid.SampledFrom([]string{"a", "b"}).Draw(rt, "teacher") }
		rt.Repeat(map[string]func(*rapid.T){
			"teach": func(rt *rapid.T) {
				beast := some(rt)
				leaf, answers := beast.reach(b)
				l := kb.Lesson{Animal: beast.name(), Rival: leaf, Question: question(rt), Yes: true, Teacher: kb.Teacher{ID: teacher(rt)}}
				l.Anywhere = rapid.Bool().Draw(rt, "anywhere")
				_, _ = b.Teach(t.Context(), l, answers)
			},
			"play": func(rt *rapid.T) {
				beast := some(rt)
				trail, won := b.play(beast.name(), 3, func(q string) kb.Reply { return beast.answer(q).Reply })
				trail.Answers = append(trail.Answers, kb.Answer{Question: question(rt), Reply: kb.Reply(rapid.IntRange(0, 4).Draw(rt, "reply"))})
				b.Record(kb.Outcome{Won: won, Animal: beast.name(), Answers: trail.Answers, Owner: kb.Owner{ID: teacher(rt)}, At: time.Now()})
			},
			"rename": func(rt *rapid.T) { _ = b.RenameAnimal(ctx, some(rt).name(), some(rt).name()) },
			"reword": func(rt *rapid.T) { _ = b.RewordQuestion(ctx, question(rt), question(rt)) },
			"remove": func(rt *rapid.T) { _ = b.RemoveAnimal(ctx, some(rt).name()) },
			"merge":  func(rt *rapid.T) { _ = b.MergeAnimals(ctx, some(rt).name(), some(rt).name()) },
			"name":   func(rt *rapid.T) { _ = b.AddName(ctx, some(rt).name(), some(rt).name()) },
			"unname": func(rt *rapid.T) { _ = b.RemoveName(ctx, some(rt).name()) },
			"kind":   func(rt *rapid.T) { _ = b.SetKind(ctx, some(rt).name(), some(rt).name()) },
			"undo":   func(rt *rapid.T) { _, _ = b.Undo(ctx, kb.Culprit{TeacherID: teacher(rt)}) },
			"reopen": func(*rapid.T) { b = b.reopen() },
			"": func(rt *rapid.T) {
				if _, err := knowledge.Build(b.Snapshot()); err != nil {
					rt.Fatal(err)
				}
			},
		})
		b = b.reopen()
	})
}

func TestUndoRemovesAQuestionUnlessOthersNeedIt(t *testing.T) {
	vandal, other := kb.Teacher{ID: "vandal"}, kb.Teacher{ID: "other"}
	b := openWith(t, kb.Snapshot{
		Tree: tree("Needed?", "Purrs?", "cat", "junk", "Rude?", "spam", "dog"),
		Lessons: []kb.Lesson{
			{Animal: "junk", Rival: "dog", Question: "Needed?", Teacher: vandal, NewAnimal: true, NewQuestion: true},
			{Animal: "spam", Rival: "dog", Question: "Rude?", Teacher: vandal, NewAnimal: true, NewQuestion: true},
			{Animal: "cat", Rival: "junk", Question: "Purrs?", Teacher: other, NewAnimal: true, NewQuestion: true},
			{Animal: "cat", Rival: "dog", Question: "Ruder?", Teacher: vandal, NewQuestion: true},
		},
		Evidence: []kb.Evidence{{Animal: "dog", Question: "Rude?", No: 1}, {Animal: "dog", Question: "Ruder?", No: 1}, {Animal: "cat", Question: "Purrs?", Yes: 1}},
	})
	u, err := b.Undo(t.Context(), kb.Culprit{TeacherID: "vandal"})
	must(t, err)
	b = b.reopen()
	b.expectTree("Needed?", "cat", "dog")
	s := b.Snapshot()
	if !reflect.DeepEqual(u, kb.Undoing{Lessons: 3, Animals: []string{"junk", "spam"}, Needed: []string{"Needed?"}}) ||
		!slices.Equal(s.Evidence, []kb.Evidence{{Animal: "cat", Question: "Purrs?", Yes: 1}}) || len(s.Lessons) != 1 || s.Lessons[0].Rival != "" {
		t.Errorf("%+v left %+v", u, s)
	}
}

func TestUndoByAddressAndTime(t *testing.T) {
	b, now := openWith(t, kb.Snapshot{Tree: tree("Big?", "cow", "ant")}), time.Now()
	for i, address := range []string{"192.0.2.1", "192.0.2.1", "192.0.2.2"} {
		b.Record(kb.Outcome{
			Won: true, Animal: "cow", Answers: []kb.Answer{{Question: "Big?", Reply: kb.Yes}}, At: now.Add(time.Duration(-i) * time.Hour),
			Owner: kb.Owner{ID: fmt.Sprint("guest-", i), Guest: true, Address: netip.MustParseAddr(address)},
		})
	}
	b = b.reopen()
	one := netip.MustParsePrefix("192.0.2.1/32")
	for left, c := range map[int]kb.Culprit{0: {}, 2: {Addresses: one}, 1: {Addresses: one, Since: now.Add(-time.Minute)}, 3: {Until: now}} {
		if u, err := b.PreviewUndo(c); err != nil || u.Games != left {
			t.Errorf("%+v: %+v, %v", c, u, err)
		}
	}
	_, err := b.Undo(t.Context(), kb.Culprit{Addresses: one})
	must(t, err)
	if s := b.reopen().Snapshot(); s.Won != 1 || s.Evidence[0].Yes != 1 || s.Animals[0].Games != 1 || len(s.Recent) != 1 {
		t.Errorf("%+v", s)
	}
}

func TestOwnersAndAddressesAreForgottenAndTheirCountsStay(t *testing.T) {
	b, long, address := open(t, tempPath(t)), time.Now().Add(-kb.OwnersKept-time.Minute), netip.MustParseAddr("192.0.2.1")
	_, err := b.Teach(t.Context(), kb.Lesson{Animal: "cat", Rival: "dog", Question: "Purrs?", At: long, Address: address}, nil)
	must(t, err)
	b.Record(kb.Outcome{Animal: "cat", Owner: kb.Owner{ID: "a", Address: address}, At: long})
	must(t, b.Close())
	must(t, open(t, b.path).Close())
	if s, err := kb.Read(t.Context(), b.path); err != nil || len(s.Recent) != 0 || s.Lessons[0].Address.IsValid() || s.Animals[0].Games != 1 {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestMergeKeepsWhatWasKnownOfTheDuplicate(t *testing.T) {
	b := openWith(t, kb.Snapshot{
		Tree:     tree("A?", "B?", "cat", "kat", "C?", "Cat", "dog"),
		Evidence: []kb.Evidence{{Animal: "kat", Question: "D?", Yes: 5}},
	})
	must(t, b.MergeAnimals(t.Context(), "KAT", "CAT"))
	b.expectTree("A?", "cat", "C?", "Cat", "dog")
	must(t, b.MergeAnimals(t.Context(), "cat", "CAT"))
	b = b.reopen()
	b.expectTree("A?", "cat", "dog")
	want := []kb.Evidence{
		{Animal: "cat", Question: "A?", Yes: 1, No: 1}, {Animal: "cat", Question: "B?", No: 1},
		{Animal: "cat", Question: "C?", Yes: 1}, {Animal: "cat", Question: "D?", Yes: 5},
	}
	if found, _ := b.Find("kats"); !slices.Equal(b.Snapshot().Evidence, want) || found.Name != "cat" {
		t.Errorf("the old name finds %q; evidence %v", found.Name, b.Snapshot().Evidence)
	}
}

func TestRefusedEditsSayWhyAndChangeNothing(t *testing.T) {
	b, ctx := openWith(t, kb.Snapshot{Tree: tree("A?", "cat", "B?", "dog", "owl"), OtherNames: []kb.OtherName{{Name: "puppy", Animal: "dog"}}}), t.Context()
	before := b.Snapshot()
	for i, c := range []struct{ got, want error }{
		{b.RenameAnimal(ctx, "cat", "Dogs"), nil}, {b.RenameAnimal(ctx, "cow", "bull"), kb.ErrUnknown},
		{b.RewordQuestion(ctx, "A?", "b"), nil}, {b.RewordQuestion(ctx, "C?", "D?"), kb.ErrUnknown},
		{b.RemoveAnimal(ctx, "puppy"), kb.ErrUnknown}, {b.MergeAnimals(ctx, "cat", "cow"), kb.ErrUnknown},
		{b.AddName(ctx, "puppies", "cat"), nil}, {b.RemoveName(ctx, "dog"), kb.ErrUnknown},
	} {
		if c.got == nil || errors.Is(c.got, kb.ErrUnknown) != (c.want != nil) {
			t.Errorf("edit %d: got %v, want %v", i, c.got, c.want)
		}
	}
	allow := b.refuseWrites("totals")
	if err := b.RemoveAnimal(ctx, "cat"); err == nil || errors.Is(err, kb.ErrUnsaved) || !reflect.DeepEqual(b.Snapshot(), before) {
		t.Errorf("%v, leaving %+v", err, b.Snapshot())
	}
	allow()
}

// refuseWrites makes every change to one table fail, as a full disk would.
func (b base) refuseWrites(table string) (allow func()) {
	db, err := sql.Open("sqlite", b.path+"?_pragma=busy_timeout(30000)")
	must(b.tb, err)
	for _, event := range []string{"INSERT", "UPDATE"} {
		_, err = db.Exec(`CREATE TRIGGER no_` + event + ` BEFORE ` + event + ` ON ` + table + ` BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
		must(b.tb, err)
	}
	return func() {
		_, err := db.Exec(`DROP TRIGGER no_INSERT; DROP TRIGGER no_UPDATE`)
		must(b.tb, errors.Join(err, db.Close()))
	}
}

func TestEditThatTheDiskThenRefusesIsSavedLater(t *testing.T) {
	b := open(t, tempPath(t))
	allow := b.refuseWrites("animals")
	if err := b.RenameAnimal(t.Context(), "dog", "hound"); !errors.Is(err, kb.ErrUnsaved) {
		t.Errorf("got %v", err)
	}
	allow()
	b.reopen().expectTree("hound")
}
