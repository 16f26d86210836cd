-- Version 1. Ids are never used twice, so a page that is out of date cannot reach another's row.
CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, opened INTEGER NOT NULL);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    device TEXT, -- a hash of the key of the device that holds the seat
    joined INTEGER NOT NULL DEFAULT 0,
    guest INTEGER NOT NULL DEFAULT 0, -- came by a nickname
    UNIQUE (class, seat)
);

-- Whose hand-in files are whose.
CREATE TABLE senders (
    child TEXT NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (child, pupil)
);

CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    settings TEXT NOT NULL,
    state TEXT NOT NULL,
    on_board INTEGER -- a table's number
);

-- One game. A group that plays again gets another row with the same number.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seed INTEGER NOT NULL
);
CREATE INDEX tables_by_activity ON tables (activity);

CREATE TABLE places (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, position)
);

-- The problems in front of a pupil. What has been marked is in `answers` too.
CREATE TABLE desks (
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    work TEXT NOT NULL,
    done INTEGER NOT NULL,
    PRIMARY KEY (activity, pupil)
);

-- The log. Its keys refuse a repeat, and its rows go only with their pupil or their class.
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
);

CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    problem TEXT, -- none for a choice
    answer TEXT NOT NULL,
    hints INTEGER NOT NULL,
    time INTEGER NOT NULL,
    UNIQUE (source, key, pupil)
);
CREATE INDEX answers_by_pupil ON answers (pupil, time);

CREATE TRIGGER moves_stay BEFORE UPDATE ON moves BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE TRIGGER answers_stay BEFORE UPDATE ON answers BEGIN SELECT RAISE(ABORT, 'append only'); END;
