package players

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
)

// This file holds all the package's SQL. Times are Unix seconds.
var format = sqlitedb.Format{
	ApplicationID: 0x504c4159, // "PLAY"
	Migrations: []sqlitedb.Migration{
		{SQL: `CREATE TABLE players (
			id          TEXT PRIMARY KEY,
			fingerprint TEXT NOT NULL UNIQUE,
			name        TEXT NOT NULL,
			skeleton    TEXT NOT NULL UNIQUE
		) STRICT;
		CREATE TABLE results (
			player_id TEXT NOT NULL,
			game      TEXT NOT NULL,
			score     INTEGER NOT NULL,
			won       INTEGER NOT NULL,
			ranked    INTEGER NOT NULL,
			at        INTEGER NOT NULL
		) STRICT;
		-- Kept in step with results, so that a board is ten rows of an index.
		CREATE TABLE standings (
			period    INTEGER NOT NULL,
			board     TEXT NOT NULL,
			player_id TEXT NOT NULL,
			value     INTEGER NOT NULL,
			at        INTEGER NOT NULL,
			PRIMARY KEY (period, board, player_id)
		) STRICT, WITHOUT ROWID;
		CREATE INDEX standings_by_value ON standings (period, board, value DESC, at);
		CREATE TABLE reports (
			id       INTEGER PRIMARY KEY AUTOINCREMENT,
			at       INTEGER NOT NULL,
			reporter TEXT NOT NULL,
			kind     TEXT NOT NULL,
			text     TEXT NOT NULL,
			UNIQUE (text, kind, reporter)
		) STRICT;
		CREATE TABLE bans (target TEXT PRIMARY KEY, name TEXT NOT NULL, at INTEGER NOT NULL, reason TEXT NOT NULL) STRICT;
		CREATE TABLE actions (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, moderator TEXT NOT NULL, action TEXT NOT NULL) STRICT;`},
	},
}

// Copy writes a consistent copy of the file at from, which may be in use.
func Copy(from, to string) error { return format.Copy(context.Background(), from, to) }

// Check verifies the file at path, which may be in use, and counts its players.
func Check(path string) (players int, err error) {
	err = format.Inspect(context.Background(), path, func(tx *sql.Tx) error {
		var strays int
		err := tx.QueryRow(`SELECT (SELECT count(*) FROM players),
			(SELECT count(*) FROM standings WHERE player_id NOT IN (SELECT id FROM players))`).Scan(&players, &strays)
		if err == nil && strays > 0 {
			err = fmt.Errorf("%w: %d scores belong to no player", sqlitedb.ErrDamaged, strays)
		}
		return err
	})
	return players, err
}

// ByKey returns the player who has the key with this fingerprint, or ErrUnknown.
func (s *Store) ByKey(fingerprint string) (Player, error) {
	return s.player(`SELECT id, name FROM players WHERE fingerprint = ?`, fingerprint)
}

// ByID returns a player, or ErrUnknown.
func (s *Store) ByID(id string) (Player, error) {
	return s.player(`SELECT id, name FROM players WHERE id = ?`, id)
}

// ByName returns the player who has a name in any spelling, or ErrUnknown.
func (s *Store) ByName(name string) (Player, error) {
	return s.player(`SELECT id, name FROM players WHERE skeleton = ?`, text.Skeleton(name))
}

func (s *Store) player(query, value string) (p Player, err error) {
	err = s.db.View(context.Background(), func(tx *sql.Tx) error { return tx.QueryRow(query, value).Scan(&p.ID, &p.Name) })
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrUnknown
	}
	return p, err
}

// insertPlayer does nothing if the key has a player already.
func (s *Store) insertPlayer(p Player, fingerprint string) error {
	_, err := s.db.Exec(context.Background(), `INSERT INTO players VALUES (?, ?, ?, ?) ON CONFLICT (fingerprint) DO NOTHING`,
		p.ID, fingerprint, p.Name, text.Skeleton(p.Name))
	return nameError(err)
}

func (s *Store) updateName(id, name string) error {
	_, err := s.db.Exec(context.Background(), `UPDATE players SET name = ?, skeleton = ? WHERE id = ?`, name, text.Skeleton(name), id)
	return nameError(err)
}

func nameError(err error) error {
	if sqlitedb.IsDuplicate(err) {
		return ErrNameTaken
	}
	return err
}

// SaveGame stores a finished game, and returns the all-time best score before it.
func (s *Store) SaveGame(game Board, results []Result, at time.Time) (best int, err error) {
	err = s.db.Update(context.Background(), func(tx *sql.Tx) error {
		if err := tx.QueryRow(`SELECT coalesce(max(value), 0) FROM standings WHERE period = ? AND board = ?`, AllTime, game).Scan(&best); err != nil {
			return err
		}
		return saveResults(tx, game, results, at)
	})
	return best, err
}

