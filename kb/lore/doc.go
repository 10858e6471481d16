// Package lore knows things about the built-in animals, and answers typed questions from that.
//
// The cards in cards/ say what is so of each animal and group; the head of cards/groups.txt gives their format.
// The files in words/ say what words mean. All of it is model-labelled, and is loaded on first use.
//
// A question is tidied (tidy.go), read as claims joined by "and" and "or" (read.go, measure.go, letters.go), and
// only then put to a card (judge.go). Reading never sees the card, so neither the echo nor an offer gives the
// animal away. The cards' items go through the same synonyms as questions, so the two meet in one vocabulary.
//
// Everything is safe for concurrent use.
package lore
