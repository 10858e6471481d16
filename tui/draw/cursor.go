package draw

// A Cursor is the chosen row of a list, or the chosen page.
type Cursor int

// Move follows the keys that go up and down a list of n rows, round and round.
func (c *Cursor) Move(key string, n int) {
	switch {
	case n == 0:
	case key == "up" || key == "k":
		*c = Cursor((int(*c) + n - 1) % n)
	case key == "down" || key == "j":
		*c = Cursor((int(*c) + 1) % n)
	}
}

// Turn follows the keys that go left and right through n pages, round and round.
func (c *Cursor) Turn(key string, n int) {
	switch key {
	case "left", "h", "shift+tab":
		c.Move("up", n)
	case "right", "l", "tab":
		c.Move("down", n)
	}
}

// Pages draws one page of some lines, and returns how many there are.
func (p *Pane) Pages(page Cursor, lines []string) int {
	rows := max(p.Free(), 1)
	for i := range p.Page(len(lines), page*Cursor(rows)) {
		p.Line(p.Plain, lines[i])
	}
	return (len(lines) + rows - 1) / rows
}

// Tiles lays n tiles out in a grid, as many to a page as have the least size. It draws
// one of the pages, and returns how many there are.
func (p *Pane) Tiles(page Cursor, n int, least Size, tile func(i int, room *Pane)) int {
	const gutter, mostAcross = 2, 3
	across := min(max((p.Width+gutter)/(least.Width+gutter), 1), mostAcross)
	down := max(min((p.Free()+1)/(least.Height+1), (n+across-1)/across), 1)
	each := Size{(p.Width+gutter)/across - gutter, (p.Free()+1)/down - 1}
	pages := (n + across*down - 1) / (across * down)
	for row := range down {
		if row > 0 {
			p.Skip(1)
		}
		band := p.Take(each.Height)
		for column := range across {
			if i := (int(page)%pages*down+row)*across + column; i < n {
				tile(i, band.Column(column*(each.Width+gutter), each.Width))
			}
		}
	}
	return pages
}

// A Scroll is how far the player has moved down something that may be too long for its room.
type Scroll struct{ top, end int }

// Move follows the keys that go up and down.
func (s *Scroll) Move(key string) {
	switch key {
	case "up", "k":
		s.top = max(s.top-1, 0)
	case "down", "j", "space":
		s.top = min(s.top+1, s.end)
	}
}

// Draw shows a part of what draw puts in an endless pane, and says if there is more.
func (s *Scroll) Draw(room *Pane, draw func(*Pane)) {
	s.end = max(room.From(0).Measure(draw)-room.Free(), 0)
	s.top = min(s.top, s.end)
	if s.top < s.end {
		room = room.Footnote(room.Faint, room.UpDown+" more below")
	}
	draw(room.From(s.top))
}