func saveResults(tx *sql.Tx, game Board, results []Result, at time.Time) error {
	type standing struct {
		Result
		period Period
	}
	week, _ := Week(at)
	var scores, wins []standing
	for _, r := range results {
		if r.Ranked {
			scores = append(scores, standing{r, AllTime}, standing{r, week})
		}
		if r.Ranked && r.Won {
			wins = append(wins, standing{r, AllTime}, standing{r, week})
		}
	}
	return errors.Join(
		sqlitedb.Each(context.Background(), tx, `INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)`,
			results, func(r Result) []any { return []any{r.PlayerID, game, r.Score, r.Won, r.Ranked, at.Unix()} }),
		sqlitedb.Each(context.Background(), tx, `INSERT INTO standings VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET value = excluded.value, at = excluded.at WHERE excluded.value > value`,
			scores, func(s standing) []any { return []any{s.period, game, s.PlayerID, s.Score, at.Unix()} }),
		sqlitedb.Each(context.Background(), tx, `INSERT INTO standings VALUES (?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET value = value + 1, at = excluded.at`,
			wins, func(s standing) []any { return []any{s.period, Wins, s.PlayerID, at.Unix()} }),
	)
}

// Top returns the head of a board, without banned players. Of equal values, the
// one reached first leads.
func (s *Store) Top(board Board, period Period, limit int) ([]Rank, error) {
	return sqlitedb.Select(context.Background(), s.db, func(r *Rank) []any { return []any{&r.Name, &r.Value} },
		`SELECT name, value FROM standings JOIN players ON id = player_id
		WHERE period = ? AND board = ? AND id NOT IN (SELECT target FROM bans)
		ORDER BY value DESC, at LIMIT ?`, period, board, limit)
}

// AddReport stores a report, unless that player has made it before.
func (s *Store) AddReport(r Report) error {
	_, err := s.db.Exec(context.Background(), `INSERT OR IGNORE INTO reports VALUES (NULL, ?, ?, ?, ?)`, r.At.Unix(), r.Reporter, r.Kind, r.Text)
	return err
}

// Reports returns open reports, the newest first.
func (s *Store) Reports(limit int) ([]Report, error) {
	return sqlitedb.Select(context.Background(), s.db, func(r *Report) []any { return []any{&r.ID, sqlitedb.UnixTime(&r.At), &r.Reporter, &r.Kind, &r.Text} },
		`SELECT id, at, reporter, kind, text FROM reports ORDER BY id DESC LIMIT ?`, limit)
}

// Dismiss deletes a report with all others of the same text, and returns how many.
func (s *Store) Dismiss(id int64) (int64, error) {
	return s.db.Exec(context.Background(), `DELETE FROM reports WHERE text = (SELECT text FROM reports WHERE id = ?)`, id)
}

// AddBan stores a ban, in place of any on the same target.
func (s *Store) AddBan(b Ban) error {
	_, err := s.db.Exec(context.Background(), `REPLACE INTO bans VALUES (?, ?, ?, ?)`, b.Target, b.Name, b.At.Unix(), b.Reason)
	return err
}

// RemoveBan lifts the ban on a target.
func (s *Store) RemoveBan(target string) error {
	_, err := s.db.Exec(context.Background(), `DELETE FROM bans WHERE target = ?`, target)
	return err
}

// Bans returns every ban, the newest first.
func (s *Store) Bans() ([]Ban, error) {
	return sqlitedb.Select(context.Background(), s.db, func(b *Ban) []any { return []any{&b.Target, &b.Name, sqlitedb.UnixTime(&b.At), &b.Reason} },
		`SELECT target, name, at, reason FROM bans ORDER BY at DESC`)
}

// AddAction notes what a moderator did.
func (s *Store) AddAction(a Action) error {
	_, err := s.db.Exec(context.Background(), `INSERT INTO actions VALUES (NULL, ?, ?, ?)`, a.At.Unix(), a.Moderator, a.Action)
	return err
}

// Actions returns what moderators did, the newest first.
func (s *Store) Actions(limit int) ([]Action, error) {
	return sqlitedb.Select(context.Background(), s.db, func(a *Action) []any { return []any{sqlitedb.UnixTime(&a.At), &a.Moderator, &a.Action} },
		`SELECT at, moderator, action FROM actions ORDER BY id DESC LIMIT ?`, limit)
}
