CREATE TABLE checkpoints (
	code    TEXT PRIMARY KEY,
	kind    TEXT NOT NULL,
	version INTEGER NOT NULL,
	data    BLOB NOT NULL
) STRICT;

CREATE TABLE secret (id INTEGER PRIMARY KEY CHECK (id = 1), bytes BLOB NOT NULL) STRICT;

-- A player may have several keys. Format 1 did not note when one was added.
CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, player_id TEXT NOT NULL, added INTEGER) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_player ON keys (player_id);
INSERT INTO keys (fingerprint, player_id) SELECT fingerprint, id FROM players;

ALTER TABLE players RENAME TO players_1;
CREATE TABLE players (
	id             TEXT PRIMARY KEY,
	name           TEXT NOT NULL,
	skeleton       TEXT NOT NULL UNIQUE,
	no_bell        INTEGER NOT NULL DEFAULT 0,
	no_invitations INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO players (id, name, skeleton) SELECT id, name, skeleton FROM players_1;
DROP TABLE players_1;

-- Whose a key has been lately, so that a new record brings it no new attempt at a daily game.
CREATE TABLE former_keys (
	fingerprint TEXT NOT NULL,
	player_id   TEXT NOT NULL,
	until       INTEGER NOT NULL,
	PRIMARY KEY (fingerprint, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_keys_by_age ON former_keys (until);

-- Deleted players, whose lessons are shown without a name.
CREATE TABLE forgotten (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Totals count every game, also any that recent_games lacks.
CREATE TABLE totals (
	player_id TEXT NOT NULL,
	game      TEXT NOT NULL,
	games     INTEGER NOT NULL,
	points    INTEGER NOT NULL,
	best      INTEGER NOT NULL,
	wins      INTEGER NOT NULL,
	PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;
INSERT INTO totals (player_id, game, games, points, best, wins)
	SELECT player_id, game, count(*), sum(score), max(score), sum(won) FROM results GROUP BY player_id, game;

CREATE TABLE recent_games (
	id        INTEGER PRIMARY KEY,
	player_id TEXT NOT NULL,
	game      TEXT NOT NULL,
	score     INTEGER NOT NULL,
	won       INTEGER NOT NULL,
	ranked    INTEGER NOT NULL,
	at        INTEGER NOT NULL,
	day       TEXT NOT NULL DEFAULT '',
	accuracy  REAL NOT NULL DEFAULT 0,
	animal    TEXT NOT NULL DEFAULT '',
	detail    BLOB
) STRICT;
CREATE INDEX recent_games_by_player ON recent_games (player_id, game);
INSERT INTO recent_games (player_id, game, score, won, ranked, at)
	SELECT player_id, game, score, won, ranked, at FROM results ORDER BY rowid;
DROP TABLE results;

CREATE INDEX standings_by_player ON standings (player_id);

-- Merit orders a day's board, the highest first. It is null unless the attempt is finished and ranked.
CREATE TABLE attempts (
	player_id TEXT NOT NULL,
	day       TEXT NOT NULL,
	game      TEXT NOT NULL,
	finished  INTEGER NOT NULL DEFAULT 0,
	score     INTEGER NOT NULL DEFAULT 0,
	won       INTEGER NOT NULL DEFAULT 0,
	accuracy  REAL NOT NULL DEFAULT 0,
	merit     INTEGER,
	at        INTEGER NOT NULL DEFAULT 0,
	detail    BLOB,
	PRIMARY KEY (player_id, day, game)
) STRICT;
CREATE INDEX attempts_by_merit ON attempts (day, game, merit DESC, at, player_id);

CREATE TABLE streaks (
	player_id TEXT NOT NULL,
	game      TEXT NOT NULL,
	last_day  TEXT NOT NULL,
	length    INTEGER NOT NULL,
	longest   INTEGER NOT NULL,
	PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (player_id TEXT PRIMARY KEY, value INTEGER NOT NULL, games INTEGER NOT NULL, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_value ON ratings (value DESC, at);

CREATE TABLE collected (
	player_id TEXT NOT NULL,
	animal    TEXT NOT NULL,
	at        INTEGER NOT NULL,
	PRIMARY KEY (player_id, animal)
) STRICT, WITHOUT ROWID;

-- The riddle of the latest day on which anybody asked for one.
CREATE TABLE daily_riddles (day TEXT PRIMARY KEY, secret BLOB NOT NULL) STRICT;
