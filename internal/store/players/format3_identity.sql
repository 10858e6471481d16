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
