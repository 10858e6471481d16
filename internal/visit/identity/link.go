package identity

import (
	"context"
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
func (s *Self) NewLinkCode() (LinkCode, error) {
	v := s.visitor
	holder, err := s.owner()
	if err != nil {
		return LinkCode{}, err
	}
	if err := v.Spend(v.Rates.NewLinks, ""); err != nil {
		return LinkCode{}, err
	}
	code, ok := s.registry.codes.issue(holder)
	if !ok {
		return LinkCode{}, errors.New("too many codes are in use; try again in a few minutes")
	}
	return LinkCode{code, "ssh " + v.Server + " link " + code}, nil
}

// A Link is a good code that has not been used yet.
type Link struct {
	// Warning says what would be merged. If it is not empty, the player must agree before Join.
	Warning string

	self *Self
	code string
	to   players.Player
}

var errBadLinkCode = errors.New(`that code is wrong, used or too old; run "link" on your other computer for a new one`)

// joiner is owner, but also takes a key that could not be registered. So a player can
// add a computer even when the server admits no new players.
func (s *Self) joiner() (players.Holder, error) {
	v := s.visitor
	if v.Player().Guest && !v.Keyless() {
		return players.Holder{Fingerprint: v.Fingerprint}, nil
	}
	return s.owner()
}

// TryLinkCode checks a code from another key, and changes nothing.
func (s *Self) TryLinkCode(code string) (*Link, error) {
	v := s.visitor
	joiner, err := s.joiner()
	if err != nil {
		return nil, err
	}
	if err := v.Spend(v.Rates.LinkTries, ""); err != nil {
		return nil, err
	}
	inviter, ok := s.registry.codes.find(code)
	if !ok {
		return nil, errBadLinkCode
	}
	to, err := v.Players.ByKey(v.Ctx, inviter.Fingerprint)
	switch {
	case err != nil && !errors.Is(err, players.ErrUnknown):
		return nil, v.Failed("check that code", err)
	case to.ID != inviter.PlayerID:
		return nil, errBadLinkCode
	case to.ID == joiner.PlayerID:
		return nil, fmt.Errorf("this key is %s's already; use the code on your other computer", to.Name)
	}
	warning, err := s.linkWarning(to.Name)
	return &Link{warning, s, code, to}, err
}

func (s *Self) linkWarning(to string) (string, error) {
	v := s.visitor
	if v.Player().Guest {
		return "", nil
	}
	record, err := s.recordInBrief()
	if err != nil {
		return "", err
	}
	keys, err := s.Keys()
	if len(keys) > 1 {
		record = strings.TrimPrefix(record+" and "+text.Count(len(keys), "key"), " and ")
	}
	if record == "" || err != nil {
		return "", err
	}
	return fmt.Sprintf("This key belongs to %s, with %s. Linking merges that record into %s's for good.", v.Player().Name, record, to), nil
}

// Join uses the code, and returns what to tell the player. The visit goes on as
// the player who gave it out, and the joiner's other visits end.
func (l *Link) Join() (string, error) {
	s, v := l.self, l.self.visitor
	joiner, err := s.joiner()
	if err != nil {
		return "", err
	}
	// A seat is held under the player's ID, so it could not be returned to after a merge.
	if code, ok := v.Lobby.GameInProgress(joiner.PlayerID); ok {
		return "", fmt.Errorf(`this key has a game in progress: return with "join %s", finish or quit it, and use the code again`, code)
	}
	s.registry.records.Settle(v.Ctx, joiner.PlayerID)
	if err := s.change(func() error { return l.merge(joiner) }); err != nil {
		return "", err
	}
	_ = s.registry.settling.Now(context.Background())
	return "Linked. You are " + l.to.Name + " with this key too.", nil
}

func (l *Link) merge(joiner players.Holder) error {
	v, codes := l.self.visitor, &l.self.registry.codes
	inviter, ok := codes.find(l.code)
	if !ok {
		return errBadLinkCode
	}
	if err := v.Players.Link(v.Ctx, joiner, inviter, time.Now()); err != nil {
		return v.Failed("link this key", err)
	}
	codes.spend(l.code)
	if joiner.PlayerID == "" {
		v.Rates.MarkYoung(joiner.Fingerprint)
	}
	if renamed, err := v.Players.ByID(v.Ctx, l.to.ID); err == nil {
		l.to = renamed
	}
	v.Log.Info("key linked", "player", l.to.ID, "key", joiner.Fingerprint, "address", v.Addr)
	v.NoRoom = false
	v.Become(l.to)
	l.self.registry.disown(joiner, v, "This key now belongs to "+l.to.Name+". Please connect again.")
	return nil
}
