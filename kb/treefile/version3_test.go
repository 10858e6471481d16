package treefile

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sshgames/internal/text"
	"sshgames/kb"
)

func TestExportOfVersion3ComesBackThroughTheStore(t *testing.T) {
	file, path := sample(t, "export-v3.json"), filepath.Join(t.TempDir(), "animal.db")
	if err := kb.Write(t.Context(), path, read(t, file)); err != nil {
		t.Fatal(err)
	}
	want := everything()
	want.Subject = text.Subject{Noun: "pet", Proper: true}
	want.Retired = []kb.Retired{
		{Digest: strings.Repeat("0a", 16)},
		{Digest: strings.Repeat("1b", 16), Animal: "pug"},
		{Digest: strings.Repeat("2c", 16), Question: "Is it small?"},
	}
	stored, err := kb.Read(t.Context(), path)
	if err != nil || !reflect.DeepEqual(stored, want) {
		t.Errorf("%v: %+v", err, stored)
	}
	if got := write(t, WriteJSON, stored); got != file {
		t.Errorf("got %s", got)
	}
}

func TestMistakesInRetiredTextsNameTheirLine(t *testing.T) {
	digest := `"digest": "` + strings.Repeat("0a", 16) + `"`
	for entry, want := range map[string]string{
		`"digest": "pig"`:                                "a digest must be 32 characters",
		digest + `, "animal": "cat"`:                     `the animal "cat" is not in the tree`,
		digest + `, "animal": "dog", "question": "Big?"`: "a retired text cannot have become both",
	} {
		_, err := plainly.Read(strings.NewReader(`{"format": "sshgames", "tree": [{"animal": "dog"}], "retired": [` + "\n{" + entry + "}]}"))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: "+want) {
			t.Errorf("%s: got %v, want %s", entry, err, want)
		}
	}
}
