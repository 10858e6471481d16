// Package dbfile is animal.db: its formats, and the rows that stand for the knowledge. It
// works inside its caller's transaction.
package dbfile
