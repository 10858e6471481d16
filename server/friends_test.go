package server_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/engine/dice"
	"sshgames/internal/store/players"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// A friend connects for one thing at a time, so no two are ever there together.
type friend struct {
	t    *testing.T
	h    **host
	name string
	key  ssh.Signer
}

func friendsAt(t *testing.T, h **host, names ...string) (all []friend) {
	for _, name := range names {
		f := friend{t, h, name, sshtest.NewKey()}
		f.does("whoami", "", name)
		all = append(all, f)
	}
	return all
}

func (f friend) run(command, input string, status int, want string) []string {
	f.t.Helper()
	c := (*f.h).dial(f.name, f.key)
	defer func() { _ = c.Close() }()
	output, got := c.Run(command, input)
	match := regexp.MustCompile(want).FindStringSubmatch(output)
	if got != status || match == nil {
		f.t.Fatalf("%s, %s: status %d, want %d and %q in:\n%s", f.name, command, got, status, want, output)
	}
	return match
}

func (f friend) does(command, input, want string) []string {
	f.t.Helper()
	return f.run(command, input, 0, want)
}

func (f friend) cannot(command, want string) {
	f.t.Helper()
	f.run(command, "", 1, want)
}

func (f friend) gets(command string) (code string) {
	f.t.Helper()
	return f.does(command, "", `^Code: (\w+)\n`)[1]
}

// With dice that always show 1 2 3 4 5, the first of these scores 100 and the second less.
var (
	inOrder = "roll\nones\nroll\ntwos\nroll\nthrees\nroll\nfours\nroll\nfives\nroll\nsixes\nroll\n3k\nroll\n4k\nroll\nfh\nroll\nss\nroll\nls\nroll\nyahtzee\nroll\nchance\n"
	spoilt  = strings.Replace(strings.Replace(inOrder, "roll\nls", "roll\nkeep 2\nls", 1), "roll\nyahtzee", "roll\nkeep 1 2 3 4\nyahtzee", 1)
)

// straights are dice that show 1 2 3 4 5 unless some are held.
var straights = with(func(c *wiring.Settings) {
	c.Luck = func(dice.Throw) dice.Source { return &loaded{values: []int{1, 2, 3, 4, 5}} }
})

