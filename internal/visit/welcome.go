package visit

import (
	"slices"
	"strings"

	"sshgames/internal/text"
)

// Welcome is what a menu opens with: the operator's message, any open reports for a
// moderator, and the greeting. It reads the database.
func (v *Visit) Welcome() string {
	var parts []string
	if motd := v.visitor.Motd; motd != nil {
		parts = append(parts, *motd.Load())
	}
	if v.visitor.Moderator {
		if open, _ := v.visitor.Players.OpenReports(v.visitor.Ctx); open > 0 {
			parts = append(parts, `Moderator: "admin reports" has `+text.Count(open, "open report")+".")
		}
	}
	return strings.Join(slices.DeleteFunc(append(parts, v.Greeting()), func(s string) bool { return s == "" }), " ")
}
