-- Version 2. A new database is made by running each version in turn, as an old one is upgraded.

-- Until when the seat's page counts as open. Null until a page has said.
ALTER TABLE pupils ADD COLUMN present_until INTEGER;
UPDATE pupils SET present_until = 0 WHERE device IS NOT NULL;

-- The name in the hand-in file.
ALTER TABLE senders ADD COLUMN name TEXT NOT NULL DEFAULT '';

-- An ended question can be taken up again, so `opened` orders a class's activities, and not the id.
ALTER TABLE activities ADD COLUMN opened INTEGER NOT NULL DEFAULT 0;
ALTER TABLE activities ADD COLUMN started INTEGER NOT NULL DEFAULT 0; -- 0 if it is not known
ALTER TABLE activities ADD COLUMN revealed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE activities ADD COLUMN origin TEXT; -- by which a lesson finds its question again
UPDATE activities SET opened = id, revealed = state = 'revealed';
CREATE INDEX activities_by_class ON activities (class, opened);
CREATE INDEX activities_by_origin ON activities (origin) WHERE origin IS NOT NULL;

-- What was answered, and when, never changes. Whose answer it was can be put right.
ALTER TABLE answers RENAME TO answers_1;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    problem TEXT, -- none for a choice
    answer TEXT NOT NULL,
    hints INTEGER NOT NULL,
    time INTEGER NOT NULL,
    sender TEXT, -- of a hand-in, if it is known
    repeat INTEGER NOT NULL DEFAULT 0, -- its own id, if it was moved to a pupil who had this key
    UNIQUE (source, key, pupil, repeat)
);
INSERT INTO answers
SELECT *, (
    SELECT min(child) FROM senders WHERE pupil = old.pupil AND old.source = 'hand_in'
    GROUP BY pupil HAVING count(*) = 1
), 0 FROM answers_1 AS old;
DROP TABLE answers_1;
CREATE INDEX answers_by_pupil ON answers (pupil, time);
CREATE TRIGGER answers_stay BEFORE UPDATE OF id, source, key, problem, answer, hints, time, sender
ON answers BEGIN SELECT RAISE(ABORT, 'append only'); END;

-- No answer changes hands without a row here.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    was INTEGER NOT NULL, -- a pupil, who may have been deleted since
    time INTEGER NOT NULL
);
CREATE INDEX corrections_by_answer ON corrections (answer);
CREATE TRIGGER answers_moved AFTER UPDATE OF pupil ON answers WHEN old.pupil != new.pupil BEGIN
    INSERT INTO corrections (answer, was, time) VALUES (old.id, old.pupil, strftime('%s') * 1000);
END;
CREATE TRIGGER corrections_stay BEFORE UPDATE ON corrections
BEGIN SELECT RAISE(ABORT, 'append only'); END;

-- A uid finds the same class or pupil in a backup. An id would not: a restored file has its own.
ALTER TABLE classes ADD COLUMN uid TEXT;
ALTER TABLE pupils ADD COLUMN uid TEXT;
UPDATE classes SET uid = digest(id, name, (SELECT min(name) FROM pupils WHERE class = classes.id));
UPDATE pupils SET uid = digest(id, name, (SELECT uid FROM classes WHERE id = class));
CREATE TRIGGER class_added AFTER INSERT ON classes
BEGIN UPDATE classes SET uid = hex(randomblob(8)) WHERE id = new.id; END;
CREATE TRIGGER pupil_added AFTER INSERT ON pupils
BEGIN UPDATE pupils SET uid = hex(randomblob(8)) WHERE id = new.id; END;

-- Nicknames that turned out to be a listed pupil. They leave the backups when that pupil does.
CREATE TABLE aliases (
    uid TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);

-- What has been deleted here, and so is to be deleted from the backups.
CREATE TABLE forgotten (uid TEXT NOT NULL);
CREATE TRIGGER class_deleted AFTER DELETE ON classes
BEGIN INSERT INTO forgotten VALUES (old.uid); END;
CREATE TRIGGER pupil_deleted AFTER DELETE ON pupils
BEGIN INSERT INTO forgotten VALUES (old.uid); END;
CREATE TRIGGER alias_deleted AFTER DELETE ON aliases
BEGIN INSERT INTO forgotten VALUES (old.uid); END;

-- The odds of care decisions, which are slow to work out. They say nothing of any pupil.
CREATE TABLE figures (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    figures TEXT NOT NULL,
    PRIMARY KEY (class, key)
);
