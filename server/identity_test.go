package server_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/kb"
)

type identity struct {
	Name  string
	Guest bool
}

func TestNameBelongsToTheKey(t *testing.T) {
	t.Parallel()
	h, key := serve(t), sshtest.NewKey()
	for _, c := range []struct {
		client *sshtest.Client
		want   string
	}{
		{h.dial("Ada", key), "Ada"}, {h.dial("other", key), "Ada"}, {h.player("ADA"), "ADA2"}, {h.player("\u0410da"), "\u0410da3"},
		{h.player("Server"), "player"}, {h.player("guest-abcdef"), "player2"}, {h.player("fuckface"), "player3"}, {h.player("\x1b[1m<b o b>"), "bob"},
	} {
		if got := c.client.Start("whoami").Expect(`^(.*)\n`)[1]; got != c.want {
			t.Errorf("got %+v, want %s", got, c.want)
		}
	}
	if output, _ := h.dial("Ada").Run("whoami", ""); !strings.HasPrefix(output, "guest-") || !strings.Contains(output, "ssh-keygen") {
		t.Errorf("a guest is %q", output)
	}

	s := h.dial("Ada", key).Open("", 80, 24)
	s.Press(toMore+"j"+sshtest.Enter+"BOB"+sshtest.Enter, "That name is taken")
	s.Press("by"+sshtest.Enter, `More +BOBby\n`)

	h.stop()
	must(t, os.Remove(filepath.Join(h.config.Data, "animal.db")))
	if got := readJSON[identity](t, start(t, h.config).dial("x", key), "whoami"); got.Name != "BOBby" {
		t.Errorf("after deleting animal.db: %+v", got)
	}
}

// borrowed offers somebody's public key, and cannot sign with it.
type borrowed struct{ ssh.Signer }

func (borrowed) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestKeyThatIsOfferedButNotProvenMakesAGuest(t *testing.T) {
	t.Parallel()
	h, key := serve(t), sshtest.NewKey()
	readJSON[identity](t, h.dial("ada", key), "whoami")
	if got := readJSON[identity](t, h.dial("ada", borrowed{key}), "whoami"); !got.Guest || got.Name == "ada" {
		t.Errorf("%+v", got)
	}
}

func TestTeachersGetCredit(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada, menu := h.player("ada"), h.guest().Open("", 80, 24)
	ada.Start("animal").PlayAnimal("cat", "Does it purr?")
	menu.See("ada taught me the cat")
	ada.Run("name lovelace", "")
	if output, _ := h.guest().Run("animal", "y\ny\n"); !strings.Contains(output, "I learned the cat from lovelace.") {
		t.Error(output)
	}
	ada.Open("", 80, 24).See("taught me 1 animal, guessed 1 time")
	top, stats := readJSON[leaderboards](t, ada, "top"), readJSON[kb.Stats](t, ada, "stats")
	if len(top.Week.Teachers) != 1 || top.Week.Teachers[0].Name != "lovelace" || stats.Animals != 2 || stats.ShareWon != 0.5 {
		t.Errorf("%+v, %+v", top, stats)
	}
}
