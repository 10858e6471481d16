package scorecard

import (
	"fmt"

	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/tui/draw"
	"sshgames/tui/table"
)

var boxMarks = [sheet.Boxes]string{"1s", "2s", "3s", "4s", "5s", "6s", "3K", "4K", "FH", "SS", "LS", "Y!", "Ch"}

// Ending draws every card turn by turn, and sums the player's review up. A line that would
// be cut short is left to the review itself.
func (t *board) Ending(room *draw.Pane) {
	const fullBar, roomy = 50, 60
	runs, r := t.runs, t.mine.Review
	if r == nil {
		table.Chart(room, runs, fullBar)
		return
	}
	words := []string{fmt.Sprintf("Luck %+.1f: such play averages %.1f.", r.Luck, r.Par())}
	if t.Now.Day == "" {
		words = draw.JoinPhrases([]string{t.Strong.On(fmt.Sprintf("Accuracy %.1f%%.", r.Accuracy)), words[0]}, room.Width)
	} else if room.Width < roomy {
		room.Lines(t.Plain, words...) // the lines to paste are the picture
		return
	}
	if me := t.Now.Me(); len(runs) > room.Height {
		runs = runs[me : me+1]
	}
	if len(runs)+len(words) > room.Height {
		table.Chart(room, runs, fullBar)
		return
	}
	gap := draw.Size{Height: room.Height + len(words)}.Gap()
	table.Chart(room.Less(len(words)+gap), runs, fullBar)
	if len(words) < room.Free() {
		room.Skip(1)
	}
	room.Lines(t.Plain, words...)
	if t.Contest != nil || t.Now.Day != "" {
		return
	}
	for _, line := range r.Summary()[1:] {
		wrapped := wrapDice(line, room.Width)
		if len(wrapped) > room.Free() {
			break
		}
		room.Lines(t.Faint, wrapped...)
	}
}

// run colours each turn by what its decisions lost.
func (t *board) run(name string, r *scorecard.Review) table.Run {
	run, boxes, lost := table.Run{Name: name}, table.Note{Label: "box"}, table.Note{Label: "lost"}
	for _, turn := range r.Turns {
		style, cost := t.Good, ""
		if turn.Cost > 0 {
			style, cost = t.Plain, fmt.Sprintf("%.0f", max(turn.Cost, 1))
		}
		if turn.Cost > scorecard.Slip {
			style = t.Bad
		}
		run.Points, run.Styles = append(run.Points, turn.Points), append(run.Styles, style)
		boxes.Turns, lost.Turns = append(boxes.Turns, boxMarks[turn.Box]), append(lost.Turns, cost)
	}
	if t.Now.Day == "" { // a picture of the daily's ending should name no box
		run.Notes = []table.Note{boxes, lost}
	}
	return run
}
