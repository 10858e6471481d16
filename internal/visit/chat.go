package visit

import (
	"errors"
	"slices"

	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// ReportLine tells the moderators of a line of chat from one of the table's views.
func (t *Table) ReportLine(l lobby.Line) error {
	return t.visit.visitor.Report(players.Report{Kind: "message", Text: l.Text, AuthorID: l.FromID})
}

// ReportChat tells the moderators of the latest line from a player, or with no name from
// anybody else, and returns who said it.
func (t *Table) ReportChat(name string) (string, error) {
	view := t.View()
	for _, l := range slices.Backward(view.Log) {
		if l.From != "" && l.FromID != t.visit.Player().ID && (name == "" || text.Same(l.From, name)) {
			return l.From, t.ReportLine(l)
		}
	}
	return "", errors.New("there is no such chat to report")
}
