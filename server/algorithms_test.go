package server_test

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
)

func newRSA(t *testing.T) (*rsa.PrivateKey, ssh.AlgorithmSigner) {
	t.Helper()
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	signer, err := ssh.NewSignerFromKey(key)
	must(t, err)
	return key, signer.(ssh.AlgorithmSigner)
}

func TestNothingRestsOnSHA1(t *testing.T) {
	t.Parallel()
	h := serve(t)
	_, key := newRSA(t)
	sha1Only, err := ssh.NewSignerWithAlgorithms(key, []string{ssh.KeyAlgoRSA})
	must(t, err)
	for want, narrow := range map[string]func(*ssh.ClientConfig){
		"for key exchange": func(c *ssh.ClientConfig) { c.KeyExchanges = ssh.InsecureAlgorithms().KeyExchanges },
		"for host key":     func(c *ssh.ClientConfig) { c.HostKeyAlgorithms = []string{ssh.KeyAlgoRSA} },
		"server MAC": func(c *ssh.ClientConfig) {
			c.Ciphers, c.MACs = []string{ssh.CipherAES128CTR}, []string{ssh.HMACSHA1, ssh.InsecureHMACSHA196}
		},
		"unable to authenticate": func(c *ssh.ClientConfig) { c.Auth = []ssh.AuthMethod{ssh.PublicKeys(sha1Only)} },
	} {
		config := sshtest.Config("someone")
		narrow(config)
		conn, err := ssh.Dial("tcp", h.addr, config)
		if err == nil {
			_ = conn.Close()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want a refusal with %q, got %v", want, err)
		}
	}
}

func TestRealClientsLogInWithAnRSAKey(t *testing.T) {
	t.Parallel()
	h := serve(t)
	key, signer := newRSA(t)
	h.dial("ada", signer).Run("whoami", "")
	block, err := ssh.MarshalPrivateKey(key, "")
	must(t, err)
	original := filepath.Join(t.TempDir(), "key")
	must(t, os.WriteFile(original, pem.EncodeToMemory(block), 0o600))
	for name, convert := range map[string][]string{
		"plink":    {"puttygen", original, "-o"},
		"dbclient": {"dropbearconvert", "openssh", "dropbear", original},
	} {
		t.Run(name, func(t *testing.T) {
			converted := filepath.Join(t.TempDir(), "key")
			must(t, exec.Command(sshtest.Program(t, convert[0]), append(convert[1:], converted)...).Run())
			cmd := realClient(t, h, name, false, "whoami")
			cmd.Args = slices.Insert(cmd.Args, 1, "-i", converted)
			if output, err := cmd.Output(); err != nil || !strings.HasPrefix(string(output), "ada\n") {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
}
