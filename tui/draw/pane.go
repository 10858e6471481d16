package draw

import (
	"iter"
)

const (
	// Gutter is the space between two columns.
	Gutter = 3
	// endless is more rows than anything has.
	endless = 1 << 24
)

// A Size is the room that something has, in cells.
type Size struct{ Width, Height int }

// Gap is one row, or none where the room is too low to afford a blank line.
func (s Size) Gap() int {
	if s.Height < 18 {
		return 0
	}
	return 1
}

// A Pane is a part of a [Canvas], which is filled line by line from the top. A line that is too
// wide is cut short with a mark, and lines below the pane's height are dropped. What is drawn in
// a pane takes those rows of the pane that it is part of. Columns must be drawn from left to right.
type Pane struct {
	*Theme
	Size
	Row int // of the next line; it goes on counting below the pane

	canvas    *Canvas
	parent    *Pane
	left, top int // in the parent
}

// Free returns how many rows are left.
func (p *Pane) Free() int { return p.Height - p.Row }

// Take returns the next rows as a pane.
func (p *Pane) Take(rows int) *Pane {
	return p.canvas.add(Pane{Theme: p.Theme, Size: Size{p.Width, rows}, parent: p, top: p.Row})
}

// Less returns the rows that are left, but for the last few.
func (p *Pane) Less(rows int) *Pane { return p.Take(p.Free() - rows) }

// Column returns a strip of the pane from top to bottom.
func (p *Pane) Column(left, width int) *Pane {
	return p.canvas.add(Pane{Theme: p.Theme, Size: Size{width, p.Height}, parent: p, left: left})
}

// From returns an endless pane, which shows from one of its rows on in those that are left.
func (p *Pane) From(row int) *Pane {
	sheet := p.Less(0).Take(endless)
	sheet.top = -max(row, 0)
	return sheet
}

// Trial returns a pane like the rest of this one that shows nowhere, for counting rows.
func (p *Pane) Trial() *Pane {
	return p.canvas.add(Pane{Theme: p.Theme, Size: Size{p.Width, p.Free()}, top: -endless})
}

// Measure returns how many rows something would take, even if they are more than are left.
func (p *Pane) Measure(draw func(*Pane)) int {
	trial := p.Trial()
	draw(trial)
	return trial.Row
}

// Skip leaves some rows blank.
func (p *Pane) Skip(rows int) {
	for p.Row += rows; p.parent != nil; p = p.parent {
		p.parent.Row = max(p.parent.Row, p.top+min(p.Row, p.Height))
	}
}

// Space skips the pane's [Size.Gap].
func (p *Pane) Space() { p.Skip(p.Gap()) }

// locate returns where on the canvas the pane's next line begins, if it shows.
func (p *Pane) locate() (x, y int, shown bool) {
	for y = p.Row; p != nil; p = p.parent {
		if y < 0 || y >= p.Height || p.Width < 1 {
			return 0, 0, false
		}
		x, y = x+p.left, y+p.top
	}
	return x, y, y >= 0
}

// Put adds some text to the line.
func (p *Pane) Put(style Style, parts ...string) *Pane {
	cells := 0
	for _, part := range parts {
		cells += Cells(part)
	}
	return p.put(cells, style, parts...)
}

// put is Put for text of a known width. Measuring is most of what drawing costs.
func (p *Pane) put(cells int, style Style, parts ...string) *Pane {
	if x, y, shown := p.locate(); shown && cells > 0 {
		p.canvas.sheet.row(y).write(x+p.canvas.at, cells, style, parts)
	}
	p.canvas.at += cells
	return p
}

// Repeat adds n of a sign that is one cell wide.
func (p *Pane) Repeat(style Style, sign string, n int) *Pane {
	signs := make([]string, 0, 32)
	for range n {
		signs = append(signs, sign)
	}
	return p.put(len(signs), style, signs...)
}

// To moves the line on to a column, unless it has passed that.
func (p *Pane) To(column int) *Pane {
	p.canvas.at = max(p.canvas.at, min(column, p.Width))
	return p
}

// Right adds text that ends at a column.
func (p *Pane) Right(column int, style Style, text string) *Pane {
	return p.To(column-Cells(text)).Put(style, text)
}

// End ends the line, which must be done before any other is begun.
func (p *Pane) End() {
	if p.canvas.at > p.Width {
		if x, y, shown := p.locate(); shown {
			p.canvas.sheet.row(y).clip(x+p.Width, p.Ellipsis)
		}
	}
	p.canvas.at = 0
	p.Skip(1)
}

// Line adds some text to the line, and ends it.
func (p *Pane) Line(style Style, parts ...string) { p.Put(style, parts...).End() }

// Page yields those of n one-line rows that share a page with the chosen one.
// Turning pages redraws far less than scrolling would.
func (p *Pane) Page(n int, chosen Cursor) iter.Seq[int] {
	return func(yield func(int) bool) {
		rows := max(p.Free(), 1)
		first := max(min(int(chosen), n-1), 0) / rows * rows
		for i := first; i < min(first+rows, n); i++ {
			if !yield(i) {
				return
			}
		}
	}
}
