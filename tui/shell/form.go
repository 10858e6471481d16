package shell

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/tui/draw"
)

// A Form is a simple screen, made of functions. It may have a field to type in and rows to
// choose from. Enter submits it, and Esc leaves, as does q if there is no field.
type Form struct {
	*Shell
	Title string
	Help  Keys
	Draw  func(room *draw.Pane)
	Leave func()

	// The rest is optional.
	Field   *draw.Field
	Rows    int
	Chosen  draw.Cursor // among the rows
	Submit  func(typed string) error
	Problem string           // why Submit last failed
	Press   func(key string) // is told of each key that does not leave
	Watch   func()           // is called when the lobby has changed
}

// Traits gives the field the focus, and follows the lobby if the form watches it.
func (f *Form) Traits() Traits { return Traits{Title: f.Title, Focus: f.Field, Lobby: f.Watch != nil} }

// Keys returns Help.
func (f *Form) Keys() Keys { return f.Help }

// View calls Draw.
func (f *Form) View(room *draw.Pane) { f.Draw(room) }

// Update gives a key to the field, unless it leaves, submits or chooses.
func (f *Form) Update(msg tea.Msg) {
	key := draw.KeyOf(msg)
	switch _, woken := msg.(Woken); {
	case woken && f.Watch != nil:
		f.Watch()
	case key == "esc", key == "q" && f.Field == nil:
		f.Leave()
		return
	case key == "enter" && f.Submit != nil:
		f.Problem = Reason(f.Submit(f.Typed()))
	case key == "up" || key == "down" || f.Field == nil:
		f.Chosen.Move(key, f.Rows)
	default:
		f.Field.Edit(msg)
	}
	if key != "" && f.Press != nil {
		f.Press(key)
	}
}

// Typed returns what is in the field, if there is one.
func (f *Form) Typed() string {
	if f.Field == nil {
		return ""
	}
	return f.Field.Value()
}
