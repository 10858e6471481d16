package tui

import (
	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// newQuery asks for one line of text, on a screen of its own.
func newQuery(s *shell.Shell, title, prompt string, limit int, leave func(), submit func(typed string) error) *shell.Form {
	keys := shell.Keys{{"enter", "go on"}, {"esc", "back"}}
	f := &shell.Form{Shell: s, Title: title, Help: keys, Field: draw.NewField(limit), Leave: leave, Submit: submit}
	f.Draw = func(room *draw.Pane) {
		room.Space()
		room.Wrap(s.Plain, prompt)
		if f.Field != nil {
			room.Field(f.Field, 2)
			room.Wrap(s.Bad, f.Problem)
		}
	}
	return f
}

func newRename(s *shell.Shell) shell.Screen {
	player := s.Visit.Player()
	if player.Guest {
		f := newQuery(s, "Your name", s.Visit.Greeting(), 0, s.Home, nil)
		f.Field, f.Help = nil, shell.Keys{{"esc", "menu"}}
		return f
	}
	prompt := "You are " + player.Name + ". What should I call you?"
	f := newQuery(s, "Your name", prompt, text.MaxNickname, s.Home, func(name string) error {
		err := s.Visit.ChangeName(name)
		if err == nil {
			s.Home()
		}
		return err
	})
	f.Help = shell.Keys{{"enter", "save"}, {"esc", "menu"}}
	return f
}
