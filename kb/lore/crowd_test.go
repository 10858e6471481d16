package lore_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"sshgames/kb/lore"
	"sshgames/kb/starter"
)

// BenchmarkCrowd measures the answers to people's questions about the riddle animals. LORE_QUESTIONS names a file of
// lines "animal, question, yes or no", parted by tabs. Every fourth line is held out, and shows only in totals.
// With LORE_LIST set, the other lines' replies are written to that file.
func BenchmarkCrowd(b *testing.B) {
	data, err := os.ReadFile(os.Getenv("LORE_QUESTIONS"))
	if err != nil {
		b.Skip("LORE_QUESTIONS names no file")
	}
	snapshot, err := starter.Snapshot()
	if err != nil {
		b.Fatal(err)
	}
	mainName := map[string]string{}
	for _, o := range snapshot.OtherNames {
		mainName[strings.ToLower(o.Name)] = o.Animal
	}
	riddles := lore.Riddles()
	for b.Loop() {
		var listing strings.Builder
		counts := map[string]float64{}
		random := rand.New(rand.NewPCG(1, 2))
		for i, line := range strings.Split(string(data), "\n") {
			row := strings.Split(line, "\t")
			card, ok := lore.Find(row[0])
			if !ok {
				card, ok = lore.Find(mainName[row[0]])
			}
			if !ok || len(row) != 3 {
				continue
			}
			set := "dev"
			if card.Fact == "" {
				set = "noriddle"
			}
			held := (i+1)%4 == 0
			if held {
				set = strings.TrimSuffix("held-"+set, "-dev")
			}
			ask := func(set string, c *lore.Card) {
				reply := c.Ask(row[1])
				outcome := reply.Answer.String()
				if reply.Offer {
					outcome = "offer"
				}
				counts[set]++
				counts[set+outcome]++
				if (outcome == "yes" || outcome == "no") && outcome != row[2] {
					counts[set+"against"]++
				}
				if !held {
					fmt.Fprintf(&listing, "%s\t%s\t%s\t%s\t%s\t%s\n", set, outcome, row[2], c.Name, row[1], reply.Understood)
				}
			}
			ask(set, card)
			if card.Fact != "" {
				other, _ := lore.Find(riddles[random.IntN(len(riddles))])
				ask(set+"-other", other)
			}
		}
		for _, set := range []string{"dev", "held", "dev-other", "held-other", "held-noriddle"} {
			firm, all := counts[set+"yes"]+counts[set+"no"], counts[set]
			b.Logf("%s: %.0f rows, %.1f%% answered, %.1f%% offers, %.1f%% of firm answers unlike the writer's", set, all,
				100*(firm+counts[set+"sometimes"])/all, 100*counts[set+"offer"]/all, 100*counts[set+"against"]/firm)
		}
		if path := os.Getenv("LORE_LIST"); path != "" {
			if err := os.WriteFile(path, []byte(listing.String()), 0o600); err != nil {
				b.Fatal(err)
			}
		}
	}
}
