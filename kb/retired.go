package kb

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"slices"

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

// Digests are stored, so what they are made of must not change.
func nameDigest(name string) string       { return digest("name " + text.Squash(name)) }
func wordingDigest(wording string) string { return digest("question " + text.Key(wording)) }

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:digestSize])
}

// A successor is what a retired text has become. It may have been removed since.
type successor struct {
	animal   *animal
	question *question
}

func (k *knowledge) retire(digest string, now successor) {
	k.retired[digest] = now
	k.unsaved.retired.add(digest)
}

// retiredName reports whether a name was retired, in the singular or the plural, and
// returns the animal that had it, if that is still here.
func (k *knowledge) retiredName(name string) (now *animal, retired bool) {
	for _, form := range text.Numbers(text.Squash(name)) {
		if s, retired := k.retired[nameDigest(form)]; retired {
			return s.remaining().animal, true
		}
	}
	return nil, false
}

func (s successor) remaining() successor {
	if s.animal != nil && s.animal.removed || s.question != nil && s.question.removed {
		return successor{}
	}
	return s
}

func (k *knowledge) retiredValues() (all []Retired) {
	for _, digest := range slices.Sorted(maps.Keys(k.retired)) {
		r := Retired{Digest: digest}
		switch s := k.retired[digest].remaining(); {
		case s.animal != nil:
			r.Animal = s.animal.name
		case s.question != nil:
			r.Question = s.question.text
		}
		all = append(all, r)
	}
	return all
}

func (k *knowledge) retiredRow(digest string) retiredRow {
	s := k.retired[digest]
	if s.question != nil {
		return retiredRow{digest: digest, question: s.question.row}
	}
	return retiredRow{digest: digest, animal: s.animal.rowOrNone()}
}

func (b builder) retiredText(r Retired) error {
	var now successor
	err := r.Check()
	switch {
	case err != nil:
	case r.Animal != "":
		now.animal, err = b.inTree(r.Animal)
	case r.Question != "":
		now.question, err = b.internQuestion(r.Question)
	}
	b.retire(r.Digest, now)
	return err
}
