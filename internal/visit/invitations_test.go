package visit

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/animal"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// inLobby is a player who has arrived, and is looking at the menu.
func (w *world) inLobby(name string) *Visit {
	v := w.player(name)
	v.Arrive()
	v.FollowLobby(true)
	return v
}

func lastNews(t *Table) lobby.Line {
	log := look(t).Log
	return log[len(log)-1]
}

func TestOnlyTheInviteeLearnsThePrivateCode(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob, cy := w.inLobby("ada"), w.inLobby("bob"), w.inLobby("cy")
		host := w.sit(ada, TableWith(scorecard.Kind, "BOB"))
		if seen := cy.Lobby(); len(seen.Tables)+len(seen.Feed)+len(cy.Invitations()) > 0 {
			t.Errorf("a bystander sees %+v and %v", seen, cy.Invitations())
		}
		waiting := bob.Invitations()
		if len(waiting) != 1 || waiting[0].String() != "ada invites you to Yahtzee." {
			t.Fatalf("bob has %v", waiting)
		}
		w.sit(bob, waiting[0].Destination())
		said := look(host).Said
		pass(time.Hour)
		if len(look(host).Seats) != 2 || len(bob.Invitations()) > 0 || look(host).Said != said {
			t.Errorf("after accepting, bob has %v and the table heard %v", bob.Invitations(), look(host).Log)
		}
	})
}

func TestEveryWayThatAnInvitationEnds(t *testing.T) {
	type party struct {
		ada, bob *Visit
		host     *Table
	}
	for name, c := range map[string]struct {
		end  func(*testing.T, party)
		news string // empty if the inviter needs no telling
	}{
		"declined":   {func(_ *testing.T, p party) { p.bob.Decline(p.bob.Invitations()[0]) }, "bob declines the invitation."},
		"turned off": {func(t *testing.T, p party) { must(t, p.bob.AllowInvitations(false)) }, "bob declines the invitation."},
		"expired":    {func(*testing.T, party) { pass(3 * time.Minute) }, "bob did not answer the invitation."},
		"gone":       {func(_ *testing.T, p party) { p.bob.Exit() }, "bob has gone without answering."},
		"begun":      {func(t *testing.T, p party) { must(t, p.host.Start()) }, ""},
		"left":       {func(_ *testing.T, p party) { p.ada.LeaveTable() }, ""},
		"dropped":    {func(_ *testing.T, p party) { p.ada.Exit() }, ""},
		"full": {func(t *testing.T, p party) {
			for range 5 {
				must(t, p.host.AddBot(engine.Easy))
			}
		}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				p := party{ada: w.inLobby("ada"), bob: w.inLobby("bob")}
				p.host = w.sit(p.ada, TableWith(quick.Kind, "bob"))
				pass(time.Minute)
				if len(p.bob.Invitations()) != 1 {
					t.Fatal("the invitation did not wait")
				}
				c.end(t, p)
				if waiting := p.bob.Invitations(); len(waiting) > 0 {
					t.Errorf("bob still has %v", waiting)
				}
				if got := lastNews(p.host).Text; c.news != "" && got != c.news {
					t.Errorf("ada heard %q", got)
				}
			})
		})
	}
}

func TestAnInvitationDoesNotWakeAGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob := w.inLobby("ada"), w.inLobby("bob")
		bob.FollowLobby(false)
		host := w.sit(ada, TableWith(scorecard.Kind, "bob"))
		pass(time.Second)
		if len(bob.Woken()) > 0 || len(bob.Invitations()) != 1 || lastNews(host).Text != "ada invites bob, who is busy for now." {
			t.Errorf("%d wake-ups, invitations %v, news %v", len(bob.Woken()), bob.Invitations(), lastNews(host))
		}
	})
}

func TestWhoCannotBeInvited(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob, cy := w.inLobby("ada"), w.inLobby("bob"), w.inLobby("cy")
		must(t, bob.AllowInvitations(false))
		bob.Exit()
		w.inLobby("bob") // with the setting as it was stored
		must(t, cy.ChangeName("cyril"))
		w.player("printing") // who has not arrived

		for name, why := range map[string]string{"bob": "turned off", "ada": "your own name", "cy": "Nobody called", "printing": "not online"} {
			if got := Go(ada, TableWith(scorecard.Kind, name), arrival{}); !strings.Contains(got.refusal.Reason, why) {
				t.Errorf("inviting %s: %+v", name, got)
			}
		}
		if _, tables := w.Counts(); tables > 0 {
			t.Errorf("refused invitations left %d tables open", tables)
		}
		if got := ada.Invitees(); len(got) != 1 || got[0].Name != "cyril" {
			t.Errorf("ada is offered %v", got)
		}

		w.sit(ada, soloCard)
		if err := ada.Invite("cyril"); !says(err, "for one player") {
			t.Errorf("from a solo game: %v", err)
		}
		w.sit(ada, Destination{To: WatchTable, Code: look(w.sit(w.inLobby("dee"), cardTable)).Code})
		if err := ada.Invite("cyril"); !says(err, "with a seat") {
			t.Errorf("as a spectator: %v", err)
		}
	})
}

func TestNobodyCanBePestered(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob := w.inLobby("ada"), w.inLobby("bob")
		w.inLobby("cy")
		w.sit(ada, cardTable)
		for range 3 {
			must(t, ada.Invite("bob"))
			bob.Decline(bob.Invitations()[0])
		}
		if err := ada.Invite("bob"); !says(err, "too often") {
			t.Errorf("a fourth invitation: %v", err)
		}
		must(t, ada.Invite("cy"))
		if err := ada.Invite("cy"); !says(err, "already waiting") {
			t.Errorf("a second invitation at once: %v", err)
		}

		var refused []bool
		for i := range 4 {
			other := w.inLobby(fmt.Sprint("host", i))
			w.sit(other, cardTable)
			refused = append(refused, says(other.Invite("bob"), "too many invitations"))
		}
		if !slices.Equal(refused, []bool{false, false, false, true}) {
			t.Errorf("of four hosts, these were refused: %v", refused)
		}
	})
}

func TestGamesAreFoundByNameAndThenByCommand(t *testing.T) {
	games := Games{scorecard.Kind, riddle.Kind, animal.Kind, quick.Kind}
	for words, want := range map[string]string{
		"YAHTZEE": "scorecard", "scorecard": "scorecard", "three dice": "quick", "quick": "quick", "daily": "daily",
		"riddle": "riddle", "riddle daily": "daily-riddle", "daily riddle": "daily-riddle", "animal": "animal", "chess": "", "": "",
	} {
		if got, found := games.Find(text.Subject{}, words); found != (want != "") || found && got.Key != want {
			t.Errorf("%q finds %+v", words, got.Offer)
		}
	}
}
