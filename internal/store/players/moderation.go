package players

import (
	"context"
	"database/sql"

	"sshgames/internal/store/sqlitedb"
)

// These bound the open reports and the moderators' log. The oldest go first.
const maxReports, maxActions = 10_000, 100_000

// AddReport stores a report, unless that player has made it before. It keeps their ID
// and not r.Reporter, so that the report follows a change of name.
func (s *Store) AddReport(ctx context.Context, reporterID string, r Report) error {
	return s.addBounded(ctx, "reports", maxReports,
		do(`INSERT OR IGNORE INTO reports (at, reporter_id, kind, text, author_id) VALUES (?, ?, ?, ?, ?)`,
			r.At.Unix(), reporterID, r.Kind, r.Text, r.AuthorID))
}

// addBounded inserts a row, and keeps only the newest so many of its table.
func (s *Store) addBounded(ctx context.Context, table string, most int, insert statement) error {
	trim := do(`DELETE FROM `+table+` WHERE id <= (SELECT id FROM `+table+` ORDER BY id DESC LIMIT 1 OFFSET ?)`, most)
	return s.change(ctx, insert, trim)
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
func (s *Store) OpenReports(ctx context.Context) (n int, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error { return tx.QueryRowContext(ctx, `SELECT count(*) FROM reports`).Scan(&n) })
	return n, err
}

// Dismiss deletes a report with all others of the same text, and returns how many.
func (s *Store) Dismiss(ctx context.Context, id int64) (int64, error) {
	return s.db.Exec(ctx, `DELETE FROM reports WHERE text = (SELECT text FROM reports WHERE id = ?)`, id)
}

// AddBan stores a ban, in place of any on the same target.
func (s *Store) AddBan(ctx context.Context, b Ban) error {
	defer s.edition.Add(1)
	_, err := s.db.Exec(ctx, `REPLACE INTO bans (target, name, at, reason, until) VALUES (?, ?, ?, ?, ?)`,
		b.Target, b.Name, b.At.Unix(), b.Reason, max(b.Until.Unix(), 0))
	return err
}

// RemoveBan lifts the ban on a target.
func (s *Store) RemoveBan(ctx context.Context, target string) error {
	defer s.edition.Add(1)
	_, err := s.db.Exec(ctx, `DELETE FROM bans WHERE target = ?`, target)
	return err
}

// Bans returns every ban, the newest first.
func (s *Store) Bans(ctx context.Context) ([]Ban, error) {
	return sqlitedb.Select(ctx, s.db, func(b *Ban) []any {
		return []any{&b.Target, &b.Name, sqlitedb.UnixTime(&b.At), &b.Reason, sqlitedb.UnixTime(&b.Until)}
	}, `SELECT target, name, at, reason, nullif(until, 0) FROM bans ORDER BY at DESC`)
}

// AddAction notes what a moderator did.
func (s *Store) AddAction(ctx context.Context, a Action) error {
	return s.addBounded(ctx, "actions", maxActions,
		do(`INSERT INTO actions (at, moderator, action) VALUES (?, ?, ?)`, a.At.Unix(), a.Moderator, a.Action))
}

// Actions returns what moderators did, the newest first.
func (s *Store) Actions(ctx context.Context, limit int) ([]Action, error) {
	return sqlitedb.Select(ctx, s.db, func(a *Action) []any { return []any{sqlitedb.UnixTime(&a.At), &a.Moderator, &a.Action} },
		`SELECT at, moderator, action FROM actions ORDER BY id DESC LIMIT ?`, limit)
}
