package draw

// Bars fills the pane with a bar for each value, so many cells apart, in which top is the full
// height. Any value above zero shows. Styles has one for each bar, or a single one for all.
func (p *Pane) Bars(values []int, top, step int, styles ...Style) {
	levels := len(p.blocks) - 1
	for below := p.Height - 1; below >= 0; below-- {
		for i, value := range values {
			height := (min(value, top)*p.Height*levels + top - 1) / top
			if level := min(height-below*levels, levels); level > 0 {
				p.To(i*step).Repeat(styles[i%len(styles)], p.blocks[level], max(step-1, 1))
			}
		}
		p.End()
	}
}

// Meter adds a part of a whole across width. Any part above zero shows.
func (p *Pane) Meter(part, whole, width int) *Pane {
	filled := min(max((part*width+whole-1)/max(whole, 1), 0), width)
	return p.Repeat(p.Good, p.Square, filled).Repeat(p.Faint, p.Dot, width-filled)
}
