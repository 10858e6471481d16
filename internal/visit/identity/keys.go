package identity

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// A Key is one of the visitor's SSH keys.
type Key struct {
	Fingerprint string    `json:"fingerprint"`
	Added       time.Time `json:"added,omitzero"`
	InUse       bool      `json:"in_use"` // by this visit
}

// Keys returns the visitor's keys, the oldest first.
func (s *Self) Keys() ([]Key, error) {
	v := s.visitor
	holder, err := v.Holder()
	if err != nil {
		return nil, err
	}
	stored, err := v.Players.Keys(v.Ctx, holder.PlayerID)
	if err != nil {
		return nil, v.Failed("read your keys", err)
	}
	keys := make([]Key, len(stored))
	for i, k := range stored {
		keys[i] = Key{k.Fingerprint, k.Added, k.Fingerprint == holder.Fingerprint}
	}
	return keys, nil
}

// Unlink takes a key from the visitor's player, ends that key's visits, and returns what
// to tell the player. The fingerprint may lack its "SHA256:".
func (s *Self) Unlink(fingerprint string) (string, error) {
	holder, refusal := s.visitor.Owner()
	keys, err := s.Keys()
	if err := cmp.Or(refusal, err); err != nil {
		return "", err
	}
	i := slices.IndexFunc(keys, func(k Key) bool { return k.Fingerprint == fingerprint || k.Fingerprint == "SHA256:"+fingerprint })
	if i < 0 {
		return "", fmt.Errorf(`you have no key %.60q; "keys" lists yours`, fingerprint)
	}
	v, player, key := s.visitor, s.visitor.Player(), keys[i]
	v.Changing.Lock()
	defer v.Changing.Unlock()
	if err := v.Players.Unlink(v.Ctx, holder, key.Fingerprint); err != nil {
		return "", v.Failed("unlink that key", err)
	}
	v.Log.Info("key unlinked", "player", player.ID, "key", key.Fingerprint, "address", v.Addr)
	farewell := "This key has been unlinked from " + player.Name + "."
	s.registry.disown(players.Holder{Fingerprint: key.Fingerprint}, v, farewell)
	// A command that only prints is about to end, and has its answer to give first.
	if key.InUse && v.Arrived {
		v.Dismiss(farewell)
	}
	return "Unlinked " + key.Fingerprint + ".", nil
}

// ForgetWarning says what Forget would delete. The player must agree to it first.
func (s *Self) ForgetWarning() (string, error) {
	v := s.visitor
	if _, err := v.Owner(); err != nil {
		return "", err
	}
	record, err := s.recordInBrief()
	if err != nil {
		return "", err
	}
	if record != "" {
		record = " (" + record + ")"
	}
	warning := fmt.Sprintf("This deletes the record of %s%s for good, and frees the name and all its keys. Lessons stay, without the name.",
		v.Player().Name, record)
	if v.Players.Full() {
		warning += " " + noFreshStart
	}
	return warning, nil
}

// Forget deletes the visitor's record, and returns what to tell them. The visit goes on
// as a guest's, and the player's other visits end.
func (s *Self) Forget() (string, error) {
	v := s.visitor
	holder, err := v.Owner()
	if err != nil {
		return "", err
	}
	if err := s.registry.forget(v.Ctx, holder, v); err != nil {
		return "", v.Failed("delete your record", err)
	}
	s.whyGuest = "Your record is deleted. If you connect again, you start a new one."
	if v.Players.Full() {
		s.whyGuest = "Your record is deleted. " + noFreshStart
	}
	if s.registry.settling.Now(context.Background()) != nil {
		return s.whyGuest + " The server will wipe its last traces as soon as the disk lets it.", nil
	}
	return s.whyGuest, nil
}

const noFreshStart = "This server has no room for new players, so you cannot start a new record."

// recordInBrief words what is on the visitor's record, and is empty if that is only a name.
func (s *Self) recordInBrief() (string, error) {
	v := s.visitor
	p, err := s.registry.records.Reader(v).Profile("")
	if err != nil {
		return "", err
	}
	var parts []string
	if p.Games > 0 {
		parts = append(parts, text.Count(p.Games, "game"))
	}
	if p.Taught > 0 {
		parts = append(parts, p.Subject.Count(p.Taught)+" taught")
	} else if slices.ContainsFunc(v.Animals.Teachers(), func(t kb.Teacher) bool { return t.ID == v.Player().ID }) {
		parts = append(parts, "lessons")
	}
	if p.Collected > 0 {
		parts = append(parts, p.Subject.Count(p.Collected)+" collected")
	}
	return strings.Join(parts, " and "), nil
}
