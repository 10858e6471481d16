package identity

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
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
	holder, err := v.Owner()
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

// joiner is [arcade.Visitor.Owner], but also takes a key that could not be registered. So a player can
// add a computer even when the server admits no new players.
func (s *Self) joiner() (players.Holder, error) {
	v := s.visitor
	if v.Player().Guest && !v.Keyless() {
		return players.Holder{Fingerprint: v.Fingerprint}, nil
	}
	return v.Owner()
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
	defer func() { _ = s.registry.settling.Now(context.Background()) }() // It takes the lock, and tries again by itself.
	v.Changing.Lock()
	defer v.Changing.Unlock()
	inviter, ok := s.registry.codes.find(l.code)
	if !ok {
		return "", errBadLinkCode
	}
	if err := v.Players.Link(v.Ctx, joiner, inviter, time.Now()); err != nil {
		return "", v.Failed("link this key", err)
	}
	s.registry.codes.spend(l.code)
	if joiner.PlayerID == "" {
		v.Rates.MarkYoung(joiner.Fingerprint)
	}
	if renamed, err := v.Players.ByID(v.Ctx, l.to.ID); err == nil {
		l.to = renamed
	}
	v.Log.Info("key linked", "player", l.to.ID, "key", joiner.Fingerprint, "address", v.Addr)
	v.NoRoom = false
	v.Become(l.to)
	s.registry.disown(joiner, v, "This key now belongs to "+l.to.Name+". Please connect again.")
	return "Linked. You are " + l.to.Name + " with this key too.", nil
}

const (
	// linkLifetime is how long a link code works.
	linkLifetime = 10 * time.Minute
	// LinkCodeLength is the length of a link code as it is shown. Its 12 characters hold 60 random bits.
	LinkCodeLength = len("XXXX-XXXX-XXXX")
	maxLinkCodes   = 20_000
)

// linkCodes are the codes that have been given out and not used. A player has one at
// most, and a restart ends them all.
type linkCodes struct {
	mu     sync.Mutex
	byCode map[string]linkOffer
}

type linkOffer struct {
	inviter players.Holder
	expires time.Time
}

// issue returns a new code in place of the player's last, or false if too many are in use.
func (c *linkCodes) issue(inviter players.Holder) (string, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(c.byCode, func(_ string, o linkOffer) bool {
		return o.inviter.PlayerID == inviter.PlayerID || !now.Before(o.expires)
	})
	if len(c.byCode) >= maxLinkCodes {
		return "", false
	}
	code := rand.Text()[:12]
	c.byCode[code] = linkOffer{inviter, now.Add(linkLifetime)}
	return code[:4] + "-" + code[4:8] + "-" + code[8:], true
}

// misread mends the digits that are typed for letters, and are in no code.
var misread = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B")

func plainCode(typed string) string { return misread.Replace(strings.ToUpper(typed)) }

// find returns who gave out a code that still works.
func (c *linkCodes) find(typed string) (players.Holder, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	offer := c.byCode[plainCode(typed)]
	return offer.inviter, time.Now().Before(offer.expires)
}

func (c *linkCodes) spend(typed string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.byCode, plainCode(typed))
}
