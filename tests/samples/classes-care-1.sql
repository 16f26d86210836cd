BEGIN TRANSACTION;
CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    settings TEXT NOT NULL,
    state TEXT NOT NULL,
    on_board INTEGER -- a table's number
);
INSERT INTO "activities" VALUES(1,1,'care','"{\"format\":1,\"game\":\"care\",\"cards\":{\"rules\":{\"satisfaction\":{\"health\":[3,4,5,6],\"family\":[3,4,5,6],\"mood\":[3,4,5,6],\"comfort\":[3,4,5,6]}},\"case\":[{\"id\":\"de-ming\",\"level\":3,\"statuses\":{\"health\":4,\"family\":3,\"mood\":3,\"comfort\":3},\"age\":81,\"portrait\":{\"hair_colour\":\"white\",\"shirt\":\"green\",\"extras\":[\"hat\"]}}],\"service\":[{\"id\":\"basic-wash\",\"icons\":[\"health\"],\"cost\":2,\"code\":\"BA01\"},{\"id\":\"vital-signs\",\"icons\":[\"health\"],\"cost\":1,\"code\":\"BA03\"},{\"id\":\"home-cooking\",\"copies\":2,\"icons\":[\"health\",\"family\"],\"cost\":2,\"code\":\"BA05\"},{\"id\":\"bathing\",\"copies\":3,\"icons\":[\"health\",\"mood\"],\"cost\":2,\"code\":\"BA07\"},{\"id\":\"foot-care\",\"icons\":[\"health\"],\"bonus\":\"panay\",\"cost\":2,\"code\":\"BA08\"},{\"id\":\"bathing-van\",\"icons\":[\"health\",\"mood\"],\"bonus\":\"yue-e\",\"cost\":3,\"code\":\"BA09\"},{\"id\":\"turning\",\"icons\":[\"health\"],\"bonus\":\"yue-e\",\"cost\":1,\"code\":\"BA10\"},{\"id\":\"joint-exercises\",\"icons\":[\"health\"],\"bonus\":\"guo-dong\",\"cost\":1,\"code\":\"BA11\"},{\"id\":\"outing\",\"copies\":3,\"icons\":[\"mood\"],\"cost\":1,\"code\":\"BA13\"},{\"id\":\"medical-escort\",\"copies\":2,\"icons\":[\"health\",\"family\"],\"cost\":2,\"code\":\"BA14\"},{\"id\":\"housework\",\"copies\":2,\"icons\":[\"family\"],\"cost\":1,\"code\":\"BA15\"},{\"id\":\"errands\",\"icons\":[\"comfort\"],\"bonus\":\"panay\",\"cost\":1,\"code\":\"BA16\"},{\"id\":\"tube-care\",\"icons\":[\"health\"],\"bonus\":\"yu-an\",\"cost\":1,\"code\":\"BA17c\"},{\"id\":\"blood-sugar\",\"icons\":[\"health\"],\"bonus\":\"panay\",\"cost\":1,\"code\":\"BA17d1\"},{\"id\":\"pill-box\",\"icons\":[\"health\"],\"bonus\":\"de-ming\",\"cost\":1,\"code\":\"BA17e\"},{\"id\":\"safety-watch\",\"copies\":2,\"icons\":[\"family\"],\"bonus\":\"de-ming\",\"cost\":1,\"code\":\"BA18\"},{\"id\":\"companionship\",\"copies\":3,\"icons\":[\"mood\"],\"cost\":1,\"code\":\"BA20\"},{\"id\":\"check-in\",\"icons\":[\"family\"],\"bonus\":\"shu-fen\",\"cost\":1,\"code\":\"BA22\"},{\"id\":\"hair-wash\",\"icons\":[\"mood\"],\"cost\":1,\"code\":\"BA23\"},{\"id\":\"toileting\",\"icons\":[\"comfort\"],\"bonus\":\"yu-an\",\"cost\":2,\"code\":\"BA24\"},{\"id\":\"half-day-care\",\"icons\":[\"mood\"],\"bonus\":\"de-ming\",\"cost\":2,\"code\":\"BB04\"},{\"id\":\"day-care\",\"copies\":3,\"icons\":[\"family\",\"mood\"],\"cost\":2,\"code\":\"BB07\"},{\"id\":\"family-day-care\",\"icons\":[\"family\",\"mood\"],\"bonus\":\"guo-dong\",\"cost\":2,\"code\":\"BC09\"},{\"id\":\"community-supper\",\"icons\":[\"mood\"],\"bonus\":\"shu-fen\",\"cost\":1,\"code\":\"BD02\"},{\"id\":\"centre-minibus\",\"icons\":[\"comfort\"],\"cost\":1,\"code\":\"BD03\"},{\"id\":\"medical-transport\",\"copies\":2,\"icons\":[\"health\",\"comfort\"],\"cost\":3,\"code\":\"DA01\"},{\"id\":\"reablement\",\"copies\":2,\"icons\":[\"health\",\"mood\"],\"bonus\":\"guo-dong\",\"cost\":3,\"code\":\"CA07\"},{\"id\":\"individual-plan\",\"icons\":[\"family\",\"mood\",\"comfort\"],\"bonus\":\"yu-an\",\"cost\":4,\"code\":\"CA08\"},{\"id\":\"nutrition\",\"icons\":[\"health\"],\"bonus\":\"panay\",\"cost\":3,\"code\":\"CB01a\"},{\"id\":\"swallowing\",\"icons\":[\"health\",\"mood\"],\"bonus\":\"yue-e\",\"cost\":4,\"code\":\"CB02\"},{\"id\":\"behaviour-support\",\"icons\":[\"family\",\"mood\"],\"bonus\":\"de-ming\",\"cost\":3,\"code\":\"CB03\"},{\"id\":\"bed-care\",\"icons\":[\"health\",\"family\",\"comfort\"],\"bonus\":\"yue-e\",\"cost\":4,\"code\":\"CB04\"},{\"id\":\"home-assessment\",\"icons\":[\"health\",\"comfort\"],\"bonus\":\"yu-an\",\"cost\":3,\"code\":\"CC01\"},{\"id\":\"nursing-advice\",\"icons\":[\"health\",\"family\"],\"bonus\":\"xiao-qing\",\"cost\":4,\"code\":\"CD02\"},{\"id\":\"day-respite\",\"copies\":2,\"icons\":[\"family\"],\"cost\":2,\"code\":\"GA04\"},{\"id\":\"residential-respite\",\"copies\":2,\"icons\":[\"health\",\"family\"],\"cost\":3,\"code\":\"GA05\"},{\"id\":\"night-respite\",\"icons\":[\"family\",\"mood\"],\"bonus\":\"de-ming\",\"cost\":3,\"code\":\"GA06\"},{\"id\":\"neighbourhood-respite\",\"copies\":2,\"icons\":[\"family\"],\"cost\":1,\"code\":\"GA07\"},{\"id\":\"home-respite\",\"copies\":3,\"icons\":[\"family\"],\"cost\":2,\"code\":\"GA09\"},{\"id\":\"shower-chair\",\"copies\":2,\"icons\":[\"comfort\"],\"cost\":2,\"code\":\"EA01\"},{\"id\":\"walking-stick\",\"icons\":[\"comfort\"],\"cost\":2,\"code\":\"EB02\"},{\"id\":\"walking-frame\",\"icons\":[\"comfort\"],\"cost\":2,\"code\":\"EB03\"},{\"id\":\"rollator\",\"icons\":[\"mood\",\"comfort\"],\"bonus\":\"shu-fen\",\"cost\":3,\"code\":\"EB04\"},{\"id\":\"light-wheelchair\",\"icons\":[\"mood\",\"comfort\"],\"cost\":3,\"code\":\"EC02\"},{\"id\":\"custom-wheelchair\",\"icons\":[\"health\",\"mood\",\"comfort\"],\"bonus\":\"xiao-qing\",\"cost\":4,\"code\":\"EC03\"},{\"id\":\"transfer-belt\",\"icons\":[\"family\"],\"bonus\":\"xiao-qing\",\"cost\":2,\"code\":\"ED01\"},{\"id\":\"transfer-board\",\"icons\":[\"family\",\"comfort\"],\"bonus\":\"yu-an\",\"cost\":3,\"code\":\"ED02\"},{\"id\":\"hoist\",\"icons\":[\"family\",\"comfort\"],\"bonus\":\"xiao-qing\",\"cost\":4,\"code\":\"ED07\"},{\"id\":\"dressing-aids\",\"icons\":[\"mood\"],\"bonus\":\"guo-dong\",\"cost\":2,\"code\":\"EF01\"},{\"id\":\"household-aids\",\"icons\":[\"comfort\"],\"bonus\":\"panay\",\"cost\":2,\"code\":\"EF02\"},{\"id\":\"eating-aids\",\"icons\":[\"mood\",\"comfort\"],\"bonus\":\"xiao-qing\",\"cost\":2,\"code\":\"EF03\"},{\"id\":\"air-mattress\",\"icons\":[\"health\",\"comfort\"],\"bonus\":\"yue-e\",\"cost\":4,\"code\":\"EG01\"},{\"id\":\"care-bed\",\"icons\":[\"family\",\"comfort\"],\"bonus\":\"yue-e\",\"cost\":4,\"code\":\"EH01\"},{\"id\":\"contrast-strips\",\"icons\":[\"comfort\"],\"bonus\":\"panay\",\"cost\":3,\"code\":\"FA08\"},{\"id\":\"kitchen-worktop\",\"icons\":[\"mood\",\"comfort\"],\"bonus\":\"yu-an\",\"cost\":4,\"code\":\"FA18\"},{\"id\":\"handrails\",\"copies\":2,\"icons\":[\"comfort\"],\"bonus\":\"shu-fen\",\"cost\":2,\"code\":\"FA22\"},{\"id\":\"bedside-rail\",\"icons\":[\"comfort\"],\"cost\":2,\"code\":\"FA24\"},{\"id\":\"threshold-ramp\",\"icons\":[\"comfort\"],\"cost\":2,\"code\":\"FA25\"},{\"id\":\"portable-ramp\",\"icons\":[\"mood\",\"comfort\"],\"bonus\":\"guo-dong\",\"cost\":3,\"code\":\"FA26\"},{\"id\":\"non-slip-floor\",\"icons\":[\"health\",\"comfort\"],\"bonus\":\"shu-fen\",\"cost\":3,\"code\":\"FA35\"},{\"id\":\"sliding-door\",\"icons\":[\"family\",\"comfort\"],\"bonus\":\"xiao-qing\",\"cost\":4,\"code\":\"FA37\"}],\"basic\":[{\"id\":\"shared-lunch\",\"icons\":[\"health\",\"mood\"]},{\"id\":\"line-1966\",\"icons\":[\"family\",\"comfort\"]},{\"id\":\"health-centre-nurse\",\"icons\":[\"health\"]},{\"id\":\"pharmacist-advice\",\"icons\":[\"health\"]},{\"id\":\"morning-stretches\",\"icons\":[\"health\"]},{\"id\":\"family-meeting\",\"icons\":[\"family\"]},{\"id\":\"carers-group\",\"icons\":[\"family\"]},{\"id\":\"relative-steps-in\",\"icons\":[\"family\"]},{\"id\":\"friend-drops-in\",\"icons\":[\"mood\"]},{\"id\":\"library-delivery\",\"icons\":[\"mood\"]},{\"id\":\"video-call\",\"icons\":[\"family\",\"mood\"]},{\"id\":\"borrowed-equipment\",\"icons\":[\"health\",\"comfort\"]},{\"id\":\"village-chief\",\"icons\":[\"comfort\"]},{\"id\":\"neighbours-errand\",\"icons\":[\"comfort\"]},{\"id\":\"tea-with-old-friends\",\"icons\":[\"mood\"],\"bonus\":\"de-ming\",\"only\":\"de-ming\"},{\"id\":\"village-work-exchange\",\"icons\":[\"family\"],\"bonus\":\"panay\",\"only\":\"panay\"},{\"id\":\"peer-mentor\",\"icons\":[\"comfort\"],\"bonus\":\"yu-an\",\"only\":\"yu-an\"},{\"id\":\"depot-mates\",\"icons\":[\"health\"],\"bonus\":\"guo-dong\",\"only\":\"guo-dong\"},{\"id\":\"stargazing-club\",\"icons\":[\"mood\"],\"bonus\":\"xiao-qing\",\"only\":\"xiao-qing\"},{\"id\":\"fishermans-catch\",\"icons\":[\"health\"],\"bonus\":\"yue-e\",\"only\":\"yue-e\"}],\"event\":[{\"id\":\"influenza\",\"changes\":{\"health\":-2,\"family\":-2}},{\"id\":\"hospital-stay\",\"changes\":{\"health\":-2,\"family\":-2,\"budget\":-6}},{\"id\":\"night-in-emergency\",\"changes\":{\"health\":-2,\"family\":-2,\"budget\":-3}},{\"id\":\"double-dose\",\"changes\":{\"health\":-2,\"family\":-1}},{\"id\":\"carers-back\",\"changes\":{\"health\":-1,\"family\":-2}},{\"id\":\"broken-nights\",\"changes\":{\"health\":-2,\"family\":-2}},{\"id\":\"gradual-decline\",\"changes\":{\"health\":-2,\"family\":-1,\"level\":1}},{\"id\":\"toothache\",\"changes\":{\"health\":-1,\"mood\":-2}},{\"id\":\"side-effects\",\"changes\":{\"health\":-2,\"mood\":-2}},{\"id\":\"lost-appetite\",\"changes\":{\"health\":-2,\"mood\":-1}},{\"id\":\"pain-flare\",\"changes\":{\"health\":-2,\"mood\":-2}},{\"id\":\"test-results\",\"changes\":{\"health\":-1,\"mood\":-2}},{\"id\":\"bad-air\",\"changes\":{\"health\":-2,\"mood\":-1}},{\"id\":\"after-pneumonia\",\"changes\":{\"health\":-2,\"mood\":-1,\"level\":1}},{\"id\":\"cold-snap\",\"changes\":{\"health\":-2,\"comfort\":-2}},{\"id\":\"heatwave\",\"changes\":{\"health\":-2,\"comfort\":-2}},{\"id\":\"bathroom-fall\",\"changes\":{\"health\":-2,\"comfort\":-2,\"budget\":-4}},{\"id\":\"urinary-infection\",\"changes\":{\"health\":-2,\"comfort\":-1}},{\"id\":\"plum-rains\",\"changes\":{\"health\":-1,\"comfort\":-2}},{\"id\":\"clinic-closes\",\"changes\":{\"health\":-1,\"comfort\":-2}},{\"id\":\"stiff-joints\",\"changes\":{\"health\":-1,\"comfort\":-2,\"level\":1}},{\"id\":\"money-quarrel\",\"changes\":{\"family\":-2,\"mood\":-2}},{\"id\":\"advice-from-afar\",\"changes\":{\"family\":-2,\"mood\":-2}},{\"id\":\"carer-burnout\",\"changes\":{\"family\":-2,\"mood\":-2}},{\"id\":\"friend-moves\",\"changes\":{\"family\":-1,\"mood\":-2}},{\"id\":\"not-consulted\",\"changes\":{\"family\":-2,\"mood\":-2}},{\"id\":\"missed-banquet\",\"changes\":{\"family\":-1,\"mood\":-2}},{\"id\":\"phone-scam\",\"changes\":{\"family\":-1,\"mood\":-2,\"budget\":-5}},{\"id\":\"new-year-gap\",\"changes\":{\"family\":-2,\"comfort\":-1}},{\"id\":\"income-drops\",\"changes\":{\"family\":-2,\"comfort\":-1,\"budget\":-4}},{\"id\":\"respite-full\",\"changes\":{\"family\":-2,\"comfort\":-2}},{\"id\":\"forms-returned\",\"changes\":{\"family\":-2,\"comfort\":-1}},{\"id\":\"water-rationing\",\"changes\":{\"family\":-1,\"comfort\":-2}},{\"id\":\"earthquake\",\"changes\":{\"family\":-1,\"comfort\":-2,\"budget\":-3}},{\"id\":\"two-helpers\",\"changes\":{\"family\":-2,\"comfort\":-2,\"level\":1}},{\"id\":\"care-worker-leaves\",\"changes\":{\"mood\":-2,\"comfort\":-1}},{\"id\":\"van-fully-booked\",\"changes\":{\"mood\":-2,\"comfort\":-2}},{\"id\":\"equipment-breaks\",\"changes\":{\"mood\":-1,\"comfort\":-2,\"budget\":-2}},{\"id\":\"roadworks\",\"changes\":{\"mood\":-1,\"comfort\":-2}},{\"id\":\"turned-away\",\"changes\":{\"mood\":-2,\"comfort\":-2}},{\"id\":\"locked-toilet\",\"changes\":{\"mood\":-2,\"comfort\":-1}},{\"id\":\"noisy-neighbours\",\"changes\":{\"mood\":-2,\"comfort\":-1}},{\"id\":\"typhoon\",\"changes\":{\"family\":-2,\"mood\":-1,\"comfort\":-2}},{\"id\":\"dengue\",\"changes\":{\"health\":-2,\"mood\":-1,\"comfort\":-1}},{\"id\":\"isolation\",\"changes\":{\"health\":-1,\"family\":-1,\"mood\":-2}},{\"id\":\"carer-operation\",\"changes\":{\"health\":-1,\"family\":-2,\"comfort\":-1}},{\"id\":\"steady-recovery\",\"changes\":{\"health\":1,\"level\":-1}},{\"id\":\"practice-pays\",\"changes\":{\"mood\":1,\"level\":-1}},{\"id\":\"temple-fund\",\"changes\":{\"budget\":6}},{\"id\":\"receipt-lottery\",\"changes\":{\"mood\":1,\"budget\":3}},{\"id\":\"family-agreement\",\"changes\":{\"family\":1,\"mood\":1}},{\"id\":\"relative-stays\",\"changes\":{\"family\":1,\"comfort\":-1}},{\"id\":\"volunteers\",\"changes\":{\"mood\":1,\"comfort\":1}},{\"id\":\"doctor-calls\",\"changes\":{\"health\":1,\"comfort\":1}}]},\"low_income\":false,\"names\":[\"\",\"\",\"\",\"\"],\"covered\":false,\"all_at_once\":false,\"seed\":309232,\"moves\":[],\"step\":null,\"finished\":[],\"replay\":[],\"played_open\":true}"','running',NULL);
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
CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, opened INTEGER NOT NULL);
INSERT INTO "classes" VALUES(1,'三年二班',1);
CREATE TABLE desks (
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    work TEXT NOT NULL,
    done INTEGER NOT NULL,
    PRIMARY KEY (activity, pupil)
);
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
);
INSERT INTO "moves" VALUES(1,0,'play pharmacist-advice');
INSERT INTO "moves" VALUES(1,1,'play carers-group');
INSERT INTO "moves" VALUES(1,2,'play relative-steps-in');
CREATE TABLE places (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, position)
);
INSERT INTO "places" VALUES(1,0,1,0);
INSERT INTO "places" VALUES(1,1,2,0);
INSERT INTO "places" VALUES(1,2,3,0);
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
INSERT INTO "pupils" VALUES(1,1,1,'Ann',NULL,1798214434658,0);
INSERT INTO "pupils" VALUES(2,1,2,'Bo',NULL,1798214434665,0);
INSERT INTO "pupils" VALUES(3,1,3,'Cy',NULL,1798214434671,0);
CREATE TABLE senders (
    child TEXT NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (child, pupil)
);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seed INTEGER NOT NULL
);
INSERT INTO "tables" VALUES(1,1,1,369361856447437308);
CREATE INDEX tables_by_activity ON tables (activity);
CREATE INDEX answers_by_pupil ON answers (pupil, time);
CREATE TRIGGER moves_stay BEFORE UPDATE ON moves BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE TRIGGER answers_stay BEFORE UPDATE ON answers BEGIN SELECT RAISE(ABORT, 'append only'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',3);
INSERT INTO "sqlite_sequence" VALUES('activities',1);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
PRAGMA user_version = 1;
