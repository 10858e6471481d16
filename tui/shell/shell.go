// Package shell shows one screen at a time, between a title and the keys that work. It
// knows no screen in particular.
package shell

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
)

// A Screen shows a state and passes on a move; the rules are in engine.
type Screen interface {
	Traits() Traits
	Keys() Keys
	View(room *draw.Pane)
	Update(msg tea.Msg)
}

// Traits are what the shell must know of a screen at the moment.
type Traits struct {
	Title string
	// Width is how many columns the screen can use, if that is not [UsualWidth]. One that
	// can use them all has no margin, so that its lines can be copied as they are.
	Width int
	Focus *draw.Field // that keys go to, if any
	Draft bool        // leaving would lose something that was typed, besides what Focus holds
	Lobby bool        // the screen is to be [Woken] when the lobby changes
}

// Keys are for the bottom line: each is a key, and what it does.
type Keys [][2]string

// With appends a key.
func (k Keys) With(key, does string) Keys { return append(k, [2]string{key, does}) }

// Reason words an error for the player. It is empty for nil.
func Reason(err error) string {
	if err == nil {
		return ""
	}
	return text.Sentence(err)
}

// Woken is the message that the player's table has changed, or the lobby.
type Woken struct{}

// A Shell is a screen's handle on the connection.
type Shell struct {
	*draw.Theme
	Visit  *visit.Visit
	Window draw.Size

	route    func(visit.Destination) Screen
	screen   Screen
	origin   Base // that [Shell.Venture] left
	mailbox  *terminal.Mailbox
	parting  []string
	ringing  bool
	quitting bool
}

// Show turns to a screen.
func (s *Shell) Show(screen Screen) {
	s.screen = screen
	s.Visit.FollowLobby(screen.Traits().Lobby)
}

// Resume returns the way back to a screen that is put aside, which has it catch up.
func (s *Shell) Resume(screen Screen) func() {
	return func() {
		s.Show(screen)
		screen.Update(Woken{})
	}
}

// Wide is the [Traits.Width] of a screen that keeps a margin, and can use a wide window.
func (s *Shell) Wide() int { return min(max(s.Window.Width-2, UsualWidth), 112) }

// Small reports whether the window has less than the usual room.
func (s *Shell) Small() bool { return s.Window.Width < UsualWidth || s.Window.Height < 24 }

// Go leaves any table, and shows a destination.
func (s *Shell) Go(to visit.Destination) { s.Show(s.route(to)) }

// A Base is a screen that the player sets out from.
type Base interface {
	Screen
	// Reopen is called when they come back, perhaps because of a problem.
	Reopen(problem string)
}

// Venture is Go from a screen that the player is to come back to, in place of the menu.
func (s *Shell) Venture(from Base, to visit.Destination) {
	s.origin = from
	s.Go(to)
}

// Origin reopens and returns the screen that the latest venture left, or else the menu.
func (s *Shell) Origin(menu Base, problem string) Screen {
	origin := cmp.Or(s.origin, menu)
	s.origin = nil
	origin.Reopen(problem)
	return origin
}

// Home goes back to where the player ventured from, or else to the menu.
func (s *Shell) Home() { s.Go(visit.Destination{To: visit.Menu}) }

// Quit ends the visit.
func (s *Shell) Quit() {
	s.Visit.LeaveTable()
	s.quitting = true
}

// Ring rings the terminal's bell with the next frame, unless the player has turned it off.
func (s *Shell) Ring() { s.ringing = s.Visit.BellAllowed() }

// After sends a message to whichever screen is shown once the wait is over.
func (s *Shell) After(wait time.Duration, msg tea.Msg) { s.mailbox.PostAfter(wait, msg) }

// PartWith sets the lines that stay on the terminal after the visit.
func (s *Shell) PartWith(lines []string) { s.parting = lines }
