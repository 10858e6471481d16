package server_test

import (
	"regexp"
	"testing"
	"time"
)

type adminStep struct {
	command string
	status  int
	want    string
}

func (h *host) moderate(t *testing.T, steps []adminStep) {
	t.Helper()
	mia := h.dial("mia", moderatorKey)
	for _, step := range steps {
		expectRun(t, mia, "admin "+step.command, "", step.status, step.want)
	}
}

func TestModeratorKeepsNamesAndKinds(t *testing.T) {
	t.Parallel()
	serve(t, moderated, smallTree).moderate(t, []adminStep{
		{"alias hound = dog", 0, `^Done: made "hound" another name for "dog"`},
		{"alias hounds = cat", 1, `already finds the animal "dog"`},
		{"kind skunk = dog", 0, `made "skunk" a kind of "dog"`},
		{"kind dog = skunk", 1, "a kind of itself"},
		{"animal skunks", 0, `^skunk\n  a kind of: dog\n  games: 0,`},
		{"unkind skunk", 0, "Done"},
		{"animal skunk --json", 0, `^\{"name":"skunk","games":0,"guessed":0,"other_names":\[\]\}`},
		{"merge skunk = dog", 0, `merged "skunk" into "dog", and kept "skunk" as another name`},
		{"animal hound", 0, `^dog\n  other names: hound, skunk\n`},
		{"unalias hound", 0, "Done"},
		{"unalias dog", 1, "not another name"},
		{"animal hound", 1, "no animal"},
		{"alias catfrog = dog", 0, "Done"},
		{"merge cat frog", 0, `merged "cat" into "frog"`},
		{"merge frog", 0, `left "frog" with one leaf`},
		{"starter", 0, `^Done: added \d{4} animals from the starter`},
		{"animal poodle", 0, "a kind of: "},
		{"log 1", 0, "mia: added"},
	})
}

func TestUndoTakesAnswersAddressesAndSpans(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, smallTree)
	h.player("liar").Run("animal", "n\nn\nn\ny\n")
	h.guest().Run("animal", "n\nn\nn\nn\nrat\nDoes it squeak\ny\n")
	lessons, _ := h.dial("mia", moderatorKey).Run("admin lessons", "")
	guest := regexp.MustCompile(`(guest-\w+): "rat".* \(from 127.0.0.1\)\n`).FindStringSubmatch(lessons)
	if guest == nil {
		t.Fatalf("the lessons are %q", lessons)
	}
	h.moderate(t, []adminStep{
		{"lessons --json", 0, `"address":"127.0.0.1"`},
		{"animal dog", 0, "games: 1,"},
		{"undo liar --yes", 0, "Done: undid 0 lessons by liar, and 1 game"},
		{"animal dog", 0, "games: 0,"},
		{"undo " + guest[1], 0, "admin undo 127.0.0.1\n"},
		{"ban " + guest[1], 0, "that is 127.0.0.1/32"},
		{"unban " + guest[1], 0, "Done"},
		{"undo 192.0.2.0/24", 1, "no lessons"},
		{"undo 127.0.0.1 --until 1h", 1, "no lessons"},
		{"undo --since 1h", 0, "^1 lesson by anybody since"},
		{"undo --since=2020-01-02 15:04 127.0.0.0/8", 0, `^1 lesson by 127.0.0.0/8 since 2020-01-02 15:04:00\.`},
		{"undo 127.0.0.1 --until " + time.Now().UTC().Format(time.DateOnly), 0, `^1 lesson .* 23:59:59\.`},
		{"undo --until 1h", 1, "give --since"},
		{"undo --since 1h --until 2d", 1, "is before --since"},
		{"undo 127.0.0.1 --since lunch --yes", 1, `"lunch" is not a time`},
		{"undo 127.0.0.1 --since --yes", 1, "Usage"},
		{"undo 127.0.0.1 --since 3d --yes", 0, `(?s)goes: "rat".*Done: undid 1 lesson by 127.0.0.1 since .*, and 1 game`},
		{"animal rat", 1, "no animal"},
	})
}
