package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"sshgames/internal/store/players"
	"sshgames/internal/tools/sshtest"
)

// awaitCheckpoints waits until the running server has stored each of some lines of news.
func awaitCheckpoints(t *testing.T, data string, news ...string) {
	t.Helper()
	store, err := players.Open(t.Context(), filepath.Join(data, "players.db"), players.Options{})
	must(t, err)
	for _, line := range news {
		sshtest.Eventually(t, "a checkpoint with "+line, func() bool {
			checkpoints, _ := store.Tables(t.Context())
			for _, c := range checkpoints {
				if strings.Contains(string(c.Data), line) {
					return true
				}
			}
			return false
		})
	}
	must(t, store.Close())
}

func TestGamesOutliveARestart(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Kill} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			data, adaKey, bobKey := t.TempDir(), sshtest.NewKey(), sshtest.NewKey()
			p := serve(t, data, "--turn-time", "1h")
			solo := sshtest.Dial(t, p.addr, "ada", adaKey).Start("scorecard")
			solo.Reply(`Roll\? `, "")
			roll := solo.Expect(`(ada rolls .*)\n(Roll 1 of 3.*\n)`)
			ada := sshtest.Dial(t, p.addr, "ada", adaKey).Start("table private")
			code := ada.Expect(`Code: (\w+)\n`)[1]
			bob := sshtest.Dial(t, p.addr, "bob", bobKey).Start("join " + code)
			ada.Reply("bob joins", "start\nroll")
			turn := bob.Expect(`(ada rolls .* Score = (\d))\n`)
			if signal == os.Kill {
				// A checkpoint takes all that has changed before it.
				awaitCheckpoints(t, data, turn[1])
			}
			p.stop(signal)

			p = serve(t, data, "--turn-time", "1h")
			menu := sshtest.Dial(t, p.addr, "ada", adaKey).Start("")
			menu.Reply(`seat is waiting.*"join `+code+`".*\n.*seat is waiting.*"scorecard".*\n.*\nWhat would you like to do\? `, "join "+code)
			menu.Reply("Waiting for bob to return", "scores")
			menu.Expect("ada: " + turn[2] + " point")
			screen := sshtest.Dial(t, p.addr, "bob", bobKey).Open("", 80, 24)
			screen.See("Your seat is waiting at table " + code)
			screen.Press("r", `(?s)Round 1 of 10.*Your turn.*server has restarted`)
			if strings.Contains(screen.Output(), "lost the connection") {
				t.Error("the shutdown was played out at the table")
			}
			screen.Send(" ")
			menu.Expect(`bob rolls .*\nRound 2 of 10: your turn`)
			sshtest.Dial(t, p.addr, "ada", adaKey).Start("scorecard").Skip(roll[2])
		})
	}
}
