package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// noChoice is the cursor while no question is chosen.
const noChoice cursor = -1

// typingPause is how long after a key the player is taken to have stopped typing.
const typingPause = time.Second

// atRiddle passes keys on to a riddle, before, during and after it. While it is being
// played every letter is typed, also out of turn, so that a question can be ready.
type atRiddle struct {
	*app
	table *visit.RiddleTable
	now   visit.RiddleView
	clock countdown
	chat  chat

	words   *field
	typed   time.Time // when words last took a key, or zero after Enter
	read    string    // the words that reading is for
	reading visit.RiddleReading
	chosen  cursor // among the choices, or at the end among the turns
	earlier int    // how many rows the answers are scrolled back

	ending  visit.RiddleEnding
	notice  string // about the last key
	thanks  string // for a dispute
	leaving bool   // Esc was the last key, in the middle of a riddle
}

func (a *app) ShowRiddle(at *visit.RiddleTable) tea.Cmd {
	r := &atRiddle{app: a, table: at, now: at.View(), words: newField(text.MaxQuestion)}
	r.chat.follow(&r.now.TableView)
	r.beginPhase()
	return tea.Batch(a.show(r), r.clock.update(nil, r.now.Clock(), a))
}

// wantsWaking is true also alone, since another connection may take over a daily riddle.
func (r *atRiddle) wantsWaking() bool { return !r.now.Alone || r.now.Day != "" }

func (r *atRiddle) title() string {
	switch v := &r.now; {
	case v.Day != "":
		return visit.DailyRiddle.Name
	case v.Alone:
		return visit.Riddle.Name
	case v.Watching():
		return "Watching " + v.Code
	}
	return "Riddle table " + r.now.Code
}

func (r *atRiddle) update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	key, before := keyOf(msg), r.refresh()
	if key != "" && key != "esc" {
		r.notice, r.thanks = "", ""
	}
	switch {
	case r.chat.typing():
		r.report(r.chat.update(msg, &r.table.Table))
	case key == "esc":
		cmd = r.escape()
	case key == "tab" && !r.now.Alone:
		r.chat.open()
	case r.asking():
		r.play(key, msg)
	case len(key) == 1 && time.Since(r.typed) < typingPause:
		// Somebody else has ended the riddle, and the rest of a word must not work as keys.
		r.typed = time.Now()
	default:
		cmd = r.press(key)
	}
	return tea.Batch(before, cmd, r.refresh(), r.clock.update(msg, r.now.Clock(), r.app))
}

// asking reports whether the player has a seat in a riddle that is being played.
func (r *atRiddle) asking() bool {
	return r.now.Phase == table.Playing && !r.now.Watching() && r.table.Ended() == nil
}

// refresh takes the table's latest view, and rings if that calls for the player.
func (r *atRiddle) refresh() tea.Cmd {
	before := r.now
	r.now = r.table.View()
	v := &r.now
	r.chat.follow(&v.TableView)
	switch {
	case v.Phase != before.Phase || v.Round != before.Round:
		r.beginPhase()
	case v.Moves != before.Moves && r.read == "":
		r.chosen, r.notice = 0, ""
	case v.Moves != before.Moves:
		r.notice = ""
	}
	turn := v.MyTurn() && v.Moves != before.Moves && !before.MyTurn()
	if !v.Alone && !v.Watching() && (turn || v.Round != before.Round || len(v.Seats) > len(before.Seats)) {
		return r.ring()
	}
	return nil
}

func (r *atRiddle) beginPhase() {
	r.words.set("")
	r.read, r.chosen, r.earlier, r.leaving, r.notice = "", 0, 0, false, ""
	if r.now.Phase != table.Over {
		return
	}
	r.ending = r.table.Ending(&r.now)
	if r.ending.Share != nil {
		r.parting = r.ending.Share
	}
}

func (r *atRiddle) report(err error) {
	if err != nil {
		r.notice = text.Sentence(err)
	}
}

func (r *atRiddle) escape() tea.Cmd {
	switch {
	case !r.asking() || r.leaving:
		return r.home()
	case r.words.value() != "":
		r.words.set("")
		r.notice = ""
	case r.now.Day != "" && !r.visit.Player().Guest:
		r.leaving, r.notice = true, "If you leave, it waits until midnight UTC."
	default:
		r.leaving, r.notice = true, "Press esc again to leave the riddle."
	}
	return nil
}

// press takes a key while nothing is being typed.
func (r *atRiddle) press(key string) tea.Cmd {
	switch v := &r.now; {
	case key == "t" && !v.Alone:
		r.chat.open()
	case key == "m" && !v.Alone:
		r.report(r.toggleBell())
	case v.Phase == table.Playing && (key == "pgup" || key == "pgdown"):
		r.scroll(key)
	case v.Phase == table.Waiting && (key == "enter" || key == "s"), v.Phase == table.Over && key == "r":
		r.report(r.table.Start())
	case v.Phase == table.Waiting && key == "i" && r.visit.MayInvite() == nil:
		return r.openInvite(r)
	case v.Phase == table.Waiting && key == "?":
		return r.openRules(visit.Riddle, r)
	case v.Phase == table.Waiting && key == "p":
		r.report(r.table.TogglePrivacy())
	case v.Phase == table.Over && key == "d":
		thanks, err := r.table.Dispute(int(r.chosen) + 1)
		r.thanks = thanks
		r.report(err)
	case v.Phase == table.Over:
		r.chosen.move(key, len(v.Turns))
	}
	return nil
}
