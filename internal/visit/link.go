package visit

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// A LinkCode lets another key join a player.
type LinkCode struct {
	Code    string
	Command string // to run on the other computer
}

// LinkTerms says how far a link code goes.
const LinkTerms = "It works once, for 10 minutes. Whoever has it can become you, so give it to nobody else."

// NewLinkCode returns a code for the visitor's other key. Their last one stops working.
func (v *Visit) NewLinkCode() (LinkCode, error) {
	holder, err := v.holder()
	if err != nil {
		return LinkCode{}, err
	}
	a := v.arcade
	if !v.allowKey(a.rates.newLinks) {
		return LinkCode{}, errors.New("you are asking for too many codes; wait a few minutes")
	}
	code, ok := a.records.codes.issue(holder)
	if !ok {
		return LinkCode{}, errors.New("too many codes are in use; try again in a few minutes")
	}
	return LinkCode{code, "ssh " + v.caller.Server + " link " + code}, nil
}

// allowKey counts an act against the key and not its player, since a key can have a new player at will.
func (v *Visit) allowKey(r allowance) bool {
	ok := r.take(v.caller.Fingerprint, v.visitor.Network, "")
	if !ok {
		v.arcade.metrics.Refused("link_rate")
	}
	return ok
}

// A Link is a good code that has not been used yet.
type Link struct {
	// Warning says what would be merged. If it is not empty, the player must agree before Join.
	Warning string

	visit *Visit
	code  string
	to    players.Player
}

var errBadLinkCode = errors.New(`that code is wrong, used or too old; run "link" on your other computer for a new one`)

// joiner is holder, but also takes a key that could not be registered. So a player can
// add a computer even when the server admits no new players.
func (v *Visit) joiner() (players.Holder, error) {
	if v.Player().Guest && v.caller.Fingerprint != "" {
		return players.Holder{Fingerprint: v.caller.Fingerprint}, nil
	}
	return v.holder()
}

// TryLinkCode checks a code from another key, and changes nothing.
func (v *Visit) TryLinkCode(code string) (*Link, error) {
	a := v.arcade
	joiner, err := v.joiner()
	if err != nil {
		return nil, err
	}
	if !v.allowKey(a.rates.linkTries) {
		return nil, errors.New("you have tried too many codes; wait a few minutes")
	}
	inviter, ok := a.records.codes.find(code)
	if !ok {
		return nil, errBadLinkCode
	}
	to, err := a.players.ByKey(v.ctx, inviter.Fingerprint)
	switch {
	case err != nil && !errors.Is(err, players.ErrUnknown):
		return nil, a.failed("check that code", err)
	case to.ID != inviter.PlayerID:
		return nil, errBadLinkCode
	case to.ID == joiner.PlayerID:
		return nil, fmt.Errorf("this key is %s's already; use the code on your other computer", to.Name)
	}
	warning, err := v.linkWarning(to.Name)
	return &Link{warning, v, code, to}, err
}

func (v *Visit) linkWarning(to string) (string, error) {
	if v.Player().Guest {
		return "", nil
	}
	record, err := v.recordInBrief()
	if err != nil {
		return "", err
	}
	keys, err := v.Keys()
	if len(keys) > 1 {
		record = strings.TrimPrefix(record+" and "+text.Count(len(keys), "key"), " and ")
	}
	if record == "" || err != nil {
		return "", err
	}
	return fmt.Sprintf("This key belongs to %s, with %s. Linking merges that record into %s's for good.", v.Player().Name, record, to), nil
}

// finishRecord makes sure that nothing is still on its way to the visitor's record. A
// seat is held under the player's ID, so it could not be returned to after a merge.
func (v *Visit) finishRecord() error {
	a := v.arcade
	if v.Player().Guest {
		return nil
	}
	if code, ok := a.lobby.GameInProgress(v.Player().ID); ok {
		return fmt.Errorf(`this key has a game in progress: return with "join %s", finish or quit it, and use the code again`, code)
	}
	a.lobby.Settle(v.ctx, v.Player().ID)
	a.records.finds.await(v.ctx)
	return nil
}

// Join uses the code, and returns what to tell the player. The visit goes on as
// the player who gave it out, and the joiner's other visits end.
func (l *Link) Join() (string, error) {
	v, a := l.visit, l.visit.arcade
	joiner, err := v.joiner()
	if err != nil {
		return "", err
	}
	if err := v.finishRecord(); err != nil {
		return "", err
	}
	a.renaming.Lock()
	defer a.renaming.Unlock()
	inviter, ok := a.records.codes.find(l.code)
	if !ok {
		return "", errBadLinkCode
	}
	if err := a.players.Link(v.ctx, joiner, inviter, time.Now()); err != nil {
		return "", a.refusedOrFailed("link this key", err)
	}
	a.records.codes.spend(l.code)
	if joiner.PlayerID == "" {
		a.rates.newPlayers.markYoung(joiner.Fingerprint)
	}
	if renamed, err := a.players.ByID(v.ctx, l.to.ID); err == nil {
		l.to = renamed
	}
	a.log.Info("key linked", "player", l.to.ID, "key", joiner.Fingerprint, "address", v.caller.Addr)
	v.become(l.to)
	a.dismissKeys(v, "This key now belongs to "+l.to.Name+". Please connect again.", func(other *Visit) bool {
		return other.caller.Fingerprint == joiner.Fingerprint || other.Player().ID == joiner.PlayerID
	})
	a.settle()
	return "Linked. You are " + l.to.Name + " with this key too.", nil
}
