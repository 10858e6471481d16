package treefile

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/knowledge"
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
		with("Animal", "<b>Animal</b>", "Does it hop?", "<b>Does it hop?</b>", "feathers", "<i>feathers</i>", "yes", "<b>yes</b>"),
		with("Animal", "**Name**", "Does it hop?", "**Does it hop?**", "feathers", "**feathers**", "wren", "**wren**", ",", "|"),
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
	for _, name := range []string{"cat", "dog", "hen", "eel", "bat", "Are you thinking of a dog?"} {
		if !slices.Contains(strings.Split(got, "|"), name) {
			t.Errorf("%s is not in %s", name, got)
		}
	}
	for _, parts := range [][]string{
		{"column 1,", "left out"}, {`"Notes"`, "left out"}, {"column 6,", "left out"}, {"line 1", "empty means unknown"}, {"Does it have 4 legs?"},
		{"line 3", `no column tells "dog"`}, {"line 6", "dunno"}, {"line 7", "joined"}, {"line 7", "disputed"}, {"line 8", "has no name"},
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

const (
	form    = "ID,Start time,Email,Name,Animal,Does it fly?\n1,3/4/26 9:00,a@example.org,Pupil A,owl,Yes\n2,3/4/26 9:05,b@example.org,Pupil B,eel,No\n"
	twoKeys = "Pupil,Rock,Does it fizz?\nPupil A,chalk,yes\nPupil B,flint,no\n"
	ticked  = ",chalk,flint,slate\nfizzes,x,,\nsplits,,,x\n"
)

func TestTheRightColumnGivesTheNames(t *testing.T) {
	for _, c := range []struct {
		Options
		content, names, report string
	}{
		{Options{}, form, "eel owl", `column 5, headed "Animal": owl, eel.` + "\n2 rows read, 0 left out"},
		{Options{Names: "rock"}, twoKeys, "chalk flint", "people's names"},
		{Options{Names: "2"}, strings.Replace(twoKeys, "Pupil", "Schüler", 1), "chalk flint", "people's names"},
		{Options{}, "Question,chalk,flint\nDoes it fizz?,yes,no\nIs it hard?,no,yes", "chalk flint", "from row 1"},
		{Options{}, "chalk,Question,flint,Remarks\nyes,fizzes,no,easy\nno,hard,yes,", "chalk flint", "2 columns read, 1 left out"},
		{Options{Subject: text.Subject{Noun: "rock"}}, twoKeys, "chalk flint", "2 rocks"},
		{Options{}, ticked, "fizzes splits", "--transpose"},
		{Options{Transpose: true}, ticked, "chalk flint slate", "3 columns read"},
		{Options{}, "Name,colour,big\nox,brown,y\nant,red,n\n,,y\nTotal,,1", "ant ox", "2 rows read, 2 left out"},
		{Options{}, "Name,big\nCount Basie,y\nox,n", "Count Basie ox", "0 left out"},
		{Options{}, "Animal,Notes,big\nox,60\" tall,y\nant,\"small,\nand \"\"red\"\"\",n", "ant ox", "2 rows read"},
		{Options{}, "Rock name,fizzes\nflint,\nchalk,x", "chalk flint", "2 rows read"},
	} {
		_, f := outline(t, c.Options, c.content)
		report, stored := strings.Join(f.Report(), "\n"), write(t, WriteJSON, f.Snapshot)
		if got := strings.Join(leafNames(f.Tree), " "); got != c.names || !strings.Contains(report, c.report) {
			t.Errorf("%q gave %s\n%s", c.content, got, report)
		}
		if strings.Contains(stored, "Pupil") || strings.Contains(stored, "@") || strings.Contains(stored, "9:0") {
			t.Errorf("%q stored %s", c.content, stored)
		}
	}
}

func TestTablesInDoubtAreRefusedWithTheRemedy(t *testing.T) {
	for content, want := range map[string]string{
		twoKeys: `line 1: .*"Pupil".*"Rock".*--names`,
		"Name,Rock,hard\nPupil A,flint,y\nPupil B,flint,y\nPupil C,chalk,n": `line 1: .*"Name".*"Rock".*--names`,
		"Email,Name,big\na@example.org,Pupil A,y\nb@example.org,Pupil B,n":  "line 1: .*people's names.*--names 2",
		"Name,What is it?,big\nPupil A,ox,y\nPupil B,ant,n":                 "line 1: .*--names",
		"Timestamp,Name,big\n9:00,Pupil A,y\n9:01,Pupil B,n":                "line 1: .*people's names",
		"Rock,hard\nslate,dunno\nflint,y\nchalk,n":                          "line 1: .*line 2.*--names",
		"Animal,Notes,big\nox,,y\nant,\"red\" one,n\nelk,,y\n":              "line 3: a quotation mark",
		"Animal,Notes,big\nant,\"red,n\nelk,\"tall\",y\n":                   "line 2: a quotation mark",
		"Animal,big\nant,n\nbear, brown,y\n":                                "line 3: the row has more cells",
		"Question,rose,oak\n,yes,no\n,no,yes\n":                             "line 1: the table has no row of yes and no with a heading",
		"Rock,hard,fizzes\n":                                                "line 1: the table has headings, but no row",
		"Animal,Does it hop?\n":                                             "line 1: the table has headings, but no row",
		"Animal;big\nx\xb3;y\n":                                             "line 2: .*--encoding",
	} {
		if _, err := plainly.Read(strings.NewReader(content)); err == nil || !regexp.MustCompile("^"+want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
	if _, err := (Options{Names: "Stone"}).Read(strings.NewReader(twoKeys)); err == nil || !strings.Contains(err.Error(), "no column has that heading") {
		t.Error(err)
	}
}

func TestNumbersInCells(t *testing.T) {
	f := read(t, "name;swims;legs;Born\nox;0,25;4E+00;1769\neel;1.0e0;0;1.769e3\nhen;0.5;2.;1.800\nelk;.75;4;")
	got := map[string]kb.Fact{}
	for _, e := range f.Evidence {
		got[e.Animal+" "+e.Question] = e.Fact
	}
	for pair, want := range map[string]kb.Fact{
		"ox Does it swim?": kb.MostlyNot, "eel Does it swim?": kb.Surely, "hen Does it swim?": kb.Disputed, "elk Does it swim?": kb.Mostly,
		"ox Does it have 4 legs?": kb.Surely, "eel Was it born in 1769?": kb.Surely, "hen Was it born in 1.800?": kb.Surely, "hen Does it have 2 legs?": kb.Surely,
	} {
		if got[pair] != want {
			t.Errorf("%s is %q in %v", pair, got[pair], got)
		}
	}
}

func TestNoAnimalStandsUnderAnAnswerThatItsRowLacks(t *testing.T) {
	k, err := knowledge.Build(read(t, "name,big,wild\nox,y,n\nelk,y,y\nant,n,y\nhen,n,n\nyak,,n\nbat,,\nboa,,\neel,,\ncod,,\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range k.Animals {
		for q, yes := range a.Paths {
			if fact := a.Tally(q.Index).Fact; q.Facts > 0 && (fact == kb.NoFact || yes != (fact == kb.Surely)) {
				t.Errorf("%s is under %v to %s", a.Name, yes, q.Text)
			}
		}
	}
}

// randomTable has yes in one cell of so many, and no in the rest.
func randomTable(rows, columns, oneIn int, yes, no string) string {
	random := rand.New(rand.NewPCG(1, 2))
	out := []byte("Animal")
	for c := range columns {
		out = fmt.Appendf(out, ",Does it have trait %d?", c)
	}
	for r := range rows {
		out = fmt.Appendf(out, "\nbeast %d", r)
		for range columns {
			out = append(append(out, ','), []string{yes, no}[min(random.IntN(oneIn), 1)]...)
		}
	}
	return string(out)
}

func TestTableOverTheLimitInCellsIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		randomTable(3, 4, 2, "y", "n"):                               "<nil>",
		randomTable(4, 4, 2, "y", "n"):                               "line 5: 5 rows of 5 columns are more than the limit of 20 cells",
		"name,big,legs\nox,y,4\nant,n,6\nhen,n,2\neel,n,0\nmite,n,8": "line 1: with a column for each value",
	} {
		if _, err := (Options{MaxCells: 20}).Read(strings.NewReader(content)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", content, err)
		}
	}
}

// BenchmarkTable goes from a table to the finished animal.db, or to its refusal.
func BenchmarkTable(b *testing.B) {
	for _, c := range []struct {
		rows, columns, oneIn int
		yes, no              string
	}{{14_000, 260, 3, "yes", "no"}, {14_000, 1300, 50, "x", ""}, {20, 10_000, 2, "yes", "no"}} {
		b.Run(fmt.Sprintf("%dx%d", c.rows, c.columns), func(b *testing.B) {
			content, path := randomTable(c.rows, c.columns, c.oneIn, c.yes, c.no), filepath.Join(b.TempDir(), "animal.db")
			b.ReportAllocs()
			for b.Loop() {
				f, err := plainly.Read(strings.NewReader(content))
				if err == nil {
					err = kb.Write(b.Context(), path, f.Snapshot)
				}
				if (err != nil) != (c.rows*c.columns > maxCells) {
					b.Fatal(err)
				}
			}
		})
	}
}
