package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestSubjectIsKeptAndNeverContradicted(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it runs many commands, one at a time")
	}
	data := t.TempDir()
	expect := func(line, input string, status int, pattern string) string {
		t.Helper()
		p := command(t, append(strings.Fields(line), "--data", data)...)
		p.Stdin, p.Env = strings.NewReader(input), append(p.Env, "SSHGAMES_LISTEN=127.0.0.1:0")
		output, got := p.finish(t)
		if got != status || !regexp.MustCompile(pattern).MatchString(output) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", line, got, status, pattern, output)
		}
		return output
	}
	expect("--subject plant --first rose --starter", "", 1, "--starter .* cannot go with --subject")
	expect("--subject plant", "", 1, "tree of plants needs one to begin with: add --first")
	expect("--subject 100% --first rose", "", 1, `"100%" is not a noun`)
	serve(t, data, "--subject", "plant", "--first", "a rose").stop(os.Interrupt)
	serve(t, data, "--subject", "Plant", "--first", "rose").stop(os.Interrupt)
	expect("--subject rock --first granite", "", 1, "about plants, and --subject says rock")
	expect("--proper-names", "", 1, `says "Is it a NAME\?"`)
	expect("--starter", "", 1, "about plants; leave out --starter")
	expect("starter", "", 1, "about plants, and the starter has none")
	expect("import --add --subject rock -", "A:flint\n", 1, "about plants")
	if backups, _ := filepath.Glob(filepath.Join(data, "backups", "*before*")); len(backups) > 0 {
		t.Errorf("refusals took %v", backups)
	}

	expect("import --add -", "Plant,Is it tall?\nan oak,yes\nmoss,no\n", 0, "Added 2 plants")
	table := expect("export --format csv", "", 0, "Plant,Is it tall")
	expect("import --replace -", table, 0, "3 plants")
	plants := expect("export --format json", "", 0, `"noun": "plant"`)

	expect("import --replace --subject person -", "Q:Did he rebel?\nA:An Lushan\nA:The Black Prince\n", 0, `(?s)"Is your person NAME\?".*2 people`)
	expect("export", "", 0, "A:An Lushan\nA:The Black Prince\n")
	expect("import --add -", "Q:Is he a king?\nA:William\nA:Williams\n", 0, "Added 2 people")
	expect("import --replace -", `{"format": "sshgames", "tree": [{"animal": "An Lushan"}]}`, 0, "1 person")
	expect("export", "", 0, "A:An Lushan")
	expect("import --add -", plants, 1, "about people, so plants cannot be added")
	expect("import --replace --subject rock -", plants, 1, "about plants, and --subject says rock")
	expect("import --replace -", plants, 0, "3 plants")
	expect("import --replace --subject rock --no-proper-names -", "Q:Is it soft?\nA:Chalk\nA:Flint\n", 0, "2 rocks")
	expect("export --format json", "", 0, `"noun": "rock"\n`)
	expect("import --replace --subject animal -", "A:An Owl\n", 0, "1 animal")
	expect("export", "", 0, "^A:owl\n")
}
