// Package walk plays the classic game: it asks its way down the tree to a leaf. It uses
// no evidence and changes nothing, and junk cannot make a walk much longer than 30 questions.
package walk
