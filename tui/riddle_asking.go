package tui

import (
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// choices returns what the words may mean, or without words the ideas. It searches once
// a frame and not once a key, so a burst of input costs one search.
func (r *atRiddle) choices() []visit.RiddleChoice {
	if words := text.Clean(r.words.value()); words != r.read {
		r.read, r.reading, r.chosen = words, r.table.Read(words), 0
		if words != "" && !r.reading.Sure {
			r.chosen = noChoice
		}
	}
	if r.read == "" {
		return r.table.Ideas()
	}
	return r.reading.Choices
}

func (r *atRiddle) play(key string, msg tea.Msg) {
	leaving := r.leaving
	r.leaving = leaving && key == ""
	switch {
	case key == "g" && leaving && r.now.Alone:
		r.typed = time.Time{}
		r.report(r.table.GiveUp())
	case key == "enter":
		r.typed = time.Time{}
		r.submit()
	case key == "up", key == "down":
		n := len(r.choices())
		r.chosen.move(key, n)
		r.chosen = max(r.chosen, min(0, cursor(n-1)))
	case key == "pgup", key == "pgdown":
		r.scroll(key)
	default:
		r.words.update(msg)
		if key != "" {
			r.typed = time.Now()
		}
	}
}

func (r *atRiddle) scroll(key string) {
	const step = 3
	if key == "pgup" {
		r.earlier = min(r.earlier+step, len(r.now.Turns))
	} else {
		r.earlier = max(r.earlier-step, 0)
	}
}

// submit plays the chosen line. With none, the nearest becomes chosen for the next Enter.
func (r *atRiddle) submit() {
	var err error
	choices := r.choices()
	if r.chosen != noChoice && int(r.chosen) < len(choices) {
		err = r.table.Choose(choices[r.chosen])
	} else {
		err = r.table.Ask(r.read)
	}
	r.report(err)
	switch {
	case errors.Is(err, visit.ErrUnclear):
		r.chosen = min(0, cursor(len(choices)-1))
	case !errors.Is(err, table.ErrNotYourTurn):
		r.words.set("")
		r.chosen, r.earlier = 0, 0
	}
}
