package tui_test

import (
	"strings"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/animal"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/visit"
	"sshgames/internal/visit/friends"
)

func init() {
	scenes["scorecard-challenge"] = func(st *stage) *player { return st.secondInDuel().press(strings.Repeat(keptTurn, 4) + " ") }
	scenes["scorecard-challenge-result"] = func(st *stage) *player { return st.secondInDuel().press(strings.Repeat(keptTurn, 13)) }
	scenes["scorecard-challenge-compared"] = func(st *stage) *player { return st.secondInDuel().press(strings.Repeat(keptTurn, 13) + "f") }
	scenes["scorecard-six-result"] = func(st *stage) *player {
		seated := st.table(scorecard.Kind, sixNames...)
		seated[0].press("s")
		for turn := range len(seated) * scorecard.Rounds {
			seated[turn%len(seated)].press(" \ry")
		}
		seated[1].press("r")
		return seated[0]
	}
}

// keptTurn holds the first two dice for a second roll, and takes the box that is offered.
const keptTurn = " 12 \ry"

// visitOf returns a visit that has no screen.
func (st *stage) visitOf(name string) *visit.Visit {
	v, err := st.arcade.Enter(st.Context(), visit.Caller{Fingerprint: "SHA256:" + name, User: name, Trusted: true, Dismiss: func(string) {}})
	must(st, err)
	v.Arrive()
	return v
}

// duel has bob challenge ada, and returns the way to the challenge.
func (st *stage) duel(game *engine.Kind) visit.Destination {
	st.visitOf("ada")
	ch, err := st.visitOf("bob").Challenge(friends.Dare{Game: game, Names: []string{"ada"}})
	must(st, err)
	return visit.Destination{To: visit.JoinTable, Code: ch.Code}
}

// secondInDuel seats ada at a challenge that bob has played.
func (st *stage) secondInDuel() *player {
	to := st.duel(scorecard.Kind)
	st.enter("bob", to).press(wholeCard).see(`Yet to play: ada`)
	return st.enter("ada", to)
}

func (p *player) lack(words string) {
	p.Helper()
	if shown := p.screen(); strings.Contains(shown, words) {
		p.Errorf("%q in:\n%s", words, shown)
	}
}

func TestARivalsCardKeepsPaceAndARematchIsOneKey(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		ada := st.secondInDuel()
		ada.see(`Challenge: Yahtzee from bob(?s:.*)ada +bob(?s:.*)Total +0 +0\b`)
		// The same moves on the same dice keep the two totals equal, unless one card runs ahead.
		for range scorecard.Rounds - 1 {
			if totals := ada.press(" \ry").see(`Total +(\d+) +(\d+)`); totals[1] != totals[2] {
				st.Fatalf("the totals differ:\n%s", ada.screen())
			}
		}
		ada.press(" \ry").see(`tie with \d+ points(?s:.*)Your rating`)
		ada.press("f").see(`How bob played:\n +Turn 1: you`)
		ada.press("\x1br").see(`Challenge: Yahtzee for bob(?s:.*)Round 1 of`)
	})
}

func TestARiddlesChallengeShowsTheOthersQuestionsOnlyAtTheEnd(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		to := st.duel(riddle.Kind)
		secret := deduce(st.enter("bob", to))
		st.players[0].press(secret + "\r")
		ada := st.enter("ada", to)
		ada.lack("bob played")
		ada.press(secret + "\r").see(`ada wins with 1 question(?s:.*)Between you: you 1, bob 0`)
		ada.press("f").see(`How bob played:\n +1\. Can it fly`)
	})
}

func TestAnEndingHasTheRatingAndTheHostHearsOfARematch(t *testing.T) {
	onStage(t, smallest, func(st *stage) {
		seated := st.table(scorecard.Kind, "ada", "bob")
		ada, bob := seated[0].press("s"), seated[1]
		for turn := range 2 * scorecard.Rounds {
			seated[turn%2].press(" \ry")
		}
		ada.see(`Game Over.*\nYour rating: \d+ \([-+]\d+\)`)
		if n := strings.Count(ada.screen(), "Game Over"); n != 1 {
			st.Errorf("the game is over %d times", n)
		}
		rings := ada.press("v").rings
		bob.press("r")
		if ada.see(`Review(?s:.*)bob wants a rematch`); ada.rings != rings+1 {
			st.Errorf("%d rings", ada.rings-rings)
		}
		ada.press("\x1bc").see(`bob wants a rematch. Press r`)
	})
}

func TestTheLastRollStaysUntilTheNext(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		seated := st.table(scorecard.Kind, "ada", "bob")
		seated[0].press("s ")
		const dice = `(│.*│) *\n.*?(│.*│) *\n.*?(│.*│)`
		rolled := strings.Join(seated[1].see(dice)[1:], "")
		seated[0].press("\ry")
		if seated[1].see(`ada: \d+ in `); strings.Join(seated[1].see(dice)[1:], "") != rolled {
			st.Errorf("the dice have changed:\n%s", seated[1].screen())
		}
		seated[1].press(" ").lack("ada: ")
	})
}

func TestASpectatorIsOfferedAFreeSeat(t *testing.T) {
	onStage(t, smallest, func(st *stage) {
		ada := st.table(quick.Kind, "ada")[0].press("bbbbb")
		eve := st.enter("eve", visit.Destination{To: visit.WatchTable, Code: ada.see(`Code: (\w+)`)[1]})
		eve.lack("seat is free")
		ada.press("x")
		eve.see("A seat is free")
		eve.press("\r").see(`eve \(you\)`)
	})
}

func TestAnEarlierLineOfChatIsReportedAndItsAuthorBlocked(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		seated := st.table(riddle.Kind, "ada", "bob")
		ada, bob := seated[0].press("s"), seated[1]
		bob.press("\tyou smell\r\tnice weather\r")
		ada.press("\t↑↑!").see(`<bob> you smell(?s:.*)Reported`)
		ada.press("b").see("You have blocked bob")
		bob.press("\tstill here\r")
		ada.lack("<bob>")
	})
}

func TestTheProfileDrawsDailiesRiddlesAndTheCollection(t *testing.T) {
	onStage(t, usual, func(st *stage) { // on a Saturday
		st.enter("ada", daily(scorecard.Kind)).press(wholeCard + "\x1b")
		solve(st.enter("ada", daily(riddle.Kind))).press("\x1b")
		time.Sleep(24 * time.Hour)
		ada := st.enter("ada", daily(scorecard.Kind)).press(wholeCard + "\x1b" + toProfile)
		ada.see(`Fri( ·)+\n.*Sat( ·)+ ■\n.*Sun( ·)+ □\n(?s:.*)1-5 ■+ 1\n.*6-10 ·+ 0(?s:.*)Collected: 1 of 16`)
	})
}

func TestTheOwlVariesItsLines(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		ada := st.enter("ada", alone(animal.Kind))
		ada.press("yyyyy").see("soooo smart")
		ada.press("yyyyyy").see("love being smart")
		ada.press("y" + lostGame).see("ruffle my feathers")
	})
}
