-- A database as format 1 wrote it. Never regenerate it: it stands for files that hosts already have.
-- Ann (1001) and Bob (1002), in server 2001, channel 3001: a best of three, a recorded hand, and a live hand.
PRAGMA application_id = 1112428097;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE events (
    table_id INTEGER NOT NULL REFERENCES tables,
    hand INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    at REAL NOT NULL,  -- game time
    kind TEXT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    source INTEGER,  -- the message or interaction behind it, kept while the hand is live to spot a repeat
    PRIMARY KEY (table_id, hand, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,0,9.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3},"words":"47fb4704f17f32676f7f","racks":[["C","A","T"],["D","O","G"]],"bunch":["R","N","E","R","I","U","A","V","N","T","I","M","L","Z","N","P","S","N","D","A","E","M","C","R","L","R","H","F","N","Z","O","U","B","O","I","O","E","I","Y","O","E","F","D","R","Y","S","J","Q","U","E","U","E","A","I","A","E","T","U","A","G","G","D","O","H","E","I","A","H","P","R","T","E","E","W","O","R","I","E","B","O","N","D","A","N","L","W","T","E","I","R","O","V","F","V","L","I","I","W","E","K","T","Y","I","E","O","G","S","A","L","N","T","A","A","E","X","B","X","M","E","R","O","K","S","A","S","Q","A","T","D","I","P","T","S","U","E","J","C","E"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":14.0}',NULL);
INSERT INTO "events" VALUES(1,1,1,14.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,1,2,17.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"C"],[13,19,"A"],[14,19,"T"]]},"sound":3,"longest":3,"choice":{"word":"CAT","old":"","across":null,"crossing":[],"rack":"CAT","back":{"cells":[[12,19,""],[13,19,""],[14,19,""]]}}}',NULL);
INSERT INTO "events" VALUES(1,1,3,17.0,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,3]}',NULL);
INSERT INTO "events" VALUES(1,2,0,23.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3},"words":"47fb4704f17f32676f7f","racks":[["C","A","T"],["D","O","G"]],"bunch":["P","L","T","Q","V","A","Y","T","M","U","E","R","O","I","R","A","H","E","S","I","Y","H","B","U","R","L","N","E","E","M","I","M","N","E","A","Q","L","P","O","O","E","S","P","S","O","E","A","T","U","E","O","A","G","I","R","S","D","S","A","R","A","E","C","E","Z","N","R","O","R","Z","U","N","J","R","L","I","I","I","T","V","W","H","O","U","A","I","N","E","X","O","T","B","E","D","I","F","G","E","V","B","I","U","E","O","Y","T","O","N","E","N","T","K","E","D","W","W","E","F","X","N","R","E","K","I","L","A","S","A","D","C","A","J","D","G","F","I","A","T"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":28.0}',NULL);
INSERT INTO "events" VALUES(1,2,1,28.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,2,2,31.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,"D"],[13,19,"O"],[14,19,"G"]]},"sound":3,"longest":3,"choice":{"word":"DOG","old":"","across":null,"crossing":[],"rack":"DOG","back":{"cells":[[12,19,""],[13,19,""],[14,19,""]]}}}',NULL);
INSERT INTO "events" VALUES(1,2,3,31.0,'Ended',1,'{"how":"bananas","winner":1,"remaining":[3,0]}',NULL);
INSERT INTO "events" VALUES(1,3,0,37.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3},"words":"47fb4704f17f32676f7f","racks":[["C","A","T"],["D","O","G"]],"bunch":["J","B","U","A","X","E","U","E","N","O","R","E","K","R","L","F","O","V","N","H","A","E","I","F","Y","I","D","I","N","W","D","P","Q","E","I","S","A","U","N","E","G","A","I","N","E","R","U","E","S","S","H","A","V","A","L","T","R","A","E","I","E","O","S","I","O","M","N","Z","I","N","D","I","R","E","D","O","V","T","A","O","W","R","A","P","T","T","E","I","T","Y","R","E","G","Z","A","L","E","T","L","T","T","S","M","N","B","Y","R","R","C","Q","S","G","A","H","A","E","B","P","L","W","C","U","I","M","E","O","O","O","J","U","O","K","I","X","E","F","E","D"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":42.0}',NULL);
INSERT INTO "events" VALUES(1,3,1,42.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,3,2,45.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"C"],[13,19,"A"],[14,19,"T"]]},"sound":3,"longest":3,"choice":{"word":"CAT","old":"","across":null,"crossing":[],"rack":"CAT","back":{"cells":[[12,19,""],[13,19,""],[14,19,""]]}}}',NULL);
INSERT INTO "events" VALUES(1,3,3,45.0,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,3]}',NULL);
INSERT INTO "events" VALUES(3,1,0,63.0,'Dealt',1,'{"rules":{"best_of":3},"words":"47fb4704f17f32676f7f","racks":[["C","R","A","T","E","O","P","S","D","I","N","G","L","U","M","B","H","E","A","I","Q"],["D","O","G","S","E","E","A","A","I","I","O","O","N","N","R","R","T","T","L","U","V"]],"bunch":["E","G","E","E","K","G","L","J","N","P","B","W","S","H","M","E","W","I","R","I","N","R","Y","F","A","W","I","A","Z","E","D","F","H","A","I","S","I","R","E","P","V","I","A","E","E","F","A","D","Y","I","E","T","T","O","O","L","O","N","S","V","A","O","L","T","E","C","E","N","R","U","O","B","U","E","S","R","X","X","Q","T","D","O","T","J","A","N","U","E","E","T","U","O","M","A","Z","D","Y","K","C","R","I","A"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":68.0}',NULL);
INSERT INTO "events" VALUES(3,1,1,68.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(3,1,2,71.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"C"],[13,19,"R"],[14,19,"A"],[15,19,"T"],[16,19,"E"]]},"sound":5,"longest":5,"choice":{"word":"CRATE","old":"","across":null,"crossing":[],"rack":"CRATEOPSDINGLUMBHEAIQ","back":{"cells":[[12,19,""],[13,19,""],[14,19,""],[15,19,""],[16,19,""]]}}}',NULL);
INSERT INTO "events" VALUES(3,1,3,74.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,"D"],[13,19,"O"],[14,19,"G"],[15,19,"S"]]},"sound":4,"longest":4,"choice":{"word":"DOGS","old":"","across":null,"crossing":[],"rack":"DOGSEEAAIIOONNRRTTLUV","back":{"cells":[[12,19,""],[13,19,""],[14,19,""],[15,19,""]]}}}',NULL);
INSERT INTO "events" VALUES(3,1,4,77.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,20,"O"],[15,21,"P"]]},"sound":7,"longest":5,"choice":{"word":"TOP","old":"","across":null,"crossing":[],"rack":"OPSDINGLUMBHEAIQ","back":{"cells":[[15,20,""],[15,21,""]]}}}',NULL);
INSERT INTO "events" VALUES(3,1,5,80.0,'Dumped',1,'{"seat":0,"tile":"Q","drawn":["E","G","E"]}',NULL);
INSERT INTO "events" VALUES(3,1,6,83.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[14,22,"S"],[15,22,"I"],[16,22,"N"],[17,22,"G"]]},"sound":11,"longest":5,"choice":{"word":"SING","old":"","across":null,"crossing":[],"rack":"SDINGLUMBHEAIEGE","back":{"cells":[[14,22,""],[15,22,""],[16,22,""],[17,22,""]]}}}',NULL);
INSERT INTO "events" VALUES(3,1,7,86.0,'Laid',1,'{"seat":0,"how":"undo","change":{"cells":[[14,22,""],[15,22,""],[16,22,""],[17,22,""]]},"sound":7,"longest":5}',NULL);
CREATE TABLE lines (
    table_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    won INTEGER NOT NULL,
    out TEXT NOT NULL,
    remaining INTEGER,
    level INTEGER NOT NULL,
    dumps INTEGER NOT NULL,
    words INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    PRIMARY KEY (table_id, hand, person_id),
    FOREIGN KEY (table_id, hand) REFERENCES results
) WITHOUT ROWID;
INSERT INTO "lines" VALUES(1,1,1001,0,1,'',0,0,0,1,0);
INSERT INTO "lines" VALUES(1,1,1002,1,0,'',3,0,0,0,0);
INSERT INTO "lines" VALUES(1,2,1001,0,0,'',3,0,0,0,0);
INSERT INTO "lines" VALUES(1,2,1002,1,1,'',0,0,0,1,0);
INSERT INTO "lines" VALUES(1,3,1001,0,1,'',0,0,0,1,0);
INSERT INTO "lines" VALUES(1,3,1002,1,0,'',3,0,0,0,0);
INSERT INTO "lines" VALUES(2,1,1001,0,0,'',4,0,0,0,0);
INSERT INTO "lines" VALUES(2,1,1002,1,1,'',0,0,0,0,0);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dm_closed INTEGER NOT NULL,
    auto_peel INTEGER NOT NULL,
    text_board INTEGER NOT NULL,
    theme TEXT NOT NULL
);
INSERT INTO "people" VALUES(1001,NULL,0,0,0,'dark');
INSERT INTO "people" VALUES(1002,NULL,0,0,0,'light');
CREATE TABLE players (
    table_id INTEGER NOT NULL REFERENCES tables,
    person_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    level INTEGER NOT NULL,
    team INTEGER NOT NULL,
    handicap INTEGER NOT NULL,
    ready INTEGER NOT NULL,
    gone INTEGER NOT NULL,
    seat INTEGER,
    quit INTEGER NOT NULL,
    closing INTEGER NOT NULL,
    champion INTEGER NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(1,1001,0,'Ann',0,0,0,0,0,0,0,0,1);
INSERT INTO "players" VALUES(1,1002,1,'Bob',0,0,0,0,0,1,0,0,0);
INSERT INTO "players" VALUES(2,1001,0,'Ann',0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(2,1002,1,'Bob',0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(3,1001,0,'Ann',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(3,1002,1,'Bob',0,0,0,1,0,1,0,0,0);
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables,
    hand INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    ended_at TEXT NOT NULL,  -- UTC, as 2026-01-31 23:59:59
    variant TEXT NOT NULL,
    rules TEXT NOT NULL,
    how TEXT NOT NULL,
    seconds REAL,
    ranking TEXT NOT NULL,
    sets_bests INTEGER NOT NULL,
    recorded_by INTEGER,
    PRIMARY KEY (table_id, hand)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,2001,'2026-01-31 20:00:00','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3}','bananas',3.0,'unranked',0,NULL);
INSERT INTO "results" VALUES(1,2,2001,'2026-01-31 20:00:00','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3}','bananas',3.0,'unranked',0,NULL);
INSERT INTO "results" VALUES(1,3,2001,'2026-01-31 20:00:00','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3}','bananas',3.0,'unranked',0,NULL);
INSERT INTO "results" VALUES(2,1,2001,'2026-01-31 20:00:00','standard','{}','bananas',412.0,'recorded',0,1001);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    place INTEGER NOT NULL,  -- the channel, or for a DM the person
    rules TEXT NOT NULL,
    stack TEXT NOT NULL,
    active_at REAL NOT NULL,  -- game time, as is asked_at
    asked_at REAL,
    hand_number INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    finished INTEGER NOT NULL,  -- the series has a winner
    card_id INTEGER,
    announced INTEGER NOT NULL DEFAULT 0  -- the last hand whose result was posted
);
INSERT INTO "tables" VALUES(1,2001,3001,'{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3}','',48.0,NULL,3,1,1,NULL,3);
INSERT INTO "tables" VALUES(2,2001,3001,'{}','',54.0,NULL,1,1,1,NULL,0);
INSERT INTO "tables" VALUES(3,2001,3001,'{"best_of":3}','',63.0,NULL,1,0,0,NULL,0);
CREATE TABLE totals (
    guild_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    ranking TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, ranking, person_id, variant)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(2001,'','recorded',1001,'standard',1,0);
INSERT INTO "totals" VALUES(2001,'','recorded',1002,'standard',1,1);
INSERT INTO "totals" VALUES(2001,'2026-01','recorded',1001,'standard',1,0);
INSERT INTO "totals" VALUES(2001,'2026-01','recorded',1002,'standard',1,1);
CREATE INDEX open_tables ON tables (id) WHERE NOT closed;
CREATE INDEX tables_by_place ON tables (place, id);
CREATE INDEX players_by_person ON players (person_id, table_id);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX lines_by_person ON lines (person_id);
CREATE TRIGGER count_line AFTER INSERT ON lines WHEN NEW.level = 0 BEGIN
    INSERT INTO totals
    SELECT guild_id, substr(ended_at, 1, length), ranking, NEW.person_id, variant, 1, NEW.won
    FROM results, (SELECT 0 AS length UNION ALL SELECT 7)
    WHERE table_id = NEW.table_id AND hand = NEW.hand AND ranking != 'unranked'
    ON CONFLICT (guild_id, month, ranking, person_id, variant) DO UPDATE SET hands = hands + 1, wins = wins + NEW.won;
END;
CREATE TRIGGER uncount_line AFTER DELETE ON lines WHEN OLD.level = 0 BEGIN
    UPDATE totals SET hands = hands - 1, wins = wins - OLD.won
    WHERE (guild_id, month, ranking, person_id, variant) IN (
        SELECT guild_id, substr(ended_at, 1, length), ranking, OLD.person_id, variant
        FROM results, (SELECT 0 AS length UNION ALL SELECT 7)
        WHERE table_id = OLD.table_id AND hand = OLD.hand
    );
END;
COMMIT;
