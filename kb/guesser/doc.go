// Package guesser chooses a game's next question or guess by the evidence.
//
// Its [Model] is derived from the knowledge, and is never stored. Whoever changes the
// knowledge must tell the model before anybody reads either: see follow.go. Those methods
// are for one writer alone, and the others for any number of readers.
package guesser
