BEGIN TRANSACTION;
CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    settings TEXT NOT NULL,
    state TEXT NOT NULL,
    on_board INTEGER -- a table's number
, opened INTEGER NOT NULL DEFAULT 0, started INTEGER NOT NULL DEFAULT 0, revealed INTEGER NOT NULL DEFAULT 0, origin TEXT);
INSERT INTO "activities" VALUES(1,1,'ask','{"problem": "result 43 \u22127"}','ended',NULL,1,0,0,NULL);
INSERT INTO "activities" VALUES(2,1,'ask','{"words": [{"en": "Choose your answer", "zh-Hant": "\u8acb\u9078\u51fa\u4f60\u7684\u7b54\u6848", "ja": "\u7b54\u3048\u3092 \u3048\u3089\u307c\u3046"}, "A", "B", "C", "D"], "right": null}','ended',NULL,2,0,0,NULL);
INSERT INTO "activities" VALUES(3,1,'practice','{"code": "W40Q-XZ36"}','ended',NULL,3,0,0,NULL);
INSERT INTO "activities" VALUES(4,1,'arithmetic','{"mode": "standard", "operators": "+\u2212\u00d7", "strict": false}','running',NULL,6,0,0,NULL);
INSERT INTO "activities" VALUES(5,1,'ask','{"lesson": "Carrying", "words": ["Past 30?", "Yes", "No"], "right": 0}','ended',NULL,5,1798218501311,1,'a lesson''s question');
CREATE TABLE aliases (
    uid TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);
