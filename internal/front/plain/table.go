package plain

import (
	"errors"
	"fmt"
	"strings"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// A tableDialogue is a stay at a dice game, alone or at a table.
type tableDialogue struct {
	stay
	table     *visit.DiceTable
	view      visit.DiceView
	cautioned bool // the last order was a hint, which was answered with its price
	upper     int  // the player's upper section, as it was last told
}

func (s *session) ShowDiceTable(at *visit.DiceTable) error {
	view := at.View()
	t := &tableDialogue{stay: s.stayAt(&at.Table, &view.TableView), table: at, view: view}
	t.welcome()
	t.run()
	return nil
}

// ShowRefusal returns the reason, with an offer of something else to do.
func (s *session) ShowRefusal(r visit.Refusal) error {
	if r.Final {
		return errors.New(r.Reason)
	}
	offer := `Open your own with "table".`
	if r.Instead != nil {
		offer = `Look on with "watch ` + r.Instead.Code + `", or open your own with "table".`
	}
	for _, listing := range s.visit.Lobby().Tables {
		if listing.Open() {
			offer += ` There is also a seat with "join ` + listing.Code + `".`
			break
		}
	}
	return errors.New(r.Reason + "\n" + offer)
}

func (t *tableDialogue) welcome() {
	t.greet()
	if !t.view.Solo() {
		t.sayCode(&t.view.TableView)
		t.sayPlayers()
	}
	if t.view.Day != "" {
		t.say(t.view.Title() + ", " + t.view.Day + ": the same dice for everybody, one attempt, and no hints.")
	}
	if t.view.Solo() && len(t.view.Seats) > 1 {
		t.sayPlayers()
	}
	if t.view.Day == "" || t.view.Phase != table.Over {
		t.say(tableHelp(&t.view)...)
	}
	if resumed := t.view.Resumed(); resumed != "" {
		t.say(resumed)
	}
	if card := t.view.CardInPlay(); t.view.MyTurn() && card.Rolls() > 0 {
		t.say(fmt.Sprintf("Round %d of %d. Your dice are %v.", t.view.Round, t.view.Game.Rounds(), card.Dice()))
	}
}

func (t *tableDialogue) sayPlayers() {
	var names []string
	for i := range t.view.Seats {
		names = append(names, t.view.Seats[i].Name)
	}
	t.sayNames(names)
}

func (t *tableDialogue) run() {
	var queued *line // a move that came while a bot was playing, as piped input does
	for !t.leaving {
		t.catchUp()
		if t.tellIfEnded() {
			return
		}
		lines := t.lines
		if queued != nil && !t.view.BotIsPlaying() {
			t.obey(*queued)
			queued = nil
			continue
		} else if queued != nil {
			lines = nil
		}
		switch l, heard := t.await(lines, t.visit.Woken(), t.warning(t.view.MyTurn(), t.view.Deadline, t.view.TurnTime)); heard {
		case entered:
			if t.mustWait(l) {
				queued = &l
			} else {
				t.obey(l)
			}
		case woken:
		case alarmed:
			t.warn(t.view.Deadline, "the timer plays for you")
		case ended:
			t.tell()
			return
		}
	}
	t.visit.LeaveTable()
}

// mustWait reports whether a line is to be kept until the bots have played.
func (t *tableDialogue) mustWait(l line) bool {
	now := t.table.View()
	return now.BotIsPlaying() && !now.Watching() && !isUrgent(l.text)
}

// catchUp says what has happened, and prompts if it is for the player to act.
func (t *tableDialogue) catchUp() {
	t.view = t.table.View()
	t.tellNews(&t.view.TableView)
	t.describeOnce(t.view.Moves, t.describe)
	t.showPrompt(t.nextPrompt())
}

// describe adds what the news leaves out: the result, or the player's choices.
func (t *tableDialogue) describe() {
	v := &t.view
	if v.Phase == table.Over {
		t.tell(standings(v)...)
		t.tell(v.Review(v.You)...)
		t.describeEnding()
	}
	t.describeBonus()
	if awaited := v.Awaited(); awaited != "" {
		t.tell(awaited + ".")
	}
	if !v.MyTurn() {
		return
	}
	card := v.CardInPlay()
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

var prompts = map[visit.Task]string{
	visit.StartGame:   "Start the game?",
	visit.AskRematch:  dice.PlayAgain,
	visit.Roll:        "Roll?",
	visit.KeepOrScore: "Keep or score?",
	visit.ChooseBox:   "Which box?",
}

func (t *tableDialogue) nextPrompt() string {
	if t.table.Ended() != nil {
		return ""
	}
	return prompts[t.view.Task()]
}

func standings(v *visit.DiceView) (lines []string) {
	for _, s := range v.Standings() {
		lines = append(lines, fmt.Sprintf("%d. %s: %s", s.Place, s.Name, text.Count(s.Score(), "point")))
	}
	return lines
}
