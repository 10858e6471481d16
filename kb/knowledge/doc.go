// Package knowledge holds the tree, its animals and questions, the lessons, and the tallies
// of how players answered. It guesses nothing, and does no locking and no I/O.
//
// The methods keep sums and indexes right, and note in [Unsaved] what the file lacks.
// Whoever sets a stored field directly must note it there too.
package knowledge
