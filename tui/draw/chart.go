package draw

import "strings"

// Columns draws a bar for each value, so many cells apart, in which top fills the rows.
// Any value above zero shows. Styles has one for each bar, or a single one for all.
func (t *Theme) Columns(values []int, top, rows, step int, styles ...Style) []string {
	levels := len(t.Blocks) - 1
	lines := make([]string, max(rows, 0))
	for row := range lines {
		var line []byte
		for i, value := range values {
			height := (min(value, top)*rows*levels + top - 1) / top
			block := t.Blocks[min(max(height-(rows-1-row)*levels, 0), levels)]
			line = append(styles[i%len(styles)].Append(line, strings.Repeat(block, max(step-1, 1))), Spaces(min(step-1, 1))...)
		}
		lines[row] = string(line)
	}
	return lines
}

// Meter draws a part of a whole across width. Any part above zero shows.
func (t *Theme) Meter(part, whole, width int) string {
	filled := (part*width + whole - 1) / max(whole, 1)
	filled = min(max(filled, 0), width)
	return t.Good.On(strings.Repeat(t.Square, filled)) + t.Faint.On(strings.Repeat(t.Dot, width-filled))
}

// Tiles lays n tiles out in a grid, as many to a page as have the least size. It returns
// one of the pages, and how many there are.
func Tiles(n int, least, room Size, page Cursor, tile func(i int, room Size) []string) (lines []string, pages int) {
	const gutter, mostAcross = 2, 3
	across := min(max((room.Width+gutter)/(least.Width+gutter), 1), mostAcross)
	down := max(min((room.Height+1)/(least.Height+1), (n+across-1)/across), 1)
	each := Size{(room.Width+gutter)/across - gutter, (room.Height+1)/down - 1}
	pages = (n + across*down - 1) / (across * down)
	for row := range down {
		var side []string
		for column := range across {
			if i := (int(page)%pages*down+row)*across + column; i < n {
				side = Beside(side, column*(each.Width+gutter), First(tile(i, each), each.Height))
			}
		}
		lines = append(append(lines, side...), "")
	}
	return lines[:len(lines)-1], pages
}
