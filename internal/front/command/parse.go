package command

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"sshgames/internal/text"
)

// A command line is words. A quote counts only where it opens a word, and another
// closes one, so an apostrophe in plain text needs no care.
const quotedPattern = `"(?:\\.|[^\\])*?"|'.*?'`

var (
	wordForm   = regexp.MustCompile(`((?:--\pL+=)?(?:` + quotedPattern + `)|\PZ+)(?:\pZ|$)`)
	quotedForm = regexp.MustCompile(`^(?:` + quotedPattern + `)$`)
	optionForm = regexp.MustCompile(`^-+\pL`)
	timeOfDay  = regexp.MustCompile(`^\d\d?:\d\d(:\d\d)?$`)
	// escape matches all that %q makes of stored text, so that a line of a list can be pasted.
	escape = regexp.MustCompile(`\\(["\\]|u[[:xdigit:]]{4}|U[[:xdigit:]]{8})`)
)

// split returns the words of a line, with their quotes. What is quoted is not cleaned,
// since an imported text may have two spaces in a row, or a character that cannot be seen.
func split(line string) (words []string) {
	for _, match := range wordForm.FindAllStringSubmatch(safe(line), -1) {
		word := match[1]
		if !quotedForm.MatchString(word) {
			word = text.Clean(word)
		}
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// safe cleans a text only if it could not be stored or printed as it is.
func safe(s string) string {
	if text.Safe(s, len(s)) {
		return s
	}
	return text.Clean(s)
}

// unquote returns the text that one word stands for.
func unquote(word string) string {
	if !quotedForm.MatchString(word) {
		return word
	}
	inner := word[1 : len(word)-1]
	if word[0] == '\'' {
		return inner
	}
	return safe(escape.ReplaceAllStringFunc(inner, func(escaped string) string {
		r, _, _, _ := strconv.UnquoteChar(escaped, '"') // what is no character comes out as NUL, which is dropped
		return string(r)
	}))
}

// textOf returns the text that some words stand for: several are taken as they were typed.
func textOf(words []string) string {
	if len(words) == 1 {
		return unquote(words[0])
	}
	return strings.Join(words, " ")
}

// newText is textOf for a text that is to be stored, which must not swallow a surplus word.
func newText(words []string) (string, error) {
	if len(words) > 1 && quotedForm.MatchString(words[0]) {
		return "", surplus(words[1])
	}
	return text.Clean(textOf(words)), nil
}

// A misuse says what is wrong with a command's arguments. The usage is shown after it.
type misuse string

func (m misuse) Error() string { return string(m) }

// errUsage is a misuse that the usage alone explains.
const errUsage misuse = ""

func surplus(word string) error {
	return misuse(fmt.Sprintf("Unexpected argument %.40q.\n", unquote(word)))
}

// parse parts a command's words into arguments and options. Its usage says which options
// there are, as "[--json]" or "[--since TIME]", and whether it takes an argument or needs one.
func parse(usage string, words []string) (args []string, options map[string]string, err error) {
	options = map[string]string{}
	hasValue := false // An option with a value may stand in for the argument.
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		if !optionForm.MatchString(word) {
			args = append(args, word)
			continue
		}
		name, value, joined := strings.Cut(word, "=")
		_, twice := options[name]
		switch _, what, valued := strings.Cut(usage, "["+name+" "); {
		case twice:
			return nil, nil, misuse(name + " is given twice.\n")
		case valued:
			// A value runs to the next option, since the local shell has taken its quotes away.
			// A time is one word, or a date and a time of day.
			hasValue = true
			var parts []string
			if joined {
				parts = append(parts, value)
			}
			timed := strings.HasPrefix(what, "TIME")
			for len(words) > 0 && !optionForm.MatchString(words[0]) &&
				(len(parts) == 0 || !timed && !quotedForm.MatchString(parts[0]) || timeOfDay.MatchString(words[0])) {
				parts, words = append(parts, words[0]), words[1:]
			}
			if value = textOf(parts); value == "" {
				what, _, _ = strings.Cut(what, "]")
				return nil, nil, misuse(name + " needs " + text.A(strings.ToLower(what)) + ".\n")
			}
		case joined || !strings.Contains(usage, "["+name+"]"):
			return nil, nil, misuse(fmt.Sprintf("Unknown option %.40q. If it is part of a text, put that text in quotes.\n", word))
		}
		options[name] = value
	}
	switch _, wanted, _ := strings.Cut(usage, " "); {
	case wanted == "", strings.HasPrefix(wanted, "[--"):
		if len(args) > 0 {
			return nil, nil, surplus(args[0])
		}
	case wanted[0] != '[' && textOf(args) == "" && !hasValue:
		return nil, nil, errUsage
	}
	return args, options, nil
}

// rest returns the arguments as one text.
func (c *call) rest() string { return textOf(c.args) }

// has reports whether an option was given.
func (c *call) has(option string) bool {
	_, given := c.options[option]
	return given
}
