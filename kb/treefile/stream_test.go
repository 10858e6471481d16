package treefile

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unsafe"

	"sshgames/internal/text"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// played returns a tree with so many leaves, each another animal with rows of evidence.
func played(leaves, rows int) kb.Snapshot {
	s := kb.Snapshot{Tree: wildtree.Grow(leaves)}
	var asked []string
	for i, step := range s.Tree {
		if step.Question != "" {
			asked = append(asked, step.Question)
			continue
		}
		s.Tree[i].Animal = fmt.Sprint("beast ", i)
		s.Animals = append(s.Animals, kb.Animal{Name: s.Tree[i].Animal, Games: 2, Guessed: 1})
	}
	asked = slices.Compact(slices.Sorted(slices.Values(asked)))
	for i, a := range s.Animals {
		for row := range rows {
			s.Evidence = append(s.Evidence, kb.Evidence{Animal: a.Name, Question: asked[(i+row)%len(asked)], Yes: 1, No: 1})
		}
	}
	return s
}

// piped reads what a format writes, with no copy of the file in between.
func piped(tb testing.TB, format func(io.Writer, kb.Snapshot) error, s kb.Snapshot) kb.Snapshot {
	tb.Helper()
	r, w := io.Pipe()
	defer func() { _ = r.Close() }()
	go func() { w.CloseWithError(format(w, s)) }()
	f, err := plainly.Read(r)
	if err != nil {
		tb.Fatal(err)
	}
	return f.Snapshot
}

