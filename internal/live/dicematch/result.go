package dicematch

import (
	"fmt"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

func (m *match) result() *lobby.Result {
	standings := m.state.Standings()
	contested := len(standings) > 1
	result := &lobby.Result{Game: m.game(), Day: m.day}
	if contested && standings[0].Bot == 0 {
		result.Headline = title(m.state.Game, m.day) + ": " + m.state.Verdict()
	}
	for _, s := range standings {
		if s.Bot != 0 || s.Guest {
			continue
		}
		score := lobby.Score{
			Player: lobby.Player(s.Player), Points: s.Score(), Won: contested && s.Place == 1, Ranked: !s.Unranked, Place: s.Place,
		}
		if m.state.Game == table.Scorecard {
			score.Accuracy, score.Detail = accuracy(s.Review.Lost), []byte(s.Log)
		}
		result.Scores = append(result.Scores, score)
	}
	return result
}

// cheers returns what the last move deserves beyond its plain news.
func cheers(t *table.Table) []string {
	if t.Phase == table.Over {
		return cheerWinner(t)
	}
	if t.Game != table.Scorecard || t.Roller != t.Turn {
		return nil
	}
	s := &t.Seats[t.Turn]
	if dice := s.Card.Dice(); s.Card.Rolls() > 0 && dice.IsYahtzee() {
		how := [...]string{1: "in a single roll", "in two rolls", "on the last roll"}[s.Card.Rolls()]
		return []string{fmt.Sprintf("YAHTZEE! Five %ds for %s, %s!", dice[0], s.Name, how)}
	}
	return nil
}

func cheerWinner(t *table.Table) (lines []string) {
	const narrow = 5
	standings := t.Standings()
	if len(standings) < 2 {
		return nil
	}
	first, second := standings[0], standings[1]
	lead := first.Score() - second.Score()
	switch margin := text.Count(lead, "point"); {
	case lead == 0:
		lines = append(lines, "A dead heat!")
	case lead <= narrow:
		lines = append(lines, fmt.Sprintf("%s edges out %s by %s!", first.Name, second.Name, margin))
	default:
		lines = append(lines, fmt.Sprintf("%s finishes %s clear of %s!", first.Name, margin, second.Name))
	}
	// After one game, the series would only repeat who won.
	wins := 0
	for _, s := range standings {
		wins += s.Wins
	}
	if wins > 1 {
		lines = append(lines, series(t.Results)+".")
	}
	return lines
}
