package treefile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/text"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// outline reads a file that must be fit to store, and returns its nodes on one line.
func outline(t *testing.T, o Options, content string) (string, File) {
	t.Helper()
	f, err := o.Read(strings.NewReader(content))
	if err == nil {
		err = check(f.Snapshot)
	}
	if err != nil {
		t.Fatalf("%v, in %.200q", err, content)
	}
	var nodes []string
	for _, step := range f.Tree {
		nodes = append(nodes, step.Question+step.Animal)
	}
	return strings.Join(nodes, "|"), f
}

func warned(f File, parts ...string) bool {
	return slices.ContainsFunc(f.Warnings, func(w string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(w, part) })
	})
}

func TestDirtIsMendedInEveryFormat(t *testing.T) {
	const byName = "Are you thinking of a hedgehog?"
	// In each, the question is on line 2 and the name on line 4.
	layouts := []string{
		"\nQ:%s\n\nA:%s\nA:émeu éé",
		"{\"format\": \"sshgames\", \"tree\": [\n{\"question\": \"%s\"},\n\n{\"animal\": \"%s\"}, {\"animal\": \"émeu éé\"}]}",
		"{\n\"text\": \"%s\",\n\n\"yes\": \"%s\", \"no\": \"émeu éé\"}",
	}
	for _, c := range []struct{ question, name, want, line string }{
		{"?", "hedgehog", byName + "|hedgehog", "line 2"},
		{"", "hedgehog", byName + "|hedgehog", "line 2"},
		{"...", "hedgehog", byName + "|hedgehog", "line 2"},
		{"\u200b&nbsp;\ufffd", "hedgehog", byName + "|hedgehog", "line 2"},
		{"Big?", "", "Big?|nameless animal", "line 4"},
		{"Big?", "?!", "Big?|nameless animal", "line 4"},
		{"Big?", strings.Repeat("long ", 2000), "Big?|" + strings.Repeat("long ", 14) + "long…", "line 4"},
		{strings.Repeat("Why ", 99), "ox", strings.Repeat("Why ", 48) + "Why…?|ox", "line 2"},
		{"It''s big, isn\ufffdt it", "ox", "It's big, isn't it?|ox", "line 2"},
		{"Is it <b>black</b> &amp;amp; white, &gt; 2 m", "ox", "Is it black & white, > 2 m?|ox", "line 2"},
		{"**Big?**", "ox", "Big?|ox", "line 2"},
		{"Big?", "Ã©lan", "Big?|élan", "line 4"},
		{"Big?", "ox\ufffd", "Big?|ox", "line 4"},
	} {
		for _, layout := range layouts {
			content := fmt.Sprintf(layout, c.question, c.name)
			if got, f := outline(t, Options{}, content); got != c.want+"|émeu éé" || len(f.Warnings) != 1 || !warned(f, c.line+":") {
				t.Errorf("%.100q gave %q, warning %q", content, got, f.Warnings)
			}
		}
	}
}

func TestStandInsCanBeAnswered(t *testing.T) {
	const five = "Q:1\nA:ant\nQ:2\nA:bee\nQ:3\nA:cat\nQ:4\nA:dog\nA:eel\n"
	for content, want := range map[string]string{
		"Q:\n\nA:\nant\nA:\n\n":       "Are you thinking of an ant?",
		"#Q:?\n#Q:Big\nox\nant\nwren": "Are you thinking of an ox or an ant?",
		"Q:?\n" + five + "A:wren":     "Is it something other than a wren?",
		"Q:?\nA:?\nA:wren":            "Is it something other than a wren?",
		"Q:?\n" + five + five:         "Is it something like an ant, a bee, a cat or a dog?",
	} {
		if got := read(t, content).Tree[0].Question; got != want {
			t.Errorf("%q asks %q", content, got)
		}
	}
}

func TestLargeDirtyTreeComesInWithFewWarnings(t *testing.T) {
	var content strings.Builder
	tree := wildtree.Grow(9942)
	for i, step := range tree {
		tag, body := "Q:", step.Question
		if body == "" {
			tag, body = "A:", step.Animal
		}
		if dirt := []string{"?", body + "''s", "&quot;" + body, strings.Repeat(body+" ", 99)}; i%50 < len(dirt) {
			body = dirt[i%50]
		}
		fmt.Fprintln(&content, tag+body)
	}
	_, f := outline(t, Options{}, content.String())
	if len(f.Tree) != len(tree) || len(f.Warnings) > 6*(maxAlike+1) || !warned(f, "more places where a question has no words") {
		t.Errorf("%d nodes, %d warnings", len(f.Tree), len(f.Warnings))
	}
	if i := slices.IndexFunc(f.Tree, func(s kb.Step) bool { return text.Wordless(s.Question + s.Animal) }); i >= 0 {
		t.Errorf("node %d has no words", i)
	}
	if again := piped(t, WriteText, f.Snapshot); !slices.Equal(again.Tree, f.Tree) {
		t.Error("its export came back changed")
	}
}

func TestTextsThatOnlyLookDirtyComeBackFromAnExport(t *testing.T) {
	for _, name := range []string{"it''s", "R&amp;amp;D &#39;", `<b>o\'x`, "Ã©", "ox\ufffd", "R&D's", "**ox**"} {
		s := kb.Snapshot{Tree: []kb.Step{{Animal: name}}}
		if got := piped(t, WriteText, s); !slices.Equal(got.Tree, s.Tree) {
			t.Errorf("%q became %q", name, got.Tree)
		}
	}
}

func TestOtherFormatsAreRefusedWithTheNamesOfOurs(t *testing.T) {
	for _, content := range []string{
		"Does it hop?(carp,toad)", "Does it hop?", "does it hop", "Is it big?", "cat,dog", "cat\ndog", "404 Not Found", "animals.txt", "null",
		`("Does it hop?" toad carp)`, "(toad)", "<tree><animal>toad</animal></tree>", `<?xml version="1.0"?>` + "\n<q>\n<a>toad</a>\n</q>",
		"question: Does it hop?\nyes: toad\nno: carp", "q: Does it hop?\nyes:\n  a: toad\nno:\n  a: carp", "name: zoo\nopen: true\nfree: false",
		write(t, WriteDot, awkward), "digraph { a -> b }", "package main\n\nfunc main() {\n\tplay(a, true)\n\tplay(b, false)\n}", `print("cat")`,
		"{'question': 'Does it hop?', 'yes': 'toad', 'no': 'carp'}", `{"name": "zoo", "private": true}`, `{"question": "Does it hop?"}`,
		`["Does it hop?", "toad", "carp"]`, `[{"animal": "cat"}, {"animal": "dog"}]`, "{}", "https://example.org/tree", "A:?",
	} {
		if f, err := plainly.Read(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), formats) {
			t.Errorf("%q gave %v, %v", content, f.Tree, err)
		}
	}
	for content, want := range map[string]string{"great white shark\n": "great white shark", `"cat"`: "cat", "St. Bernard": "St. Bernard", "猫": "猫"} {
		if got, _ := outline(t, Options{}, content); got != want {
			t.Errorf("%q gave %q", content, got)
		}
	}
}
