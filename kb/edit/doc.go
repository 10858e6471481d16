// Package edit has moderators' changes to the knowledge. Each either fails before it has
// changed anything, or leaves the knowledge sound.
package edit
