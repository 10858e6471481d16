package visit

import (
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
)

// ReportLine tells the moderators of a line of chat from one of the table's views.
func (t *Table) ReportLine(l lobby.Line) error {
	return t.visit.visitor.Report(players.Report{Kind: "message", Text: l.Text, AuthorID: l.FromID})
}
