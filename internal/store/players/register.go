package players

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	mathrand "math/rand/v2"
	"strconv"
	"strings"

	"sshgames/internal/text"
)

// Registered returns how many players have ever been registered. A deleted or merged player
// still counts, because their ID is kept to put right the lessons of a restored backup.
func (s *Store) Registered() int { return int(s.registered.Load()) }

// Full reports whether no more players can be registered.
func (s *Store) Full() bool { return s.maxPlayers > 0 && s.Registered() >= s.maxPlayers }

func countRegistered(ctx context.Context, tx *sql.Tx) (n int64, err error) {
	err = tx.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM retired)`).Scan(&n)
	return n, err
}

// Register makes a player for a key, named as much like wish as is free. If the
// key already has a player, it returns that one. Past [Options.MaxPlayers] it returns [ErrFull].
func (s *Store) Register(ctx context.Context, fingerprint, wish string) (Player, error) {
	base := NameFor(wish)
	p := Player{ID: strings.ToLower(rand.Text()[:12])}
	for try := 1; try < 30; try++ {
		suffix := ""
		if try > 5 {
			suffix = strconv.Itoa(100 + mathrand.IntN(1<<(try+4)))
		} else if try > 1 {
			suffix = strconv.Itoa(try)
		}
		p.Name = numbered(base, suffix)
		switch err := s.insertPlayer(ctx, p, fingerprint); {
		case err == nil:
			return s.ByKey(ctx, fingerprint)
		case !errors.Is(err, ErrNameTaken):
			return Player{}, err
		}
	}
	return Player{}, ErrNameTaken
}

func numbered(name, number string) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), text.MaxNickname-len(number))]) + number
}

// IsNumbered reports whether a name is one that [Store.Register] gives for a wish that is taken.
func IsNumbered(name, wish string) bool {
	most := len(name) - len(strings.TrimRight(name, "0123456789"))
	for digits := 1; digits <= most; digits++ {
		if base := NameFor(wish); base != anyName && name == numbered(base, name[len(name)-digits:]) {
			return true
		}
	}
	return false
}

// insertPlayer does nothing if the key has a player already.
func (s *Store) insertPlayer(ctx context.Context, p Player, fingerprint string) error {
	counted := false
	err := s.db.Update(ctx, func(tx *sql.Tx) error {
		known, err := isKnownKey(ctx, tx, fingerprint)
		switch {
		case known, err != nil:
			return err
		case s.Full():
			return ErrFull
		}
		err = run(ctx, tx,
			do(`INSERT INTO players (id, name, skeleton) VALUES (?, ?, ?)`, p.ID, p.Name, text.Skeleton(p.Name)),
			do(`INSERT INTO keys (fingerprint, player_id, added) VALUES (?, ?, unixepoch())`, fingerprint, p.ID))
		if err != nil {
			return err
		}
		// This is counted before the commit, or the next transaction could take the same last place.
		s.registered.Add(1)
		counted = true
		return nil
	})
	if err != nil && counted {
		s.registered.Add(-1)
	}
	return nameError(err)
}
