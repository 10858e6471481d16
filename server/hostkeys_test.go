package server_test

import (
	"bufio"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// hostKeyFor logs in with these host key algorithms, and returns the fingerprint that it saw.
func hostKeyFor(t *testing.T, h *host, algorithms ...string) (fingerprint string) {
	t.Helper()
	config := sshtest.Config("someone")
	config.HostKeyAlgorithms = algorithms
	config.HostKeyCallback = func(_ string, _ net.Addr, key ssh.PublicKey) error {
		fingerprint = ssh.FingerprintSHA256(key)
		return nil
	}
	whoLogsIn(t, h, config)
	return fingerprint
}

func TestOnlyClientsWithoutEd25519GetOtherHostKeys(t *testing.T) {
	t.Parallel()
	h := serve(t)
	seen := map[string]string{}
	for _, algorithm := range []string{ssh.KeyAlgoECDSA256, ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256} {
		seen[algorithm] = hostKeyFor(t, h, algorithm)
	}
	for _, algorithms := range [][]string{nil, {ssh.KeyAlgoRSASHA512, ssh.KeyAlgoECDSA256, ssh.KeyAlgoED25519}} {
		if got := hostKeyFor(t, h, algorithms...); got != h.fingerprint {
			t.Errorf("a client with %v saw %s", algorithms, got)
		}
	}
	h.stop()
	h = start(t, h.config)
	for algorithm, want := range seen {
		if got := hostKeyFor(t, h, algorithm); got != want {
			t.Errorf("the %s key changed in a restart", algorithm)
		}
	}
	h.stop()
	must(t, os.WriteFile(filepath.Join(h.config.Data, "hostkeys", "ssh_host_rsa_key"), []byte("half a key"), 0o600))
	if _, err := wiring.Open(h.config); err == nil || !strings.Contains(err.Error(), "ssh_host_rsa_key") {
		t.Errorf("with a damaged key: %v", err)
	}
}

func TestClientMayWaitForTheServersAlgorithms(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.HandshakeTimeout = 4 * time.Second }))
	conn, err := net.Dial("tcp", h.addr)
	must(t, err)
	defer func() { _ = conn.Close() }()
	_, err = conn.Write([]byte("SSH-2.0-patient\r\n"))
	must(t, err)
	in := bufio.NewScanner(conn)
	in.Split(bufio.ScanBytes)
	var heard string
	for !strings.Contains(heard, ssh.KeyAlgoED25519) && in.Scan() {
		heard += in.Text()
	}
	if !strings.HasSuffix(heard, ssh.KeyAlgoED25519) || strings.Count(heard, "SSH-2.0-") != 1 {
		t.Errorf("heard %q", heard)
	}
}
