package treefile

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"sshgames/kb"
)

const zoo = "Animal,Does it hop?,feathers\ncarp,no,no\ntoad,yes,no\nwren,yes,yes\némeu,no,yes\n"

func TestTablesAsSpreadsheetsSaveThemGiveOneTree(t *testing.T) {
	got, want := outline(t, Options{}, zoo)
	if got != "Does it hop?|Does it have feathers?|wren|toad|Does it have feathers?|émeu|carp" || len(want.Evidence) != 8 {
		t.Fatalf("%s, with %d facts", got, len(want.Evidence))
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(zoo) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with(",", "\t", "\n", "\r\n"))
	for _, content := range []string{
		utf16, with(",", ";"), with(",", " | "), "\ufeffsep=~\n" + with(",", "~"),
		"Our zoo,,\nClass 4b,Spring,2026\n,,\nBy Ann\nRoom 1\nFill in yes or no\n" + zoo,
		",,,,,\n," + with("\n", ",\n,,,\n,", ",", ",,"), `"` + strings.TrimSuffix(with(",", `","`, "\n", "\"\n\""), `"`),
		with("Animal", ""), with("Animal,", ""), with("Does it hop?", "\"Does it\nhop?\""), zoo + "Total,2,2\n",
		with("Does it hop?", "hops"),
		with("yes", "Y", "no", "n"), with("yes", "1", "no", "0"), with("yes", "TRUE", "no", "FALSE"),
		with("yes", "x", "no", ""), with("yes", "yes", ",no\n", "\n", "no", ""), with("yes", "✓", "no", "x"), zoo + "Toad,yes,\n",
	} {
		if _, f := outline(t, Options{}, content); !reflect.DeepEqual(f.Snapshot, want.Snapshot) {
			t.Errorf("%q gave %+v", content, f)
		}
	}
}

func TestTableSaysWhatItDecides(t *testing.T) {
	got, f := outline(t, Options{}, `#,Animal,fur,legs,Notes,
1,cat,yes,4,purrs
2,dog,yes,4,
3,hen,no,2,,stray
4,eel,,0
5,bat,dunno,2
6,hen,yes,2
7,,yes,4
`)
	for _, name := range []string{"cat", "dog", "hen", "eel", "bat", "Are you thinking of a cat?"} {
		if !slices.Contains(strings.Split(got, "|"), name) {
			t.Errorf("%s is not in %s", name, got)
		}
	}
	for _, parts := range [][]string{
		{"column 1,", "left out"}, {`"Notes"`, "left out"}, {"column 6,", "left out"}, {"line 1", "empty means unknown"}, {"Does it have 4 legs?"},
		{"line 3", `"dog" from "cat"`}, {"line 6", "dunno"}, {"line 7", "joined"}, {"line 7", "disputed"}, {"line 8", "names no animal"},
	} {
		if !warned(f, parts...) {
			t.Errorf("no warning with %q in %q", parts, f.Warnings)
		}
	}
	if want := (kb.Evidence{Animal: "hen", Question: "Does it have fur?", Yes: 2, No: 2, Fact: kb.Disputed}); !slices.Contains(f.Evidence, want) {
		t.Errorf("%+v", f.Evidence)
	}
}

func TestHeadingsBecomeQuestions(t *testing.T) {
	for heading, want := range map[string]string{
		"Feathers?": "Does it have feathers?", "has_tail": "Does it have a tail?", "canFly": "Can it fly?", "lays eggs": "Does it lay eggs?",
		"aquatic": "Is it aquatic?", "Mammal": "Is it a mammal?", "is it big": "Is it big?", "catsize": `Does "catsize" apply to it?`, "Hat es Federn?": "Hat es Federn?",
	} {
		if got := read(t, "name,"+heading+"\nox,1\nant,0").Tree[0].Question; got != want {
			t.Errorf("%s became %s", heading, got)
		}
	}
}

func TestValuesAreComparedAsNumbers(t *testing.T) {
	_, f := outline(t, Options{}, "```csv\nname,fur,legs\ncat,y,4\ntoad,n,4.0\neel,n,n/a\n```")
	if len(f.Tree) != 5 || len(f.Evidence) != 5 || !warned(f, "line 5", "unknown") {
		t.Errorf("%+v", f)
	}
}

func TestEncodingCanBeNamed(t *testing.T) {
	content, _ := charmap.Windows1251.NewEncoder().String("Зверь;Он летает?\nсова;да\nкот;нет")
	if got, _ := outline(t, Options{Encoding: "windows-1251"}, content); got != "Он летает?|сова|кот" {
		t.Error(got)
	}
}

func TestTableOnItsSideIsRefused(t *testing.T) {
	_, err := plainly.Read(strings.NewReader(",toad,carp\nDoes it hop?,yes,no\nIs it a fish?,no,yes"))
	if err == nil || !strings.Contains(err.Error(), "a question in each row") {
		t.Error(err)
	}
}
