package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/store/players"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
	"sshgames/kb"
)

var moderatorKey = sshtest.NewKey()

func tempFile(tb testing.TB, content string) string {
	path := filepath.Join(tb.TempDir(), "file")
	must(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func moderated(tb testing.TB, c *wiring.Settings) {
	c.Admins = tempFile(tb, "# moderators\n\n"+string(ssh.MarshalAuthorizedKey(moderatorKey.PublicKey())))
}

// expectRun runs a command, and checks its status and output.
func expectRun(t *testing.T, c *sshtest.Client, command, input string, wantStatus int, want string) {
	t.Helper()
	if output, status := c.Run(command, input); status != wantStatus || !regexp.MustCompile(want).MatchString(output) {
		t.Errorf("%s: status %d and %q, want %d and %q", command, status, output, wantStatus, want)
	}
}

func TestAdminIsForModeratorsOnly(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated)
	for _, c := range []*sshtest.Client{h.guest(), h.player("admin"), h.dial("x", borrowed{moderatorKey})} {
		expectRun(t, c, "admin help", "", 1, "^Refused")
	}
	expectRun(t, h.dial("mia", moderatorKey), "admin help", "", 0, "admin undo PLAYER")
}

func TestModeratorMendsTheTreeUnderGamesInProgress(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, smallTree)
	mia, vandal := h.dial("mia", moderatorKey), h.player("vandal")
	vandal.Start("animal").PlayAnimal("junk", "Is it junk?")
	h.player("ada").Run("animal", "n\nn\nn\ny\nn\nrat\nDoes it squeak\ny\n")

	screen := h.player("bob").Open("animal", 80, 24)
	screen.Press("nnn!", "Reported this question")
	teacher := h.guest().Start("animal")
	teacher.Send("n\nn\nn\ny\nn\nn\nfly\nDoes it buzz\n")
	teacher.Expect(`between a fly and a junk(.*\n)>> What`)
	if reports := readJSON[[]players.Report](t, mia, "admin reports"); len(reports) != 1 || reports[0].Text != "Is it junk?" || reports[0].Reporter != "bob" {
		t.Errorf("%+v", reports)
	}

	for _, step := range []struct {
		command string
		status  int
		want    string
	}{
		{"lessons 1", 0, `^\S+ \S+  ada: "rat"[^\n]*\n$`},
		{"undo vandal", 0, `(?s)goes: "junk".*stays.*"Is it junk\?".*Nothing has changed`},
		{"undo vandal --yes", 0, "Done: undid 1 lesson"},
		{"undo vandal", 1, "no lessons"},
		{"reword is it junk = is it a rat's size", 0, "Done"},
		{`reword "Is it green?" "Does it hop?"`, 1, "already a question"},
		{`rename frog 'tree frog'`, 0, "Done"},
		{"rename cat dog", 1, "merge them instead"},
		{"rename one two three", 1, "Usage"},
		{"merge skunk = zebra", 0, "Done"},
		{"remove an iguana", 0, "Done"},
		{"remove unicorn", 1, "no animal"},
		{"dismiss 1", 0, "Done"},
		{"reports --json", 0, `^\[\]\n$`},
		{"rename-player vandal = reformed", 0, "Done"},
		{"log", 0, `(?s)^(\S+ \S+  mia: [^\n]+\n){7}$`},
		{"nonsense", 1, "Unknown command"},
	} {
		expectRun(t, mia, "admin "+step.command, "", step.status, step.want)
	}

	screen.Press("y", `Is it a rat's size\?`)
	screen.Press("yy", "I'm soooo smart!")
	teacher.Send("y\nn\nDoes it buzz\ny\n")
	teacher.Expect(`(?s)About a fly: Is it a rat's size.*between a fly and a dog.*Thank you`)
	h.stop()
	s, err := kb.Read(t.Context(), filepath.Join(h.config.Data, "animal.db"))
	if got := fmt.Sprint(s.Tree); err != nil || got != "[{Is it green? } { tree frog} {Does it purr? } { cat} "+
		"{Does it have black and white stripes? } { zebra} {Is it a rat's size? } { rat} {Does it buzz? } { fly} { dog}]" {
		t.Error(got, err)
	}
}

