// Package sqlitedb opens, checks, migrates and copies the program's SQLite files.
//
// Files use a rollback journal, not a write-ahead log, so that the one file
// holds every committed change at all times, even after kill -9. It can be
// renamed or replaced without thought for side files, and SQLite refuses to
// commit to a file that was deleted under it.
package sqlitedb

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"sshgames/internal/store/durable"
)

var (
	// ErrDamaged means that a file is not a sound database of the expected kind.
	ErrDamaged = errors.New("damaged")
	// ErrNewer means that a later release wrote the file.
	ErrNewer = errors.New("written by a newer version of sshgames")
)

// A Format describes one kind of database through all its versions.
type Format struct {
	ApplicationID int32
	// Migrations[n] turns version n into version n+1; version 0 is an empty
	// file. A released entry must never change.
	Migrations []string
}

// Create writes a new database with the rows that fill adds, and then puts it at
// path, in place of any other. Side files that an earlier database left there are
// set aside, since SQLite would replay them into the new one.
func (f Format) Create(path string, fill func(*sql.Tx) error) error {
	return durable.Create(path, func(temp string) error {
		db, err := connect(temp)
		if err != nil {
			return err
		}
		if err = f.migrate(db, 0); err == nil {
			err = Update(db, fill)
		}
		if err := errors.Join(err, db.Close()); err != nil {
			return err
		}
		_, err = setAside(path, "orphaned", suffixes[1:])
		return err
	})
}

// Open checks the existing database at path and brings it to the current
// version. A file that fails the check is not changed.
func (f Format) Open(path string) (*sql.DB, error) {
	// SQLite would quietly fall back to reading only.
	probe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	if err := probe.Close(); err != nil {
		return nil, err
	}
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	version, err := f.check(db)
	if err == nil {
		err = f.migrate(db, version)
	}
	if err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("%s: %w", path, Classify(err))
	}
	return db, nil
}

func connect(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	dsn := url.URL{Scheme: "file", Path: path,
		RawQuery: "mode=rw&_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=synchronous(extra)"}
	db, err := sql.Open("sqlite", dsn.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// check returns the version of a sound database of this format.
func (f Format) check(db *sql.DB) (version int, err error) {
	var id int32
	if err := db.QueryRow(`SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&id, &version); err != nil {
		return 0, err
	}
	switch {
	case id != f.ApplicationID || version < 1:
		return 0, fmt.Errorf("%w: it is empty, or another program's file", ErrDamaged)
	case version > len(f.Migrations):
		return 0, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, version, len(f.Migrations))
	}
	var verdict string
	if err := db.QueryRow(`PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return 0, err
	}
	if verdict != "ok" {
		return 0, fmt.Errorf("%w: %q", ErrDamaged, verdict)
	}
	return version, nil
}

func (f Format) migrate(db *sql.DB, from int) error {
	if from == len(f.Migrations) {
		return nil
	}
	return Update(db, func(tx *sql.Tx) error {
		for _, step := range f.Migrations[from:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, f.ApplicationID, len(f.Migrations)))
		return err
	})
}

// Classify marks err with ErrDamaged if it blames the file's content rather
// than the machine. A full disk or a lock must not get a good file set aside.
func Classify(err error) error {
	var failure *sqlite.Error
	if errors.As(err, &failure) {
		switch failure.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		}
	}
	return err
}

// IsDuplicate reports whether err is the breach of a UNIQUE constraint.
func IsDuplicate(err error) bool {
	var failure *sqlite.Error
	return errors.As(err, &failure) && failure.Code() == sqlite3.SQLITE_CONSTRAINT_UNIQUE
}
