package server_test

import (
	"strings"
	"testing"
)

func TestModeratorImportsAndExportsWhileOthersPlay(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated)
	mia, pupil := h.dial("mia", moderatorKey), h.player("pupil")
	playing := pupil.Start("animal")
	playing.Expect("dog")

	const sheet = "Pupil,Beast,Does it hop?\nPupil A,toad,yes\nPupil B,carp,no\n"
	for _, command := range []string{"admin import --names Beast", "admin export key", "export --format key"} {
		expectRun(t, pupil, command, sheet, 1, "^Refused")
	}
	expectRun(t, mia, "admin import", sheet, 1, `"Pupil".*"Beast".*--names`)
	expectRun(t, mia, "admin export pdf", "", 1, "choose one of csv, dot, html")
	expectRun(t, mia, "admin export", "", 1, "Usage: ")
	expectRun(t, mia, "", "admin import\n", 0, "Send the file from your shell")
	expectRun(t, mia, "admin import --names Beast", sheet, 0, `(?s)headed "Beast": toad, carp.*2 rows read.*added 2 animals.*before-import`)
	expectRun(t, mia, "admin log", "", 0, "mia: added 2 animals")

	expectRun(t, mia, "admin export csv", "", 0, "^\ufeffAnimal,Does it hop\\?\n(toad,yes\n|carp,no\n|dog,\n){3}$")
	expectRun(t, mia, "export --format key", "", 0, `(?s)^Key to 3 animals.*Does it hop\? Yes \.+ toad`)
	expectRun(t, mia, "admin export --format html", "", 0, "^<!DOCTYPE html>")
	playing.Send("y\n")
	playing.Expect("(?i)again")
}

func TestImportOverSSHIsBounded(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated)
	mia := h.dial("mia", moderatorKey)
	expectRun(t, mia, "admin import", strings.Repeat("\n", 1<<20+1), 1, "limit of 1 MiB")
	expectRun(t, mia, "admin import", "Animal"+strings.Repeat(",big", 999)+strings.Repeat("\nox,y", 300), 1, "limit of 250000 cells")
	expectRun(t, mia, "admin log", "", 0, "^None")
}
