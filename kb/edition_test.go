package kb_test

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"reflect"
	"slices"
	"testing"

	"sshgames/kb"
	"sshgames/kb/starter"
)

// regraded returns s with some facts changed, and the players' answers as they are.
func regraded(s kb.Snapshot, facts ...kb.Evidence) kb.Snapshot {
	s.Evidence = slices.Clone(s.Evidence)
	grades := map[[2]string]kb.Fact{}
	for _, f := range facts {
		grades[[2]string{f.Animal, f.Question}] = f.Fact
	}
	for i, e := range s.Evidence {
		if fact, ok := grades[[2]string{e.Animal, e.Question}]; ok {
			oldYes, oldNo := e.Fact.Votes()
			yes, no := fact.Votes()
			s.Evidence[i].Fact, s.Evidence[i].Yes, s.Evidence[i].No = fact, e.Yes-oldYes+yes, e.No-oldNo+no
		}
	}
	return s
}

// upgrade opens and closes a file as a server with these built-in animals does, and returns its content.
func upgrade(t *testing.T, path string, builtIn kb.Snapshot, backup func(context.Context) error) (kb.Snapshot, error) {
	t.Helper()
	b, openErr := kb.Open(path, kb.Options{
		Log: slog.New(slog.DiscardHandler), BeforeUpgrade: backup,
		Edition: builtIn.Edition, BuiltIn: func() (kb.Snapshot, error) { return builtIn, nil },
	})
	if openErr == nil {
		must(t, b.Close())
	}
	s, err := kb.Read(t.Context(), path)
	must(t, err)
	return s, openErr
}

func TestAnEditionMendsFactsAfterABackupAndNothingElse(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	t.Parallel()
	const tusks, night, dark = "Does it have tusks?", "Does it mostly come out at night?", "Is it up in the dark?"
	grade := func(animal, question string, f kb.Fact) kb.Evidence {
		return kb.Evidence{Animal: animal, Question: question, Fact: f}
	}
	builtIn, err := starterOnce()
	must(t, err)
	builtIn.Superseded = []kb.Evidence{
		grade("hippo", tusks, kb.MostlyNot), grade("hippo", night, kb.SurelyNot), grade("beaver", night, kb.MostlyNot),
		grade("hare", night, kb.SurelyNot), grade("python", night, kb.SurelyNot),
	}
	// The beaver's fact is not the earlier edition's, so it is somebody's own.
	old := regraded(regraded(builtIn, builtIn.Superseded...), grade("beaver", night, kb.Disputed), grade("pony", night, kb.SurelyNot))
	old.Edition = 0
	b, ctx := openWith(t, old), t.Context()
	b.Record(kb.Outcome{Won: true, Animal: "hippo", Answers: []kb.Answer{{Question: tusks, Reply: kb.No}}})
	must(t, b.teach("snark", "Is it a boojum?"))
	must(t, b.RenameAnimal(ctx, "hippo", "Nilpferd"))
	must(t, b.RewordQuestion(ctx, night, dark))
	must(t, b.RemoveAnimal(ctx, "python"))
	must(t, b.MergeAnimals(ctx, "hare", "pony"))
	before := b.Snapshot()
	must(t, b.Close())

	refuse := func(context.Context) error { return errors.New("the disk is full") }
	if got, err := upgrade(t, b.path, builtIn, refuse); err == nil || !reflect.DeepEqual(got, before) {
		t.Fatalf("without a backup, the file changed or the error is %v", err)
	}
	backup := tempPath(t)
	got, err := upgrade(t, b.path, builtIn, func(ctx context.Context) error { return kb.Copy(ctx, b.path, backup) })
	must(t, err)
	if !reflect.DeepEqual(got, regraded(before, grade("Nilpferd", tusks, kb.Surely), grade("Nilpferd", dark, kb.Mostly))) {
		t.Error("the hippo is not mended, or something else has changed")
	}
	if saved, err := kb.Read(ctx, backup); err != nil || !reflect.DeepEqual(saved, before) {
		t.Errorf("the backup is not the file as it was: %v", err)
	}

	// An edition is applied once.
	builtIn = regraded(builtIn, grade("hippo", tusks, kb.Disputed))
	builtIn.Superseded = []kb.Evidence{grade("hippo", tusks, kb.Surely)}
	if again, err := upgrade(t, b.path, builtIn, refuse); err != nil || !reflect.DeepEqual(again, got) {
		t.Errorf("the next start changed something: %v", err)
	}
}

func TestFormat3GetsAnEditionWithOneBackup(t *testing.T) {
	const hound = "Is it a hound?"
	builtIn := kb.Snapshot{
		Tree: tree(hound, "beagle", "Does it howl?", "wolf", "dog"), Edition: 1,
		Questions:  []kb.Question{{Text: hound, FalseYes: 0.02, FalseNo: 0.3}},
		Evidence:   []kb.Evidence{{Animal: "beagle", Question: hound, Fact: kb.Mostly}},
		Superseded: []kb.Evidence{{Animal: "beagle", Question: hound, Fact: kb.Surely}},
	}
	want := regraded(format3, builtIn.Evidence...)
	want.Questions = []kb.Question{{Text: hound, FalseYes: 0.02, FalseNo: 0.3, NotSure: 1}}
	want.Lessons, want.Recent = slices.Clone(want.Lessons), nil // Owners and addresses have expired.
	want.Lessons[0].Address = netip.Addr{}
	path, _ := fixture(t, "format-3.db")
	backups := 0
	got, err := upgrade(t, path, builtIn, func(context.Context) error { backups++; return nil })
	if err != nil || backups != 1 || !reflect.DeepEqual(got, want) {
		t.Errorf("%d backups, %+v, %v", backups, got, err)
	}
}

func TestEverySupersededFactHasASuccessor(t *testing.T) {
	builtIn, err := starterOnce()
	must(t, err)
	present := map[[2]string]kb.Fact{}
	for _, e := range builtIn.Evidence {
		present[[2]string{e.Animal, e.Question}] = e.Fact
	}
	for _, old := range builtIn.Superseded {
		if now := present[[2]string{old.Animal, old.Question}]; now == kb.NoFact || now == old.Fact {
			t.Errorf("%+v is now %q", old, now)
		}
	}
	if len(builtIn.Superseded) == 0 || builtIn.Edition != starter.Edition {
		t.Error("the built-in animals lack their edition")
	}
}
