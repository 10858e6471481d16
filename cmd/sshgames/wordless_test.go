package main

import (
	"path/filepath"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/kb"
)

func TestStoredWordlessQuestionIsNeverAsked(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	must(t, kb.Write(filepath.Join(data, "animal.db"), kb.Snapshot{
		Tree:     []kb.Step{{Question: "..."}, {Animal: "hedgehog"}, {Animal: "wren"}},
		Lessons:  []kb.Lesson{{Animal: "hedgehog", Rival: "wren", Question: "...", Yes: true, NewAnimal: true, NewQuestion: true}},
		Evidence: []kb.Evidence{{Animal: "wren", Question: "?!", Yes: 5}},
	}))
	p := serve(t, data)
	sshtest.Dial(t, p.addr, "ada", sshtest.NewKey()).Start("animal").Expect(`Are you thinking of a hedgehog\? `)
	backups, _ := filepath.Glob(filepath.Join(data, "backups", "*-before-wording", "animal.db"))
	if len(backups) != 1 {
		t.Fatalf("backups: %q", backups)
	}
	if old, err := kb.Read(backups[0]); err != nil || old.Tree[0].Question != "..." {
		t.Errorf("the backup holds %v, %v", old.Tree, err)
	}
}
