package records

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/guard"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/internal/arcade"
)

func TestYesterdaysDiceStayHiddenWhenTheClocksChange(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	game := players.PastGame{Day: "2026-03-28", Result: players.Result{Detail: []byte("dice")}}
	if pastGame(game, offer{Game: scorecard.Kind}, false, time.Date(2026, 3, 29, 23, 30, 0, 0, time.UTC).In(berlin)).HasReview() {
		t.Error("another player sees them")
	}
}

func TestEqualValuesShareAPlace(t *testing.T) {
	a := &arcade.Arcade{Config: arcade.Config{Filter: guard.NewFilter(nil, nil)}}
	r := numbered(a, "", "", "", []players.Rank{{Name: "a", Value: 9}, {Name: "b", Value: 9}, {Name: "c", Value: 8}}).Ranks
	if r[0].Place != 1 || r[1].Place != 1 || r[2].Place != 3 {
		t.Error(r)
	}
}

func TestTheHistogramCountsEveryResultInItsBand(t *testing.T) {
	dice := field{{Merit: 200, Players: 80}, {Merit: 700, Players: 1}, {Merit: 300, Players: 1}, {Merit: 299, Players: 160}, {Merit: 149, Players: 1}, {Merit: 5, Players: 1}}
	riddles := field{{Merit: riddle.Kind.Merit(engine.Score{Points: 3}), Players: 1}, {Merit: -5, Players: 1}, {Merit: -6, Players: 2}, {Merit: -20, Players: 1}}
	got := append(dice.histogram(scorecard.Kind), riddles.histogram(riddle.Kind)...)
	const want = `Players by score:
   300+ |# 2
250-299 |################ 160
200-249 |######## 80 < you
150-199 | 0
  0-149 |# 2
Players by questions used:
    1-5 |# 1
   6-10 |## 2
  11-15 | 0
  16-20 |# 1
 missed |# 1 < you`
	if got := strings.Join(got, "\n"); got != want {
		t.Error(got)
	}
}

func TestFindsThatWaitForTheDiskAreBounded(t *testing.T) {
	k := NewKeeper(&arcade.Arcade{})
	k.collecting.Stop()
	for range maxWaitingFinds + 1 {
		k.Collect(round.Player{ID: "ada"}, "owl")
	}
	if len(k.waiting) != maxWaitingFinds || k.lost != 1 {
		t.Errorf("%d are waiting, and %d lost", len(k.waiting), k.lost)
	}
}
