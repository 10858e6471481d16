package server_test

import (
	"database/sql"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// replay types what a transcript's player types, and compares the dialogue with
// it. Lines that match extra may be added.
func replay(t *testing.T, h *host, game, extra string) {
	t.Helper()
	want, err := os.ReadFile("testdata/" + game + ".txt")
	must(t, err)
	s := h.guest().Start(game)
	var got string
	for _, m := range regexp.MustCompile(`(?m)^(.*\? |.*\): |>> )([\w ]+)$`).FindAllStringSubmatch(string(want), -1) {
		got += s.Expect(regexp.QuoteMeta(m[1]) + "$")[0] + m[2] + "\n"
		s.Send(m[2] + "\n")
	}
	_, status := s.End()
	got += s.Expect(`(?s).*`)[0]
	if got = regexp.MustCompile(extra).ReplaceAllString(got, ""); got != string(want) || status != 0 {
		t.Errorf("status %d, dialogue:\n%s", status, got)
	}
}

func TestYahtzeeTranscript(t *testing.T) {
	t.Parallel()
	replay(t, serve(t, rolls(5, 1, 4, 3, 5, 3, 5, 4, 3, 1, 1, 1)), "yahtzee", `^$`)
}

func TestAnimalTranscript(t *testing.T) {
	t.Parallel()
	replay(t, serve(t, smallTree), "animal", `(?s:^Welcome.*?\n\n)|Thank you!.*\n|I learned the.*\n|(I got it in|You stumped me|You are the first|The \w+ was chosen).*\n`)
}

func TestInputMayArriveAllAtOnceAndEndAnywhere(t *testing.T) {
	t.Parallel()
	c := serve(t, smallTree, rolls(2)).guest()
	for _, run := range []struct{ command, input, want string }{
		{"yahtzee", " YES \r\nN\r\n", "Final Score = 6\n$"},
		{"yahtzee", "y", "\nGame Over.\nFinal Score = 6\n$"},
		{"yahtzee", "", "Final Score = 3\n$"},
		{"yahtzee", strings.Repeat("y", 5000) + "\nn\n", "too long.*\nInvalid input"},
		{"animal", "back\nmaybe\ny\nback\nnot sure\n", `nothing to take back.*\n.*Invalid.*\n.*green\? Does it hop\? Is it green\? Does it purr\? \n`},
		{"animal", "y\ny\nn\nnewt\nDoes it have a tail\n", "for a newt\\? \n\nThanks for playing!\n$"},
		{"animal", "y\ny\n", "Is your animal a frog"}, // the unfinished lesson changed nothing
		{"", "yahtzee\nn\nquit\n", "Final Score = 3"},
	} {
		output, status := c.Run(run.command, run.input)
		if !regexp.MustCompile(run.want).MatchString(output) || status != 0 || strings.ContainsAny(output, "\x1b\r") {
			t.Errorf("%s with %.40q: status %d\n%s", run.command, run.input, status, output)
		}
	}
}

func TestOnePlayersEscapesNeverReachAnother(t *testing.T) {
	t.Parallel()
	h := serve(t)
	h.dial("\x1b[2Jevil\u202e").Run("animal", "n\n\x1b[31mA \u202eКошка\x07\n\x1b]0;x\x07мурлычет\u200b\ny\n")
	output, _ := h.guest().Run("animal", "y\ny\n")
	if !strings.Contains(output, "Мурлычет? Is your animal a Кошка? ") || strings.ContainsAny(output, "\x1b\x07\u202e\u200b") {
		t.Errorf("%q", output)
	}
}

func TestHundredTeachersAtOnce(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted)
	lesson := func(i int) (string, string) { return fmt.Sprint("beast ", i), fmt.Sprintf("Is it number %d?", i) }
	var ready, done sync.WaitGroup
	ready.Add(100)
	for i := range 100 {
		s := h.guest().Start("animal")
		s.Reply(`a dog\? `, "no")
		s.Expect("improve")
		done.Go(func() {
			ready.Done()
			ready.Wait()
			if _, thanked := s.PlayAnimal(lesson(i)); !thanked {
				t.Errorf("teacher %d was not thanked:\n%s", i, s.Output())
			}
		})
	}
	done.Wait()
	h.stop()

	s := start(t, h.config).guest().Start("animal")
	for i := range 100 {
		if guessed, _ := s.PlayAnimal(lesson(i)); !guessed {
			t.Fatalf("beast %d was not guessed", i)
		}
		s.Send("y\n")
	}
}

func TestTeacherIsToldWhenTheDiskRefuses(t *testing.T) {
	t.Parallel()
	h := serve(t)
	other, err := sql.Open("sqlite", h.config.Data+"/animal.db")
	must(t, err)
	_, err = other.Exec(`CREATE TRIGGER refuse BEFORE INSERT ON lessons BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	must(t, err)
	output, _ := h.guest().Run("animal", "n\ncat\nDoes it purr\ny\ny\n")
	if !strings.Contains(output, "could not save") || strings.Contains(output, "Thank you") || !strings.HasSuffix(output, "a dog? \n\nThanks for playing!\n") {
		t.Error(output)
	}
	_, err = other.Exec(`DROP TRIGGER refuse`)
	must(t, err)
	must(t, other.Close())
}
