package text

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// MaxNickname is the longest name of a player, in characters.
const MaxNickname = 16

// Nickname returns s cleaned, as a player's name. It has no spaces or brackets,
// so it cannot be made to look like a bot's name or a sentence of the server's.
func Nickname(s string) (string, error) {
	s = Clean(s)
	if err := check("name", s, MaxNickname); err != nil {
		return "", err
	}
	for i, r := range s {
		if !InNickname(r) || i == 0 && !unicode.In(r, unicode.L, unicode.Nd) {
			return "", errors.New("a name starts with a letter or digit, and may also have _ or - in it")
		}
	}
	return s, nil
}

// InNickname reports whether r may be part of a player's name.
func InNickname(r rune) bool {
	return r == '_' || r == '-' || unicode.In(r, unicode.L, unicode.M, unicode.Nd)
}

// The Cyrillic and Greek letters that pass for Latin ones, and those that they pass for.
var (
	lookalikes = []rune("авекмнорстухѕіјԁԛԝһӏαβεζηικμνορτυχıɑɡ")
	latin      = []rune("abekmhopctyxsijdqwhlabezhikmnoptyxiag")
)

// Latin returns s in lower case, without accents on Latin letters, and with
// Latin letters for those that look like them.
func Latin(s string) string {
	var last rune
	return strings.Map(func(r rune) rune {
		if i := slices.Index(lookalikes, r); i >= 0 {
			r = latin[i]
		}
		if unicode.IsMark(r) && last <= unicode.MaxASCII {
			return -1
		}
		last = r
		return r
	}, norm.NFD.String(Key(s)))
}

var alike = strings.NewReplacer("0", "o", "1", "l", "i", "l", "_", "-")

// Skeleton returns the same text for names that a reader could take for one
// another: Alice, ALICE, AIice, and Аlice with a Cyrillic А.
func Skeleton(name string) string { return alike.Replace(Latin(name)) }
