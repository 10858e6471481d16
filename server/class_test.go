package server_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

type whoami struct {
	Name, Fingerprint string
	Guest             bool
	Taught            int
}

var inClass = with(func(c *wiring.Settings) { c.ClassWord = "Fern Frond" })

func (h *host) enter(user, word string, keys ...ssh.Signer) (*sshtest.Client, error) {
	return sshtest.DialWithWord(h.tb, h.addr, user, word, keys...)
}

func (h *host) pupil(user string, keys ...ssh.Signer) *sshtest.Client {
	h.tb.Helper()
	c, err := h.enter(user, "fern frond", keys...)
	must(h.tb, err)
	return c
}

func TestClassWordIsAskedOfAllButModerators(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	h := serve(t, moderated, inClass, with(func(c *wiring.Settings) {
		c.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	}))
	key := sshtest.NewKey()
	for _, keys := range [][]ssh.Signer{nil, {key}} {
		for _, word := range []string{"", "fern", "fern fronds"} {
			if _, err := h.enter("mia", word, keys...); err == nil {
				t.Errorf("%q let in a client with %d keys", word, len(keys))
			}
		}
	}
	expectRun(t, h.dial("mia", moderatorKey), "admin who", "", 0, "mia")
	if id := readJSON[whoami](t, h.pupil("ada", key), "whoami"); id.Fingerprint != ssh.FingerprintSHA256(key.PublicKey()) {
		t.Errorf("with a key: %+v", id)
	}
	if h.stop(); strings.Contains(strings.ToLower(log.String()), "fern") {
		t.Errorf("a word is in the log:\n%s", &log)
	}
}

func TestWrongClassWordsAreLimited(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass)
	var told string
	guesser := sshtest.Config("guesser")
	guesser.Auth = []ssh.AuthMethod{ssh.RetryableAuthMethod(ssh.Password("moss"), 5)}
	guesser.BannerCallback = func(message string) error { told = message; return nil }
	for try := 0; !strings.Contains(told, "Too many wrong"); try++ {
		if _, err := ssh.Dial("tcp", h.addr, guesser); err == nil || try == 60 {
			t.Fatalf("connection %d: %v, and %q", try, err, told)
		}
	}
	expectRun(t, h.dial("mia", moderatorKey), "admin who", "", 0, "mia")
}

func TestRealClientsTypeTheClassWord(t *testing.T) {
	t.Parallel()
	h, dir := serve(t, inClass), t.TempDir()
	key := filepath.Join(dir, "key")
	must(t, exec.Command(sshtest.Program(t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key).Run())
	must(t, exec.Command(sshtest.Program(t, "puttygen"), key, "-o", key+".ppk").Run())
	for _, c := range []struct {
		client, want string
		args         []string
	}{
		{"ssh", "Key: user:someone", nil},
		{"ssh", "Key: SHA256", []string{"-o", "PubkeyAuthentication=yes", "-o", "IdentitiesOnly=yes", "-i", key}},
		{"plink", "Key: user:someone", nil},
		{"plink", "Key: SHA256", []string{"-i", key + ".ppk"}},
	} {
		cmd := realClient(t, h, c.client, true, "whoami")
		own := cmd.Args[1:]
		if c.client == "plink" {
			own = own[1:] // without -batch
		}
		cmd.Args = append(append(cmd.Args[:1:1], c.args...), own...)
		s := sshtest.OnTerminal(t, cmd)
		s.See("Class word:")
		s.Press("moss\r", `(?s)not the class word.*Class word:`)
		s.Press("FERN frond\r", c.want)
		s.End()
	}
}

func TestPupilsAreKnownByTheirUserNames(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass)
	mia, bob := h.dial("mia", moderatorKey), h.pupil("bob", sshtest.NewKey())
	expectRun(t, mia, "whoami", "", 0, "^mia\n")
	expectRun(t, bob, "whoami", "", 0, "^bob\n")
	h.pupil("Adalind").Start("animal").PlayAnimal("cat", "Does it purr?")
	h = h.afterCrash()
	ada := h.pupil("ADALIND")
	if id := readJSON[whoami](t, ada, "whoami"); id.Name != "Adalind" || id.Guest || id.Taught != 1 {
		t.Errorf("%+v", id)
	}
	expectRun(t, h.pupil("mia"), "admin help", "", 1, "Refused")
	expectRun(t, h.pupil("bob"), "whoami", "", 0, `^bob2\n(?s).*another player's name`)
	expectRun(t, ada, "name eve", "", 1, "SSH user name")
	expectRun(t, ada, "link", "", 1, "Only SSH keys")
	expectRun(t, ada, "link AAAA-AAAA-AAAA", "", 1, "Only SSH keys")
	expectRun(t, ada, "club", "", 0, `(?s)Class.*bob`)
	expectRun(t, h.dial("mia", moderatorKey), "club code Class", "", 1, "owner") // though she came first
	expectRun(t, ada, "forget", "yes\n", 1, "only your teacher")
	expectRun(t, h.dial("mia", moderatorKey), "admin forget adalind", "yes\n", 0, "Done")
	h.expectNoTrace(t, "adalind")
}

