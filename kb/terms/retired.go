package terms

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"sshgames/internal/text"
)

// A Retired is a name or a wording that a moderator did away with, so that the
// built-in animals must not bring it back. The text itself may be abuse or somebody's
// name, and is not kept.
type Retired struct {
	Digest string `json:"digest"`
	// One of these is what stands in its place, unless it was removed.
	Animal   string `json:"animal,omitempty"`
	Question string `json:"question,omitempty"`
}

// Check reports whether the entry is well formed.
func (r Retired) Check() error {
	if sum, err := hex.DecodeString(r.Digest); err != nil || len(sum) != digestSize || hex.EncodeToString(sum) != r.Digest {
		return errors.New("a digest must be 32 characters of 0-9 and a-f")
	}
	if r.Animal != "" && r.Question != "" {
		return errors.New("a retired text cannot have become both an animal and a question")
	}
	return nil
}

const digestSize = 16

// NameDigest returns the digest of a name. Digests are stored, so it must not change.
func NameDigest(name string) string { return digest("name " + text.Squash(name)) }

// WordingDigest is [NameDigest] for a question.
func WordingDigest(wording string) string { return digest("question " + text.Key(wording)) }

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:digestSize])
}
