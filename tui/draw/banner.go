package draw

import "strings"

// A Banner is a few words for a great moment, and the same in letters three lines high.
type Banner struct {
	Words string
	Large [3]string
}

// Cheer is a banner on one line, between stars.
func (t *Theme) Cheer(b *Banner) string {
	stars := strings.Repeat(" "+t.Star, 3)
	return t.Good.On(stars[1:]) + " " + t.Accent.On(b.Words) + t.Good.On(stars)
}

// LargeCheer is a banner in large letters, or on one line if the terminal lacks the strokes.
func (t *Theme) LargeCheer(b *Banner) []string {
	if !t.Rich {
		return []string{t.Cheer(b)}
	}
	star := t.Good.On(t.Star)
	return []string{
		star + "   " + t.Accent.On(b.Large[0]) + "   " + star,
		"  " + star + " " + t.Accent.On(b.Large[1]) + " " + star,
		star + "   " + t.Accent.On(b.Large[2]) + "   " + star,
	}
}
