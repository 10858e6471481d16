package players

import (
	"context"
	"fmt"
	"slices"
	"time"

	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
)

const (
	maxClubs   = 10 // that a player is in
	maxMembers = 100
	// A wall keeps its latest messages, for a while.
	wallLength = 50
	wallLife   = 30 * 24 * time.Hour
)

// ErrNoClub is the error for a code that no club has.
const ErrNoClub Refusal = "there is no club with that code"

// A Club is one of a player's clubs.
type Club struct {
	ID         int64
	Name, Code string
	// SeenWeek is the week in which the player last heard how one had ended, and NewMessages
	// counts those on the wall that they have not heard of.
	SeenWeek    Period
	NewMessages int
}

// unblocked is a condition on a column of player IDs: player ?1 has not blocked them, and they are not banned.
const unblocked = ` NOT IN (SELECT other_id FROM blocks WHERE player_id = ?1 UNION ALL SELECT target FROM bans)`

// Clubs returns a player's clubs, in the order in which they joined.
func (s *Store) Clubs(ctx context.Context, playerID string) (clubs []Club, err error) {
	err = s.view(ctx, func(t *tx) { clubs = clubsOf(t, playerID) })
	return clubs, err
}

func clubsOf(t *tx, playerID string) []Club {
	return rows(t, func(c *Club) []any { return []any{&c.ID, &c.Name, &c.Code, &c.SeenWeek, &c.NewMessages} },
		`SELECT c.id, name, code, seen_week,
			(SELECT count(*) FROM wall w WHERE w.club_id = c.id AND w.id > seen_wall AND w.player_id != ?1 AND w.player_id`+unblocked+`)
		FROM members m JOIN clubs c ON c.id = m.club_id WHERE m.player_id = ?1 ORDER BY m.id`, playerID)
}

// NewClub founds a club that others can join by a code.
func (s *Store) NewClub(ctx context.Context, playerID, name, code string) error {
	return s.update(ctx, func(t *tx) {
		t.do(`INSERT INTO clubs (name, code) VALUES (?, ?)`, name, code)
		join(t, playerID, code)
	})
}

// JoinClub returns the name of the club.
func (s *Store) JoinClub(ctx context.Context, playerID, code string) (name string, err error) {
	err = s.update(ctx, func(t *tx) { name = join(t, playerID, code) })
	return name, err
}

func join(t *tx, playerID, code string) (name string) {
	var id int64
	switch own := clubsOf(t, playerID); {
	case !t.first(`SELECT id, name FROM clubs WHERE code = ?`, code)(&id, &name):
		t.fail(ErrNoClub)
	case slices.ContainsFunc(own, func(c Club) bool { return c.ID == id }):
	case slices.ContainsFunc(own, func(c Club) bool { return text.Same(c.Name, name) }):
		t.fail(Refusal(fmt.Sprintf("you are in a club called %q already, and could not tell two apart", name)))
	case len(own) >= maxClubs:
		t.fail(Refusal(fmt.Sprintf("a player may be in %d clubs; leave one first", maxClubs)))
	case value[int](t, `SELECT count(*) FROM members WHERE club_id = ?`, id) >= maxMembers:
		t.fail(Refusal(fmt.Sprintf("that club has all the %d members that it can have", maxMembers)))
	default:
		addMember(t, id, playerID)
	}
	return name
}

func addMember(t *tx, clubID int64, playerID string) {
	week, _ := Week(time.Now())
	t.do(`INSERT OR IGNORE INTO members (club_id, player_id, seen_week) SELECT ?, id, ? FROM players WHERE id = ?`,
		clubID, week, playerID)
}

// Room is the ID of the club that holds a whole class. It has no owner, and any number of members.
const Room = -1

