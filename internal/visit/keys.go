package visit

import (
	"errors"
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

var (
	errNoRecord = errors.New("you are a guest for now, and a guest has no record; connect again later")
	errNoRoom   = errors.New("you are a guest, because this server has no room for more players' records")
)

// noRecord is the error for a guest who has a key.
func (v *Visit) noRecord() error {
	if v.whyGuest == noRoomForKeys {
		return errNoRoom
	}
	return errNoRecord
}

// holder returns the visitor as the owner of their key, or says why they own none.
func (v *Visit) holder() (players.Holder, error) {
	switch player := v.Player(); {
	case !player.Guest:
		return players.Holder{PlayerID: player.ID, Fingerprint: v.caller.Fingerprint}, nil
	case v.caller.Fingerprint != "":
		return players.Holder{}, v.noRecord()
	}
	return players.Holder{}, errors.New("you are a guest, and a record belongs to an SSH key: run ssh-keygen and come back")
}

// Keys returns the visitor's keys, the oldest first.
func (v *Visit) Keys() ([]Key, error) {
	holder, err := v.holder()
	if err != nil {
		return nil, err
	}
	stored, err := v.arcade.players.Keys(v.ctx, holder.PlayerID)
	if err != nil {
		return nil, v.arcade.failed("read your keys", err)
	}
	keys := make([]Key, len(stored))
	for i, k := range stored {
		keys[i] = Key{k.Fingerprint, k.Added, k.Fingerprint == holder.Fingerprint}
	}
	return keys, nil
}

// Unlink takes a key from the visitor's player, ends that key's visits, and returns what
// to tell the player. The fingerprint may lack its "SHA256:".
func (v *Visit) Unlink(fingerprint string) (string, error) {
	keys, err := v.Keys()
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(keys, func(k Key) bool { return k.Fingerprint == fingerprint || k.Fingerprint == "SHA256:"+fingerprint })
	if i < 0 {
		return "", fmt.Errorf(`you have no key %.60q; "keys" lists yours`, fingerprint)
	}
	a, player, key := v.arcade, v.Player(), keys[i]
	a.renaming.Lock()
	defer a.renaming.Unlock()
	err = a.players.Unlink(v.ctx, players.Holder{PlayerID: player.ID, Fingerprint: v.caller.Fingerprint}, key.Fingerprint)
	if err != nil {
		return "", a.refusedOrFailed("unlink that key", err)
	}
	a.log.Info("key unlinked", "player", player.ID, "key", key.Fingerprint, "address", v.caller.Addr)
	farewell := "This key has been unlinked from " + player.Name + "."
	a.dismissKeys(v, farewell, func(other *Visit) bool { return other.caller.Fingerprint == key.Fingerprint })
	// A command that only prints is about to end, and has its answer to give first.
	if key.InUse && v.arrived {
		v.caller.Dismiss(farewell)
	}
	return "Unlinked " + key.Fingerprint + ".", nil
}

// ForgetWarning says what Forget would delete. The player must agree to it first.
func (v *Visit) ForgetWarning() (string, error) {
	record, err := v.recordInBrief()
	if err != nil {
		return "", err
	}
	if record != "" {
		record = " (" + record + ")"
	}
	warning := fmt.Sprintf("This deletes the record of %s%s for good, and frees the name and all its keys. Lessons stay, without the name.",
		v.Player().Name, record)
	if v.arcade.players.Full() {
		warning += " " + noFreshStart
	}
	return warning, nil
}

// Forget deletes the visitor's record, and returns what to tell them. The visit goes on
// as a guest's, and the player's other visits end.
func (v *Visit) Forget() (string, error) {
	holder, err := v.holder()
	if err != nil {
		return "", err
	}
	a := v.arcade
	a.renaming.Lock()
	defer a.renaming.Unlock()
	if err := a.players.Forget(v.ctx, holder); err != nil {
		return "", a.refusedOrFailed("delete your record", err)
	}
	a.log.Info("record deleted", "player", holder.PlayerID)
	v.whyGuest = a.forgottenGreeting()
	v.become(players.NewGuest())
	a.dismissKeys(v, "Your record has been deleted.", func(other *Visit) bool { return other.Player().ID == holder.PlayerID })
	if !a.settle() {
		return v.whyGuest + " The server will wipe its last traces as soon as the disk lets it.", nil
	}
	return v.whyGuest, nil
}

const noFreshStart = "This server has no room for new players, so you cannot start a new record."

func (a *Arcade) forgottenGreeting() string {
	if a.players.Full() {
		return "Your record is deleted. " + noFreshStart
	}
	return "Your record is deleted. If you connect again, you start a new one."
}

// recordInBrief words what is on the visitor's record, and is empty if that is only a name.
func (v *Visit) recordInBrief() (string, error) {
	p, err := v.Profile("")
	if err != nil {
		return "", err
	}
	var parts []string
	if p.Games > 0 {
		parts = append(parts, text.Count(p.Games, "game"))
	}
	if p.Taught > 0 {
		parts = append(parts, text.Count(p.Taught, "animal")+" taught")
	} else if slices.ContainsFunc(v.arcade.animals.Teachers(), func(t kb.Teacher) bool { return t.ID == v.Player().ID }) {
		parts = append(parts, "lessons")
	}
	if p.Collected > 0 {
		parts = append(parts, text.Count(p.Collected, "animal")+" collected")
	}
	return strings.Join(parts, " and "), nil
}

// become makes the visit another player's. The caller holds renaming.
func (v *Visit) become(p players.Player) {
	v.LeaveTable()
	if v.arrived {
		v.arcade.lobby.Depart(v.visitor)
	}
	v.visitor.Become(Player(p))
	v.loadPreferences()
	if v.arrived {
		v.Arrive()
	}
}

// dismissKeys ends the visits, other than one's own, whose keys have just left their player.
func (a *Arcade) dismissKeys(own *Visit, message string, affected func(*Visit) bool) {
	a.records.keyChanges.Add(1)
	for _, v := range a.everyVisit() {
		if v != own && affected(v) {
			v.caller.Dismiss(message)
			v.signing.Lock()
			v.disowned = true
			v.visitor.SetName(players.FormerPlayer)
			v.signing.Unlock()
		}
	}
}

func (a *Arcade) refusedOrFailed(doing string, err error) error {
	if errors.As(err, new(players.Refusal)) {
		return err
	}
	return a.failed(doing, err)
}
