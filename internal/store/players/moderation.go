package players

import (
	"context"
	"net/netip"
	"time"

	"sshgames/internal/store/sqlitedb"
)

// These bound the open reports and the moderators' log. The oldest go first.
const maxReports, maxActions = 10_000, 100_000

// A Report is a player's complaint about a text.
type Report struct {
	ID       int64     `json:"id"`
	At       time.Time `json:"at"`
	Reporter string    `json:"reporter"`
	Kind     string    `json:"kind"` // question, animal, answer or message
	Text     string    `json:"text"`
	Author   string    `json:"author,omitempty"` // of a message
	AuthorID string    `json:"-"`
}

// AddReport stores a report, unless that player has made it before. It keeps their ID
// and not r.Reporter, so that the report follows a change of name.
func (s *Store) AddReport(ctx context.Context, reporterID string, r Report) error {
	return s.update(ctx, func(t *tx) {
		t.do(`INSERT OR IGNORE INTO reports (at, reporter_id, kind, text, author_id) VALUES (?, ?, ?, ?, ?)`,
			r.At.Unix(), reporterID, r.Kind, r.Text, r.AuthorID)
		keepNewest(t, "reports", maxReports)
	})
}

func keepNewest(t *tx, table string, most int) {
	t.do(`DELETE FROM `+table+` WHERE id <= (SELECT id FROM `+table+` ORDER BY id DESC LIMIT 1 OFFSET ?)`, most)
}

// Reports returns open reports, the newest first.
func (s *Store) Reports(ctx context.Context, limit int) ([]Report, error) {
	return sqlitedb.Select(ctx, s.db, func(r *Report) []any {
		return []any{&r.ID, sqlitedb.UnixTime(&r.At), &r.Reporter, &r.Kind, &r.Text, &r.Author}
	},
		`SELECT r.id, at, coalesce(p.name, iif(reporter_id GLOB ?1, reporter_id, ?2)), kind, text,
			coalesce(a.name, iif(author_id GLOB ?1 OR author_id = '', author_id, ?2))
		FROM reports r LEFT JOIN players p ON p.id = reporter_id LEFT JOIN players a ON a.id = author_id ORDER BY r.id DESC LIMIT ?3`, guestPrefix+"*", FormerPlayer, limit)
}

// OpenReports counts them.
func (s *Store) OpenReports(ctx context.Context) (int, error) {
	return lookUp[int](ctx, s, `SELECT count(*) FROM reports`)
}

// Dismiss deletes a report with all others of the same text, and returns how many.
func (s *Store) Dismiss(ctx context.Context, id int64) (n int64, err error) {
	err = s.update(ctx, func(t *tx) { n = t.do(`DELETE FROM reports WHERE text = (SELECT text FROM reports WHERE id = ?)`, id) })
	return n, err
}

// A Ban keeps out all of a player's keys, or a range of addresses.
type Ban struct {
	Target string    `json:"target"` // a player's ID, or a CIDR
	Name   string    `json:"name"`   // whom it was aimed at
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
	Until  time.Time `json:"until,omitzero"` // zero for a ban without an end
}

// Covers reports whether the ban applies to a visitor.
func (b Ban) Covers(playerID string, addr netip.Addr) bool {
	prefix, err := netip.ParsePrefix(b.Target)
	return b.Target == playerID || err == nil && prefix.Contains(addr)
}

// AddBan stores a ban, in place of any on the same target.
func (s *Store) AddBan(ctx context.Context, b Ban) error {
	return s.updateBoards(ctx, func(t *tx) {
		t.do(`REPLACE INTO bans (target, name, at, reason, until) VALUES (?, ?, ?, ?, ?)`,
			b.Target, b.Name, b.At.Unix(), b.Reason, max(b.Until.Unix(), 0))
	})
}

// RemoveBan lifts the ban on a target.
func (s *Store) RemoveBan(ctx context.Context, target string) error {
	return s.updateBoards(ctx, func(t *tx) { t.do(`DELETE FROM bans WHERE target = ?`, target) })
}

// Bans returns every ban, the newest first.
func (s *Store) Bans(ctx context.Context) ([]Ban, error) {
	return sqlitedb.Select(ctx, s.db, func(b *Ban) []any {
		return []any{&b.Target, &b.Name, sqlitedb.UnixTime(&b.At), &b.Reason, sqlitedb.UnixTime(&b.Until)}
	}, `SELECT target, name, at, reason, nullif(until, 0) FROM bans ORDER BY at DESC`)
}

// An Action is something that a moderator did.
type Action struct {
	At        time.Time `json:"at"`
	Moderator string    `json:"moderator"`
	Action    string    `json:"action"`
}

// AddAction notes what a moderator did.
func (s *Store) AddAction(ctx context.Context, a Action) error {
	return s.update(ctx, func(t *tx) {
		t.do(`INSERT INTO actions (at, moderator, action) VALUES (?, ?, ?)`, a.At.Unix(), a.Moderator, a.Action)
		keepNewest(t, "actions", maxActions)
	})
}

// Actions returns what moderators did, the newest first.
func (s *Store) Actions(ctx context.Context, limit int) ([]Action, error) {
	return sqlitedb.Select(ctx, s.db, func(a *Action) []any { return []any{sqlitedb.UnixTime(&a.At), &a.Moderator, &a.Action} },
		`SELECT at, moderator, action FROM actions ORDER BY id DESC LIMIT ?`, limit)
}
