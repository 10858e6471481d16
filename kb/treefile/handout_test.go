package treefile

import (
	"encoding/csv"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/text"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
	"sshgames/kb/knowledge"
	"sshgames/kb/starter"
)

func chain(names ...string) (s kb.Snapshot) {
	for _, name := range names {
		s.Tree = append(s.Tree, kb.Step{Question: name + "?"}, kb.Step{Animal: name})
	}
	s.Tree = append(s.Tree, kb.Step{Animal: "dog"})
	return s
}

var (
	hostile = chain("=1+1", "+1 ox", "-x", "@SUM(A1)", "＝2", "'t Hooft", `<img src=x onerror="alert(1)">`, "</script><b>ox</b>", "&amp; co",
		"7", "go to 2", "ox ... elk", "long…", `"cat"`, "a, b;c", "The Who", "Total", "yes", "Q: ox", "1a. ox ... 2", "Feathers", "ox - elk", "etc.", ".22")
	batched = kb.Snapshot{Tree: []kb.Step{
		{Question: knowledge.Batch(1)}, {Question: "Does it hop?"}, {Animal: "toad"}, {Animal: "carp"},
		{Question: knowledge.Batch(2)}, {Question: "Is it big?"}, {Animal: "ox"}, {Animal: "toad"}, {Animal: "dog"},
	}}
)

func TestKeyListsWhatJoinedInABatch(t *testing.T) {
	const want = `Key to 4 animals

1a. Is it one of these: carp; toad? Yes ... go to 2
1b. Is it one of these: carp; toad? No ... go to 3

2a. Does it hop? Yes ... toad
2b. Does it hop? No ... carp

3a. Is it none of these: dog? Yes ... go to 4
3b. Is it none of these: dog? No ... dog

4a. Is it big? Yes ... ox
4b. Is it big? No ... toad
`
	if got := regexp.MustCompile(`\.{3,}`).ReplaceAllString(write(t, WriteKey, batched), "..."); got != want {
		t.Error(got)
	}
}

func TestKeyReadsBack(t *testing.T) {
	for _, s := range []kb.Snapshot{hostile, batched, chain(), awkward, {Tree: wildtree.Grow(500)}} {
		if got := piped(t, WriteKey, s); !slices.Equal(got.Tree, s.Tree) {
			t.Errorf(" got %.900v\nwant %.900v", got.Tree, s.Tree)
		}
	}
}

func TestKeysOfOthers(t *testing.T) {
	got, _ := outline(t, Options{}, "Pond life\n1a) Has legs . . . . 2\n1b) No legs → carp\n2A. Is it\n  warty? No - frog\n2B. Is it warty? Yes……toad\n")
	if got != "Does it have legs?|Is it warty?|toad|frog|carp" {
		t.Error(got)
	}
	const first = "1a. Big ... ox\n1b. Small, go to 2\n"
	for content, want := range map[string]string{
		first:                                        "line 2: the key goes on at 2, but 2a is missing",
		first + "2a. Red ... 1\n2b. Not ... bee":     "line 3: the key goes on at 1",
		first + "2a. Red ... ant\n2b. Not":           "line 4: the lead does not end",
		first + "1b. Tiny ... ant":                   "line 3: 1b is on line 2 too",
		first + "2a. R .. a\n2b. G .. b\n2c. B .. c": "line 5: nothing leads to 2c",
	} {
		if _, err := plainly.Read(strings.NewReader(content)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", content, err)
		}
	}
}

func TestCSVReadsBackToTheSameFacts(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	builtIn, err := starter.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []kb.Snapshot{builtIn, read(t, "name,big,wild,legs\nox,usually,n,4\nant,,0.5,6\nelk,y,rarely,\nbat,,,\n")} {
		if got := piped(t, WriteCSV, s); !slices.Equal(got.Sorted().Evidence, s.Sorted().Evidence) {
			t.Errorf("%d facts became %d: %.500v", len(s.Evidence), len(got.Evidence), got.Evidence)
		}
	}
	for _, s := range []kb.Snapshot{hostile, chain(), awkward} {
		once := write(t, WriteCSV, s)
		if twice := write(t, WriteCSV, read(t, once)); !slices.Equal(cellsIn(t, twice), cellsIn(t, once)) || !slices.Equal(leafNames(read(t, once).Tree), leafNames(s.Tree)) {
			t.Errorf("%s became %s", once, twice)
		}
	}
}

