package server_test

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

var (
	noTimer  = with(func(c *wiring.Settings) { c.TurnTime = time.Hour })
	fastBots = with(func(c *wiring.Settings) { c.BotPause = time.Millisecond })
)

func openTable(c *sshtest.Client, command string) (s *sshtest.Session, code string) {
	s = c.Start(command)
	return s, s.Expect(`Code: ([A-Z]{4})\n`)[1]
}

func enter(c *sshtest.Client, command string) *sshtest.Session {
	s := c.Start(command)
	s.Expect("At the table")
	return s
}

// rollRounds has each player roll in turn.
func rollRounds(rounds int, players ...*sshtest.Session) {
	for range rounds {
		for _, s := range players {
			s.Reply(`your turn\.\nRoll\? `, "")
		}
	}
}

func readJSON[T any](tb testing.TB, c *sshtest.Client, command string) (value T) {
	tb.Helper()
	output, status := c.Run(command+" --json", "")
	if err := json.Unmarshal([]byte(output), &value); err != nil || status != 0 {
		tb.Fatalf("%s: status %d, %v in %q", command, status, err, output)
	}
	return value
}

func TestThreePlayersAndASpectatorSeeOneGame(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	ada, code := openTable(h.player("ada"), "table")
	ada.Expect(`ssh -t -p \d+ 127.0.0.1 join ` + code)
	bob, cy := enter(h.player("bob"), "join "+strings.ToLower(code)), enter(h.player("cy"), "join "+code)
	watcher := enter(h.guest(), "watch "+code)

	bob.Send("start\n")
	bob.Expect("Only the host, ada, can start")
	ada.Send("start\n")
	cy.Reply("The game begins", "roll")
	cy.Expect("not your turn: ada is playing")
	watcher.Send("roll\n")
	watcher.Expect("only watching")
	rollRounds(10, ada, bob, cy)

	var seen [][]string
	for _, s := range []*sshtest.Session{ada, bob, cy, watcher} {
		s.Expect(`Game Over(.*\n)+(\d\. .*\n){3}`)
		seen = append(seen, regexp.MustCompile(`(?m)(\w+ rolls D1=|Game Over|^\d\. ).*`).FindAllString(s.Output(), -1))
		if got := seen[len(seen)-1]; len(got) != 34 || !slices.Equal(got, seen[0]) {
			t.Errorf("saw %q, and the host %q", got, seen[0])
		}
	}
	ada.Send("y\n")
	watcher.Expect("The game begins")

	// The files are copied with the server running, as a crash would leave them.
	top := readJSON[leaderboards](t, h.afterCrash().guest(), "top")
	best := top.AllTime.Quick
	if len(best) != 3 || !strings.Contains(seen[0][30], fmt.Sprintf("with %d point", best[0].Value)) ||
		!slices.Equal(top.Week.Quick, best) || len(top.Week.Wins) == 0 || !strings.Contains(seen[0][30], top.Week.Wins[0].Name) {
		t.Errorf("%+v after %q", top, seen[0][30])
	}
}

func TestSeatGoesBackToItsKeyAndToNobodyElse(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, rolls(6))
	key := sshtest.NewKey()
	first := h.dial("ada", key)
	ada, code := openTable(first, "table")
	bob := enter(h.player("bob"), "join "+code)
	ada.Send("start\n")
	rollRounds(1, ada, bob)

	must(t, first.Close())
	bob.Expect("ada lost the connection(.*\n)bob is now the host")
	for _, stranger := range []*sshtest.Client{h.player("ada"), h.dial("ada")} {
		if output, status := stranger.Run("join "+code, "roll\n"); status == 0 || !strings.Contains(output, `already begun.`+"\n"+`Look on with "watch `+code) {
			t.Errorf("a stranger got status %d and %q", status, output)
		}
	}

	back := h.dial("another-name", key).Open("", 80, 24)
	back.See("Your seat is waiting")
	back.Press("r", "Your turn")
	bob.Expect("ada is back")

	third := enter(h.dial("ada", key), "join "+code) // while the second still looks alive
	back.See("seat has moved")
	back.Send(sshtest.CtrlC)
	back.End()
	rollRounds(1, third)
	bob.Expect(`ada rolls .* Score = 6\n`)
}

func TestTwoJoinsRaceForTheLastSeat(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	for range 10 {
		host, code := openTable(h.guest(), "table")
		host.Send(strings.Repeat("bot\n", 4))
		host.Expect("Bot 4 joins")
		a, b := h.guest(), h.guest()
		var outcomes []string
		for _, s := range []*sshtest.Session{a.Start("join " + code), b.Start("join " + code)} {
			outcomes = append(outcomes, s.Expect(`(Code:|table is full)`)[1])
		}
		if outcomes[0] == outcomes[1] {
			t.Fatalf("both got %q", outcomes[0])
		}
	}
}

// deafSession starts a command, and never reads what it prints.
func deafSession(t *testing.T, c *sshtest.Client, command string, terminal bool) (input io.Writer) {
	t.Helper()
	s, err := c.NewSession()
	must(t, err)
	_, err = s.StdoutPipe()
	must(t, err)
	input, err = s.StdinPipe()
	must(t, err)
	if terminal {
		must(t, s.RequestPty("xterm", 24, 80, nil))
	}
	must(t, s.Start(command))
	return input
}

