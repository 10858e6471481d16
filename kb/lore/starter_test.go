package lore_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"sshgames/kb"
	"sshgames/kb/lore"
	"sshgames/kb/starter"
)

// The starter facts were labelled apart from the cards, and leave out much that is so. Some disagreement is theirs.
// With -v, this lists it by question.
func TestFirmAnswersSeldomContradictTheStarterFacts(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	snapshot, err := starter.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	sure := map[kb.Fact]lore.Answer{kb.Surely: lore.Yes, kb.SurelyNot: lore.No}
	firm, against := map[lore.Answer]int{}, map[lore.Answer]int{}
	animals, questions := map[string][]string{}, map[string]lore.Question{}
	for _, e := range snapshot.Evidence {
		if _, ok := questions[e.Question]; !ok {
			questions[e.Question] = lore.Read(e.Question)
		}
		c, want, q := card(t, e.Animal), sure[e.Fact], questions[e.Question]
		if c.Fact == "" || want == lore.Unknown || q.Offer {
			continue
		}
		got := c.Answer(q)
		if got != lore.Yes && got != lore.No {
			continue
		}
		if firm[want]++; got != want {
			against[want]++
			key := e.Question + " " + got.String()
			animals[key] = append(animals[key], e.Animal)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(animals)) {
		t.Logf("%s: %s", key, strings.Join(animals[key], ","))
	}
	for want, most := range map[lore.Answer]float64{lore.Yes: 0.01, lore.No: 0.008} {
		if firm[want] == 0 || float64(against[want]) > most*float64(firm[want]) {
			t.Errorf("%d of %d firm answers contradict a sure %s", against[want], firm[want], want)
		}
	}
}
