package riddle

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"sshgames/tui/draw"
)

// Ending shows the animal's card, or else how the animals dwindled.
func (r *board) Ending(room draw.Size) []string {
	if r.showsCard {
		return r.cardLines(room.Width)
	}
	turns := r.game().Turns
	if len(turns) == 0 {
		return nil
	}
	var whole []string
	if room.Width < twoColumns {
		// The list cuts questions short here, and the one to dispute must be read whole.
		whole = r.spoken(turns[r.chosen], room.Width)
		whole = draw.Fill(whole, max(len(whole), 2))
	}
	rows := room.Height - len(whole) - 1
	heading := r.Visit.Subject().Say("Animals left, of ") + strconv.Itoa(r.left[0])
	if len(turns) > rows {
		heading += " (" + strconv.Itoa(int(r.chosen)+1) + "/" + strconv.Itoa(len(turns)) + ")"
	}
	return slices.Concat([]string{r.Heading(heading, room.Width)}, draw.Page(r.dwindling(room.Width), int(r.chosen), rows), whole)
}

// dwindling has a line for each turn. Where there is room it has a bar too, which
// shortens by the same amount whenever the animals halve.
func (r *board) dwindling(width int) (lines []string) {
	const longestBar = 12
	left := r.left
	digits := len(strconv.Itoa(left[0]))
	for i, turn := range r.game().Turns {
		line := r.Row(draw.PadLeft(strconv.Itoa(left[i+1]), digits), i == int(r.chosen)) + " "
		if width >= twoColumns {
			bar := 1 + int((longestBar-1)*math.Log(float64(left[i+1]))/math.Log(float64(left[0]+1)))
			line += r.Faint.On(draw.PadRight(strings.Repeat(r.Pip, bar), longestBar))
		}
		lines = append(lines, line+r.brief(turn, width-draw.Cells(line)))
	}
	return lines
}

// cardLines has the fact first, since a low window shows little more.
func (r *board) cardLines(width int) (lines []string) {
	const labelWidth = 11
	if r.fact != "" {
		lines = r.Strong.Wrap(r.fact, width)
	}
	for _, line := range r.card {
		lines = append(lines, r.Faint.On(draw.PadRight(line.Label, labelWidth))+r.Clip(line.Text, width-labelWidth))
	}
	return lines
}
