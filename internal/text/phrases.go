package text

import (
	"iter"
	"slices"
	"strings"
)

// Items splits a list at its commas.
func Items(list string) (items []string) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Entries yields what stands before and after the first colon in each line of a built-in file, or the whole line
// if it has none. It passes over blank lines, and those that begin with "#".
func Entries(file string) iter.Seq2[string, string] {
	return func(yield func(head, rest string) bool) {
		for line := range strings.Lines(file) {
			line = strings.TrimSpace(line)
			head, rest, _ := strings.Cut(line, ":")
			if line != "" && line[0] != '#' && !yield(head, strings.TrimSpace(rest)) {
				return
			}
		}
	}
}

// Phrases replaces runs of words by their usual form.
type Phrases struct {
	skipped []string
	byFirst map[string][]phrase // the longest first
}

type phrase struct{ run, usual []string }

// ReadPhrases reads lines of the form "usual form: run, run", and splits each part with words.
// The usual form may be empty. Skipped words may stand within a run, and go with it.
func ReadPhrases(file string, words func(string) []string, skipped ...string) Phrases {
	p := Phrases{skipped, map[string][]phrase{}}
	for usual, runs := range Entries(file) {
		for _, item := range Items(runs) {
			run := words(item)
			p.byFirst[run[0]] = append(p.byFirst[run[0]], phrase{run, words(usual)})
		}
	}
	for _, all := range p.byFirst {
		slices.SortStableFunc(all, func(a, b phrase) int { return len(b.run) - len(a.run) })
	}
	return p
}

// Replace goes through words once, and replaces the longest run at each place.
func (p Phrases) Replace(words []string) []string {
	out := make([]string, 0, len(words))
	for len(words) > 0 {
		usual, n := p.first(words)
		out, words = append(out, usual...), words[n:]
	}
	return out
}

// first returns the usual form of the first n words.
func (p Phrases) first(words []string) (usual []string, n int) {
	for _, f := range p.byFirst[words[0]] {
		for i, w := range words {
			if w == f.run[0] {
				f.run = f.run[1:]
			} else if !slices.Contains(p.skipped, w) {
				break
			}
			if len(f.run) == 0 {
				return f.usual, i + 1
			}
		}
	}
	return words[:1], 1
}
