package tui

import (
	"slices"
	"strings"
	"unsafe"
)

// These are enough for the busy screens. What does not fit goes on the heap.
const (
	arenaBytes = 24 << 10
	arenaLines = 800
	arenaKeys  = 32
)

// An arena is the memory that one frame is put together in, so that drawing leaves no
// garbage. Its strings and slices are overwritten by the next frame, which may be another
// player's, so a screen must keep nothing that it makes while it draws.
// A nil arena allocates as usual, and what it returns may be kept.
type arena struct {
	text  []byte
	lines []string
	keys  []binding
}

func newArena() *arena {
	return &arena{make([]byte, 0, arenaBytes), make([]string, 0, arenaLines), make([]binding, 0, arenaKeys)}
}

func (a *arena) reset() {
	clear(a.lines)
	clear(a.keys)
	a.text, a.lines, a.keys = a.text[:0], a.lines[:0], a.keys[:0]
}

// cat is the + of strings.
func (a *arena) cat(parts ...string) string { return a.enclose("", parts, "") }

// enclose joins parts between two more. It is empty if all the parts are.
func (a *arena) enclose(before string, parts []string, after string) string {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	if length == 0 {
		return ""
	}
	length += len(before) + len(after)
	if a == nil || length > cap(a.text)-len(a.text) {
		return before + strings.Join(parts, "") + after
	}
	start := len(a.text)
	a.text = append(a.text, before...)
	for _, part := range parts {
		a.text = append(a.text, part...)
	}
	a.text = append(a.text, after...)
	return a.since(start)
}

// repeat is [strings.Repeat].
func (a *arena) repeat(s string, n int) string {
	if a == nil || n*len(s) > cap(a.text)-len(a.text) {
		return strings.Repeat(s, n)
	}
	start := len(a.text)
	for range n {
		a.text = append(a.text, s...)
	}
	return a.since(start)
}

// since returns what has been written from start on, without a copy.
func (a *arena) since(start int) string {
	written := a.text[start:]
	return unsafe.String(unsafe.SliceData(written), len(written)) //nolint:gosec // These bytes stay as they are until reset.
}

// stack is [slices.Concat], with the capacity for the tallest screen to be appended.
func (a *arena) stack(groups ...[]string) []string {
	if a == nil {
		return slices.Concat(groups...)
	}
	lines := carve(&a.lines, largest.height)
	for _, group := range groups {
		lines = append(lines, group...)
	}
	return lines
}

// linesOf begins a stack with single lines.
func (a *arena) linesOf(lines ...string) []string { return a.stack(lines) }

// bindings begins the keys for the bottom line, with the capacity for more.
func (a *arena) bindings(keys ...binding) []binding {
	if a == nil {
		return append([]binding(nil), keys...)
	}
	return append(carve(&a.keys, arenaKeys/2), keys...)
}

// carve returns an empty slice that has the next n places of block, or nil if they have run out.
func carve[T any](block *[]T, n int) []T {
	start := len(*block)
	if start+n > cap(*block) {
		return nil
	}
	*block = (*block)[:start+n]
	return (*block)[start : start : start+n]
}
