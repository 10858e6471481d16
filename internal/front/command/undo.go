package command

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/visit/moderation"
	"sshgames/kb"
)

func undo(c *call) error {
	suspect, err := c.suspect(time.Now())
	if err != nil {
		return err
	}
	if !c.has("--yes") {
		return previewUndo(c, suspect)
	}
	u, note, err := c.moderator.Undo(suspect)
	if err == nil {
		err = c.print(undoingLines(u, suspect)...)
	}
	return c.done(note, err)
}

func previewUndo(c *call, suspect moderation.Suspect) error {
	u, err := c.moderator.PreviewUndo(suspect)
	if err != nil {
		return err
	}
	lines := undoingLines(u, suspect)
	if address, ok := c.moderator.GuestAddress(suspect.Who); ok {
		lines = append(lines, fmt.Sprintf("A guest has a new name on each visit. For all from this one's address: admin undo %v", address))
	}
	return c.print(append(lines, "Nothing has changed. To go ahead, add --yes.")...)
}

func undoingLines(u kb.Undoing, suspect moderation.Suspect) []string {
	lines := []string{fmt.Sprintf("%s by %v.", text.Count(u.Lessons, "lesson"), suspect)}
	note := func(format string, texts []string) {
		for _, t := range texts {
			lines = append(lines, fmt.Sprintf(format, t))
		}
	}
	note("  goes: %q", u.Animals)
	note("  stays, since others taught about it too: %q", u.Shared)
	note("  stays, since others' lessons need it (reword it if you must): %q", u.Needed)
	if u.Games > 0 {
		lines = append(lines, "The answers and counts of "+text.Count(u.Games, "game")+" go too.")
	}
	if u.Wishes > 0 {
		lines = append(lines, "Their asking for "+text.Count(u.Wishes, "riddle question")+" is withdrawn.")
	}
	return lines
}

func (c *call) suspect(now time.Time) (s moderation.Suspect, err error) {
	if c.has("--since") {
		if s.Since, _, err = parseMoment(c.options["--since"], now); err != nil {
			return s, err
		}
	}
	if c.has("--until") {
		if _, s.Until, err = parseMoment(c.options["--until"], now); err != nil {
			return s, err
		}
	}
	// An empty name must not come to mean everybody.
	if s.Who = c.rest(); s == (moderation.Suspect{}) || s.Who == "" && len(c.args) > 0 {
		return s, errUsage
	}
	return s, nil
}

const day = 24 * time.Hour

// parseMoment returns the first and last second of the day, minute or second that s
// names. A duration names the second so long ago. A time without a zone is in UTC.
func parseMoment(s string, now time.Time) (first, last time.Time, err error) {
	if ago, ok := parseAge(s); ok {
		return now.Add(-ago), now.Add(-ago), nil
	}
	for layout, length := range map[string]time.Duration{
		time.RFC3339: time.Second, "2006-01-02T15:04:05": time.Second, "2006-01-02T15:04": time.Minute, time.DateOnly: day,
	} {
		if first, err := time.Parse(layout, strings.Replace(s, " ", "T", 1)); err == nil && !first.IsZero() {
			return first, first.Add(length - time.Second), nil
		}
	}
	return first, last, fmt.Errorf("%.40q is not a time such as 90m, 2h, 3d or 2026-01-02 15:04", s)
}

func parseAge(s string) (time.Duration, bool) {
	if count, inDays := strings.CutSuffix(s, "d"); inDays {
		days, err := strconv.ParseUint(count, 10, 16)
		return time.Duration(days) * day, err == nil
	}
	age, err := time.ParseDuration(s)
	return age, err == nil && age >= 0
}
