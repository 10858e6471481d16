-- A game that an older format stored never gives way to later ones.
ALTER TABLE recent_games ADD COLUMN permanent INTEGER NOT NULL DEFAULT 0;
UPDATE recent_games SET permanent = true;

-- The games that make up a player's accuracy.
CREATE INDEX recent_games_with_accuracy ON recent_games (player_id) WHERE ranked AND accuracy > 0 AND day = '';

-- A rating keeps its fractions, and is rounded only to be shown.
ALTER TABLE ratings RENAME TO ratings_2;
CREATE TABLE ratings (player_id TEXT PRIMARY KEY, value REAL NOT NULL, games INTEGER NOT NULL, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO ratings SELECT player_id, value, games, at FROM ratings_2;
DROP TABLE ratings_2;
CREATE INDEX ratings_by_value ON ratings (value DESC, at);

-- Format 2 put daily games on the boards. They leave the boards, and stay in totals and recent_games.
-- Of an old game only the totals may be left, which tell whether a daily game reached that score.
CREATE TABLE from_dailies AS SELECT period, player_id, at FROM standings s WHERE board = 'scorecard' AND (
	EXISTS (SELECT 1 FROM recent_games WHERE player_id = s.player_id AND game = 'daily' AND score = s.value AND at = s.at)
	OR period = 0
		AND EXISTS (SELECT 1 FROM totals WHERE player_id = s.player_id AND game = 'daily' AND best >= s.value)
		AND NOT EXISTS (SELECT 1 FROM totals WHERE player_id = s.player_id AND game = 'scorecard' AND best = s.value));
DELETE FROM standings WHERE board = 'scorecard' AND (period, player_id) IN (SELECT period, player_id FROM from_dailies);

-- The best ordinary game that is known to be ranked takes each such place.
INSERT INTO standings (period, board, player_id, value, at)
	SELECT period, 'scorecard', player_id, score, at FROM (
		SELECT period, player_id, score, g.at, row_number() OVER (PARTITION BY period, player_id ORDER BY score DESC, g.at) AS place
		FROM from_dailies d JOIN (
			SELECT player_id, score, at FROM recent_games WHERE game = 'scorecard' AND ranked
			UNION SELECT player_id, value, at FROM standings WHERE board = 'scorecard'
		) g USING (player_id)
		WHERE period = 0 OR date(g.at, 'unixepoch', 'weekday 0') = date(d.at, 'unixepoch', 'weekday 0'))
	WHERE place = 1;
DROP TABLE from_dailies;

DELETE FROM standings WHERE board = 'accuracy' AND player_id IN (SELECT player_id FROM totals WHERE game = 'daily');
INSERT OR IGNORE INTO standings (period, board, player_id, value, at)
	SELECT 0, 'accuracy', player_id, round(10 * avg(accuracy)), max(at) FROM (
		SELECT player_id, accuracy, at, row_number() OVER (PARTITION BY player_id ORDER BY id DESC) AS age
		FROM recent_games WHERE ranked AND accuracy > 0 AND day = '')
	WHERE age <= 10 GROUP BY player_id HAVING count(*) >= 3;
DROP TABLE former_keys;
DELETE FROM attempts WHERE player_id NOT IN (SELECT id FROM players);

-- Players who were deleted, or merged into an heir. One is settled once nothing outside this file names them.
CREATE TABLE retired (id TEXT PRIMARY KEY, heir TEXT, settled INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
CREATE INDEX retired_by_heir ON retired (heir);
CREATE INDEX retired_unsettled ON retired (id) WHERE NOT settled;
INSERT INTO retired (id) SELECT id FROM forgotten;
DROP TABLE forgotten;

-- A report holds its reporter's ID, which for a guest is the name. A name that is nobody's
-- may be a deleted player's, and gives way to an ID that is nobody's.
ALTER TABLE reports RENAME COLUMN reporter TO reporter_id;
UPDATE reports SET reporter_id = 'name ' || reporter_id WHERE reporter_id NOT GLOB 'guest-*';
UPDATE reports SET reporter_id = p.id FROM players p WHERE substr(reporter_id, 6) = p.name AND reporter_id GLOB 'name *';
UPDATE reports SET reporter_id = 'unknown ' || id WHERE reporter_id GLOB 'name *';

-- A puzzle is the seed or the secret of a game that several players try, such as a day's.
CREATE TABLE puzzles (
	game    TEXT NOT NULL,
	name    TEXT NOT NULL,
	data    BLOB NOT NULL,
	expires INTEGER NOT NULL,
	PRIMARY KEY (game, name)
) STRICT;
CREATE INDEX puzzles_by_age ON puzzles (expires);
INSERT INTO puzzles SELECT 'daily-riddle', day, secret, unixepoch('now', '+15 days') FROM daily_riddles;
DROP TABLE daily_riddles;

-- An attempt is any game that one player has to themselves. Its state is its round, as JSON.
-- Until kept_until, a player who dropped out of it is offered the way back.
ALTER TABLE attempts RENAME COLUMN day TO puzzle;
ALTER TABLE attempts RENAME COLUMN detail TO state;
ALTER TABLE attempts ADD COLUMN kept_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN expires INTEGER NOT NULL DEFAULT 0;
UPDATE attempts SET expires = unixepoch('now', '+15 days');
CREATE INDEX attempts_by_age ON attempts (expires);

ALTER TABLE checkpoints RENAME COLUMN kind TO game;
ALTER TABLE checkpoints DROP COLUMN version;

-- A club's owner is the member who has been in it longest. It goes with its last member.
CREATE TABLE clubs (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE members (
	id        INTEGER PRIMARY KEY, -- in the order of joining
	club_id   INTEGER NOT NULL,
	player_id TEXT NOT NULL,
	seen_week INTEGER NOT NULL,
	seen_wall INTEGER NOT NULL DEFAULT 0,
	UNIQUE (player_id, club_id)
) STRICT;
CREATE INDEX members_by_club ON members (club_id);
CREATE TABLE wall (id INTEGER PRIMARY KEY AUTOINCREMENT, club_id INTEGER NOT NULL, player_id TEXT NOT NULL, at INTEGER NOT NULL, text TEXT NOT NULL) STRICT;
CREATE INDEX wall_by_club ON wall (club_id);
CREATE INDEX wall_by_player ON wall (player_id);
CREATE INDEX wall_by_age ON wall (at);
CREATE TRIGGER last_member AFTER DELETE ON members WHEN NOT EXISTS (SELECT 1 FROM members WHERE club_id = old.club_id) BEGIN
	DELETE FROM clubs WHERE id = old.club_id;
	DELETE FROM wall WHERE club_id = old.club_id;
END;

-- A challenge's code is also the name of its puzzle. A duel is one between exactly two, until it is decided.
CREATE TABLE challenges (
	code      TEXT PRIMARY KEY,
	game      TEXT NOT NULL,
	setter_id TEXT NOT NULL,
	open      INTEGER NOT NULL,
	chosen    INTEGER NOT NULL,
	duel      INTEGER NOT NULL,
	stake     REAL NOT NULL,
	deadline  INTEGER NOT NULL,
	follows   TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_by_age ON challenges (deadline);
CREATE INDEX undecided_duels ON challenges (deadline) WHERE duel;
-- Seen counts the results that the player has been told of, and is -1 until they know of the challenge.
CREATE TABLE entrants (
	player_id     TEXT NOT NULL,
	code          TEXT NOT NULL,
	seen          INTEGER NOT NULL,
	rating_change REAL,
	PRIMARY KEY (player_id, code)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_code ON entrants (code);
CREATE TRIGGER old_challenge AFTER DELETE ON challenges BEGIN DELETE FROM entrants WHERE code = old.code; END;

-- These are about a player and another.
CREATE TABLE duels_won (player_id TEXT NOT NULL, other_id TEXT NOT NULL, game TEXT NOT NULL, wins INTEGER NOT NULL,
	PRIMARY KEY (player_id, other_id, game)) STRICT, WITHOUT ROWID;
CREATE INDEX duels_lost ON duels_won (other_id);
CREATE TABLE blocks (player_id TEXT NOT NULL, other_id TEXT NOT NULL, PRIMARY KEY (player_id, other_id)) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_other ON blocks (other_id);
ALTER TABLE reports ADD COLUMN author_id TEXT NOT NULL DEFAULT '';

-- Marks the last Animal game of which the player has heard.
ALTER TABLE players ADD COLUMN seen_guessed INTEGER NOT NULL DEFAULT 0;
-- A game of a puzzle that others may have yet to try, other than a daily one.
ALTER TABLE recent_games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- When a ban ends by itself, or 0.
ALTER TABLE bans ADD COLUMN until INTEGER NOT NULL DEFAULT 0;
