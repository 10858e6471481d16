package plain

import (
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// A stay is the part of a dialogue at a table that is the same for every game. It listens
// to the table and to the player at once, so news may arrive while a prompt is waiting.
type stay struct {
	*session
	at        *visit.Table
	heard     int       // lines of the table's log
	described int       // the Moves of the last view that was described
	prompt    string    // on the screen, waiting for its answer
	warned    time.Time // the deadline that the player was last warned of
	leaving   bool
}

// stayAt begins a stay in which only news later than the view is told.
func (s *session) stayAt(at *visit.Table, v *visit.TableView) stay {
	return stay{session: s, at: at, heard: v.Said, described: -1}
}

// sayCode tells the player how friends can join.
func (s *stay) sayCode(v *visit.TableView) {
	s.say("Code: "+v.Code, "Friends join with: "+s.at.Invitation())
}

func (s *stay) sayNames(names []string) { s.say("At the table: " + strings.Join(names, ", ") + ".") }

// tell says lines, after ending the line of a prompt that is still waiting.
func (s *stay) tell(lines ...string) {
	if s.prompt != "" {
		s.say("")
		s.prompt = ""
	}
	s.say(lines...)
}

// tellNews says the news and chat that the player has not heard yet.
func (s *stay) tellNews(v *visit.TableView) {
	for _, l := range v.Since(s.heard) {
		s.tell(l.String())
	}
	s.heard = v.Said
}

// tellIfEnded reports whether the player is no longer at the table, and if so says why.
func (s *stay) tellIfEnded() bool {
	err := s.at.Ended()
	if err != nil {
		s.tell(text.Sentence(err))
	}
	return err != nil
}

// describeOnce calls describe, unless it has been called for this number of moves.
func (s *stay) describeOnce(moves int, describe func()) {
	if moves != s.described {
		s.described = moves
		describe()
	}
}

// showPrompt shows a prompt, unless it is already waiting. An empty one asks for nothing.
func (s *stay) showPrompt(prompt string) {
	if prompt == s.prompt {
		return
	}
	s.tell()
	if prompt != "" {
		s.said.WriteString(prompt + " ")
	}
	s.prompt = prompt
}

// answer passes a line to order, or says why it was refused.
func (s *stay) answer(l line, order func(typed string) error) {
	s.prompt = "" // the player's Enter ended the prompt's line
	if l.tooLong {
		s.sayTooLong()
		return
	}
	if err := order(text.Clean(l.text)); err != nil {
		s.say(text.Sentence(err))
	}
}
