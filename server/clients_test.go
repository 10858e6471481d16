package server_test

import (
	"context"
	"net"
	"os/exec"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// realClient returns the command for one of the SSH clients that people use, with
// no key and none of this machine's settings.
func realClient(t *testing.T, h *host, name string, terminal bool, game string) *exec.Cmd {
	host, port, _ := net.SplitHostPort(h.addr)
	args := map[string][]string{
		"ssh": {"-F", "/dev/null", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
			"-o", "PubkeyAuthentication=no", "-p", port},
		"plink":    {"-batch", "-noagent", "-no-antispoof", "-hostkey", h.fingerprint, "-P", port},
		"dbclient": {"-y", "-y", "-p", port},
	}[name]
	mode := "-T"
	if terminal {
		mode = "-t"
	}
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, sshtest.Program(t, name), append(args, mode, "someone@"+host, game)...)
	cmd.Env = []string{"HOME=" + t.TempDir(), "TERM=xterm"}
	return cmd
}

func TestRealClientsPlayBothGames(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree, rolls(4))
	for _, name := range []string{"ssh", "plink", "dbclient"} {
		t.Run(name, func(t *testing.T) {
			for game, play := range map[string][2]string{"yahtzee": {"y\nn\n", "Final Score = 6"}, "animal": {"n\ny\ny\nn\n", "I'm soooo smart!"}} {
				cmd := realClient(t, h, name, false, game)
				cmd.Stdin = strings.NewReader(play[0])
				if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), play[1]) {
					t.Errorf("%s in line mode: %v\n%s", game, err, output)
				}
			}
			for game, play := range map[string][3]string{"yahtzee": {"3 of a kind!", "yxn", "Final Score = 6"}, "animal": {"Is it green", "nyy", "I'm soooo smart!"}} {
				s := sshtest.OnTerminal(t, realClient(t, h, name, true, game))
				s.See(play[0])
				s.Press(play[1], play[2])
				s.Press(sshtest.CtrlC, "Thanks for playing")
				if _, status := s.End(); status != 0 || !s.Restored() {
					t.Errorf("%s on the full screen: status %d", game, status)
				}
			}
		})
	}
}

func TestOpenSSHShowsWhyItIsRefused(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.MaxConns = 1 }))
	h.silent()
	if output, err := realClient(t, h, "ssh", false, "help").CombinedOutput(); err == nil || !strings.Contains(string(output), "The server is full") {
		t.Errorf("%v: %s", err, output)
	}
}
