package table

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/live/lobby"
	"sshgames/internal/transport/terminal"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// These are the most lines of chat and of news that a tall window shows.
const keptChat, mostNews = 32, 12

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
			t.Remark = "Reported to the moderators."
		}
	case "b":
		if seat := t.Now.Seat(line.FromID); seat != nil {
			line.From = seat.Name // which may have changed since
		}
		if name, err := t.Visit.Block(line.From, true); t.Try(err) {
			t.chat.lines = slices.DeleteFunc(t.chat.lines, func(l lobby.Line) bool { return l.FromID == line.FromID })
			t.chat.draft, t.chat.picked = nil, lobby.Line{}
			t.Remark = "You have blocked " + name + "."
		}
	}
}

// Chatting reports whether the player is typing a line of chat.
func (t *Table) Chatting() bool { return t.chat.draft != nil }

// ChatPane draws the chat, under a heading if there are rows for one.
func (t *Table) ChatPane(room *draw.Pane) {
	if room.Height >= 3 {
		room.Heading("Chat")
	}
	switch c := &t.chat; {
	case c.picked.From != "":
		room.Wrap(t.Reversed, c.picked.String())
	case c.draft != nil:
		trial := room.Trial()
		trial.Field(c.draft, 2)
		c.draw(room.Less(trial.Row))
		room.Field(c.draft, trial.Row)
	case len(c.lines) > 0 || room.Height < 3:
		c.draw(room)
	case t.typing():
		room.Line(t.Faint, "Press tab to chat.")
	default:
		room.Line(t.Faint, "Press t to chat.")
	}
}

// draw shows the latest messages that fit. What wraps is indented, so that no part of it can
// pass for news. If the latest is too long for the room, its beginning is shown, with who said it.
func (c *chat) draw(room *draw.Pane) {
	lines := make([]string, 0, shell.MostRows)
	for _, said := range slices.Backward(c.lines) {
		parts := terminal.Wrap(said.String(), room.Width-2)
		if len(lines) > 0 && len(lines)+len(parts) > room.Free() {
			break
		}
		for i := 1; i < len(parts); i++ {
			parts[i] = "  " + parts[i]
		}
		lines = slices.Insert(lines, 0, parts...)
	}
	room.Excerpt(room.Plain, lines)
}

// news draws the latest lines of the table's log that are not chat. An ending tells
// the game itself, so there the news begins after the verdict.
func (t *Table) news(room *draw.Pane) {
	lines, asked := make([]string, 0, mostNews), t.rematchAsked()
	for _, line := range slices.Backward(t.Now.Log) {
		if len(lines) >= room.Height || line == (lobby.Line{Text: t.verdict}) {
			break
		}
		if line.From == "" && line.Text != asked {
			lines = append(lines, line.Text)
		}
	}
	slices.Reverse(lines)
	room.Lines(t.Faint, lines...)
}

// ChatRows is the least that a pane must spare for the chat.
func (t *Table) ChatRows(room Pane) int {
	if room.Chat && (t.Chatting() || len(t.chat.lines) > 0) {
		return 1
	}
	return 0
}

// Talk fills the rest of the room with the latest news, and under that the chat.
// Neither pushes the other out of its rows.
func (t *Table) Talk(room Pane) {
	const roomy, leastTalk = 6, 2
	free := room.Free()
	if room.lent == 0 && free > leastTalk {
		free -= room.Gap() // above the keys, where an alert may take it
	}
	if free >= roomy {
		room.Skip(1)
		free--
	}
	if !room.Chat || free < roomy-1 && t.ChatRows(room) == 0 {
		t.news(room.Take(min(free, mostNews)))
		return
	}
	news := room.Take(min(free*2/5, mostNews))
	room.Skip(news.Height)
	t.news(news)
	t.ChatPane(room.Take(free - news.Height))
}
