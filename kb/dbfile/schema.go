package dbfile

import "sshgames/internal/store/sqlitedb"

// Format is animal.db through all its versions. Times are Unix seconds.
var Format = sqlitedb.Format{
	ApplicationID: 0x414e494d, // "ANIM"
	Migrations: []sqlitedb.Migration{
		{SQL: `CREATE TABLE nodes (
			id     INTEGER PRIMARY KEY, -- the root is 1
			text   TEXT NOT NULL,
			yes_id INTEGER NOT NULL,    -- both 0 in a leaf
			no_id  INTEGER NOT NULL
		) STRICT;
		CREATE TABLE lessons (
			id           INTEGER PRIMARY KEY,
			animal       TEXT NOT NULL,
			rival        TEXT NOT NULL,
			question     TEXT NOT NULL,
			yes          INTEGER NOT NULL,
			teacher_id   TEXT NOT NULL,
			teacher_name TEXT NOT NULL,
			at           INTEGER NOT NULL, -- Unix seconds
			new_animal   INTEGER NOT NULL,
			new_question INTEGER NOT NULL
		) STRICT;`},

		{SQL: `CREATE TABLE evidence (
			animal   TEXT NOT NULL,
			question TEXT NOT NULL,
			yes      INTEGER NOT NULL,
			no       INTEGER NOT NULL,
			PRIMARY KEY (animal, question)
		) STRICT, WITHOUT ROWID;
		CREATE TABLE animals (
			name    TEXT PRIMARY KEY,
			games   INTEGER NOT NULL,
			guessed INTEGER NOT NULL
		) STRICT, WITHOUT ROWID;
		CREATE TABLE totals (games INTEGER NOT NULL, won INTEGER NOT NULL) STRICT;
		INSERT INTO totals VALUES (0, 0);`},

		// Each name and question stands in one row, so that an edit touches few.
		// An id of 0 means none, and a spelling is empty where it is the usual one.
		{SQL: `ALTER TABLE nodes RENAME TO nodes_2;
		ALTER TABLE lessons RENAME TO lessons_2;
		ALTER TABLE evidence RENAME TO evidence_2;
		ALTER TABLE animals RENAME TO animals_2;
		ALTER TABLE totals ADD COLUMN last_id INTEGER NOT NULL DEFAULT 1;
		CREATE TABLE animals (
			id         INTEGER PRIMARY KEY,
			name       TEXT NOT NULL,
			kind_of    INTEGER NOT NULL,
			popularity INTEGER NOT NULL,
			games      INTEGER NOT NULL,
			guessed    INTEGER NOT NULL,
			confirmed  INTEGER NOT NULL,
			facts      BLOB NOT NULL -- for each, a varint: 8 times the question's id, plus the grade
		) STRICT;
		CREATE TABLE other_names (name TEXT PRIMARY KEY, animal_id INTEGER NOT NULL) STRICT, WITHOUT ROWID;
		CREATE TABLE questions (
			id        INTEGER PRIMARY KEY,
			text      TEXT NOT NULL,
			false_yes REAL NOT NULL,
			false_no  REAL NOT NULL,
			doubt     REAL NOT NULL,
			not_sure  INTEGER NOT NULL
		) STRICT;
		CREATE TABLE nodes (
			id       INTEGER PRIMARY KEY, -- the root is 1
			text_id  INTEGER NOT NULL,    -- an animal in a leaf, or else a question
			spelling TEXT NOT NULL,
			yes_id   INTEGER NOT NULL,    -- both 0 in a leaf
			no_id    INTEGER NOT NULL
		) STRICT;
		CREATE TABLE lessons (
			id                INTEGER PRIMARY KEY,
			animal_id         INTEGER NOT NULL,
			animal_spelling   TEXT NOT NULL,
			rival_id          INTEGER NOT NULL,
			rival_spelling    TEXT NOT NULL,
			question_id       INTEGER NOT NULL,
			question_spelling TEXT NOT NULL,
			yes               INTEGER NOT NULL,
			teacher_id        TEXT NOT NULL,
			teacher_name      TEXT NOT NULL,
			address           TEXT NOT NULL,
			at                INTEGER NOT NULL,
			new_animal        INTEGER NOT NULL,
			new_question      INTEGER NOT NULL
		) STRICT;
		CREATE TABLE evidence (
			animal_id    INTEGER NOT NULL,
			question_id  INTEGER NOT NULL,
			yes          INTEGER NOT NULL,
			no           INTEGER NOT NULL,
			probably     INTEGER NOT NULL,
			probably_not INTEGER NOT NULL,
			PRIMARY KEY (animal_id, question_id)
		) STRICT, WITHOUT ROWID;
		CREATE TABLE recent_games (
			id        INTEGER PRIMARY KEY,
			at        INTEGER NOT NULL,
			owner_id  TEXT NOT NULL,
			guest     INTEGER NOT NULL,
			address   TEXT NOT NULL,
			animal_id INTEGER NOT NULL,
			won       INTEGER NOT NULL,
			confirms  INTEGER NOT NULL,
			answers   BLOB NOT NULL -- for each, a varint: 8 times the question's id, plus the reply
		) STRICT;`, Func: moveFromFormat2},

		{SQL: `ALTER TABLE totals ADD COLUMN subject TEXT NOT NULL DEFAULT ''; -- empty for animals
		ALTER TABLE totals ADD COLUMN proper_names INTEGER NOT NULL DEFAULT 0;
		CREATE TABLE retired (
			digest      TEXT PRIMARY KEY, -- of a name or a wording that a moderator did away with
			animal_id   INTEGER NOT NULL, -- what it became; that row may be gone
			question_id INTEGER NOT NULL
		) STRICT, WITHOUT ROWID;
		CREATE TABLE removals (id INTEGER PRIMARY KEY, record TEXT NOT NULL) STRICT; -- each a terms.Removal in JSON
		ALTER TABLE totals ADD COLUMN edition INTEGER NOT NULL DEFAULT 0; -- of the built-in facts
		CREATE TABLE wishes (
			id       INTEGER PRIMARY KEY,
			question TEXT NOT NULL,
			animal   TEXT NOT NULL, -- whose answer is disputed; empty for a question that had none
			owner_id TEXT NOT NULL,
			guest    INTEGER NOT NULL,
			address  TEXT NOT NULL,
			trusted  INTEGER NOT NULL,
			at       INTEGER NOT NULL
		) STRICT;`, Func: wordQuestions},
	},
}
