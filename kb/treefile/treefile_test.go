package treefile

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// plainly reads a file without options.
var plainly Options

var samples = []string{"small.txt", "small-two-line.txt", "small-hash.txt"}

func sample(tb testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func read(tb testing.TB, content string) kb.Snapshot {
	tb.Helper()
	f, err := plainly.Read(strings.NewReader(content))
	if err != nil {
		tb.Fatalf("%v, in %.200q", err, content)
	}
	return f.Snapshot
}

func write(tb testing.TB, format func(io.Writer, kb.Snapshot) error, s kb.Snapshot) string {
	tb.Helper()
	var out strings.Builder
	if err := format(&out, s); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

func TestFilesAsPeopleSaveThemGiveOneTree(t *testing.T) {
	encode := func(e encoding.Encoding) func(string) string {
		return func(s string) string { out, _ := e.NewEncoder().String(s); return out }
	}
	variants := map[string]func(string) string{
		"clean":             strings.Clone,
		"CRLF":              strings.NewReplacer("\n", "\r\n").Replace,
		"CR":                strings.NewReplacer("\n", "\r").Replace,
		"blank lines":       strings.NewReplacer("\n", "\n \n\n").Replace,
		"blanks round tags": strings.NewReplacer("\n", "\t\n  ", "Q:", "Q : ", "A:", "A\u00a0:\t").Replace,
		"lower-case tags":   strings.NewReplacer("Q:", "q:", "A:", "a:").Replace,
		"no final newline":  strings.TrimSpace,
		"title":             func(s string) string { return "# My animals: a tree\n\n" + s },
		"BOM":               encode(unicode.UTF8BOM),
		"UTF-16LE":          encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":          encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"DOS":               func(s string) string { return s + "\x1a" },
	}
	accented := strings.NewReplacer("skunk", "émeu’s skunk").Replace
	want := accented(sample(t, "small.txt"))
	files := []string{write(t, WriteJSON, read(t, want))}
	for _, name := range samples {
		files = append(files, accented(sample(t, name)))
	}
	for i, content := range files {
		for name, vary := range variants {
			if got := write(t, WriteText, read(t, vary(content))); got != want {
				t.Errorf("file %d, %s:\n%s", i, name, got)
			}
		}
	}
}

func TestOddButWholeFiles(t *testing.T) {
	for content, want := range map[string]string{
		"Is it an owl?":              "A:owl\n",
		"My tree\nIs it an owl":      "A:owl\n",
		"A:\nowl":                    "A:owl\n",
		"Q:x\ufffd\nA:cat\nA:Cat":    "Q:X?\nA:cat\nA:Cat\n",
		"Q:it''s &lt;b>\nA:...\nA:y": "Q:It's &#60;b>?\nA:nameless animal\nA:y\n",
	} {
		if got := write(t, WriteText, read(t, content)); got != want {
			t.Errorf("%q gave %q", content, got)
		}
	}
}

func TestMalformedFilesGetTheLineAndTheCause(t *testing.T) {
	const head = "{\"format\": \"sshgames\",\n\"tree\": [\n"
	for content, want := range map[string]string{
		"":                               "line 1: the file is empty",
		"#Q":                             "line 1: this is not a tree file",
		"name,legs\ncat,4\nowl,2":        "line 1: this is not a tree file",
		"Q:Big?\nA:cow\n":                `line 2: .*"Big\?" on line 1 lacks its no branch`,
		"Q:Big?\n\ncow\nA:ant":           `line 3: "cow" has no Q: or A: tag`,
		"A:cow\nA:ant":                   "line 2: the tree is already complete",
		"Q:\nBig?\nA:\nant\nA:\n":        "line 5: the tag A: has no text",
		"Q:Big?\nA:c\x00ow":              "line 2: there is a NUL byte",
		strings.Repeat("Q:Big?\n", 9999): "line 5001: the tree is deeper than the limit",

		head + `{"animal": "co`:             "line 3: the file ends in the middle",
		head + "{\n\"animal\" \"cow\"\n}]}": "line 4: invalid character",
		head + `{"animal": 7}]}`:            `line 3: found number, and "animal" needs text in quotes`,
		head + `], "games": "7"}`:           `line 3: found string, and "games" needs a whole number`,
		head + `{"question": "Big?"}]}`:     "line 3: the tree ends too soon",
		head + "{\"animal\": \"cow\"}],\n\"animals\": [{\"name\": \"ant\"}\n]}": `line 4: the animal "ant" is not in the tree`,
		`{"tree": [{"new": 1}], "format": "sshgames", "version": 4}`:            "line 1: the export is of version 4",
	} {
		if _, err := plainly.Read(strings.NewReader(content)); err == nil || !regexp.MustCompile("^"+want).MatchString(err.Error()) {
			t.Errorf("%.60q: got %v, want %s", content, err, want)
		}
	}
}

var awkward = kb.Snapshot{
	Tree: []kb.Step{{Question: `A: is it "odd" \N &amp; <b>?`}, {Animal: `Q:"];x->y[label="\`}, {Animal: "is it a 猫"}},
	Lessons: []kb.Lesson{{Animal: "is it a 猫", Question: "Has it " + strings.Repeat("x", 193) + "?", Yes: true, NewAnimal: true,
		Teacher: kb.Teacher{ID: "p1", Name: "teacher"}, At: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)}},
	Animals:  []kb.Animal{{Name: "is it a 猫", Games: 3, Guessed: 2}},
	Evidence: []kb.Evidence{{Animal: "is it a 猫", Question: "Does it purr?", Yes: 2, No: 1}},
	Games:    4, Won: 2,
}

func TestRoundTrips(t *testing.T) {
	exported := write(t, WriteJSON, awkward)
	for _, content := range []string{exported, strings.Replace(exported, "02T03:04:05Z", "02 03:04:05+0000", 1)} {
		if got := write(t, WriteJSON, read(t, content)); got != exported {
			t.Errorf("JSON gave %s", got)
		}
	}
	for _, tree := range [][]kb.Step{awkward.Tree, wildtree.Grow(1000)} {
		if got := read(t, write(t, WriteText, kb.Snapshot{Tree: tree})); !reflect.DeepEqual(got.Tree, tree) {
			t.Errorf("text gave %.200v", got.Tree)
		}
	}
}

func TestGraphvizShowsTextsAsTheyAre(t *testing.T) {
	dot := exec.Command(sshtest.Program(t, "dot"), "-Tsvg")
	dot.Stdin = strings.NewReader(write(t, WriteDot, awkward))
	svg, err := dot.Output()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range regexp.MustCompile(`<text[^>]*>(.*)</text>`).FindAllSubmatch(svg, -1) {
		got = append(got, html.UnescapeString(string(m[1])))
	}
	if tree := awkward.Tree; !slices.Equal(got, []string{tree[0].Question, tree[1].Animal, "yes", tree[2].Animal, "no"}) {
		t.Errorf("%q", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range samples {
		f.Add([]byte(sample(f, name)))
	}
	f.Add([]byte(write(f, WriteJSON, awkward)))
	f.Add([]byte(sample(f, "export-v2.json")))
	f.Add([]byte(zoo))
	f.Add([]byte(`{"tree": {"question": "?", "yes": "toad", "no": {"text": "it''s", "yes": null}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := plainly.Read(bytes.NewReader(data))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("no line in %q", err)
			}
			return
		}
		if err := check(file.Snapshot); err != nil {
			t.Fatalf("read, and not fit to store: %v", err)
		}
		for _, format := range []func(io.Writer, kb.Snapshot) error{WriteText, WriteJSON} {
			once := write(t, format, file.Snapshot)
			if twice := write(t, format, read(t, once)); twice != once {
				t.Fatalf("%q became %q", once, twice)
			}
		}
	})
}

// BenchmarkImport goes from the text to the finished animal.db.
func BenchmarkImport(b *testing.B) {
	for _, leaves := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("leaves=", leaves), func(b *testing.B) {
			content := write(b, WriteText, kb.Snapshot{Tree: wildtree.Grow(leaves)})
			path := filepath.Join(b.TempDir(), "animal.db")
			b.ReportAllocs()
			for b.Loop() {
				if err := kb.Write(b.Context(), path, read(b, content)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
