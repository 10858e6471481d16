// Package sqlitedb opens, checks, migrates and copies the program's SQLite files.
//
// An open file uses a write-ahead log with full syncs, so that no reader, in this
// process or another, refuses or delays a write. SQLite copies each commit from
// the log into the file at once, so the file alone holds everything. What a reader
// holds up is copied with a later commit.
//
// A file at rest, such as a backup or one that was closed in order, is in rollback
// mode and has no side files.
//
// # Caveats
//
// After a crash the -wal file may hold the last commits. It belongs with its
// database until that has been opened again. SQLite replays side files into whatever
// file it finds beside them, so a log beside a file at rest is set aside first. A log
// beside a file that was copied while it was open, or a journal, is trusted.
//
// Closing any descriptor of a file drops all the locks that the process has on
// it. Nothing but this package may open a database that the process is using.
package sqlitedb
