CREATE TABLE players (
	id          TEXT PRIMARY KEY,
	fingerprint TEXT NOT NULL UNIQUE,
	name        TEXT NOT NULL,
	skeleton    TEXT NOT NULL UNIQUE
) STRICT;
CREATE TABLE results (
	player_id TEXT NOT NULL,
	game      TEXT NOT NULL,
	score     INTEGER NOT NULL,
	won       INTEGER NOT NULL,
	ranked    INTEGER NOT NULL,
	at        INTEGER NOT NULL
) STRICT;
-- Kept in step with results, so that a board is ten rows of an index.
CREATE TABLE standings (
	period    INTEGER NOT NULL,
	board     TEXT NOT NULL,
	player_id TEXT NOT NULL,
	value     INTEGER NOT NULL,
	at        INTEGER NOT NULL,
	PRIMARY KEY (period, board, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_value ON standings (period, board, value DESC, at);
CREATE TABLE reports (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	at       INTEGER NOT NULL,
	reporter TEXT NOT NULL,
	kind     TEXT NOT NULL,
	text     TEXT NOT NULL,
	UNIQUE (text, kind, reporter)
) STRICT;
CREATE TABLE bans (target TEXT PRIMARY KEY, name TEXT NOT NULL, at INTEGER NOT NULL, reason TEXT NOT NULL) STRICT;
CREATE TABLE actions (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, moderator TEXT NOT NULL, action TEXT NOT NULL) STRICT;
