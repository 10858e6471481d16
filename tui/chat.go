package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// keptChat is the most lines of chat that a tall window could show.
const keptChat = 32

// A chat is what has been said at a table, apart from its news, and what the player is typing.
type chat struct {
	lines []visit.Line
	seen  int    // lines of the table's log
	draft *field // nil unless the player is typing
}

// follow takes in what has been said since the last view.
func (c *chat) follow(v *visit.TableView) {
	for _, line := range v.Since(c.seen) {
		if line.From != "" {
			c.lines = append(last(c.lines, keptChat-1), line)
		}
	}
	c.seen = v.Said
}

func (c *chat) open() { c.draft = newField(text.MaxChat) }

// typing reports whether keys belong to update.
func (c *chat) typing() bool { return c.draft != nil }

// keys are those that work while typing.
func (c *chat) keys() []binding { return []binding{{"enter", "send"}, {"esc", "cancel"}} }

// update edits the draft, or sends it. A draft that is refused stays, and the error says why.
func (c *chat) update(msg tea.Msg, at *visit.Table) error {
	switch key := keyOf(msg); {
	case key == "esc", key == "enter" && c.draft.value() == "":
		c.draft = nil
	case key == "enter":
		if err := at.Say(c.draft.value()); err != nil {
			return err
		}
		c.draft = nil
	default:
		c.draft.update(msg)
	}
	return nil
}

// view draws the latest chat and any draft, in no more than the room. Chat that wraps
// is indented, so that no part of it can pass for news. If the latest message is too
// long for the room, its beginning is shown, with who said it.
func (c *chat) view(t *theme, room size) []string {
	var lines []string
	if c.typing() {
		lines = c.draft.view(t, room.width, min(room.height, 2))
	}
	for i, said := range slices.Backward(c.lines) {
		free := room.height - len(lines)
		if free <= 0 {
			break
		}
		parts := t.wrap(said.String(), room.width-2, t.plain)
		for j := 1; j < len(parts); j++ {
			parts[j] = "  " + parts[j]
		}
		if len(parts) > free {
			if i < len(c.lines)-1 {
				break
			}
			parts = parts[:free]
			parts[free-1] = t.clip(parts[free-1]+t.ellipsis, room.width)
		}
		lines = append(parts, lines...)
	}
	return lines
}

// pane is view under a heading, which invites chat while there is none.
func (c *chat) pane(t *theme, room size) []string {
	if room.height < 3 {
		return c.view(t, room)
	}
	lines := c.view(t, size{room.width, room.height - 1})
	if len(lines) == 0 {
		lines = t.linesOf(t.faint.on("Press t to say something."))
	}
	return append(t.linesOf(t.heading("Chat", room.width)), lines...)
}

// news draws the latest lines of a table's log that are not chat, in no more than the room.
func (t *theme) news(v *visit.TableView, room size) []string {
	lines := t.stack()
	for _, line := range slices.Backward(v.Log) {
		if len(lines) >= room.height {
			break
		}
		if line.From == "" {
			lines = append(lines, t.faint.on(t.clip(line.Text, room.width)))
		}
	}
	slices.Reverse(lines)
	return lines
}
