package table

import (
	"strconv"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

const (
	// A window of at least sideChatFrom columns gives chat a column of its own.
	sideChatFrom  = 124
	sideChatWidth = 36
	widestTable   = 156
	// WidestSolo is the most columns that a game without chat is given.
	WidestSolo = 104
)

// A Pane is the room for the game itself.
type Pane struct {
	*draw.Pane
	Chat bool // it must also find a place for the chat
	lent int  // rows that an alert has taken for now
}

// Usual is the height to choose a layout by, so that an alert does not change it.
func (p Pane) Usual() int { return p.Height + p.lent }

func (t screen) Traits() shell.Traits {
	traits := shell.Traits{Title: t.Now.Offer().Name, Width: t.width(), Focus: t.chat.draft}
	switch {
	case t.Now.Watching():
		traits.Title = "Watching " + t.Now.Code
	case !t.Now.Solo():
		traits.Title = "Table " + t.Now.Code
	case t.title != "":
		traits.Title = t.Clip(t.title, min(t.Window.Width, traits.Width)-len("sshgames > "))
	}
	if t.typing() && !t.Chatting() {
		traits.Focus = t.Words
	}
	return traits
}

func (t *Table) width() int {
	switch {
	case t.daily != nil && !t.ShowsBoard:
		return t.Window.Width // a margin would be copied with the lines to paste
	case t.Window.Width < WidestSolo+2:
		return shell.UsualWidth
	case t.Now.Solo():
		return WidestSolo
	}
	return min(t.Window.Width-2, widestTable)
}

func (t screen) View(room *draw.Pane) {
	above := room.Footnote(t.alert())
	pane := Pane{above, !t.Now.Solo() && t.At.HasChat(), room.Height - above.Height}
	if !pane.Chat || room.Width < sideChatFrom {
		t.game(pane)
		return
	}
	left := room.Width - sideChatWidth
	t.game(Pane{above.Column(0, left-draw.Gutter), false, pane.lent})
	t.ChatPane(above.Column(left, sideChatWidth))
}

// alert is for the bottom lines: what needs the player's eye now.
func (t *Table) alert() (draw.Style, string) {
	switch err := t.At.Ended(); {
	case err != nil:
		return t.Bad, text.Sentence(err)
	case t.question != nil:
		return t.Accent + t.Reversed, t.question.text
	case t.problem != "":
		return t.Bad, t.problem
	case t.Remark != "":
		return t.Good, t.Remark
	case t.Chatting():
	case t.maySit():
		return t.Accent + t.Reversed, "A seat is free. Press enter to take it."
	case t.rematchAsked() != "":
		return t.Accent + t.Reversed, t.rematchAsked() + " Press r."
	}
	return t.Plain, ""
}

// rematchAsked tells a host who wants another game, and is otherwise empty.
func (t *Table) rematchAsked() string {
	var eager []string
	for _, s := range t.Now.Seats {
		if s.Eager && s.ID != t.Now.You && t.Now.You == t.Now.Host {
			eager = append(eager, s.Name)
		}
	}
	switch len(eager) {
	case 0:
		return ""
	case 1:
		return eager[0] + " wants a rematch."
	}
	return text.Few(eager) + " want a rematch."
}

func (t *Table) game(room Pane) {
	switch {
	case t.Now.Phase == round.Waiting:
		t.waiting(room.Less(t.ChatRows(room)), room.Gap())
		t.Talk(room)
	case t.Now.Phase == round.Playing || t.ShowsBoard:
		t.board.View(room)
	case t.daily != nil:
		t.dailyResult(room.Pane)
	case t.Contest != nil:
		t.contestResult(room.Pane)
	default:
		t.result(room.Less(t.ChatRows(room)), room.Gap())
		t.Talk(room)
	}
}

func (t *Table) waiting(room *draw.Pane, gap int) {
	v, privacy := &t.Now, "listed"
	if v.Private() {
		privacy = "private"
	}
	room.Skip(gap)
	room.Put(t.Accent, "Code: ", v.Code).Line(t.Faint, "  ", v.Kind.Name, ", ", privacy)
	room.Skip(gap)
	room.Line(t.Plain, "Friends join with:")
	room.Wrap(t.Strong, t.At.Invitation())
	room.Skip(gap)
	for i := range v.Kind.MaxSeats {
		room.Put(t.Plain, strconv.Itoa(i+1), "  ")
		if i < len(v.Seats) {
			room.Put(t.Plain, v.Seats[i].Name).Line(t.Faint, t.marks(&v.Seats[i], false))
		} else {
			room.Line(t.Faint, "free")
		}
	}
	switch {
	case len(v.Seats) < v.Kind.MinSeats:
		room.Line(t.Accent, "Waiting for another player.")
	case v.You != v.Host:
		room.Line(t.Accent, "Waiting for ", v.HostName(), " to start.")
	}
}

// marks is what there is to know about a seat beside its name.
func (t *Table) marks(s *round.Seat, unranked bool) (marks string) {
	if s.Bot == 0 && s.ID == t.Now.You {
		marks += " (you)"
	}
	if s.Wins > 0 && t.Now.Phase == round.Playing {
		marks += " (" + text.Count(s.Wins, "win") + ")"
	}
	switch {
	case s.Presence != engine.Here:
		marks += " (away)"
	case s.Bot == 0 && s.ID == t.Now.Host && t.Now.Phase == round.Waiting:
		marks += " (host)"
	case unranked:
		marks += " (unranked)"
	}
	return marks
}

// List draws players with their places and points.
func (t *Table) List(room *draw.Pane, standings []round.Standing) {
	const forOthers = len("* 1. 9999")
	for _, s := range standings {
		if t.Now.Phase == round.Over && s.Place == 1 {
			room.Put(t.Accent, t.Star)
		} else if t.Now.Phase == round.Playing && s.Index == t.Now.Turn {
			room.Put(t.Accent, t.Pointer)
		}
		room.To(2).Put(t.Plain, strconv.Itoa(s.Place), ". ", t.Clip(s.Name, room.Width-forOthers))
		if marks := t.marks(&t.Now.Players()[s.Index], s.Unranked); draw.Cells(s.Name)+len(marks) <= room.Width-forOthers {
			room.Put(t.Faint, marks)
		}
		room.Right(room.Width, t.Strong, strconv.Itoa(s.Points)).End()
	}
}

// WhoseTurn is the line that says who everybody is waiting for, and for how long.
// A long name gives way to the clock and to the words that follow it.
func (t *Table) WhoseTurn(then string, width int) string {
	who := t.Now.Awaited()
	switch v := &t.Now; {
	case v.Phase != round.Playing:
		return engine.GameOver
	case v.MyTurn():
		who = t.Accent.On("Your turn")
	case who == "":
		who = v.Seats[v.Turn].Name + " " + t.Doing
	}
	then = t.clock.view(t.Theme) + then
	return t.Clip(who, width-draw.Cells(then)) + then
}

// Progress words how far a game of so many rounds has got, and how many are watching it.
func (t *Table) Progress(current, rounds int) string {
	words := "Round " + strconv.Itoa(current) + " of " + strconv.Itoa(rounds)
	if n := t.Now.Spectators; n > 0 {
		words += ", " + strconv.Itoa(n) + " watching"
	}
	return words
}
