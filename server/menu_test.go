package server_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"sshgames/internal/tools/sshtest"
)

const (
	toFriends = "kkkk" + sshtest.Enter
	toMore    = "k" + sshtest.Enter
	menuAsks  = `What would you like to do\? $`
)

func TestTheWholeFirstPageFitsTheSmallestWindow(t *testing.T) {
	t.Parallel()
	serve(t, withMenagerie).guest().Open("", 40, 16).See(`› Daily Yahtzee +new\n +Daily riddle +new\n +Yahtzee\n +Animal\n +Riddle\n` +
		` +Friends\n +Your profile\n +Leaderboards\n +More\n(?s:.*)You are a guest(?s:.*)b play a bot`)
}

func TestTheMenuOffersNoRiddleUntilTheServerCanSetOne(t *testing.T) {
	t.Parallel()
	s := serve(t).player("ada").Open("", 40, 16)
	s.See(`› Daily Yahtzee +new\n +Yahtzee\n +Animal\n +Friends\n`)
	s.Press(toFriends+"kk"+sshtest.Enter, `Host Yahtzee\n +Host Three-dice`)
}

func TestEscGoesBackOneLevel(t *testing.T) {
	t.Parallel()
	s, yesterday := serve(t).player("ada").Open("", 80, 24), time.Now().UTC().AddDate(0, 0, -1)
	s.Press("j"+sshtest.Enter+"kkk"+sshtest.Enter+sshtest.Enter, `Round 1 of`)
	s.Press(sshtest.Esc, "esc again")
	for _, level := range []string{yesterday.Format("Mon _2 January"), "Past dailies", "Yahtzee"} {
		s.Press(sshtest.Esc, "› "+level+`\s`)
	}
}

func TestOneKeyStartsAGameAgainstABot(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("", 80, 24)
	s.See("Daily Yahtzee")
	s.Press("b", `(?s)Good.*Your turn|Your turn.*Good`)
}

func TestTheMenuShowsHowTodayWent(t *testing.T) {
	t.Parallel()
	c := serve(t).player("ada")
	c.Run("daily", "roll\nchance\nquit\n")
	c.Open("", 80, 24).See(`› Daily Yahtzee +begun`)

	var rest string
	for _, box := range []string{"ones", "twos", "threes", "fours", "fives", "sixes", "3 of a kind", "4 of a kind", "full house", "small straight", "large straight", "yahtzee"} {
		rest += "roll\nscore " + box + "\n"
	}
	c.Run("daily", rest+"quit\n")
	score := c.Open("", 40, 16).See(`› Daily Yahtzee +done: (\d+), streak 1\n`)[1]
	c.Start("").Skip("Daily Yahtzee (done: " + score + ", streak 1)")
}

func TestAWaitingSeatIsTheSelectedItem(t *testing.T) {
	t.Parallel()
	c := serve(t).player("ada")
	c.Run("scorecard", "roll\n")
	s := c.Open("", 40, 16)
	s.See(`(?s)› Return to Yahtzee\n.*Leaderboards.*Your seat is waiting`)
	s.Press(sshtest.Enter, "1-5 hold")
}

func TestRulesAreTheSameOnTheScreenAndInLineMode(t *testing.T) {
	t.Parallel()
	c := serve(t).guest()
	printed, status := c.Run("rules yahtzee", "")
	if !strings.HasPrefix(printed, `Yahtzee (the command is "scorecard")`) || status != 0 {
		t.Fatalf("status %d:\n%s", status, printed)
	}
	words := strings.Fields(regexp.QuoteMeta(printed))
	s := c.Open("", 40, 16)
	s.Press("j?", `(?s)Yahtzee  2 of 4.*Roll five dice.*more below`)
	s.Press(strings.Repeat("j", 30), strings.Join(words[len(words)-12:], `\s+`))
	s.Press("l", "Animal  3 of 4")
	s.Press(sshtest.Esc, "› Yahtzee")

	if refusal, status := c.Run("rules chess", ""); !strings.Contains(refusal, `no game called "chess"; there are Daily Yahtzee`) || status == 0 {
		t.Errorf("status %d: %s", status, refusal)
	}
}

func TestInvitingOnTheFullScreen(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	bob := h.player("bob").Open("", 40, 16)
	bob.Press("jj", "› Animal")
	ada := h.player("ada").Open("", 80, 24)
	ada.Press(toFriends+"kkk"+sshtest.Enter, `(?s)Game: Yahtzee.*› bob`)
	ada.Press("eve"+sshtest.Enter, `Nobody called "eve" is online`)
	ada.Press("\x7f\x7f\x7f\t"+sshtest.Enter, `(?s)private.*ada invites bob\.`)

	bob.See(`(?s)› Animal.*ada invites you to Three-dice Yahtzee.*a accept  d decline`)
	bob.Send("d")
	ada.See("bob declines the invitation")

	ada.Press(sshtest.Esc, "› Invite somebody")
	ada.Press(sshtest.Enter+"BOB"+sshtest.Enter, "ada invites bob")
	bob.See("ada invites you to Yahtzee")
	bob.Press(sshtest.Enter, "a dog") // Enter still opens what the cursor is on
	bob.Press(sshtest.Esc, "ada invites you")
	bob.Press("a", "Waiting for ada")
	ada.See("bob joins")
}

func TestInvitingInLineMode(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	bob, ada := h.player("bob").Start(""), h.player("ada").Start("")
	bob.Expect(menuAsks)
	ada.Reply(menuAsks, "invite bob quick")
	ada.Expect(`Inviting bob, who is busy for now\.\n(?s:.*)Start the game\? `)

	bob.Send("\n")
	if said := bob.Expect(`ada invites you to Three-dice Yahtzee\. Type "accept ada"`)[0]; !strings.HasPrefix(said, "\n") {
		t.Errorf("the prompt was followed by %q", said)
	}
	bob.Reply(menuAsks, "decline")
	ada.Reply("bob declines the invitation", "quit")

	bob.Reply(menuAsks, "accept")
	bob.Reply("No invitation is waiting(?s:.*)"+menuAsks, "wait")
	bob.Expect("Waiting for an invitation")
	ada.Reply(menuAsks, "invite bob")
	bob.Reply("ada invites you to Yahtzee(?s:.*)"+menuAsks, "accept Ada")
	ada.Expect("bob joins")
}

func TestSettingsBelongToTheKey(t *testing.T) {
	t.Parallel()
	h := serve(t)
	bob := h.player("bob")
	s := bob.Open("", 80, 24)
	s.Press(toMore+"k"+sshtest.Enter, `Bell +on.*\n *› Invitations +off`)
	if refusal, status := h.player("ada").Run("invite bob", ""); refusal != "Invitations are turned off for bob.\n" || status == 0 {
		t.Errorf("status %d: %q", status, refusal)
	}
	for _, step := range [][2]string{{"bell OFF", "The bell is off.\n"}, {"bell loud", "Usage: bell [on|off]\n"}, {"invitations on", "Invitations are on.\n"}} {
		if got, _ := bob.Run(step[0], ""); got != step[1] {
			t.Errorf("%s: %q", step[0], got)
		}
	}
	bob.Open("", 80, 24).Press(toMore, `Bell +off.*\n +Invitations +on`)
}
