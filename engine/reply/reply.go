// Package reply reads a typed yes or no, for every game that asks for one.
package reply

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Invalid is what a player is told after anything else.
const Invalid = "Invalid input - should be a 'Yes' or 'No'."

// YesNo reads y, yes, n or no, in any letter case or width, and with any space around it.
func YesNo(typed string) (yes, ok bool) {
	switch folded(typed) {
	case "y", "yes":
		return true, true
	case "n", "no":
		return false, true
	}
	return false, false
}

// IsNotSure reports whether the player typed that they cannot say.
func IsNotSure(typed string) bool {
	switch folded(typed) {
	case "?", "not sure", "unsure", "don't know", "dont know", "i don't know", "i'm not sure", "no idea":
		return true
	}
	return false
}

// IsBack reports whether the player asked to take their last answer back.
func IsBack(typed string) bool { return folded(typed) == "back" }

func folded(typed string) string {
	if strings.ContainsFunc(typed, func(r rune) bool { return r > unicode.MaxASCII }) {
		typed = width.Fold.String(typed)
	}
	return strings.ToLower(strings.TrimSpace(typed))
}
