// Package best picks the first few of many items in one pass, without sorting the rest.
package best

import "slices"

// Keep returns kept with an item in its place by order, after any equals, and cut to at
// most limit items. It allocates nothing if kept has the capacity for that many.
func Keep[T any](kept []T, item T, limit int, order func(a, b T) int) []T {
	// Most items are not among the best, and so are turned away by the first comparison.
	at := len(kept)
	for at > 0 && order(item, kept[at-1]) < 0 {
		at--
	}
	if at >= limit {
		return kept
	}
	return slices.Insert(kept[:min(len(kept), limit-1)], at, item)
}
