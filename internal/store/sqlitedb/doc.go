// Package sqlitedb opens, checks, migrates and copies the program's SQLite files.
//
// An open file uses a write-ahead log with full syncs, so that no reader, in this
// process or another, refuses or delays a write. Each commit is copied from the
// log into the file at once, or a moment later while commits come in a stream. So the
// file alone normally holds everything, unless a reader still needs the old pages.
//
// A file at rest, such as a backup or one that was closed in order, is in rollback
// mode and has no side files.
//
// # Caveats
//
// After a crash the -wal file may hold the last commits. It belongs with its
// database until that has been opened again. SQLite replays side files into whatever
// file it finds beside them, so those that plainly belong to another database are
// set aside first. That cannot be told for a file that was copied while it was open.
//
// Closing any descriptor of a file drops all the locks that the process has on
// it. Nothing but this package may open a database that the process is using.
package sqlitedb
