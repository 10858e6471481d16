package plain

import (
	"fmt"

	"sshgames/engine/table"
	"sshgames/internal/rules/riddle"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// A riddleDialogue is a stay at a riddle, alone or at a table.
type riddleDialogue struct {
	stay
	table  *visit.RiddleTable
	view   visit.RiddleView
	listed []visit.RiddleChoice // the latest numbered list
}

func (s *session) ShowRiddle(at *visit.RiddleTable) error {
	view := at.View()
	r := &riddleDialogue{stay: s.stayAt(&at.Table, &view.TableView), table: at, view: view}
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
		r.sayCode(&v.TableView)
		r.sayPlayers()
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

func (r *riddleDialogue) sayPlayers() {
	names := make([]string, len(r.view.Seats))
	for i, s := range r.view.Seats {
		names[i] = s.Name
		if s.Wins > 0 {
			names[i] += " (" + text.Count(s.Wins, "win") + ")"
		}
	}
	r.sayNames(names)
}

// listen waits for the player or the table, and reports whether to go on.
func (r *riddleDialogue) listen() bool {
	switch l, heard := r.await(r.lines, r.visit.Woken(), r.warning(r.view.MyTurn(), r.view.Clock(), r.view.TurnTime)); heard {
	case entered:
		r.view = r.table.View()
		r.answer(l, r.order)
	case woken:
	case alarmed:
		r.warn(r.view.Clock(), "your turn passes")
	case ended:
		r.tell()
		return false
	}
	return true
}

// catchUp says what has happened, prompts if it is for the player to act, and reports
// whether they are still at the table.
func (r *riddleDialogue) catchUp() bool {
	r.view = r.table.View()
	r.tellNews(&r.view.TableView)
	if r.tellIfEnded() || r.leaving {
		return false
	}
	if r.view.Phase == table.Over {
		r.describeOnce(r.view.Moves, r.ending)
	}
	r.showPrompt(r.nextPrompt())
	return true
}

func (r *riddleDialogue) nextPrompt() string {
	switch v := &r.view; {
	case v.MyTurn():
		return fmt.Sprintf("Question %d of %d?", len(v.Turns)+1, riddle.Questions)
	case !v.MayStart():
		return ""
	case v.Phase == table.Over:
		return "Another riddle?"
	}
	return "Start the game?"
}

func (r *riddleDialogue) ending() {
	v, e := &r.view, r.table.Ending(&r.view)
	r.tell(text.Count(e.Left[0], "animal") + " at the start.")
	for i, turn := range v.Turns {
		r.say(fmt.Sprintf("  %d. %v %d left.", i+1, turn, e.Left[i+1]))
	}
	if len(v.Turns) > 0 && !v.Watching() {
		r.say(`If an answer was wrong, tell the moderators with "dispute NUMBER".`)
	}
	if !v.Alone {
		r.sayPlayers()
	}
	if e.Share != nil {
		r.say(e.Standing, "To paste to friends:")
		r.say(e.Share...)
	}
}