func TestFriendsWhoAreNeverOnlineTogether(t *testing.T) {
	t.Parallel()
	h := serve(t, straights, withStarter)
	all := friendsAt(t, &h, "ada", "bob", "cy", "eve")
	ada, bob, cy, eve := all[0], all[1], all[2], all[3]

	code := ada.gets("club new The Office")
	bob.does("club join "+strings.ToLower(code), "", "member of The Office")
	cy.does("club join "+code, "", "member of The Office")
	eve.cannot("club The Office", "no club called")
	ada.does("daily", inOrder, "Place 1 of 1")
	bob.does("daily", spoilt, "Place 2 of 2")
	eve.does("daily", inOrder, "Place 1 of 3")
	cy.does("club", "", `(?s)Members: ada, bob, cy\..*1\. ada +100\n +2\. bob +60\n  Yet to play: cy\..*this week:\n +1\. ada +2\n +2\. bob +1\n`)
	cy.does("club the office --json", "", `^\{"clubs":\[\{.*"daily":\[\{"name":"ada","value":100\},\{"name":"bob","value":60\}\],"daily_riddle":\[\],`)
	cy.does("top", "", `today:\n +1\. ada +100\n +3\. bob +60\nDaily riddle`)

	duel, riddle := ada.gets("challenge scorecard bob"), ada.gets("challenge riddle --animal polar bear --club The Office")
	eve.cannot("join "+duel, "no challenge for you")
	ada.cannot("join "+riddle, "no attempt")
	ada.does("join "+duel, inOrder, "Yet to play: bob")
	bob.does("challenges --json", "", `"code":"`+duel+`","game":"scorecard",[^}]*"results":\[\]`)
	bob.does("profile ada --json", "", `"ranked":false`)
	bob.cannot("review ada 1", "hidden while others may still play")
	bob.does("inbox --json", "", `^\{"unread":2,`)
	bob.does("", "", `(?s)New: (Yahtzee|Riddle) from ada: your turn, 3 days left\. Type "join \w+"\.\nNew: .*What would you like`)
	bob.does("inbox --json", "", `^\{"unread":0,"items":\[\{"kind":"challenge"`)
	halfway := strings.Index(spoilt, "roll\n3k")
	if seen := bob.does("join "+duel, spoilt[:halfway], `(?s).*In that turn ada scored 0 in Sixes, and had 15\..*`)[0]; strings.Contains(seen, "ada scored 0 in 3 of") {
		t.Errorf("ada's card runs ahead:\n%s", seen)
	}
	cy.does("join "+riddle, "can it fly\n", `1\. Can it fly\? No`)
	cy.does("inbox", "", "your turn") // and so its game is stored

	h = h.afterCrash()
	bob.does("join "+duel, spoilt[halfway:], `(?s)Resuming.*Turn 11: you 0 in Large straight, ada 40 in Large straight.*\n +With 1 2 3 4 5\. You: keep 2 \(-.*`+
		`1\. ada: 100 points\n2\. bob: 60 points\nBetween you: you 0, ada 1\.\nYour rating: -16\.`)
	cy.does("join "+riddle, "guess polar bear\n", `You got it in 2 questions`)
	bob.does("join "+riddle, "give up\n", `(?s)How cy played:\n  1\. Can it fly\? No.*Missed it: bob`)
	ada.does("", "", `(?s)New: Yahtzee for bob: ada 100, bob 60\.`)
	ada.does("inbox", "", `(?m)^Riddle for .*: cy found it in 2, bob missed it\.`)
	ada.does("challenges "+riddle, "", `(?s)How cy played:\n  1\. Can it fly\? No\.\n  2\. Is it a polar bear\? Yes!`)
	ada.does("top --json", "", `"rating":\[\{"name":"ada","value":1016\}.*"all_time":\{"quick":\[\],"scorecard":\[\],`)

	// Both ask for a rematch, and it is one challenge.
	bob.does("join "+duel, "y\n"+inOrder, "Yet to play: ada")
	ada.does("join "+duel, "y\n"+inOrder, `1\. \w+: 100 points\n1\. \w+: 100 points\nBetween you: you 1, bob 0\.`)
}

func TestAChallengeToNobodyIsForWhoeverHasItsCodeAndIsNotRated(t *testing.T) {
	t.Parallel()
	h := serve(t, straights)
	all := friendsAt(t, &h, "ada", "bob")
	ada, bob := all[0], all[1]
	code := ada.gets("challenge scorecard")
	bob.does("join "+code, spoilt, `1\. bob: 60 points`)
	expectRun(t, h.guest(), "join "+code, inOrder, 0, `(?s)How bob played.*guest's result is not kept`)
	ada.does("join "+code, inOrder, `2\. bob: 60 points\nPlaying again`)
	ada.does("profile", "", `Rating: +none yet`)
	ada.cannot("invite bob", `not online.*"challenge scorecard bob"`)
	ada.cannot("challenge scorecard --animal dog", "no animal to choose")
	ada.cannot("challenge scorecard nobody-at-all", "no player called")
	ada.cannot("challenge scorecard ada", "your own name")
}

func (h *host) exec(statement string) {
	db, err := sql.Open("sqlite", filepath.Join(h.config.Data, "players.db")+"?_pragma=busy_timeout(30000)")
	must(h.tb, err)
	_, err = db.Exec(statement)
	must(h.tb, err)
	must(h.tb, db.Close())
}

