package players

import (
	"context"
	"fmt"
	"time"

	"sshgames/internal/store/sqlitedb"
)

// MaxKeys is how many keys a player may have.
const MaxKeys = 10

// The refusals that callers tell apart.
const (
	ErrBanned    Refusal = "a banned player's keys and record cannot be changed"
	ErrLastKey   Refusal = `that is your only key, so it stays; "forget" deletes the whole record`
	ErrNotTheirs Refusal = "that key does not belong to that player any more"
	ErrHasPlayer Refusal = "this key has a player by now; connect again, and then use the code"
)

// A Key is one of a player's SSH keys.
type Key struct {
	Fingerprint string
	Added       time.Time // zero if that was not noted
}

// A Holder is a player, as the owner of one of their keys. A change that is made in
// a holder's name is refused if the key is no longer theirs, or they are banned.
type Holder struct{ PlayerID, Fingerprint string }

func (h Holder) check(t *tx) {
	if !value[bool](t, `SELECT true FROM keys WHERE player_id = ? AND fingerprint = ?`, h.PlayerID, h.Fingerprint) {
		t.fail(ErrNotTheirs)
	}
	if value[bool](t, `SELECT true FROM bans WHERE target = ?`, h.PlayerID) {
		t.fail(ErrBanned)
	}
}

// Keys returns a player's keys, the oldest first.
func (s *Store) Keys(ctx context.Context, playerID string) ([]Key, error) {
	return sqlitedb.Select(ctx, s.db, func(k *Key) []any { return []any{&k.Fingerprint, sqlitedb.UnixTime(&k.Added)} },
		`SELECT fingerprint, added FROM keys WHERE player_id = ? ORDER BY added, fingerprint`, playerID)
}

func isKnownKey(t *tx, fingerprint string) bool {
	return value[bool](t, `SELECT true FROM keys WHERE fingerprint = ?`, fingerprint)
}

func countKeys(t *tx, playerID string) int {
	return value[int](t, `SELECT count(*) FROM keys WHERE player_id = ?`, playerID)
}

// Link gives the joiner's keys to the inviter, and merges the joiner's record into theirs.
// The joiner's ID is then [Store.Unsettled]. A joiner without a PlayerID stands for a key
// that has no player, which can be linked even when the store is full.
func (s *Store) Link(ctx context.Context, joiner, inviter Holder, now time.Time) error {
	from, to := joiner.PlayerID, inviter.PlayerID
	return s.updateBoards(ctx, func(t *tx) {
		inviter.check(t)
		switch {
		case from == to:
			t.fail(Refusal("this key belongs to that player already"))
		case from != "":
			joiner.check(t)
			t.do(`UPDATE keys SET player_id = ?, added = ? WHERE player_id = ?`, to, now.Unix(), from)
			merge(t, from, to)
		case isKnownKey(t, joiner.Fingerprint):
			t.fail(ErrHasPlayer)
		default:
			t.do(`INSERT INTO keys (fingerprint, player_id, added) VALUES (?, ?, ?)`, joiner.Fingerprint, to, now.Unix())
		}
		if countKeys(t, to) > MaxKeys {
			t.fail(Refusal(fmt.Sprintf("a player may have %d keys; unlink one first", MaxKeys)))
		}
	})
}

// Unlink takes a key from its player, unless it is their last.
func (s *Store) Unlink(ctx context.Context, by Holder, fingerprint string) error {
	return s.update(ctx, func(t *tx) {
		by.check(t)
		Holder{by.PlayerID, fingerprint}.check(t)
		if countKeys(t, by.PlayerID) == 1 {
			t.fail(ErrLastKey)
		}
		t.do(`DELETE FROM keys WHERE fingerprint = ?`, fingerprint)
	})
}

// AdoptCertificate hands the player whom an earlier release registered under a
// certificate's fingerprint to the key inside it. If that key has another player,
// the two stay apart, and it reports that the certificate still logs in as its own.
// That is never a way around a ban on the key's player.
func (s *Store) AdoptCertificate(ctx context.Context, certificate, key string) (apart bool, err error) {
	if known, err := lookUp[bool](ctx, s, `SELECT true FROM keys WHERE fingerprint = ?`, certificate); !known {
		return false, err
	}
	err = s.update(ctx, func(t *tx) {
		t.do(`UPDATE OR IGNORE keys SET fingerprint = ?2 WHERE fingerprint = ?1`, certificate, key)
		t.do(`DELETE FROM keys WHERE fingerprint = ?1 AND player_id = (SELECT player_id FROM keys WHERE fingerprint = ?2)`,
			certificate, key)
		apart = isKnownKey(t, certificate) &&
			!value[bool](t, `SELECT true FROM keys JOIN bans ON target = player_id WHERE fingerprint = ?`, key)
	})
	return apart && err == nil, err
}
