package server_test

import (
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestANameAloneNeitherDeletesNorHandsOverARecord(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass)
	h.pupil("adalind").Start("animal").PlayAnimal("cat", "Does it purr?")
	classmate := h.pupil("Adalind")
	for _, command := range []string{"forget", "name eve", "link", "link AAAA-AAAA-AAAA", "unlink user:adalind"} {
		expectRun(t, classmate, command, "yes\n", 1, "SSH user name, which anybody can type")
	}
	if id := readJSON[whoami](t, h.pupil("adalind"), "whoami"); id.Name != "adalind" || id.Taught != 1 {
		t.Errorf("%+v", id)
	}
}

func TestATeacherDeletesTheRecordOfAPupilWithoutAKey(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass)
	mia, bob := h.dial("mia", moderatorKey), h.pupil("bob", sshtest.NewKey())
	playing := h.pupil("adalind").Start("animal")
	playing.PlayAnimal("cat", "Does it purr?")
	expectRun(t, bob, "admin forget adalind", "yes\n", 1, "Refused")
	expectRun(t, mia, "admin forget bob", "yes\n", 1, "has an SSH key")
	expectRun(t, mia, "admin forget nobody", "yes\n", 1, "no such player")
	expectRun(t, mia, "admin forget adalind", "no\n", 1, "Nothing was deleted")
	expectRun(t, mia, "profile adalind", "", 0, "1 taught")

	expectRun(t, mia, "admin forget Adalind", "yes\n", 0, "Done: deleted")
	playing.Expect("Your record has been deleted")
	expectRun(t, mia, "admin lessons", "", 0, `a former player: "cat"`)
	expectRun(t, bob, "forget", "yes\n", 0, "Your record is deleted")
	h.expectNoTrace(t, "adalind")
}
