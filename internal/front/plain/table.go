package plain

import (
	"errors"
	"fmt"
	"strings"

	"sshgames/engine/scorecard"
	"sshgames/engine/table"
	"sshgames/internal/arcade"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// A sitting is a stay at a table. Unlike the solo games, it must listen to the
// table and to the player at once.
type sitting struct {
	*session
	place    *lobby.Place
	view     *lobby.TableView
	heard    int    // lines of the table's log
	prompt   string // on the screen, waiting for its answer
	reviewed int    // the Moves of the last view that was described
	leaving  bool
}

func (s *session) table(route arcade.Route) error {
	place, err := s.visit.GoToTable(route)
	if err != nil {
		return errors.New(text.Sentence(err) + "\n" + s.offer(route, err))
	}
	t := &sitting{session: s, place: place, view: place.View(), reviewed: -1}
	t.heard = t.view.Said
	t.welcome()
	t.run()
	return nil
}

func (s *session) offer(route arcade.Route, err error) string {
	offer := `Open your own with "table".`
	if arcade.CanWatchInstead(err) {
		offer = `Look on with "watch ` + strings.ToUpper(route.Code) + `", or open your own with "table".`
	}
	for _, listing := range s.visit.Lobby.View().Tables {
		if listing.Open() {
			return offer + ` There is also a seat with "join ` + listing.Code + `".`
		}
	}
	return offer
}

func (t *sitting) welcome() {
	t.greet()
	if t.view.Privacy != lobby.Solo {
		t.say("Code: "+t.view.Code, "Friends join with: "+t.visit.Invitation(t.view.Code), "At the table: "+t.names()+".")
	}
	t.say(tableHelp(t.view)...)
}

func (t *sitting) names() string {
	var names []string
	for i := range t.view.Seats {
		names = append(names, t.view.Seats[i].Name)
	}
	return strings.Join(names, ", ")
}

func (t *sitting) run() {
	var queued *line // a move that came while a bot was playing, as piped input does
	for !t.leaving {
		t.catchUp()
		if err := t.place.Ended(); err != nil {
			t.tell(text.Sentence(err))
			return
		}
		lines := t.lines
		if queued != nil && t.view.Pace() != table.Bot {
			t.obey(*queued)
			queued = nil
			continue
		} else if queued != nil {
			lines = nil
		}
		if t.flush() != nil {
			return
		}
		select {
		case l, ok := <-lines:
			switch {
			case !ok:
				t.tell()
				return
			case t.place.View().Pace() == table.Bot && t.place.ID() != "" && !isUrgent(l.text):
				queued = &l
			default:
				t.obey(l)
			}
		case <-t.visit.Woken():
		case <-t.ctx.Done():
			t.tell()
			return
		}
	}
	t.visit.LeaveTable()
}

// tell says lines, after ending the line of a prompt that is still waiting.
func (t *sitting) tell(lines ...string) {
	if t.prompt != "" {
		t.say("")
		t.prompt = ""
	}
	t.say(lines...)
}

// catchUp says what has happened, and prompts if it is for the player to act.
func (t *sitting) catchUp() {
	t.view = t.place.View()
	for _, l := range t.view.Since(t.heard) {
		t.tell(l.String())
	}
	t.heard = t.view.Said
	if t.view.Moves != t.reviewed {
		t.reviewed = t.view.Moves
		t.describe()
	}
	if prompt := t.nextPrompt(); prompt != t.prompt {
		if t.tell(); prompt != "" {
			t.said.WriteString(prompt + " ")
		}
		t.prompt = prompt
	}
}

// describe adds what the news leaves out: the result, or the player's choices.
func (t *sitting) describe() {
	v, id := t.view, t.place.ID()
	if v.Phase == table.Over {
		t.tell(standings(v)...)
		t.tell(v.Review(id)...)
	}
	if !v.TurnOf(id) {
		return
	}
	card := &v.Seat(id).Card
	if card.Rolls() == 0 {
		t.tell(fmt.Sprintf("Round %d of %d: your turn.", v.Round, v.Game.Rounds()))
		return
	}
	var boxes []string
	for box := range scorecard.Boxes {
		if e, ok := card.Preview(box); ok {
			boxes = append(boxes, fmt.Sprintf("%v = %d", box, e.Points))
		}
	}
	t.tell(fmt.Sprintf("Roll %d of %d. Open boxes: %s.", card.Rolls(), scorecard.MaxRolls, strings.Join(boxes, ", ")))
}

func (t *sitting) nextPrompt() string {
	switch v, id := t.view, t.place.ID(); {
	case id == "" || t.place.Ended() != nil:
	case v.Phase == table.Over:
		return "Play again? (Y/N):"
	case v.Phase == table.Waiting && id == v.Host:
		return "Start the game?"
	case !v.TurnOf(id):
	case v.Seat(id).Card.Rolls() == 0:
		return "Roll?"
	case v.Seat(id).Card.Rolls() < scorecard.MaxRolls:
		return "Keep or score?"
	default:
		return "Which box?"
	}
	return ""
}

func standings(v *lobby.TableView) (lines []string) {
	for _, s := range v.Standings() {
		lines = append(lines, fmt.Sprintf("%d. %s: %s", s.Place, s.Name, text.Count(s.Score(), "point")))
	}
	return lines
}
