package server_test

import (
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

func TestPeerThatAnswersNoKeepAliveIsDropped(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.KeepAlive = 250 * time.Millisecond }))
	socket, err := net.Dial("tcp", h.addr)
	must(t, err)
	conn, _, requests, err := ssh.NewClientConn(socket, h.addr, sshtest.Config("someone"))
	must(t, err)
	impatient := time.AfterFunc(sshtest.Patience, func() { _ = conn.Close() })
	_, _, err = conn.OpenChannel("session", nil)
	must(t, err)
	var asked []string
	for request := range requests {
		asked = append(asked, request.Type)
	}
	if dropped := impatient.Stop(); !dropped || len(asked) != 1 {
		t.Errorf("dropped: %t, after the requests %q", dropped, asked)
	}
}

// The idle timeout is longer than a client may leave a keep-alive unanswered.
func TestRealClientsAnswerKeepAlivesAndStillBecomeIdle(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.KeepAlive, c.IdleTimeout = 400*time.Millisecond, 2500*time.Millisecond }))
	for _, name := range []string{"ssh", "plink", "dbclient"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := realClient(t, h, name, false, "animal")
			_, err := cmd.StdinPipe()
			must(t, err)
			if output, _ := cmd.CombinedOutput(); !strings.Contains(string(output), "You were idle") {
				t.Errorf("%s", output)
			}
		})
	}
}
