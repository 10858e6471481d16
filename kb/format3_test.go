package kb_test

import (
	"database/sql"
	"errors"
	"net/netip"
	"reflect"
	"testing"
	"time"

	"sshgames/kb"
)

// format3 is what testdata/format-3.db holds. It uses every column.
var format3 = kb.Snapshot{
	Tree: tree("Does it purr?", "cat", "Is it a hound?", "beagle", "does it PURR?", "Cat", "dog"),
	Lessons: []kb.Lesson{{
		Animal: "CAT", Rival: "Dog", Question: "does it purr?", Yes: true, Teacher: kb.Teacher{ID: "p1", Name: "teacher"}, At: when,
		NewAnimal: true, NewQuestion: true, Address: netip.MustParseAddr("192.0.2.1"),
	}},
	Animals: []kb.Animal{{Name: "beagle", KindOf: "dog", Popularity: 3}, {Name: "cat", Games: 4, Guessed: 3, Confirmed: 2}},
	Evidence: []kb.Evidence{
		{Animal: "beagle", Question: "Is it a hound?", Yes: 10, No: 1, Fact: kb.Surely},
		{Animal: "cat", Question: "Does it purr?", Yes: 3, No: 2, Probably: 2, ProbablyNot: 1},
	},
	Games: 5, Won: 3,
	OtherNames: []kb.OtherName{{Name: "kitten", Animal: "cat"}},
	Questions:  []kb.Question{{Text: "Is it a hound?", FalseYes: 0.02, FalseNo: 0.14, Doubt: 0.15, NotSure: 1}},
	Recent: []kb.RecentGame{{
		At: when.Add(time.Hour), Owner: kb.Owner{ID: "guest-abc", Guest: true, Address: netip.MustParseAddr("2001:db8::1")}, Won: true, Animal: "cat", Confirms: true,
		Answers: []kb.Answer{{Question: "Does it purr?", Reply: kb.Probably}, {Question: "Is it a hound?", Reply: kb.NotSure}},
	}},
}

func TestFormat3OpensWhole(t *testing.T) {
	path, _ := fixture(t, "format-3.db")
	if got, err := kb.Read(t.Context(), path); err != nil || !reflect.DeepEqual(got, format3) {
		t.Fatalf("%+v, %v", got, err)
	}
	b := open(t, path)
	must(t, b.teach("wolf", "Is it wild?"))
	if found, _ := b.reopen().Find("kittens"); found.Games != 4 || found.Teacher.ID != "p1" {
		t.Errorf("%+v", found)
	}
}

func TestWordlessQuestionsOfFormat3GetWords(t *testing.T) {
	path, _ := fixture(t, "format-3.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(`UPDATE questions SET text = '...' WHERE text = 'Is it a hound?'`)
	must(t, errors.Join(err, db.Close()))
	s := open(t, path).reopen().Snapshot()
	if s.Tree[2].Question != "Are you thinking of a beagle?" || len(s.Evidence) != 1 || len(s.Lessons) != 1 || s.Games != format3.Games {
		t.Errorf("%+v", s)
	}
}