// EnterRoom makes a player a member of the [Room]. The code is used if that is new.
func (s *Store) EnterRoom(ctx context.Context, playerID, code string) error {
	there, err := lookUp[bool](ctx, s, `SELECT true FROM members WHERE player_id = ? AND club_id = ?`, playerID, Room)
	if there || err != nil {
		return err
	}
	return s.update(ctx, func(t *tx) {
		t.do(`INSERT OR IGNORE INTO clubs (id, name, code) VALUES (?, 'Class', ?)`, Room, code)
		addMember(t, Room, playerID)
	})
}

// LeaveClub takes a member out of a club, with their messages.
func (s *Store) LeaveClub(ctx context.Context, clubID int64, playerID string) error {
	return s.update(ctx, func(t *tx) {
		t.do(`DELETE FROM members WHERE club_id = ? AND player_id = ?`, clubID, playerID)
		t.do(`DELETE FROM wall WHERE club_id = ? AND player_id = ?`, clubID, playerID)
	})
}

// SetClubCode makes the old code useless.
func (s *Store) SetClubCode(ctx context.Context, clubID int64, code string) error {
	return s.update(ctx, func(t *tx) { t.do(`UPDATE clubs SET code = ? WHERE id = ?`, code, clubID) })
}

// Members returns those of a club who are not banned, its owner first.
func (s *Store) Members(ctx context.Context, clubID int64) ([]Player, error) {
	return sqlitedb.Select(ctx, s.db, func(p *Player) []any { return []any{&p.ID, &p.Name} },
		`SELECT p.id, name FROM members m JOIN players p ON p.id = player_id
		WHERE club_id = ? AND p.id NOT IN (SELECT target FROM bans) ORDER BY m.id`, clubID)
}

// A DayResult is a finished attempt at a daily game.
type DayResult struct {
	Slot
	Name          string
	Points, Merit int
	Won           bool
}

// ClubResults returns the daily games, from one day to another, of all who share a club with
// a player, and the player's own. The best come first.
func (s *Store) ClubResults(ctx context.Context, playerID, from, to string) ([]DayResult, error) {
	fields := func(r *DayResult) []any {
		return []any{&r.PlayerID, &r.Game, &r.Puzzle, &r.Name, &r.Points, &r.Merit, &r.Won}
	}
	return sqlitedb.Select(ctx, s.db, fields, `SELECT id, game, puzzle, name, score, merit, won FROM players CROSS JOIN attempts ON player_id = id
		WHERE id IN (SELECT ?1 UNION SELECT other.player_id FROM members own JOIN members other USING (club_id)
			WHERE own.player_id = ?1 AND other.player_id NOT IN (SELECT target FROM bans))
		AND puzzle BETWEEN ?2 AND ?3 AND merit IS NOT NULL ORDER BY merit DESC, at`, playerID, from, to)
}

// A Message is one line on a club's wall.
type Message struct {
	ID       int64     `json:"id"`
	At       time.Time `json:"at"`
	Author   string    `json:"name"`
	Text     string    `json:"text"`
	AuthorID string    `json:"-"`
}

// Post writes on the wall of one of the player's clubs.
func (s *Store) Post(ctx context.Context, clubID int64, playerID, message string) error {
	return s.update(ctx, func(t *tx) {
		t.do(`INSERT INTO wall (club_id, player_id, at, text) SELECT club_id, player_id, ?, ? FROM members
			WHERE club_id = ? AND player_id = ?`, time.Now().Unix(), message, clubID, playerID)
		t.do(`DELETE FROM wall WHERE club_id = ?1
			AND id <= (SELECT id FROM wall WHERE club_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)`, clubID, wallLength)
	})
}

// Wall returns a club's messages as one member sees them, the oldest first.
func (s *Store) Wall(ctx context.Context, clubID int64, playerID string) ([]Message, error) {
	return sqlitedb.Select(ctx, s.db, func(m *Message) []any { return []any{&m.ID, sqlitedb.UnixTime(&m.At), &m.Author, &m.Text, &m.AuthorID} },
		`SELECT w.id, at, name, text, p.id FROM wall w JOIN players p ON p.id = player_id WHERE club_id = ?2 AND p.id`+unblocked+` ORDER BY w.id`,
		playerID, clubID)
}
