package server_test

import (
	"os"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

func TestABanEndsByItself(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, straights, trusted)
	all := friendsAt(t, &h, "ada", "bob")
	ada, bob, mia := all[0], all[1], friend{t, &h, "mia", moderatorKey}
	ada.does("scorecard", inOrder, "Final Score = 100")
	mia.cannot("admin ban ada --for soon", "not a length of time")
	mia.does("admin ban bob --for 3d rude words", "", `banned bob until \S+ \S+ UTC \(rude words\)`)
	mia.does("admin ban ada --for 1s", "", "banned ada until")

	h = h.afterCrash()
	onlooker := h.guest()
	sshtest.Eventually(t, "the ban to end", func() bool {
		top, _ := onlooker.Run("top --json", "")
		return strings.Contains(top, `{"name":"ada","value":100}`)
	})
	ada.does("whoami", "", "ada")
	bob.cannot("whoami", `banned from this server until .* \(rude words\)`)
	mia.does("admin bans --json", "", `^\[\{[^}]*"name":"bob"[^}]*"until":"[^}]*\}\]`)
}

func TestAStruckResultLeavesTheBoardsAndItsPlayerStays(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, straights)
	ada, mia := friendsAt(t, &h, "ada")[0], friend{t, &h, "mia", moderatorKey}
	for _, moves := range []string{spoilt, inOrder, spoilt} {
		ada.does("scorecard", moves, "Final Score")
	}
	ada.does("top --json", "", `"accuracy":\[\{"name":"ada"`)
	mia.cannot("admin strike ada scorecard 99", "no such ranked result")
	mia.cannot("admin strike ada riddle 100", "no board of best scores")
	mia.does("admin strike ada scorecard 100", "", "struck ada's 100")
	if top := ada.does("top --json", "", `.*"accuracy":\[\].*`)[0]; strings.Count(top, `"scorecard":[{"name":"ada","value":60}]`) != 2 {
		t.Errorf("the next best game has not taken its places: %s", top)
	}
	ada.does("profile --json", "", `"games":3,.*"ranked":false`)
}

func TestTheMenuHasTheMessageOfTheDayAndTellsModeratorsOfReports(t *testing.T) {
	t.Parallel()
	motd := tempFile(t, "# for the menu\nQuiz at\x1b[2J eight.\n")
	h := serve(t, moderated, trusted, with(func(c *wiring.Settings) { c.Motd = motd }))
	h.guest().Run("animal", "report\n")
	h.dial("mia", moderatorKey).Open("", 80, 24).See(`(?s)Quiz at.*eight\..*1 open\s+report`)
	if menu, _ := h.guest().Run("", ""); !strings.Contains(menu, "eight.") || strings.ContainsAny(menu, "\x1b#") || strings.Contains(menu, "open report") {
		t.Errorf("a guest's menu: %q", menu)
	}
	must(t, os.WriteFile(motd, []byte("No quiz today."), 0o600))
	guest := h.guest()
	sshtest.Eventually(t, "the new message", func() bool { menu, _ := guest.Run("", ""); return strings.Contains(menu, "No quiz today.") })
}
