package plain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// A Game is how one game is played in line mode.
type Game struct {
	// Pastime is for a game that is one, and AtTable for a game that has tables.
	Pastime func(*Session)
	AtTable func(*Stay) Dialogue

	Again  string // the prompt after a game at a table
	TimeUp string // what happens when a player's time runs out
}

// A Dialogue is what is particular to one game in a [Stay].
type Dialogue interface {
	// Help lists the game's own orders, and Welcome says how it stands when the player sits down.
	Help() []string
	Welcome()
	// Describe adds what the news of the latest move leaves out, such as the ending.
	Describe()
	// Prompt asks the player whose turn it is for a move.
	Prompt() string
	// Order carries out a line that is none of the table's own orders.
	Order(verb, rest string) error
	// Leave is called before the player gives up a game that they have to themselves.
	Leave()
}

// A Stay is a player's time at a table. It listens to the table and to the player at
// once, so news may arrive while a prompt is waiting.
type Stay struct {
	*Session
	Table *visit.Table
	View  lobby.TableView

	game      Game
	dialogue  Dialogue
	heard     int       // lines of the table's log
	described int       // the Moves of the last view that was described
	prompt    string    // on the screen, waiting for its answer
	warned    time.Time // the deadline that the player was last warned of
	leaving   bool
}

// ShowTable returns when the player has left, or their input has ended.
func (s *Session) ShowTable(at *visit.Table) error {
	view := at.View()
	t := &Stay{Session: s, Table: at, View: view, game: s.games[view.Kind], heard: view.Said, described: -1}
	t.dialogue = t.game.AtTable(t)
	t.welcome()
	t.run()
	return nil
}

func (t *Stay) welcome() {
	t.Greet()
	v := &t.View
	if !v.Solo() {
		t.Say("Code: "+v.Code, "Friends join with: "+t.Table.Invitation())
	}
	if heading := t.Table.Heading(); heading != "" {
		t.Say(heading + ". You have one attempt.")
	}
	if !v.Solo() || len(v.Seats) > 1 {
		t.sayPlayers()
	}
	if v.Phase == round.Over {
		t.Say(v.Verdict().Line)
	}
	if v.Phase != round.Over || !v.Solo() {
		t.help()
	}
	if v.Phase == round.Playing {
		t.dialogue.Welcome()
	}
}

func (t *Stay) run() {
	var queued *line // a move that came while a bot was playing, as piped input does
	for t.catchUp() {
		lines := t.lines
		if queued != nil && !t.View.BotIsPlaying {
			t.obey(*queued)
			queued = nil
			continue
		} else if queued != nil {
			lines = nil
		}
		switch l, heard := t.await(lines, t.Visit.Woken(), t.warning()); heard {
		case entered:
			if t.mustWait(l) {
				queued = &l
			} else {
				t.obey(l)
			}
		case woken:
		case alarmed:
			t.warn()
		case ended:
			t.Tell()
			return
		}
	}
	t.Visit.LeaveTable()
}

// mustWait reports whether a line is to be kept until the bots have played.
func (t *Stay) mustWait(l line) bool {
	now := t.Table.View()
	verb, _ := splitOrder(l.text)
	return now.BotIsPlaying && !now.Watching() && !slices.Contains([]string{"say", "chat", "quit", "leave", "help", "scores", "card"}, verb)
}

// catchUp says what has happened, prompts if it is for the player to act, and reports
// whether they are still at the table.
func (t *Stay) catchUp() bool {
	t.View = t.Table.View()
	for _, l := range t.View.Since(t.heard) {
		t.Tell(l.String())
	}
	t.heard = t.View.Said
	if err := t.Table.Ended(); err != nil {
		t.Tell(text.Sentence(err))
		return false
	}
	if t.leaving {
		return false
	}
	if t.View.Moves != t.described && t.View.Game != nil {
		t.described = t.View.Moves
		t.describe()
	}
	if prompt := t.nextPrompt(); prompt != t.prompt {
		if t.Tell(); prompt != "" {
			t.said.WriteString(prompt + " ")
		}
		t.prompt = prompt
	}
	return true
}

func (t *Stay) describe() {
	v := &t.View
	if v.Phase == round.Over && (!v.Solo() || !v.Kind.Solvable) {
		t.Tell()
		t.sayScores()
	}
	if awaited := v.Awaited(); awaited != "" {
		t.Tell(awaited + ".")
	}
	t.dialogue.Describe()
	if change, rated := v.Ratings[v.You]; rated {
		t.Tell(fmt.Sprintf("Your rating: %.0f (%+.0f).", change.To, change.By))
	}
	if contest := t.Table.Contest(); contest != nil && v.Phase == round.Over {
		t.Tell(slices.Concat(contest.Recount(v.Game), contest.Summary, []string{"Playing again is a rematch."})...)
	}
	if e := t.Table.DailyEnding(true); e != nil && v.Phase == round.Over {
		t.Tell(e.Standing)
		t.Say(e.Histogram...)
		t.Say(e.Next+" Playing again now starts an ordinary one.", "To paste to friends:", "")
		t.Say(append(e.Share, "")...)
	}
}

func (t *Stay) nextPrompt() string {
	switch v := &t.View; {
	case v.MyTurn():
		return t.dialogue.Prompt()
	case !v.MayStart():
		return ""
	case v.Phase == round.Over:
		return t.game.Again
	}
	return "Start the game?"
}

// Tell says lines, after ending the line of a prompt that is still waiting.
func (t *Stay) Tell(lines ...string) {
	if t.prompt != "" {
		t.Say("")
		t.prompt = ""
	}
	t.Say(lines...)
}

func (t *Stay) sayPlayers() {
	names := make([]string, len(t.View.Seats))
	for i, s := range t.View.Seats {
		if names[i] = s.Name; s.Wins > 0 {
			names[i] += " (" + text.Count(s.Wins, "win") + ")"
		}
	}
	t.Say("At the table: " + strings.Join(names, ", ") + ".")
}

func (t *Stay) sayScores() {
	if t.View.Kind.Solvable || t.View.Game == nil {
		t.sayPlayers()
		return
	}
	for _, s := range t.View.Standings() {
		t.Say(fmt.Sprintf("%d. %s: %s", s.Place, s.Name, text.Count(s.Points, t.View.Kind.Unit)))
	}
}

// longestNotice is how long before their time runs out a player is warned. A short
// clock warns when a third of it is left.
const longestNotice = 10 * time.Second

// warning yields a value when it is time to warn the player of the clock. It is nil,
// and so never does, unless a clock is running for them of which they have not been warned.
func (t *Stay) warning() <-chan time.Time {
	v := &t.View
	if !v.MyTurn() || v.Deadline.IsZero() || v.Deadline.Equal(t.warned) {
		return nil
	}
	return time.After(time.Until(v.Deadline) - min(longestNotice, v.TurnTime/3))
}

func (t *Stay) warn() {
	t.warned = t.View.Deadline
	if left := time.Until(t.warned).Round(time.Second); left > 0 {
		t.Tell(text.Count(int(left.Seconds()), "second") + " left, and then " + t.game.TimeUp + ".")
	}
}
