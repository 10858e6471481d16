package table

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
)

// keptChat is the most lines of chat that a tall window could show.
const keptChat = 32

// A chat is what has been said at a table, apart from its news, and what the player is typing.
type chat struct {
	lines []lobby.Line
	seen  int         // lines of the table's log
	draft *draw.Field // nil unless the player is typing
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

// update edits the draft, or sends it. A draft that is refused stays, and the error says why.
func (c *chat) update(msg tea.Msg, at *visit.Table) error {
	switch key := draw.KeyOf(msg); {
	case key == "esc", key == "enter" && c.draft.Value() == "":
		c.draft = nil
	case key == "enter":
		if err := at.Say(c.draft.Value()); err != nil {
			return err
		}
		c.draft = nil
	default:
		c.draft.Edit(msg)
	}
	return nil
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

// news draws the latest lines of the table's log that are not chat. The ending of a
// solvable game lists its tries, so there the news begins after the verdict.
func (t *Table) news(width, rows int) (lines []string) {
	verdict := ""
	if t.Now.Kind.Solvable && t.Now.Phase == round.Over {
		verdict = t.Now.Verdict().Line
	}
	for _, line := range slices.Backward(t.Now.Log) {
		if len(lines) >= rows || line == (lobby.Line{Text: verdict}) {
			break
		}
		if line.From == "" {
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