func (h *host) expectNoTrace(t *testing.T, name string) {
	t.Helper()
	h.stop() // Closing a file that this process has open in SQLite would drop its locks.
	files, _ := filepath.Glob(filepath.Join(h.config.Data, "*.db*"))
	for _, file := range files {
		if data, _ := os.ReadFile(file); bytes.Contains(bytes.ToLower(data), []byte(name)) {
			t.Errorf("%s still has %q", filepath.Base(file), name)
		}
	}
}

// Outside a class, one address gets 100 connections, 100 lessons from new players, and 10 games about one animal.
func TestAClassBehindOneAddressMeetsNoLimit(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass)
	const pupils, lessons = 40, 6
	var all sync.WaitGroup
	for p := range pupils {
		all.Go(func() {
			for l := range lessons {
				c, err := h.enter(fmt.Sprint("pupil", p), "fern frond") // and it stays open
				if err != nil {
					t.Error(err)
					return
				}
				name := fmt.Sprintf("beast %c%c%c%c%c%c", 'a'+p%20, 'a'+p%20, 'x'+p/20, 'x'+p/20, 'a'+l, 'a'+l)
				s := c.Start("animal")
				if _, thanked := s.PlayAnimal(name, "Is it like "+name+"?"); !thanked || strings.Contains(s.Output(), "slowed") {
					t.Errorf("%s:\n%s", name, s.Output())
				}
			}
		})
	}
	all.Wait()
	for p := range 110 {
		if c := h.pupil(fmt.Sprint("pupil", p)); p < pupils {
			c.Start("animal").PlayAnimal("dog", "Does it bark?")
		} else {
			c.Run("whoami", "")
		}
	}
	expectRun(t, h.dial("mia", moderatorKey), "admin animal dog", "", 0, "games: 40,")
	type page struct{ Clubs []struct{ Members []string } }
	if room := readJSON[page](t, h.pupil("pupil0"), "club"); len(room.Clubs) != 1 || len(room.Clubs[0].Members) != 111 {
		t.Errorf("%+v", room)
	}
}

func TestOnlyTheChosenGamesAreOffered(t *testing.T) {
	t.Parallel()
	h, key := serve(t), sshtest.NewKey()
	ada := h.dial("ada", key)
	ada.Start("scorecard").Expect("Round 1")
	set, _ := ada.Run("challenge scorecard", "")
	code := strings.Fields(set)[1]
	h.stop()
	config := h.config
	config.Offered = []string{"animal"}
	h = start(t, config)
	ada = h.dial("ada", key)
	for _, command := range []string{"scorecard", "daily", "yahtzee", "riddle", "bot", "table", "invite bob", "challenge scorecard"} {
		expectRun(t, ada, command, "", 1, "^Unknown command")
	}
	expectRun(t, ada, "join "+code, "", 1, "")
	for _, command := range []string{"", "help", "rules", "top", "profile", "club", "inbox"} {
		if output, status := ada.Run(command, ""); status != 0 || strings.Contains(strings.ToLower(output), "yahtzee") || strings.Contains(output, "scorecard") {
			t.Errorf("%q: status %d and\n%s", command, status, output)
		}
	}
	menu := ada.Open("", 80, 24)
	if menu.See("Animal"); strings.Contains(menu.Text(), "Yahtzee") {
		t.Error(menu.Text())
	}
	if menu.Press(sshtest.Down+sshtest.Enter, "Blocked players"); strings.Contains(menu.Text(), "Invite") || strings.Contains(menu.Text(), "Challenges") {
		t.Error(menu.Text())
	}
	h.stop()
	config.Offered = nil
	ada = start(t, config).dial("ada", key)
	expectRun(t, ada, "", "", 0, "Your seat is waiting")
	expectRun(t, ada, "challenges", "", 0, code)

	config.Offered = []string{"chess"}
	if _, err := wiring.Open(config); err == nil || !strings.Contains(err.Error(), `no game "chess"`) {
		t.Errorf("got %v", err)
	}
}

func TestNoChatSilencesTablesAndWalls(t *testing.T) {
	t.Parallel()
	ada := serve(t, inClass, with(func(c *wiring.Settings) { c.NoChat = true })).pupil("ada")
	expectRun(t, ada, "club say Class: hello", "", 1, "turned off")
	table := ada.Start("table")
	table.Send("say hello\n")
	table.Expect("turned off")
}
