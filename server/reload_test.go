package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

func TestTheOperatorsFilesAreReadAgainWhenTheyChange(t *testing.T) {
	t.Parallel()
	admins, words := filepath.Join(t.TempDir(), "admins"), filepath.Join(t.TempDir(), "words")
	before, after := sshtest.NewKey(), sshtest.NewKey()
	must(t, os.WriteFile(admins, ssh.MarshalAuthorizedKey(before.PublicKey()), 0o600))
	must(t, os.WriteFile(words, nil, 0o600))
	h := serve(t, trusted, with(func(c *wiring.Settings) { c.Admins, c.BlockWords = admins, words }))
	leaving, bob := h.dial("mia", before).Start(""), h.dial("bob", after)
	leaving.Expect("What would you like")
	expectRun(t, bob, "admin who", "", 1, "moderator")

	must(t, os.WriteFile(words, []byte("turnip\n"), 0o600))
	must(t, os.WriteFile(admins, ssh.MarshalAuthorizedKey(after.PublicKey()), 0o600))
	leaving.Expect("no longer a moderator's")
	expectRun(t, bob, "admin who", "", 0, "bob")
	sshtest.Eventually(t, "the word to be blocked", func() bool { _, status := bob.Run("name turnip", ""); return status == 1 })

	must(t, os.WriteFile(admins, []byte("no key\n"), 0o600))
	must(t, os.WriteFile(words, []byte("parsnip\n"), 0o600))
	sshtest.Eventually(t, "the other file to be read", func() bool {
		output, _ := bob.Run("name turnip", "")
		return strings.Contains(output, "turnip")
	})
	expectRun(t, bob, "admin who", "", 0, "turnip")
}