func TestJSONIsLaidOutAsTheStandardEncoderWould(t *testing.T) {
	var compact json.RawMessage
	for _, s := range []kb.Snapshot{awkward, played(5, 2), {Tree: []kb.Step{{Animal: "owl"}}}} {
		got := write(t, WriteJSON, s)
		if err := json.Unmarshal([]byte(got), &compact); err != nil {
			t.Fatal(err)
		}
		if want, _ := json.MarshalIndent(compact, "", " "); got != string(want)+"\n" {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestExportOfVersion1ComesBackExactly(t *testing.T) {
	want := sample(t, "export-v1.json")
	if got := write(t, WriteJSON, read(t, want)); got != want {
		t.Errorf("got %s", got)
	}
}

// oddTexts holds what kb can store, though no player could type it.
var oddTexts = kb.Snapshot{
	Tree: []kb.Step{
		{Question: "does it bark"}, {Animal: "A Dog"},
		{Question: "?!"}, {Animal: "dog"},
		{Question: strings.Repeat("X", text.MaxQuestion+1)}, {Animal: "the ?"},
		{Question: " Is  it\u200b hidden. "}, {Animal: "émeu"}, {Animal: "\u200b"},
	},
	Lessons: []kb.Lesson{
		{Animal: "A Dog", Rival: "dog", Question: "does it bark"},
		{Animal: "dog" + strings.Repeat("?", text.MaxAnimal), Question: "...", At: time.Date(9999, 12, 31, 23, 59, 59, 0, time.UTC)},
	},
	Animals:  []kb.Animal{{Name: "A Dog", Games: kb.MaxCount, Guessed: kb.MaxCount}, {Name: "dog", Games: kb.MaxCount}},
	Evidence: []kb.Evidence{{Animal: "A Dog", Question: "?!", Yes: kb.MaxCount, No: kb.MaxCount}},
	Games:    kb.MaxCount + 9, Won: kb.MaxCount + 1,
}

func TestJSONKeepsAllThatCanBeStored(t *testing.T) {
	if err := check(oddTexts); err != nil {
		t.Fatal(err)
	}
	if got := piped(t, WriteJSON, oddTexts); !reflect.DeepEqual(got, oddTexts) {
		t.Errorf(" got %+v\nwant %+v", got, oddTexts)
	}
}

func TestTextKeepsWhatTidyingWouldRefuse(t *testing.T) {
	tree := slices.Concat(oddTexts.Tree[4:6], []kb.Step{{Animal: "dog"}})
	if got := piped(t, WriteText, kb.Snapshot{Tree: tree}); !reflect.DeepEqual(got.Tree, tree) {
		t.Errorf("got %q", got.Tree)
	}
}

func TestJSONThatIsNotAnExportIsTidied(t *testing.T) {
	got := read(t, `{"evidence": [{"animal": "the dog", "question": "is it big", "yes": 1}], "format": "sshgames",
		"tree": [{"question": "is it big"}, {"animal": "A Dog"}, {"animal": " cat\u001b[0m"}]}`)
	want := kb.Snapshot{
		Tree:     []kb.Step{{Question: "Is it big?"}, {Animal: "dog"}, {Animal: "cat"}},
		Evidence: []kb.Evidence{{Animal: "dog", Question: "Is it big?", Yes: 1}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEditedExportCannotBringControlCharacters(t *testing.T) {
	edited := strings.ReplaceAll(write(t, WriteJSON, awkward), "猫", `猫\u001b[2J\u202e`)
	if got := read(t, edited); check(got) != nil || got.Tree[2].Animal != "is it a 猫" {
		t.Errorf("%v: %+v", check(got), got)
	}
}

func TestExportSavedWithLooseAccentsOrSpacesIsTheSame(t *testing.T) {
	want := sample(t, "export-v1.json")
	edited := strings.NewReplacer("é", "e\u0301", `"cat"`, `" cat "`).Replace(want)
	if got := write(t, WriteJSON, read(t, edited)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestDeepTreesComeBack(t *testing.T) {
	var s kb.Snapshot
	for i := range 3 * maxInARow {
		s.Tree = append(s.Tree, kb.Step{Question: fmt.Sprintf("Is it number %d?", i)}, kb.Step{Animal: fmt.Sprint("beast ", i)})
	}
	s.Tree = append(s.Tree, kb.Step{Animal: "owl"})
	for _, format := range []func(io.Writer, kb.Snapshot) error{WriteText, WriteJSON} {
		if got := piped(t, format, s); !slices.Equal(got.Tree, s.Tree) {
			t.Errorf("%d nodes became %d", len(s.Tree), len(got.Tree))
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func repeat(s string) *endless { return &endless{text: strings.Repeat(s, 1024)} }

func TestHugeFilesAreRead(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 130 MiB")
	}
	const leaves = 520_000
	pair := "Q:Big?\nA:ant\nQ:Red?\n" + strings.Repeat(" ", 500) + "A:fox\n"
	f, err := plainly.Read(io.MultiReader(io.LimitReader(repeat(pair), int64(leaves/2*len(pair))), strings.NewReader("A:owl")))
	if err != nil || len(f.Tree) != 2*leaves+1 {
		t.Errorf("%d nodes, error %v", len(f.Tree), err)
	}
}

func TestRepeatedTextsShareTheirMemory(t *testing.T) {
	want := played(300, 30)
	got := piped(t, WriteJSON, want)
	if !reflect.DeepEqual(got, want) {
		t.Fatal("the snapshot has changed")
	}
	copies := map[*byte]bool{}
	for _, e := range got.Evidence {
		copies[unsafe.StringData(e.Animal)], copies[unsafe.StringData(e.Question)] = true, true
	}
	if len(copies) > len(got.Tree) {
		t.Errorf("%d rows hold %d texts", len(got.Evidence), len(copies))
	}
}

func TestEndlessJunkIsRefusedEarly(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	for _, c := range []struct{ start, junk, want string }{
		{"", "\x00", "line 1: there is a NUL byte"},
		{"", "\xe9", "line 1: this is not UTF-8"},
		{"", "x", "line 1: this is not a tree file"},
		{"", "y\n", "line 1: this is not a tree file"},
		{"owl", "\n", "line 1: this is not a tree file"},
		{"", "\x01\n", "line 1: this is not a tree file"},
		{"", "Q:Big?\n", "line 5001: the tree is deeper than the limit for one question"},
		{"Q:Big?\nA:", "x", "line 2: the line is longer than the limit"},
	} {
		junk := repeat(c.junk)
		_, err := plainly.Read(io.MultiReader(strings.NewReader(c.start), io.LimitReader(junk, 8*maxLineBytes)))
		if err == nil || !strings.Contains(err.Error(), c.want) || junk.read > 4*maxLineBytes {
			t.Errorf("%q and then %q: after %d bytes, %v", c.start, c.junk, junk.read, err)
		}
	}
}

func TestLargeUnknownFieldIsSkipped(t *testing.T) {
	rows := strings.Repeat(`{"a": ["`+strings.Repeat("x", 1000)+`"]},`, 3*maxLineBytes/1000)
	f, err := plainly.Read(strings.NewReader(`{"format": "sshgames", "notes": [` + rows + `null], "tree": [{"animal": "owl"}]}`))
	if err != nil || len(f.Tree) != 1 || !slices.Equal(f.Skipped, []string{`line 1, the unknown field "notes"`}) {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestMistakesFarIntoAFileGetTheirLine(t *testing.T) {
	whole := "My tree\n\n" + write(t, WriteJSON, played(300, 3))
	const last = `"no": 1` + "\n  }\n ]"
	before, _, _ := strings.Cut(whole, last)
	line := 1 + strings.Count(before, "\n")
	for _, c := range []struct {
		instead string
		after   int
		want    string
	}{
		{`"no" 1}]`, 0, "invalid character '1'"},
		{`"no": -1}]`, 0, "a count is negative"},
		{`"no": 1, "animal": "yeti"}]`, 0, `the animal "yeti" is not in the tree`},
		{"\"no\": 1}\n{\n\"yes\": 1},\n]", 1, "invalid character '{'"},
		{"\"no\": 1},\n\n]", 2, "invalid character ']'"},
		{"\"no\": 1}],\n\"lessons\": [{\"at\": \"9999-12-31T23:00:00-05:00\"}]", 1, `"9999-12-31T23:00:00-05:00" is not a time`},
		{"\"no\": 1, \"animal\": \"éé\xff\"}]", 0, "this is not UTF-8"},
		{"\"no\": 1}]}\n\x00", 1, "there is a NUL byte"},
	} {
		for _, end := range []string{"\n", "\r", "\r\n", "\r\r\n"} {
			content := strings.ReplaceAll(strings.Replace(whole, last, c.instead, 1), "\n", end)
			want := fmt.Sprintf("line %d: %s", line+c.after, c.want)
			if _, err := plainly.Read(strings.NewReader(content)); err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("with %q: got %v, want %s", end, err, want)
			}
		}
	}
}

func TestFailedReadIsNeverTakenForTheEnd(t *testing.T) {
	broken := errors.New("the disk is broken")
	for _, content := range []string{"owl", sample(t, "small.txt"), sample(t, "small-two-line.txt"), write(t, WriteJSON, awkward)} {
		for size := 0; size <= len(content); size += 1 + (len(content)-size)/20 {
			if _, err := plainly.Read(io.MultiReader(strings.NewReader(content[:size]), iotest.ErrReader(broken))); !errors.Is(err, broken) {
				t.Fatalf("after %q: %v", content[:size], err)
			}
		}
	}
}

func TestExportWithSortedKeysIsTheSame(t *testing.T) {
	for _, want := range []kb.Snapshot{oddTexts, everything()} {
		var parts map[string]json.RawMessage
		if err := json.Unmarshal([]byte(write(t, WriteJSON, want)), &parts); err != nil {
			t.Fatal(err)
		}
		sorted, _ := json.Marshal(parts)
		if got := read(t, string(sorted)); !reflect.DeepEqual(got, want) {
			t.Errorf(" got %+v\nwant %+v", got, want)
		}
	}
}

func TestFileOverItsLimitIsRefused(t *testing.T) {
	for content, want := range map[string]string{"a\nbc": "<nil>", "a\nbcd": "line 2: the file is larger than the limit"} {
		f := reading{file: bufio.NewReader(strings.NewReader(content))}
		if _, err := f.whole(4); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", content, err)
		}
	}
}

// BenchmarkJSON exports and imports 100,000 animals with 30 rows of evidence each.
func BenchmarkJSON(b *testing.B) {
	s, path := played(100_000, 30), filepath.Join(b.TempDir(), "animal.db")
	b.ReportAllocs()
	for b.Loop() {
		if err := kb.Write(b.Context(), path, piped(b, WriteJSON, s)); err != nil {
			b.Fatal(err)
		}
	}
}
