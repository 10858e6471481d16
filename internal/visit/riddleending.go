package visit

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine/table"
	"sshgames/internal/store/players"
)

// A RiddleEnding is what there is to say of a riddle that is over.
type RiddleEnding struct {
	// Left is how many well-known animals there are, and then how many were left after each turn.
	Left []int

	// These are for a daily riddle only.
	Daily    DailyPlace
	Standing string   // all that Daily has to say, on several lines
	Share    []string // lines to paste, which give away no question and no animal
}

// Ending describes the riddle of a view in which it is over. It may read the database,
// so a screen should ask once.
func (t *RiddleTable) Ending(view *RiddleView) RiddleEnding {
	v := t.visit
	e := RiddleEnding{Left: v.arcade.animals.Narrow(view.Clues())}
	for i := range e.Left {
		e.Left[i] = max(e.Left[i], 1) // the secret fits, whatever has become of it since
	}
	if view.Winner != "" {
		e.Left[len(e.Left)-1] = 1
	}
	if view.Day == "" {
		return e
	}
	e.Daily = v.dailyPlace(players.DailyRiddle, view.Day, players.Outcome{Score: len(view.Turns), Won: view.Winner != ""})
	e.Standing = strings.Join(slices.Concat([]string{e.Daily.Standing()}, e.Daily.Histogram, []string{e.Daily.Next()}), "\n")
	e.Share = []string{"Daily riddle " + view.Day, view.Trail()}
	if e.Daily.Streak > 1 {
		e.Share[0] += fmt.Sprintf(", %d days in a row", e.Daily.Streak)
	}
	e.Share = append(e.Share, "ssh -t "+v.caller.Server+" riddle daily")
	return e
}

// Dispute tells the moderators that the player disagrees with an answer of a riddle that
// is over. Turns count from 1. It returns what to say to the player.
func (t *RiddleTable) Dispute(turn int) (string, error) {
	v, a, view := t.visit, t.visit.arcade, t.View()
	switch {
	case view.Watching():
		return "", table.ErrNoSeat
	case view.Phase != table.Over:
		return "", errors.New("an answer can be disputed once the riddle is over")
	case turn < 1 || turn > len(view.Turns):
		return "", errors.New("there is no question with that number")
	case !v.allow(a.rates.reports, "report_rate"):
		return "", errors.New("you have sent many reports; please wait a minute")
	}
	answer := view.Animal + ": " + view.Turns[turn-1].String()
	report := players.Report{At: time.Now(), Kind: "answer", Text: answer}
	if err := a.players.AddReport(v.ctx, v.Player().ID, report); err != nil {
		return "", a.failed("save the report", err)
	}
	return fmt.Sprintf("Thank you. The moderators will look at answer %d.", turn), nil
}
