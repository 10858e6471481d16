package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

// woken says that the lobby or the table has changed.
type woken struct{}

// UseMailbox lets the app wait without commands, each of which holds a goroutine.
func (a *app) UseMailbox(mailbox *terminal.Mailbox) { a.mailbox = mailbox }

// listen waits for a change, on screens that others can change.
func (a *app) listen() tea.Cmd {
	if a.listening || !a.listens() {
		return nil
	}
	a.listening = true
	if a.mailbox == nil {
		return awaiting(a.visit.Woken(), a.visit.Done(), woken{})
	}
	a.visit.WhenWoken(func() { a.mailbox.Post(woken{}) })
	return nil
}

// after is tea.Tick, but ends with the visit.
func (a *app) after(wait time.Duration, msg tea.Msg) tea.Cmd {
	if a.mailbox == nil {
		return awaiting(time.After(wait), a.visit.Done(), msg)
	}
	a.mailbox.PostAfter(wait, msg)
	return nil
}

// awaiting returns a command that gives msg once ready yields, or nothing once done is closed.
func awaiting[T any](ready <-chan T, done <-chan struct{}, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-ready:
			return msg
		case <-done:
			return nil
		}
	}
}
