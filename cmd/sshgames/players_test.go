package main

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func expectOutput(t *testing.T, c *sshtest.Client, command, input, pattern string) []string {
	t.Helper()
	output, _ := c.Run(command, input)
	match := regexp.MustCompile(pattern).FindStringSubmatch(output)
	if match == nil {
		t.Fatalf("%s: want %q in %q", command, pattern, output)
	}
	return match
}

func TestAFullServerTellsNewKeysAndItsOperator(t *testing.T) {
	t.Parallel()
	data, late := t.TempDir(), sshtest.NewKey()
	p := serve(t, data, "--max-players", "1", "--metrics", "127.0.0.1:0", "--trust", "127.0.0.1")
	ada := sshtest.Dial(t, p.addr, "ada", sshtest.NewKey())
	expectOutput(t, ada, "whoami", "", `^ada\n`)
	expectOutput(t, sshtest.Dial(t, p.addr, "bob", late), "whoami", "", `(?s)^guest-.*no room for new players`)

	laptop, code := sshtest.Dial(t, p.addr, "laptop", sshtest.NewKey()), expectOutput(t, ada, "link", "", `Code: (\S+)`)[1]
	expectOutput(t, laptop, "link "+code, "", `Linked. You are ada`)
	expectOutput(t, laptop, "forget", "n\n", `you cannot start a new record`)

	sshtest.Eventually(t, "the log", func() bool { return strings.Contains(p.printed(), "key linked") })
	if n := strings.Count(p.printed(), "until --max-players is raised"); n != 1 {
		t.Errorf("%d warnings in %q", n, p.printed())
	}
	addr := regexp.MustCompile(`serving metrics" address=(\S+)`).FindStringSubmatch(p.printed())[1]
	response, err := http.Get("http://" + addr + "/metrics")
	must(t, err)
	body, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	for _, want := range []string{"sshgames_players_registered 1\n", `sshgames_refusals_total{reason="max_players"} 2` + "\n"} {
		if !strings.Contains(string(body), want) {
			t.Errorf("the metrics lack %q", want)
		}
	}

	p.stop(os.Kill)
	expectOutput(t, sshtest.Dial(t, serve(t, data, "--max-players", "2").addr, "bob", late), "whoami", "", `^bob\n`)
}

func TestANegativeLimitOnPlayersIsRefused(t *testing.T) {
	t.Parallel()
	output, status := command(t, "--listen", "127.0.0.1:0", "--max-players=-1").finish(t)
	if status != 1 || !strings.Contains(output, "--max-players must not be negative") {
		t.Errorf("%d: %q", status, output)
	}
}