func TestWhoeverWalksAwayFromADuelLosesAtItsDeadline(t *testing.T) {
	t.Parallel()
	h := serve(t, straights)
	all := friendsAt(t, &h, "ada", "bob", "cy")
	ada, bob, cy := all[0], all[1], all[2]
	begun, ignored := ada.gets("challenge scorecard bob"), ada.gets("challenge scorecard cy")
	ada.does("join "+begun, inOrder, "Yet to play")
	ada.does("join "+ignored, inOrder, "Yet to play")
	bob.does("join "+begun, "roll\nquit\n", "waits until the challenge closes")
	h.exec(`UPDATE challenges SET deadline = unixepoch() - 1`)
	cy.cannot("join "+ignored, "has closed")
	cy.does("scorecard", inOrder, "Final Score")
	bob.does("profile", "", `Rating: +984 after 1 game`)
	cy.does("profile", "", `Rating: +none yet`)
}

func TestAClubsOwnerWallAndWeek(t *testing.T) {
	t.Parallel()
	h := serve(t, straights, withMenagerie, moderated)
	all := friendsAt(t, &h, "ada", "bob", "cy")
	ada, bob, cy := all[0], all[1], all[2]
	code := ada.gets("club new Family")
	ada.cannot("club new family", "already")
	ada.cannot("club new join us", "begins with none of these words")
	ada.cannot("club new shit", "does not allow")
	bob.does("club join "+code, "", "member")
	cy.does("club join "+code, "", "member")

	animal := bob.does("riddle daily", "give up\n", `It was an? (.*)\.\n`)[1]
	bob.does("club say ha, it is the "+strings.ToUpper(animal)+"!", "", "Written")
	bob.does("club say Family: good luck \x1b[31mall", "", "Written")
	bob.cannot("club say shit", "does not allow")
	ada.does("inbox", "", `New: Family: 2 new messages`)
	id := ada.does("club", "", `Missed it: bob(?s:.*)<bob> \(hidden until you have played the Daily riddle\)\n +(\d+) .*<bob> good luck all\n`)[1]
	ada.does("riddle daily", "guess "+animal+"\n", "You got it")
	ada.does("club", "", `<bob> ha, it is`)
	ada.does("club report "+id, "", "Reported")
	expectRun(t, h.dial("mia", moderatorKey), "admin reports", "", 0, `ada reported the message "good luck all" from bob`)

	h.exec(`UPDATE attempts SET puzzle = date(puzzle, '-7 days'); UPDATE members SET seen_week = 0`)
	cy.does("inbox", "", `New: Family: ada won last week\.`)
	cy.does("inbox", "", `Nothing has happened`)

	bob.cannot("club remove cy", "club's owner can")
	fresh := ada.gets("club remove Family: cy")
	cy.cannot("club join "+code, "no club with that code")
	ada.does("club leave Family", "", "left")
	if bob.gets("club code") == fresh {
		t.Error("the code has not changed")
	}
}

func TestNothingFromABlockedPlayerArrives(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, moderated)
	all := friendsAt(t, &h, "ada", "bob")
	ada, bob := all[0], all[1]
	bob.does("club join "+ada.gets("club new Work"), "", "member")
	ada.does("block BOB", "", "from bob")
	bob.gets("challenge scorecard ada")
	bob.does("club say hello", "", "Written")
	ada.does("inbox --json", "", `^\{"unread":0,"items":\[\]\}`)
	ada.does("club", "", "has 0 messages")

	menu := h.dial("ada", ada.key).Start("")
	menu.Expect("What would you like")
	pest, code := openTable(h.dial("bob", bob.key), "invite ada")
	menu.Send("accept\njoin " + code + "\n")
	menu.Expect(`No invitation is waiting(?s:.*)At the table`)
	pest.Send("say psst\nstart\n")
	if heard := menu.Expect(`(?s).*The game begins`)[0]; strings.Contains(heard, "psst") {
		t.Error(heard)
	}
	menu.Send("report bob\n")
	menu.Expect("Reported the latest line from bob")
	expectRun(t, h.dial("mia", moderatorKey), "admin reports", "", 0, `the message "psst" from bob`)
	ada.does("unblock bob", "", "again")
	ada.does("inbox --json", "", `^\{"unread":2,`)
}

