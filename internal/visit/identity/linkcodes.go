package identity

import (
	"crypto/rand"
	"maps"
	"strings"
	"sync"
	"time"

	"sshgames/internal/store/players"
)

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
