package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/netip"
	"strings"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/guard"
	"sshgames/internal/text"
)

var (
	errWrongWord  = refuse("class_word", "That is not the class word.")
	errWrongWords = refuse("class_word", "Too many wrong class words have come from your address. Wait a minute, and try again.")
)

// A classWord is what everybody but a moderator must type to log in.
type classWord struct {
	digest []byte
	mu     sync.Mutex // so that tries at the same moment cannot share the last token
	wrong  *guard.Buckets[netip.Prefix]
}

// newClassWord returns nil for a server that is open to all.
func newClassWord(word string) (*classWord, error) {
	if word == "" {
		return nil, nil
	}
	if text.Clean(word) == "" {
		return nil, errors.New("--class-word has nothing that could be typed")
	}
	// The burst is three slips for each of forty pupils.
	return &classWord{digest: wordDigest(word), wrong: guard.NewBuckets[netip.Prefix](120, 5*time.Second)}, nil
}

// wordDigest gives all words one length, so that comparing two tells nothing of either.
func wordDigest(word string) []byte {
	sum := sha256.Sum256([]byte(strings.ToLower(text.Clean(word))))
	return sum[:]
}

// try refuses even the right word past the limit, or the limit would not slow a guesser.
func (w *classWord) try(c *client, typed string) *refusal {
	site, now := guard.Site(guard.Network(c.addr)), time.Now()
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case c.account != nil && !w.wrong.Has(site, now):
		return errWrongWords
	case subtle.ConstantTimeCompare(wordDigest(typed), w.digest) == 1:
		return nil
	}
	w.wrong.Take(site, now)
	return errWrongWord
}

// requireWord makes the class word the login of a client without a key, and the second
// step for one who has proven any key but a moderator's.
func (s *Server) requireWord(ctx ssh.Context, config *gossh.ServerConfig) {
	c := clientOf(ctx)
	keyless := s.askForWord(c, &gossh.Permissions{})
	config.PasswordCallback, config.KeyboardInteractiveCallback = keyless.PasswordCallback, keyless.KeyboardInteractiveCallback
	config.VerifiedPublicKeyCallback = func(_ gossh.ConnMetadata, key gossh.PublicKey, proven *gossh.Permissions, _ string) (*gossh.Permissions, error) {
		if !s.moderators().of(key).moderator {
			return nil, &gossh.PartialSuccessError{Next: s.askForWord(c, proven)}
		}
		s.admission.seat(c)
		return proven, nil
	}
}

// askForWord returns the logins that take the class word, and then grant the permissions.
func (s *Server) askForWord(c *client, granted *gossh.Permissions) gossh.ServerAuthCallbacks {
	check := func(typed string) (*gossh.Permissions, error) {
		if why := s.word.try(c, typed); why != nil {
			s.refused(why, c)
			return nil, &gossh.BannerError{Err: why, Message: why.Message + "\r\n"}
		}
		s.admission.seat(c)
		return granted, nil
	}
	return gossh.ServerAuthCallbacks{
		PasswordCallback: func(_ gossh.ConnMetadata, typed []byte) (*gossh.Permissions, error) { return check(string(typed)) },
		KeyboardInteractiveCallback: func(_ gossh.ConnMetadata, ask gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			typed, err := ask("", "", []string{"Class word: "}, []bool{false})
			if err != nil {
				return nil, err
			}
			permissions, err := check(typed[0])
			if why := new(refusal); errors.As(err, &why) { // PuTTY shows no banner this late.
				_, _ = ask("", why.Message, nil, nil)
				return nil, why
			}
			return permissions, nil
		},
	}
}
