package players

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/text"
)

// Registered returns how many players have ever been registered. A deleted or merged player
// still counts, because their ID is kept to put right the lessons of a restored backup.
func (s *Store) Registered() int { return int(s.registered.Load()) }

// Full reports whether no more players can be registered.
func (s *Store) Full() bool { return s.maxPlayers > 0 && s.Registered() >= s.maxPlayers }

// Register makes a player for a key, named as much like wish as is free. If the
// key already has a player, it returns that one. Past [Options.MaxPlayers] it returns [ErrFull].
func (s *Store) Register(ctx context.Context, fingerprint, wish string) (Player, error) {
	var counted int64
	err := s.update(ctx, func(t *tx) {
		if isKnownKey(t, fingerprint) {
			return
		}
		if s.Full() {
			t.fail(ErrFull)
			return
		}
		id, name := strings.ToLower(rand.Text()[:12]), freeName(t, NameFor(wish))
		t.do(`INSERT INTO players (id, name, skeleton) VALUES (?, ?, ?)`, id, name, text.Skeleton(name))
		// This is counted before the commit, or the next transaction could take the same last place.
		counted = t.do(`INSERT INTO keys (fingerprint, player_id, added) VALUES (?, ?, unixepoch())`, fingerprint, id)
		s.registered.Add(counted)
	})
	if err != nil {
		s.registered.Add(-counted)
		return Player{}, err
	}
	return s.ByKey(ctx, fingerprint)
}

// freeName tries a name as it is, then with the numbers up to 5, and then with ever larger random ones.
func freeName(t *tx, base string) string {
	name := base
	for n := 2; n <= 30; n++ {
		switch {
		case ownerOf(t, name) == "":
			return name
		case n <= 5:
			name = numbered(base, strconv.Itoa(n))
		default:
			name = numbered(base, strconv.Itoa(100+mathrand.IntN(1<<min(n+4, 30))))
		}
	}
	t.fail(ErrNameTaken)
	return ""
}

// ownerOf returns the ID of the player who has a name in any spelling, if anybody does.
func ownerOf(t *tx, name string) string {
	return value[string](t, `SELECT id FROM players WHERE skeleton = ?`, text.Skeleton(name))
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

// ErrBadName wraps the reason why nobody may have a name.
var ErrBadName = errors.New("that name cannot be used")

// Rename gives a player a new name, and returns it cleaned.
func (s *Store) Rename(ctx context.Context, id, name string) (string, error) {
	name, err := checkName(name)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrBadName, err)
	}
	return name, s.updateBoards(ctx, func(t *tx) {
		if owner := ownerOf(t, name); owner != "" && owner != id {
			t.fail(ErrNameTaken)
		}
		t.do(`UPDATE players SET name = ?, skeleton = ? WHERE id = ?`, name, text.Skeleton(name), id)
	})
}

var reserved = strings.Fields("server sshgames admin administrator moderator mod system host bot nobody you")

func checkName(name string) (string, error) {
	name, err := text.Nickname(name)
	if err != nil {
		return "", err
	}
	like := text.Skeleton(strings.TrimRight(name, "0123456789_-"))
	if strings.HasPrefix(like, "guest") || slices.ContainsFunc(reserved, func(r string) bool { return text.Skeleton(r) == like }) {
		return "", errors.New("it is reserved")
	}
	return name, nil
}

// anyName is for a player whose wish cannot be a name.
const anyName = "player"

// NameFor returns the name that [Store.Register] tries first for a wish.
func NameFor(wish string) string {
	letters := []rune(strings.TrimLeft(strings.Map(func(r rune) rune {
		if text.InNickname(r) {
			return r
		}
		return -1
	}, text.Clean(wish)), "_-"))
	name := string(letters[:min(len(letters), text.MaxNickname)])
	if _, err := checkName(name); err != nil {
		return anyName
	}
	return name
}
