package treefile

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"sshgames/internal/text"
)

const (
	lostCharacter = "\ufffd"
	faultLost     = "has a damaged character"
	// garbledLeads begin the common characters of UTF-8 that was read as Windows-1252.
	garbledLeads = "ÂÃâ"
	// suspects holds a character of every kind of dirt. [protect] needs the ampersand first.
	suspects = `&<*'\` + lostCharacter + garbledLeads
)

var (
	lostApostrophe = regexp.MustCompile(`(\pL)\x{fffd}+(s|t|re|ll|ve)\b`)
	escapedQuote   = regexp.MustCompile(`(')'+|\\+(['"])`)
	htmlTag        = regexp.MustCompile(`(?i)</?(b|i|u|p|br|em|strong|span|div|font|a)( +\w+=[^<>]*)? ?/?>`)
	markdownBold   = regexp.MustCompile(`^\*\*(\pL[^*]*)\*\*`)
	htmlEntity     = regexp.MustCompile(`&(?:amp;)*(#?\w+;)`)
)

// repairs undo what web forms, databases and wrong encodings do to a text. Entities
// must come last, since [protect] hides characters from the others in them.
var repairs = []struct {
	fault string
	apply func(string) string
}{
	{"was saved in the wrong encoding", ungarble},
	{faultLost, func(s string) string {
		return strings.ReplaceAll(lostApostrophe.ReplaceAllString(s, "$1'$2"), lostCharacter, "")
	}},
	{"has a doubled or escaped quote", func(s string) string { return escapedQuote.ReplaceAllString(s, "$1$2") }},
	{"has an HTML tag", func(s string) string { return htmlTag.ReplaceAllString(s, " ") }},
	{"is marked as bold", func(s string) string { return markdownBold.ReplaceAllString(s, "$1") }},
	{"has an HTML entity", func(s string) string { return htmlEntity.ReplaceAllStringFunc(s, unescape) }},
}

// mend returns a clean text without its dirt, and the first fault that it had.
func mend(s string) (_, fault string) {
	if !strings.ContainsAny(s, suspects) {
		return s, ""
	}
	for _, r := range repairs {
		if repaired := r.apply(s); repaired != s {
			s, fault = repaired, cmp.Or(fault, r.fault)
		}
	}
	return text.Clean(s), fault
}

func mended(s string) string {
	s, _ = mend(s)
	return s
}

func ungarble(s string) string {
	if !strings.ContainsAny(s, garbledLeads) {
		return s
	}
	if original, err := charmap.Windows1252.NewEncoder().String(s); err == nil && utf8.ValidString(original) {
		return original
	}
	return s
}

// unescape decodes one entity, however often its ampersand was escaped again.
func unescape(entity string) string {
	if decoded := html.UnescapeString(htmlEntity.ReplaceAllString(entity, "&$1")); !strings.HasSuffix(decoded, ";") {
		return decoded
	}
	return strings.ReplaceAll(entity, "&amp;", "&")
}

// protect writes a text that only looks dirty so that [mend] gives it back as it is.
func protect(s string) string {
	if _, fault := mend(s); fault == "" {
		return s
	}
	hidden := s
	// Characters are hidden a kind at a time, and only until that is enough.
	for _, suspect := range suspects {
		if mended(hidden) == s {
			break
		}
		hidden = strings.ReplaceAll(hidden, string(suspect), fmt.Sprintf("&#%d;", suspect))
	}
	return hidden
}