// cellsIn returns each cell with its name and heading, sorted. It fails on a formula.
func cellsIn(t *testing.T, table string) (cells []string) {
	records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records {
		for c, cell := range record {
			if strings.IndexAny(cell, "=+-@＝") == 0 {
				t.Errorf("%q is a formula", cell)
			}
			cells = append(cells, record[0]+"|"+records[0][c]+"|"+cell)
		}
	}
	slices.Sort(cells)
	return cells
}

func TestCSVHasWhatWasTaughtAndAnswered(t *testing.T) {
	s := batched
	s.Evidence = []kb.Evidence{{Animal: "dog", Question: "Is it big?", Yes: 1}, {Animal: "carp", Question: "Is it big?", Yes: 9, No: 90, Fact: kb.Surely}}
	if got := write(t, WriteCSV, s); got != "\ufeffAnimal,Does it hop?,Is it big?\ntoad,yes,no\ncarp,no,no\nox,,yes\ndog,,yes\n" {
		t.Error(got)
	}
}

func TestPageShowsEachLeafAsTextInTheTreeAndTheKey(t *testing.T) {
	got := write(t, WriteHTML, hostile)
	var shown []string
	for _, m := range regexp.MustCompile(`<b><bdi>([^<]*)</bdi>`).FindAllStringSubmatch(got, -1) {
		shown = append(shown, html.UnescapeString(m[1]))
	}
	var want []string
	for _, step := range hostile.Tree {
		if step.Animal != "" {
			want = append(want, step.Animal)
		}
	}
	if !slices.Equal(shown, slices.Concat(want, want)) || regexp.MustCompile(`<img|<link|url\(|href="[^#]`).MatchString(got) {
		t.Errorf("%q in %s", shown, got)
	}
}

func TestHandoutsSpeakOfTheSubjectAndKeepProperNames(t *testing.T) {
	s := kb.Snapshot{Subject: text.Subject{Noun: "person", Proper: true}, Tree: []kb.Step{{Question: "Was he a king?"}, {Animal: "Henry VIII"}, {Animal: "An Lushan"}}}
	for format, want := range map[string]string{"key": "Key to 2 people", "html": "Key to 2 people", "csv": "Person,Was he a king?\nHenry VIII,yes\nAn Lushan,no"} {
		got := write(t, Writers[format], s)
		if !strings.Contains(got, want) || !strings.Contains(got, "An Lushan") || strings.Contains(strings.ToLower(got), "animal") {
			t.Error(got)
		}
		if format != "html" {
			if back, _ := outline(t, Options{Subject: s.Subject}, got); back != "Was he a king?|Henry VIII|An Lushan" {
				t.Errorf("%s gave %s", format, back)
			}
		}
	}
}

func TestPagePlaysAndFoldsInABrowser(t *testing.T) {
	browser := sshtest.Program(t, "chromium")
	const visit = `<script>
		const found = [];
		(function walk() {
			if ($("yes").disabled) return found.push($("asked").textContent);
			for (const answer of ["yes", "no"]) { $(answer).click(); walk(); $("back").click(); }
		})();
		$("fold").click();
		document.documentElement.textContent = found.join("|") + "|" + document.querySelectorAll("details[open], img").length;
	</script>`
	dir := t.TempDir()
	path := filepath.Join(dir, "key.html")
	if err := os.WriteFile(path, []byte(write(t, WriteHTML, hostile)+visit), 0o600); err != nil {
		t.Fatal(err)
	}
	dom, err := exec.CommandContext(t.Context(), browser, "--headless", "--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--user-data-dir="+dir, "--dump-dom", "file://"+path).Output()
	want := ">"
	for _, step := range hostile.Tree {
		if step.Animal != "" {
			want += "Found: " + step.Animal + "|"
		}
	}
	if err != nil || !strings.Contains(html.UnescapeString(string(dom)), want+"0<") {
		t.Errorf("%v: %s", err, dom)
	}
}
