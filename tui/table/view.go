package table

import (
	"slices"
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
	draw.Size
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
	if t.typing() && !t.chat.typing() {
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

func (t screen) View(room draw.Size) []string {
	alert := t.alert(room.Width)
	pane := Pane{room.Less(len(alert)), !t.Now.Solo() && t.At.HasChat(), len(alert)}
	var lines []string
	if left := room.Width - sideChatWidth; pane.Chat && room.Width >= sideChatFrom {
		pane.Width, pane.Chat = left-draw.Gutter, false
		lines = draw.Beside(t.game(pane), left, t.ChatPane(draw.Size{Width: sideChatWidth, Height: pane.Height}))
	} else {
		lines = t.game(pane)
	}
	if len(alert) == 0 {
		return lines
	}
	return append(draw.Fill(lines, pane.Height), alert...)
}

// alert is the bottom lines, which are for what needs the player's eye now.
func (t *Table) alert(width int) []string {
	switch err := t.At.Ended(); {
	case err != nil:
		return t.Bad.Wrap(text.Sentence(err), width)
	case t.question != nil:
		return t.call(t.question.text, width)
	case t.problem != "":
		return t.Bad.Wrap(t.problem, width)
	case t.remark != "":
		return t.Good.Wrap(t.remark, width)
	case t.chat.typing():
	case t.maySit():
		return t.call("A seat is free. Press enter to take it.", width)
	case t.rematchAsked() != "":
		return t.call(t.rematchAsked()+" Press r.", width)
	}
	return nil
}

// call draws words that wait for the player's answer.
func (t *Table) call(words string, width int) []string {
	return (t.Accent + t.Reversed).Wrap(words, width)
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

func (t *Table) game(room Pane) []string {
	switch {
	case t.Now.Phase == round.Waiting:
		return t.WithTalk(t.waiting(room.Size), room)
	case t.Now.Phase == round.Playing || t.ShowsBoard:
		return t.board.View(room)
	case t.daily != nil:
		return t.dailyResult(room.Size)
	case t.Contest != nil:
		return t.contestResult(room.Size)
	}
	return t.WithTalk(t.result(room), room)
}

func (t *Table) waiting(room draw.Size) []string {
	v, privacy := &t.Now, "listed"
	if v.Private() {
		privacy = "private"
	}
	lines := slices.Concat(room.Gap(),
		[]string{t.Accent.On("Code: "+v.Code) + t.Faint.On("  "+v.Kind.Name+", "+privacy)}, room.Gap(),
		[]string{"Friends join with:"}, t.Strong.Wrap(t.At.Invitation(), room.Width), room.Gap())
	for i := range v.Kind.MaxSeats {
		seat := t.Faint.On("free")
		if i < len(v.Seats) {
			seat = v.Seats[i].Name + t.Faint.On(t.marks(&v.Seats[i], false))
		}
		lines = append(lines, t.Clip(strconv.Itoa(i+1)+"  "+seat, room.Width))
	}
	switch {
	case len(v.Seats) < v.Kind.MinSeats:
		lines = append(lines, t.Accent.On("Waiting for another player."))
	case v.You != v.Host:
		lines = append(lines, t.Accent.On(t.Clip("Waiting for "+v.HostName()+" to start.", room.Width)))
	}
	return lines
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

// Standings lists the players by their points.
func (t *Table) Standings(width int) (lines []string) {
	for _, s := range t.Now.Standings() {
		mark := " "
		if t.Now.Phase == round.Over && s.Place == 1 {
			mark = t.Accent.On(t.Star)
		} else if t.Now.Phase == round.Playing && s.Index == t.Now.Turn {
			mark = t.Accent.On(t.Pointer)
		}
		name := s.Name + t.Faint.On(t.marks(&t.Now.Players()[s.Index], s.Unranked))
		if draw.Cells(name) > width-9 {
			name = t.Clip(s.Name, width-9)
		}
		score := strconv.Itoa(s.Points)
		lines = append(lines, mark+" "+strconv.Itoa(s.Place)+". "+draw.PadRight(name, width-5-len(score))+t.Strong.On(score))
	}
	return lines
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
