package server_test

import (
	"strings"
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

func TestOnlyATeacherTakesAPupilWithoutAKeyOutOfAClub(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass)
	mia, ada, bob := h.dial("mia", moderatorKey), h.pupil("ada"), h.pupil("bob", sshtest.NewKey())
	founded, _ := ada.Run("club new Ferns", "")
	expectRun(t, bob, "club join "+strings.Fields(founded)[1], "", 0, "member of Ferns")
	expectRun(t, ada, "club say Ferns: hello", "", 0, "Written")
	for _, command := range []string{"club leave Ferns", "club remove Ferns: bob"} {
		expectRun(t, h.pupil("ada"), command, "", 1, "which anybody can type")
	}
	expectRun(t, bob, "club Ferns", "", 0, `(?s)Members: ada, bob\..*hello`)
	expectRun(t, mia, "admin remove-member ada = Mosses", "", 1, "in no club called")
	expectRun(t, mia, "admin remove-member ada = ferns", "", 0, "^Done")
	expectRun(t, bob, "club Ferns", "", 0, `Members: bob\.`)
}