func TestKickAndBan(t *testing.T) {
	t.Parallel()
	h, key := serve(t, moderated), sshtest.NewKey()
	mia := h.dial("mia", moderatorKey)
	for verb, told := range map[string]string{"kick": "disconnected you", "ban": "banned"} {
		s := h.dial("rude", key).Open("", 80, 24)
		s.See("Yahtzee")
		expectRun(t, mia, "admin "+verb+" RUDE be nice", "", 0, "Done")
		if s.See(told + `.* \(be nice\)`); !s.Restored() {
			t.Errorf("%s left the terminal broken", verb)
		}
		if verb == "ban" {
			expectRun(t, h.afterCrash().dial("other", key), "yahtzee", "", 1, "^You are banned")
			expectRun(t, mia, "admin unban rude", "", 0, "Done")
		}
	}

	guest := h.guest().Open("", 80, 24)
	name := guest.See(`guest-\w+`)[0]
	expectRun(t, mia, "admin who", "", 0, name+" +127.0.0.1")
	expectRun(t, mia, "admin ban "+name, "", 0, "127.0.0.1/32")
	guest.See("banned")
	expectRun(t, h.player("fresh"), "whoami", "", 1, "banned")
	expectRun(t, mia, "admin bans --json", "", 0, `"target":"127.0.0.1/32"`)
	expectRun(t, mia, "admin unban 127.0.0.1", "", 0, "Done")
	expectRun(t, h.dial("rude", key), "whoami", "", 0, "^rude")
}

func TestWhoMayTeach(t *testing.T) {
	t.Parallel()
	for policy, want := range map[string]int{"everyone": 3, "keys": 2, "moderators": 1} {
		h := serve(t, moderated, with(func(c *wiring.Settings) { c.Teachers = policy }))
		for i, c := range []*sshtest.Client{h.dial("mia", moderatorKey), h.player("ada"), h.guest()} {
			s := c.Start("animal")
			if _, thanked := s.PlayAnimal(fmt.Sprint("beast ", i), fmt.Sprintf("Is it %d?", i)); thanked != (i < want) || strings.Contains(s.Output(), "only") == thanked {
				t.Errorf("%s, teacher %d:\n%s", policy, i, s.Output())
			}
		}
	}
}

func TestWordFilterFlags(t *testing.T) {
	t.Parallel()
	words := func(tb testing.TB, c *wiring.Settings) {
		c.BlockWords, c.AllowWords = tempFile(tb, "broccoli\r\n"), tempFile(tb, "crap")
	}
	expectRun(t, serve(t, words).guest(), "animal", "n\nshit\nbroccoli\ncrap\nIs it a fucking cat\n", 0, `(?s)(does not allow.*){2}between a crap.*does not allow`)
	expectRun(t, serve(t, with(func(c *wiring.Settings) { c.NoFilter = true })).guest(), "animal", "n\nshit\n", 0, "between a shit")
}

func TestRatesBindOnePlayerButNotAClassOrTheTrusted(t *testing.T) {
	t.Parallel()
	teach := func(c *sshtest.Client, who, lessons int) (thanked int) {
		s := c.Start("animal")
		for i := range lessons {
			if _, ok := s.PlayAnimal(fmt.Sprintf("beast %d.%d", who, i), fmt.Sprintf("Is it %d.%d?", who, i)); ok {
				thanked++
			}
			s.Send("y\n")
		}
		return thanked
	}
	classic := with(func(c *wiring.Settings) { c.Guesses = 1 })
	class := serve(t, classic)
	var wg sync.WaitGroup
	for pupil := range 40 {
		c := class.player("pupil")
		wg.Go(func() {
			if n := teach(c, pupil, 2); n != 2 {
				t.Errorf("pupil %d taught %d", pupil, n)
			}
		})
	}
	wg.Wait()

	for _, trust := range []bool{false, true} {
		options, wantEvidence := []option{classic, smallTree}, 3
		if trust {
			options, wantEvidence = append(options, trusted), 30
		}
		h := serve(t, options...)
		c := h.player("keen")
		c.Run("animal", strings.Repeat("n\ny\ny\ny\n", 30))
		if n := teach(c, 0, 30); (n == 30) != trust || n < 20 {
			t.Errorf("trusted %v: %d lessons", trust, n)
		}
		h.stop()
		s, err := kb.Read(t.Context(), filepath.Join(h.config.Data, "animal.db"))
		if cat := s.Animals[len(s.Animals)-1]; err != nil || s.Games != 60 || cat.Name != "cat" || cat.Games != wantEvidence {
			t.Errorf("trusted %v: %d games, %+v, %v", trust, s.Games, cat, err)
		}
	}
}

func TestScheduledBackupsAreBounded(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.BackupEvery, c.BackupKeep = 5*time.Millisecond, 2 }))
	manual := filepath.Join(h.config.Data, "backups", "20200101-000000.000-manual")
	must(t, os.MkdirAll(manual, 0o700))
	list := func() []string { all, _ := filepath.Glob(h.config.Data + "/backups/*-scheduled"); return all }
	seen := map[string]bool{}
	sshtest.Eventually(t, "four backups", func() bool {
		for _, backup := range list() {
			seen[backup] = true
		}
		return len(seen) >= 4
	})
	h.stop()
	_, err := os.Stat(manual)
	if must(t, err); len(list()) != 2 {
		t.Errorf("kept %v", list())
	}
}
