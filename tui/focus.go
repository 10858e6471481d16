package tui

import "sshgames/engine/animal"

// A typingScreen can have a field. Its focus is the one that keys go to now, or nil.
type typingScreen interface{ focus() *field }

func (a *app) focused() *field {
	if s, ok := a.screen.(typingScreen); ok {
		return s.focus()
	}
	return nil
}

// HasDraft reports whether the player has typed something that leaving would lose.
func (a *app) HasDraft() bool {
	if g, ok := a.screen.(*animalGame); ok && g.game.Phase() != animal.Over && g.game.Lesson().Animal != "" {
		return true
	}
	f := a.focused()
	return f != nil && f.value() != ""
}

func (g *animalGame) focus() *field { return g.field }
func (t *atTable) focus() *field    { return t.chat.draft }
func (f *finder) focus() *field     { return f.field }
func (i *invite) focus() *field     { return i.name }
func (p *picker) focus() *field     { return p.code }
func (q *query) focus() *field      { return q.field }

func (r *rename) focus() *field {
	if r.visit.Player().Guest {
		return nil
	}
	return r.name
}

func (r *atRiddle) focus() *field {
	if r.chat.typing() || !r.asking() {
		return r.chat.draft
	}
	return r.words
}
