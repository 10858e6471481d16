package table

import (
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// hurry is the time left at which a countdown warns.
const hurry = 10 * time.Second

// A countdown shows the time that a player has left for a move. It has a timer only
// while a clock runs, and wakes its screen only when the figure changes.
type countdown struct {
	left time.Duration // as shown, or zero if no clock runs
	due  time.Time     // of the tick that is on its way, if any
}

type tick struct {
	of  *countdown
	due time.Time
}

// update must follow every message to the screen. The deadline is zero if no clock runs.
func (c *countdown) update(s *shell.Shell, msg tea.Msg, deadline time.Time) {
	// A tick is lost if it comes while another screen is shown.
	if t, ok := msg.(tick); ok && t == (tick{c, c.due}) || time.Now().After(c.due) {
		c.due = time.Time{}
	}
	left := time.Until(deadline)
	if deadline.IsZero() || left <= 0 {
		c.left = 0
		return
	}
	step := countdownStep(left, s.Visit)
	c.left = (left + step - 1).Truncate(step)
	due := deadline.Add(step - c.left)
	if !c.due.IsZero() && !due.Before(c.due) {
		return
	}
	c.due = due
	s.After(time.Until(due), tick{c, due})
}

// countdownStep is coarse where nobody counts seconds, or the server cannot spare the frames.
func countdownStep(left time.Duration, v *visit.Visit) time.Duration {
	switch {
	case left > 2*time.Minute:
		return time.Minute
	case left > hurry && !v.MayAnimate():
		return hurry
	}
	return time.Second
}

// view is the time left, after a space, or nothing if no clock runs.
func (c *countdown) view(t *draw.Theme) string {
	seconds := strconv.Itoa(int(c.left / time.Second))
	switch {
	case c.left == 0:
		return ""
	case c.left > 2*time.Minute:
		return t.Faint.On(" (" + strconv.Itoa(int(c.left/time.Minute)) + "m)")
	case c.left > hurry:
		return t.Faint.On(" (" + seconds + "s)")
	}
	return " " + t.Alarm.On(" "+seconds+"s! ")
}
