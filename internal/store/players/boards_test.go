package players

import "testing"

func TestAStruckGameLeavesTheAccuracyBoardAsIfUnranked(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a := register(t, s, "a")
	for days, accuracy := range []float64{70, 80, 90, 100} {
		g := played(Scorecard, scored(a, 200+days))
		g.At, g.Results[0].Accuracy = monday.AddDate(0, 0, days), accuracy
		save(t, s, g)
	}
	lastDay := monday.AddDate(0, 0, 3)
	expectRanks(t, Rank{"a", 850})(s.TopAccuracy(ctx, lastDay, 9))

	must(t, s.Strike(ctx, a.PlayerID, Scorecard, 203))
	expectRanks(t, Rank{"a", 800})(s.TopAccuracy(ctx, monday, 9))
	expectRanks(t)(s.TopAccuracy(ctx, lastDay, 9))
	expectRanks(t, Rank{"a", 202})(s.Top(ctx, Scorecard, AllTime, 9))

	must(t, s.Strike(ctx, a.PlayerID, Scorecard, 200))
	expectRanks(t)(s.TopAccuracy(ctx, monday, 9))
}
