package plain

import (
	"fmt"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/rules/riddle"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// A riddleDialogue is a stay at a riddle, alone or at a table.
type riddleDialogue struct {
	*session
	table     *visit.RiddleTable
	view      visit.RiddleView
	heard     int                  // lines of the table's log
	prompt    string               // on the screen, waiting for its answer
	described int                  // the Moves of the last view that was described
	listed    []visit.RiddleChoice // the latest numbered list
	leaving   bool
}

func (s *session) ShowRiddle(at *visit.RiddleTable) error {
	r := &riddleDialogue{session: s, table: at, view: at.View(), described: -1}
	r.heard = r.view.Said
	r.welcome()
	for r.catchUp() {
		if !r.listen() {
			break
		}
	}
	if r.leaving {
		r.visit.LeaveTable()
	}
	return nil
}

func (r *riddleDialogue) welcome() {
	r.greet()
	v := &r.view
	if !v.Alone {
		r.say("Code: "+v.Code, "Friends join with: "+r.table.Invitation(), "At the table: "+r.players()+".")
	}
	if v.Day != "" {
		r.say("Daily riddle " + v.Day + ": the same animal for everybody.")
	}
	if v.Phase == table.Over {
		r.say(v.Verdict())
		return
	}
	if v.Phase == table.Playing {
		r.say(fmt.Sprintf("I am thinking of an animal. Name it in %d questions; a guess costs one.", riddle.Questions))
	}
	r.help()
	if len(v.Turns) > 0 {
		r.history()
	}
}

func (r *riddleDialogue) players() string {
	names := make([]string, len(r.view.Seats))
	for i, s := range r.view.Seats {
		names[i] = s.Name
		if s.Wins > 0 {
			names[i] += " (" + text.Count(s.Wins, "win") + ")"
		}
	}
	return strings.Join(names, ", ")
}

// listen waits for the player or the table, and reports whether to go on.
func (r *riddleDialogue) listen() bool {
	l, heard := r.await(r.lines, r.visit.Woken(), nil)
	if heard == ended {
		r.interrupt()
		return false
	}
	if heard == entered {
		r.obey(l)
	}
	return true
}

// interrupt says lines, after ending the line of a prompt that is still waiting.
func (r *riddleDialogue) interrupt(lines ...string) {
	if r.prompt != "" {
		lines = append([]string{""}, lines...)
	}
	r.prompt = ""
	r.say(lines...)
}

// catchUp says what has happened, prompts if it is for the player to act, and reports
// whether they are still at the table.
func (r *riddleDialogue) catchUp() bool {
	r.view = r.table.View()
	for _, news := range r.view.Since(r.heard) {
		r.interrupt(news.String())
	}
	r.heard = r.view.Said
	if err := r.table.Ended(); err != nil {
		r.interrupt(text.Sentence(err))
		return false
	}
	if r.leaving {
		return false
	}
	if r.view.Moves != r.described && r.view.Phase == table.Over {
		r.ending()
	}
	r.described = r.view.Moves
	if prompt := r.nextPrompt(); prompt != r.prompt {
		r.interrupt()
		r.said.WriteString(prompt)
		r.prompt = prompt
	}
	return true
}

func (r *riddleDialogue) nextPrompt() string {
	switch v := &r.view; {
	case v.MyTurn():
		return fmt.Sprintf("Question %d of %d? ", len(v.Turns)+1, riddle.Questions)
	case !v.MayStart():
		return ""
	case v.Phase == table.Over:
		return "Another riddle? "
	}
	return "Start the game? "
}

func (r *riddleDialogue) ending() {
	v, e := &r.view, r.table.Ending(&r.view)
	r.interrupt(text.Count(e.Left[0], "animal") + " at the start.")
	for i, turn := range v.Turns {
		r.say(fmt.Sprintf("  %d. %v %d left.", i+1, turn, e.Left[i+1]))
	}
	if len(v.Turns) > 0 && !v.Watching() {
		r.say(`If an answer was wrong, tell the moderators with "dispute NUMBER".`)
	}
	if !v.Alone {
		r.say("At the table: " + r.players() + ".")
	}
	if e.Share != nil {
		r.say(e.Standing, "To paste to friends:")
		r.say(e.Share...)
	}
}