INSERT INTO "aliases" VALUES('A9CFE081127626B6',2);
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
INSERT INTO "answers" VALUES(1,1,'ask','1','result 43 −7','44',0,1798190179625,NULL,0);
INSERT INTO "answers" VALUES(2,2,'ask','2',NULL,'1',0,1798190179775,NULL,0);
INSERT INTO "answers" VALUES(3,1,'hand_in','result 43 −7|44|0|1','result 43 −7','44',0,1,'7',0);
INSERT INTO "answers" VALUES(4,1,'hand_in','result 31 −8|37|0|2','result 31 −8','37',0,2,'7',0);
INSERT INTO "answers" VALUES(5,1,'hand_in','result 22 −9|27|0|3','result 22 −9','27',0,3,'7',0);
INSERT INTO "answers" VALUES(6,1,'hand_in','result 14 −6|12|0|4','result 14 −6','12',0,4,'7',0);
INSERT INTO "answers" VALUES(7,2,'paper','W40Q-XZ36 0@1','result 17 +5','22',0,1798190180048,NULL,0);
INSERT INTO "answers" VALUES(8,2,'paper','W40Q-XZ36 1@1','chain 24 ×2 ×4 ×9','',0,1798190180048,NULL,0);
INSERT INTO "answers" VALUES(9,2,'paper','W40Q-XZ36 2@1','playable 47 +4 +6 +9 ×4 ×9','',0,1798190180048,NULL,0);
INSERT INTO "answers" VALUES(10,2,'paper','W40Q-XZ36 3@1','missing 6 −2 ×3 ÷1 ÷3 ÷6 2','',0,1798190180048,NULL,0);
INSERT INTO "answers" VALUES(11,2,'paper','W40Q-XZ36 4@1','target 38 +7 −4 −4 ÷6 30','',0,1798190180048,NULL,0);
INSERT INTO "answers" VALUES(12,2,'paper','W40Q-XZ36 5@1','mistake 45 ÷3 +3 ×2 11 14 8','',0,1798190180048,NULL,0);
INSERT INTO "answers" VALUES(13,1,'practice','3 2 0','result 17 +5','22',0,1798190180304,NULL,0);
INSERT INTO "answers" VALUES(14,1,'practice','3 2 1','chain 24 ×2 ×4 ×9','',0,1798190180305,NULL,0);
INSERT INTO "answers" VALUES(15,1,'practice','3 2 2','playable 47 +4 +6 +9 ×4 ×9','',0,1798190180306,NULL,0);
INSERT INTO "answers" VALUES(16,1,'practice','3 2 3','missing 6 −2 ×3 ÷1 ÷3 ÷6 2','',0,1798190180307,NULL,0);
INSERT INTO "answers" VALUES(17,1,'practice','3 2 4','target 38 +7 −4 −4 ÷6 30','',0,1798190180308,NULL,0);
INSERT INTO "answers" VALUES(18,1,'practice','3 2 5','mistake 45 ÷3 +3 ×2 11 14 8','',0,1798190180309,NULL,0);
INSERT INTO "answers" VALUES(19,2,'table','1 0','result 24 +1','25',0,1798190180656,NULL,0);
INSERT INTO "answers" VALUES(20,1,'table','1 1','result 25 +1','26',0,1798190180695,NULL,0);
INSERT INTO "answers" VALUES(21,2,'table','1 2','result 26 +2','28',0,1798190180735,NULL,0);
INSERT INTO "answers" VALUES(22,2,'ask','5',NULL,'1',0,1798218501311,NULL,0);
CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, opened INTEGER NOT NULL, uid TEXT);
INSERT INTO "classes" VALUES(1,'三年二班',1,'fd418ad89b770f97');
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    was INTEGER NOT NULL, -- a pupil, who may have been deleted since
    time INTEGER NOT NULL
);
INSERT INTO "corrections" VALUES(1,22,1,1798218501000);
CREATE TABLE desks (
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    work TEXT NOT NULL,
    done INTEGER NOT NULL,
    PRIMARY KEY (activity, pupil)
);
INSERT INTO "desks" VALUES(3,1,2,'{"code": "", "attempts": ["result 17 +5|22|0|0", "chain 24 \u00d72 \u00d74 \u00d79||0|0", "playable 47 +4 +6 +9 \u00d74 \u00d79||0|0", "missing 6 \u22122 \u00d73 \u00f71 \u00f73 \u00f76 2||0|0", "target 38 +7 \u22124 \u22124 \u00f76 30||0|0", "mistake 45 \u00f73 +3 \u00d72 11 14 8||0|0"], "at": 1, "marked": 6}',1);
CREATE TABLE figures (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    figures TEXT NOT NULL,
    PRIMARY KEY (class, key)
);
CREATE TABLE forgotten (uid TEXT NOT NULL);
INSERT INTO "forgotten" VALUES('093ACB2D593B588F');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
);
INSERT INTO "moves" VALUES(1,0,'+1 25');
INSERT INTO "moves" VALUES(1,1,'+1 26');
INSERT INTO "moves" VALUES(1,2,'+2 28');
CREATE TABLE places (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, position)
);
INSERT INTO "places" VALUES(1,0,2,0);
INSERT INTO "places" VALUES(1,1,1,0);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    device TEXT, -- a hash of the key of the device that holds the seat
    joined INTEGER NOT NULL DEFAULT 0,
    guest INTEGER NOT NULL DEFAULT 0, present_until INTEGER, uid TEXT, -- came by a nickname
    UNIQUE (class, seat)
);
INSERT INTO "pupils" VALUES(1,1,1,'王小明','9ad2bfdacb45d4a3ca3f0254c1dd26f83ae9773ec979efa2b3bac156263b8ff6',1798190179434,0,0,'25425a571f409e1b');
INSERT INTO "pupils" VALUES(2,1,2,'Mei','8db1c19413b4e0384f2a03451147ff18f3e317a66042719abc97ccc7b55f9e3b',1798190179471,0,0,'fb6590af46dac855');
CREATE TABLE senders (
    child TEXT NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, name TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (child, pupil)
);
INSERT INTO "senders" VALUES('7',1,'');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seed INTEGER NOT NULL
);
INSERT INTO "tables" VALUES(1,4,1,866652586328336972);
CREATE INDEX tables_by_activity ON tables (activity);
CREATE TRIGGER moves_stay BEFORE UPDATE ON moves BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE INDEX activities_by_class ON activities (class, opened);
CREATE INDEX activities_by_origin ON activities (origin) WHERE origin IS NOT NULL;
CREATE INDEX answers_by_pupil ON answers (pupil, time);
CREATE TRIGGER answers_stay BEFORE UPDATE OF id, source, key, problem, answer, hints, time, sender
ON answers BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE INDEX corrections_by_answer ON corrections (answer);
CREATE TRIGGER answers_moved AFTER UPDATE OF pupil ON answers WHEN old.pupil != new.pupil BEGIN
    INSERT INTO corrections (answer, was, time) VALUES (old.id, old.pupil, strftime('%s') * 1000);
END;
CREATE TRIGGER corrections_stay BEFORE UPDATE ON corrections
BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE TRIGGER class_added AFTER INSERT ON classes
BEGIN UPDATE classes SET uid = hex(randomblob(8)) WHERE id = new.id; END;
CREATE TRIGGER pupil_added AFTER INSERT ON pupils
BEGIN UPDATE pupils SET uid = hex(randomblob(8)) WHERE id = new.id; END;
CREATE TRIGGER class_deleted AFTER DELETE ON classes
BEGIN INSERT INTO forgotten VALUES (old.uid); END;
CREATE TRIGGER pupil_deleted AFTER DELETE ON pupils
BEGIN INSERT INTO forgotten VALUES (old.uid); END;
CREATE TRIGGER alias_deleted AFTER DELETE ON aliases
BEGIN INSERT INTO forgotten VALUES (old.uid); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',4);
INSERT INTO "sqlite_sequence" VALUES('activities',5);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
INSERT INTO "sqlite_sequence" VALUES('answers',22);
INSERT INTO "sqlite_sequence" VALUES('corrections',1);
COMMIT;
PRAGMA user_version = 2;
