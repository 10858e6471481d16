package treefile

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"sshgames/kb"
)

// everything has each field that version 2 added. It is what export-v2.json holds.
func everything() kb.Snapshot {
	const small, barks = "Is it small?", "Does it bark?"
	at := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	return kb.Snapshot{
		Tree:    []kb.Step{{Question: barks}, {Question: small}, {Animal: "pug"}, {Animal: "dog"}, {Animal: "émeu"}},
		Lessons: []kb.Lesson{{Animal: "pug", Rival: "dog", Question: small, Yes: true, Teacher: kb.Teacher{ID: "p1", Name: "ada"}, At: at, NewAnimal: true}},
		Animals: []kb.Animal{{Name: "dog", Popularity: 5}, {Name: "pug", Games: 3, Guessed: 2, Confirmed: 1, KindOf: "dog"}},
		Evidence: []kb.Evidence{
			{Animal: "dog", Question: barks, Yes: 9, No: 1, Fact: kb.Surely},
			{Animal: "pug", Question: small, Yes: 3, No: 1, Probably: 2, ProbablyNot: 1},
		},
		OtherNames: []kb.OtherName{{Name: "hound", Animal: "dog"}, {Name: "emu", Animal: "émeu"}},
		Questions:  []kb.Question{{Text: barks, FalseYes: 0.02, FalseNo: 0.125, Doubt: 0.25, NotSure: 7}},
		Recent: []kb.RecentGame{
			{At: at, Owner: kb.Owner{ID: "guest-abcdef", Guest: true}, Won: true, Animal: "pug", Confirms: true,
				Answers: []kb.Answer{{Question: barks, Reply: kb.NotSure}, {Question: small, Reply: kb.Probably}}},
			{At: at, Owner: kb.Owner{ID: "p1"}},
		},
		Games: 4, Won: 2,
	}
}

func TestExportOfVersion2ComesBackThroughTheStore(t *testing.T) {
	want, path := sample(t, "export-v2.json"), filepath.Join(t.TempDir(), "animal.db")
	if err := kb.Write(t.Context(), path, read(t, want)); err != nil {
		t.Fatal(err)
	}
	stored, err := kb.Read(t.Context(), path)
	if err != nil || !reflect.DeepEqual(stored, everything()) {
		t.Errorf("%v: %+v", err, stored)
	}
	stored.Lessons[0].Address = netip.MustParseAddr("192.0.2.1")
	stored.Recent[0].Owner.Address = stored.Lessons[0].Address
	if got := write(t, WriteJSON, stored); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnyNewFieldMakesAnExportOfVersion2(t *testing.T) {
	all := everything()
	for i, s := range []kb.Snapshot{
		{OtherNames: all.OtherNames}, {Questions: all.Questions}, {Recent: all.Recent}, {Animals: all.Animals[:1]},
		{Animals: []kb.Animal{{Name: "pug", KindOf: "dog"}}}, {Animals: []kb.Animal{{Name: "pug", Games: 1, Confirmed: 1}}},
		{Evidence: all.Evidence[:1]}, {Evidence: all.Evidence[1:]},
	} {
		s.Tree = all.Tree
		if got := write(t, WriteJSON, s); !strings.Contains(got, `"version": 2`) || !reflect.DeepEqual(read(t, got), s) {
			t.Errorf("case %d: %s", i, got)
		}
	}
}

func TestMistakesInTheNewListsNameTheirLine(t *testing.T) {
	const head = `{"format": "sshgames", "tree": [{"question": "Big?"}, {"animal": "dog"}, {"animal": "pug"}],` + "\n"
	for _, c := range []struct{ list, entries, want string }{
		{"other_names", `{"name": "", "animal": "dog"}`, "the name is empty"},
		{"other_names", `{"name": "bunny", "animal": "rabbit"}`, `the animal "rabbit" is not in the tree`},
		{"other_names", `{"name": "lap dog", "animal": "dog"}, {"name": "lapdog", "animal": "pug"}`, `"lapdog" is already another name for "dog"`},
		{"questions", `{"text": "Big?", "doubt": 1.5}`, `"false_yes", "false_no" and "doubt" must be between 0 and 1`},
		{"questions", `{"text": "Big?", "not_sure": -1}`, `"not_sure" is -1`},
		{"animals", `{"name": "pug", "kind_of": "wolf"}`, `the animal "wolf" is not in the tree`},
		{"animals", `{"name": "pug", "kind_of": "dog"}, {"name": "dog", "kind_of": "Pug"}`, `"dog" would be a kind of itself`},
		{"animals", `{"name": "pug", "popularity": 6}`, `"popularity" is 6`},
		{"animals", `{"name": "pug", "confirmed": -1}`, `"confirmed" is -1`},
		{"evidence", `{"animal": "pug", "question": "Big?", "fact": "maybe"}`, `"maybe" is not a grade of fact`},
		{"evidence", `{"animal": "pug", "question": "Big?", "fact": 3}`, `found number, and "fact" needs text in quotes`},
		{"evidence", `{"animal": "pug", "question": "Big?", "yes": 1, "probably": 2}`, `"probably" is 2`},
		{"recent_games", `{"at": "noon"}`, `"noon" is not a time`},
		{"recent_games", `{"animal": "cat"}`, `the animal "cat" is not in the tree`},
		{"recent_games", `{"animal": "dog", "answers": [{"question": "Big?", "reply": "close"}]}`, `"close" is not a reply`},
	} {
		_, err := plainly.Read(strings.NewReader(fmt.Sprintf("%s%q: [\n%s\n]}", head, c.list, c.entries)))
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: "+c.want) {
			t.Errorf("%s: got %v, want %s", c.entries, err, c.want)
		}
	}
}