func TestSpectatorWhoStopsReadingDelaysNobody(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, trusted, with(func(c *wiring.Settings) { c.WriteTimeout, c.NoFilter = time.Hour, true }))
	ada, code := openTable(h.player("ada"), "table")
	deafSession(t, h.guest(), "watch "+code, false)
	deafSession(t, h.guest(), "watch "+code, true)
	// This is more chat than the 2 MiB that SSH lets a server send unread.
	for range 50 {
		ada.Send(strings.Repeat("say "+strings.Repeat("🐘", 160)+"\n", 100) + "scores\n")
		ada.Skip("At the table: ada.")
	}
	ada.Send("start\n")
	rollRounds(10, ada)
	ada.Expect("Game Over")
}

func TestTimerAndBotsFinishAGameThatItsHostLeft(t *testing.T) {
	t.Parallel()
	h := serve(t, fastBots, with(func(c *wiring.Settings) { c.TurnTime = 30 * time.Millisecond }))
	ada, code := openTable(h.player("ada"), "table private")
	bob := enter(h.player("bob"), "join "+code)
	if lobby, _ := h.guest().Run("lobby", ""); strings.Contains(lobby, code) || !strings.Contains(lobby, "2 players online") {
		t.Errorf("the lobby shows %q", lobby)
	}
	ada.Send("bot\nstart\nquit\n")
	ada.End()
	bob.Expect(`(?s)bob is away, so the timer plays.*Bot 1 rolls.*Game Over`)
	sshtest.Eventually(t, "the new host", func() bool { return strings.Contains(bob.Output(), "bob is now the host") })

	watcher := enter(h.guest(), "watch "+code)
	bob.Send("n\n")
	watcher.Expect("The table has closed")
	if output, status := h.guest().Run("join "+code, ""); status == 0 || !strings.Contains(output, "no table with that code") {
		t.Errorf("status %d and %q", status, output)
	}
}

func TestPipedMovesWaitForBots(t *testing.T) {
	t.Parallel()
	output, status := serve(t, fastBots, noTimer).guest().Run("table", "bot\nbot\nstart\n"+strings.Repeat("roll\n", 10)+"n\n")
	if strings.Count(output, " rolls ") != 30 || !strings.Contains(output, "Game Over") || status != 0 {
		t.Errorf("status %d:\n%s", status, output)
	}
}

func TestChatIsCleanedAndLimited(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	ada, code := openTable(h.player("ada"), "table")
	bob := enter(h.player("bob"), "join "+code)
	ada.Send("say \x1b[2Jhello\u202e there\nsay " + strings.Repeat("x", 161) + "\nsay oh shit\n" + strings.Repeat("say again\n", 20))
	ada.Expect(`(?s)too long.*does not allow.*too fast`)
	bob.Expect("<ada> hello there\n<ada> again\n")
}

func TestTableScreens(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, fastBots, rolls(1, 2, 3, 6, 6, 6))
	menu := h.player("cy").Open("", 80, 24)
	menu.See("1 player online")
	ada := h.player("ada").Open("table", 80, 24)
	code := ada.See(`Code: (\w+)`)[1]
	menu.See(`(?s)2 players online.*` + code + ` Three-dice Yahtzee, 1/6, ada`)

	bob := h.player("bob").Open("join nope", 40, 16)
	bob.See(`(?s)no table with that code.*› ` + code)
	bob.Press(sshtest.Enter, "Waiting for ada")
	bob.Press("tgood luck"+sshtest.Enter, "<bob> good luck")
	ada.See("<bob> good luck")
	ada.Press(sshtest.Enter, "Your turn")
	bob.Press(" ", "not your turn")

	late := h.guest().Open("join "+code, 80, 24)
	late.See(`(?s)already begun.*› Watch ` + code + ` instead`)
	late.Press(sshtest.Enter, "ada is playing")
	for round := 1; round <= 10; round++ {
		ada.See(fmt.Sprintf(`(?s)Round %d of.*Your turn`, round))
		ada.Send(" x") // the second key skips the tumble
		bob.See(fmt.Sprintf(`Your turn.*Round %d of`, round))
		bob.Send(" x")
	}
	for _, s := range []*sshtest.Screen{ada, bob, late} {
		s.See(`(?s)bob wins with 30 points.*★ 1\. bob.* 30\n.*2\. ada.* 20\n`)
	}
	menu.See(`(?s)bob sets a record: 30 in.*Three-.*dice.*bob wins`)
	menu.Press("kk"+sshtest.Enter, `Best Three-dice Yahtzee +Most table wins\n.*\n.*1 bob +30 +1 bob +1\n`)
	menu.Press("l", `all time.*\n.*1 bob +30 +1 bob +1\n`)
}

// BenchmarkRollReachesEveryone times a roll from the key until the last of five
// other players and 100 full-screen spectators has it, clients included.
func BenchmarkRollReachesEveryone(b *testing.B) {
	h := serve(b, noTimer, trusted)
	host, code := openTable(h.player("p0"), "table")
	players := []*sshtest.Session{host}
	for i := 1; i < 6; i++ {
		players = append(players, enter(h.player(fmt.Sprint("p", i)), "join "+code))
	}
	everyone := slices.Clone(players)
	for range 100 {
		s := h.guest().OpenRaw("watch " + code)
		s.Skip("Code: ")
		everyone = append(everyone, s)
	}
	var times []time.Duration
	for turn := 0; b.Loop(); turn++ {
		if turn%60 == 0 {
			host.Send("start\n")
			for _, s := range everyone {
				s.Skip("The game begins")
			}
		}
		start := time.Now()
		players[turn%6].Send("roll\n")
		for _, s := range everyone {
			s.Skip(fmt.Sprintf("p%d rolls", turn%6))
		}
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