func TestNobodyCanBeBuriedInChallenges(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted)
	ada := friendsAt(t, &h, "ada", "bob")[0]
	for range 5 {
		ada.gets("challenge scorecard bob")
	}
	ada.cannot("challenge scorecard bob", "too many challenges waiting")
	for range 15 {
		ada.gets("challenge scorecard")
	}
	ada.cannot("challenge scorecard", "20 challenges that are still running")
}

func TestLinkAndForgetCoverClubsChallengesAndBlocks(t *testing.T) {
	t.Parallel()
	h := serve(t, straights)
	all := friendsAt(t, &h, "Laptop", "Desk", "bob", "pest")
	laptop, desk, bob := all[0], all[1], all[2]
	bob.does("club join "+laptop.gets("club new Chess"), "", "member")
	laptop.does("club say my secret words", "", "Written")
	laptop.does("block pest", "", "pest")
	duel := laptop.gets("challenge scorecard bob")
	laptop.does("join "+duel, inOrder, "Yet to play")
	bob.does("join "+duel, spoilt, "you 0, Laptop 1")

	laptop.does("link "+desk.does("link", "", `Code: (\S+)`)[1], "y\n", "Linked")
	desk.does("block", "", "Blocked: pest")
	bob.does("club", "", `(?s)Members: Desk, bob\..*<Desk> my secret words`)
	bob.does("challenges "+duel, "", `(?s)^Yahtzee from Desk: Desk 100, bob 60\..*you 0, Desk 1`)

	desk.does("forget", "y\n", "deleted")
	bob.does("club", "", `(?s)Members: bob\..*has 0 messages`)
	bob.does("challenges", "", `Yahtzee from a former player: bob 60\.`)
	expectGone(t, h, "Laptop", "Desk", "my secret words")
	bob.does("club leave Chess", "", "left")
	bob.does("club --json", "", `^\{"clubs":\[\]\}`)
}

func TestAPastDailyCanBePlayedForNoStreak(t *testing.T) {
	t.Parallel()
	h := serve(t, straights)
	ada, yesterday := friendsAt(t, &h, "ada")[0], players.Day(time.Now().AddDate(0, 0, -1))
	ada.does("daily "+yesterday, inOrder, `(?s)for no streak.*Final Score = 100`)
	ada.does("daily "+yesterday, "", `Final Score = 100`)
	ada.does("profile", "", `(?s)Games: +1\n.*Accuracy: +none yet.*Streak: +0 days`)
	ada.cannot("daily 2020-01-01", "for 14 days")
	ada.cannot("daily "+players.Day(time.Now().AddDate(0, 0, 1)), "for 14 days")
}

func TestATeacherHearsOfGamesWonForOthersOnly(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted)
	both := friendsAt(t, &h, "ada", "bob")
	ada, bob := both[0], both[1]
	ada.does("animal", "n\ncat\nDoes it purr\ny\nn\n", "Thanks")
	ada.does("animal", "y\ny\nn\n", "a cat")
	ada.does("inbox --json", "", `"unread":0`)
	bob.does("animal", "y\ny\nn\n", "a cat")
	ada.does("inbox", "", "guessed your animals for others 1 time")
	ada.does("inbox --json", "", `"unread":0`)
}

