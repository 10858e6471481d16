package main

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestMetricsAndLogs(t *testing.T) {
	t.Parallel()
	p := serve(t, t.TempDir(), "--metrics", "127.0.0.1:0", "--log-json", "--log-level", "debug")
	c := sshtest.Dial(t, p.addr, "evil\x1b[2J\nname", sshtest.NewKey())
	c.Start("animal").PlayAnimal("cat", `Does it say "meow"?`)
	c.Run("admin help", "")
	c.Run("animal", "report\n")

	sshtest.Eventually(t, "the log", func() bool { return strings.Contains(p.printed(), `"msg":"lesson"`) })
	addr := regexp.MustCompile(`serving metrics","address":"(.*?)"`).FindStringSubmatch(p.printed())[1]
	for path, wants := range map[string][]string{
		"/healthz": {"ok"},
		"/metrics": {"sshgames_connections 1", "sshgames_lessons_total 1", `sshgames_games_total{game="animal"} 1`,
			`sshgames_refusals_total{reason="not_moderator"} 1`, "sshgames_lesson_save_seconds_count 1", "sshgames_animals 2",
			"sshgames_open_reports 1", "sshgames_backup_failures_total 0", "sshgames_last_backup_age_seconds gauge"},
	} {
		response, err := http.Get("http://" + addr + path)
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		for _, want := range wants {
			if !strings.Contains(string(body), want+"\n") {
				t.Errorf("%s lacks %q", path, want)
			}
		}
	}

	var entry struct{ Question, Teacher string }
	must(t, json.Unmarshal([]byte(regexp.MustCompile(`.*"msg":"lesson".*`).FindString(p.printed())), &entry))
	if entry.Question != `Does it say "meow"?` || entry.Teacher == "" || strings.Contains(entry.Teacher, "evil") || strings.Contains(p.printed(), "\x1b") {
		t.Errorf("%+v in %q", entry, p.printed())
	}
}
