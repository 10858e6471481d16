package treefile

import (
	"errors"

	"golang.org/x/text/unicode/norm"

	"sshgames/internal/text"
)

// A textKind is the rules for names, or for questions.
type textKind struct {
	asTyped func(string) (string, error)
	limit   int
}

var (
	names     = textKind{text.Animal, text.MaxAnimal}
	questions = textKind{text.StoredQuestion, text.MaxQuestion + 1}
)

// storable reports whether kb would keep s, so that an export may hold it.
func (k textKind) storable(s string) bool { return text.Key(s) != "" && text.Safe(s, k.limit) }

// tidy treats s as if it had been typed, except that it keeps whatever can be
// stored, even if a player would have been refused.
func (k textKind) tidy(s string) (string, error) {
	tidied, err := k.asTyped(s)
	if k.storable(tidied) {
		return tidied, nil
	}
	if cleaned := text.Clean(s); k.storable(cleaned) {
		return cleaned, nil
	}
	if err == nil {
		err = errors.New("the text cannot be shown")
	}
	return "", err
}

// keep tidies s only if it cannot be stored. It does join letters to their accents,
// which some editors save apart.
func (k textKind) keep(s string) (string, error) {
	if joined := norm.NFC.String(s); k.storable(joined) {
		return joined, nil
	}
	return k.tidy(s)
}

// A memo remembers what each text became. One that a file repeats is then worked
// on once, and all its mentions share their memory.
type memo map[string]string

// apply replaces *s with what work makes of it.
func (m memo) apply(s *string, work func(string) (string, error)) error {
	result, known := m[*s]
	if !known {
		var err error
		if result, err = work(*s); err != nil {
			return err
		}
		if result == *s {
			result = *s // so that the key and the result are one copy
		}
		m[*s] = result
	}
	*s = result
	return nil
}

// clean applies [text.Clean], which refuses nothing.
func (m memo) clean(all ...*string) {
	for _, s := range all {
		_ = m.apply(s, func(s string) (string, error) { return text.Clean(s), nil })
	}
}
