package table

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// keptChat is the most lines of chat that a tall window could show.
const keptChat = 32

// A chat is what has been said at a table, apart from its news, and what the player is typing.
type chat struct {
	lines  []lobby.Line
	seen   int         // lines of the table's log
	draft  *draw.Field // nil unless the player is typing
	picked lobby.Line  // somebody else's, to report or block; it stands in place of the chat
}

// follow takes in what has been said since the last view.
func (c *chat) follow(v *lobby.TableView) {
	for _, line := range v.Since(c.seen) {
		if line.From != "" {
			c.lines = append(draw.Last(c.lines, keptChat-1), line)
		}
	}
	c.seen = v.Said
}

func (c *chat) open() { c.draft = draw.NewField(text.MaxChat) }

func (c *chat) typing() bool { return c.draft != nil }

// pick moves up or down through what the others have said, and then back to the draft.
func (c *chat) pick(key, me string) {
	others := []lobby.Line{{}}
	for _, line := range c.lines {
		if line.FromID != me && !slices.Contains(others, line) {
			others = append(others, line)
		}
	}
	row := draw.Cursor(max(slices.Index(others, c.picked), 0))
	row.Move(key, len(others))
	c.picked = others[row]
}

func (t *Table) chatKeys() shell.Keys {
	switch me := t.Visit.Player().ID; {
	case t.chat.picked.From != "":
		return shell.Keys{{"!", "report"}, {"b", "block"}, {"up", "earlier"}, {"esc", "back"}}
	case slices.ContainsFunc(t.chat.lines, func(l lobby.Line) bool { return l.FromID != me }):
		return shell.Keys{{"enter", "send"}, {"up", "report/block"}, {"esc", "cancel"}}
	}
	return shell.Keys{{"enter", "send"}, {"esc", "cancel"}}
}

// talk edits the draft, or sends it. A draft that is refused stays.
func (t *Table) talk(key string, msg tea.Msg) {
	switch c := &t.chat; {
	case key == "up", key == "down":
		c.pick(key, t.Visit.Player().ID)
	case c.picked.From != "":
		t.object(key, c.picked)
	case key == "esc", key == "enter" && (c.draft.Value() == "" || t.Try(t.At.Say(c.draft.Value()))):
		c.draft = nil
	case key != "enter":
		c.draft.Edit(msg)
	}
}

// object reports the line that is picked, or blocks its author.
func (t *Table) object(key string, line lobby.Line) {
	switch key {
	case "esc":
		t.chat.picked = lobby.Line{}
	case "!":
		if t.Try(t.At.ReportLine(line)) {
			t.Remark("Reported to the moderators.")
		}
	case "b":
		if seat := t.Now.Seat(line.FromID); seat != nil {
			line.From = seat.Name // which may have changed since
		}
		if name, err := t.Visit.Block(line.From, true); t.Try(err) {
			t.chat.lines = slices.DeleteFunc(t.chat.lines, func(l lobby.Line) bool { return l.FromID == line.FromID })
			t.chat.draft, t.chat.picked = nil, lobby.Line{}
			t.Remark("You have blocked " + name + ".")
		}
	}
}

// Chatting reports whether the player is typing a line of chat.
func (t *Table) Chatting() bool { return t.chat.typing() }

// ChatPane draws the chat in no more than the room, under a heading if there are rows for one.
func (t *Table) ChatPane(room draw.Size) []string {
	if room.Height < 3 {
		return t.chatLines(room)
	}
	lines := t.chatLines(room.Less(1))
	if len(lines) == 0 {
		key := "t"
		if t.typing() {
			key = "tab"
		}
		lines = []string{t.Faint.On(t.Clip("Press "+key+" to chat.", room.Width))}
	}
	return append([]string{t.Heading("Chat", room.Width)}, lines...)
}

// chatLines draws the latest chat and any draft. Chat that wraps is indented, so that no
// part of it can pass for news. If the latest message is too long for the room, its
// beginning is shown, with who said it.
func (t *Table) chatLines(room draw.Size) (lines []string) {
	if t.chat.picked.From != "" {
		return draw.First(t.Reversed.Wrap(t.chat.picked.String(), room.Width), room.Height)
	}
	if t.chat.typing() {
		lines = t.chat.draft.View(t.Theme, room.Width, min(room.Height, 2))
	}
	for i, said := range slices.Backward(t.chat.lines) {
		free := room.Height - len(lines)
		if free <= 0 {
			break
		}
		parts := t.Plain.Wrap(said.String(), room.Width-2)
		for j := 1; j < len(parts); j++ {
			parts[j] = "  " + parts[j]
		}
		if len(parts) > free {
			if i < len(t.chat.lines)-1 {
				break
			}
			parts = parts[:free]
			parts[free-1] = t.Clip(parts[free-1]+t.Ellipsis, room.Width)
		}
		lines = append(parts, lines...)
	}
	return lines
}

// news draws the latest lines of the table's log that are not chat. An ending tells
// the game itself, so there the news begins after the verdict.
func (t *Table) news(width, rows int) (lines []string) {
	verdict, asked := "", ""
	if t.Now.Phase == round.Over {
		verdict, asked = t.Now.Verdict().Line, t.rematchAsked()
	}
	for _, line := range slices.Backward(t.Now.Log) {
		if len(lines) >= rows || line == (lobby.Line{Text: verdict}) {
			break
		}
		if line.From == "" && line.Text != asked {
			lines = append(lines, t.Faint.On(t.Clip(line.Text, width)))
		}
	}
	slices.Reverse(lines)
	return lines
}

// ChatRows is the least that a pane must spare for the chat.
func (t *Table) ChatRows(room Pane) int {
	if room.Chat && (t.chat.typing() || len(t.chat.lines) > 0) {
		return 1
	}
	return 0
}

// WithTalk fills the room under lines with the latest news, and under that the chat.
// Neither pushes the other out of its rows.
func (t *Table) WithTalk(lines []string, room Pane) []string {
	const mostNews, roomy, leastTalk = 12, 6, 2
	lines = draw.First(lines, room.Height-t.ChatRows(room))
	if room.Gap() != nil && room.lent == 0 && room.Height-len(lines) > leastTalk {
		room.Height-- // for a gap above the keys, which an alert may take
	}
	if room.Height-len(lines) >= roomy {
		lines = append(lines, "")
	}
	free := room.Height - len(lines)
	if !room.Chat || free < roomy-1 && t.ChatRows(room) == 0 {
		return append(lines, t.news(room.Width, min(free, mostNews))...)
	}
	newsRows := min(free*2/5, mostNews)
	lines = append(lines, draw.Fill(t.news(room.Width, newsRows), newsRows)...)
	return append(lines, t.ChatPane(room.Less(len(lines)))...)
}