// BenchmarkMenu opens the menu of a player who has five challenges, among so many of others'.
func BenchmarkMenu(b *testing.B) {
	for _, stored := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint(stored), func(b *testing.B) {
			h := serve(b, trusted)
			ada, bob := h.player("ada"), h.player("bob")
			ada.Run("whoami", "")
			for range 5 {
				bob.Run("challenge scorecard ada", "")
			}
			h.exec(fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
				INSERT INTO challenges SELECT printf('%%08d', i), 'scorecard', i, false, false, true, 32, unixepoch() + 99999, '' FROM n;
				INSERT INTO entrants (player_id, code, seen) SELECT setter_id, code, -1 FROM challenges WHERE code GLOB '[0-9]*'`, stored))
			for b.Loop() {
				if menu, _ := ada.Run("", ""); !strings.Contains(menu, "What would you like") {
					b.Fatal(menu)
				}
			}
		})
	}
}

// sits opens the menu on the full screen, and disconnects afterwards.
func (f friend) sits(then func(s *sshtest.Screen)) {
	c := (*f.h).dial(f.name, f.key)
	defer func() { _ = c.Close() }()
	s := c.Open("", 80, 24)
	s.See("Leaderboards")
	then(s)
	s.Send(sshtest.CtrlC)
	s.End()
}

func TestFriendsLearnOfResultsFromTheFullScreensMenu(t *testing.T) {
	t.Parallel()
	const enter, esc = sshtest.Enter, sshtest.Esc
	h := serve(t, straights, withStarter)
	all := friendsAt(t, &h, "ada", "bob", "cy")
	ada, bob, cy := all[0], all[1], all[2]

	var code string
	ada.sits(func(s *sshtest.Screen) {
		code = s.Press(toFriends+"j"+enter+"nThe Office"+enter, `join with the code (\w+)`)[1]
	})
	for _, f := range []friend{bob, cy} {
		f.sits(func(s *sshtest.Screen) {
			s.Press(toFriends+"kk"+enter+strings.ToLower(code)+enter, `(?s)The Office.*Wall`)
		})
	}
	ada.does("daily", inOrder, "Place 1")
	bob.does("daily", spoilt, "Place 2")
	ada.sits(func(s *sshtest.Screen) {
		s.See(`(?s)Friends today.*bob Yahtzee 60`)
		s.Press(toFriends+"kkk"+enter+"bob"+enter, `(?s)› bob.*not online\. Challenge them instead`)
		s.Press(enter, `(?s)Yahtzee for bob.*It is rated`)
		s.Press(esc, "Type a player's name")
		s.Press(esc, "› Invite somebody")
		s.Press("kkk"+enter+enter, `(?s)★ ada +100.*2 bob +60.*Yet to play: cy`)
		s.Press("c\tapolar bear"+enter+enter, `(?s)Riddle for .*Nobody has played yet`)
	})
	duel := ada.does("challenges", "", `(\w+)  Yahtzee for bob`)[1]
	ada.does("join "+duel, inOrder, "Yet to play")
	cy.sits(func(s *sshtest.Screen) {
		s.See(`› Riddle from ada: your turn`)
		s.Press(enter+enter+"can it fly"+enter, `Can it fly\?.*No`)
	})
	cy.does("inbox", "", "your turn") // and so its game is stored

	h = h.afterCrash()
	cy.sits(func(s *sshtest.Screen) {
		s.Press(enter+enter, `Can it fly\?.*No`)
		s.Press("polar bear"+enter, `in 2 questions`)
		s.Press(esc, `(?s)Riddle from ada.*★ cy +2.*r rematch`)
	})
	bob.does("join "+duel, spoilt, "Between you")
	ada.sits(func(s *sshtest.Screen) {
		s.See(`Yahtzee for bob: ada 100, bob 60\.`)
		if !strings.Contains(s.Text(), "› Riddle") {
			s.Send("j")
		}
		s.See(`› Riddle for .*: cy found it in 2\.`)
		s.Press(enter, `(?s)How cy played.*1\. Can it fly\? No`)
		s.Press(esc, `› Yahtzee for bob`)
		s.Press(enter, `Between you: you 1, bob 0`)
		s.Press("r", "Round 1 of")
	})
	ada.does("inbox --json", "", `"unread":0`)
	bob.sits(func(s *sshtest.Screen) { s.See(`Yahtzee from ada: your turn`) })
}

func TestAGuestIsToldWhyThereAreNoClubsOrChallenges(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("", 80, 24)
	s.Press(toFriends+sshtest.Enter, `(?s)Challenges.*a record belongs to an SSH key`)
	s.Press(sshtest.Esc, "› Challenges")
	s.Press("j"+sshtest.Enter, `(?s)Clubs.*a record belongs to an SSH key`)
}
