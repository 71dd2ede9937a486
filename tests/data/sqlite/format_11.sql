-- A database as release 3192859 wrote it on simcord. Never regenerate it: it stands for files that hosts already have.
-- Only Discord's ids were changed: Ann, Bob, Cy, Dee, Eve, Fay, Gus and Hal are 1000001 to 1000008, the server 2000001,
-- channels 300000N, DM channels 400000N, cards 500000N, and the messages behind moves 60000NN.
--
-- Tables  Season                      What
--   1-4   Winter, ended by wins       Ann won one hand online and Cy three recorded; Ann is champion
--   5-10  Spring, ended by rating     Cy 1664, Bob 1588, Ann 1471, Dee 1284
--    11   Summer, ended by series     Dee won a recorded best of three
--    12   Autumn, under way           a recorded hand, struck off
--    13                               Bob won by forfeit, unranked
--    14                               "League", an open best of three: Ann won online, and Bob by his own record
--  15-18                              "Cup", a Swiss of two rounds in its second; Gus and Hal are in mid-hand
PRAGMA application_id = 1112428097;
PRAGMA user_version = 11;
BEGIN TRANSACTION;
CREATE TABLE attempts (
    day TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (day, person_id)
) WITHOUT ROWID;
CREATE TABLE dailies (day TEXT PRIMARY KEY, stack TEXT NOT NULL, solution TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE daily_members (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
CREATE TABLE disk_use (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,  -- 0 for a server
    month TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
INSERT INTO "disk_use" VALUES(2000001,0,'2026-01',49123);
CREATE TABLE editions (
    digest TEXT PRIMARY KEY,
    base TEXT NOT NULL,
    allowed TEXT NOT NULL,
    banned TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,0,1000005,'Eve','in');
INSERT INTO "entrants" VALUES(1,1,1000006,'Fay','in');
INSERT INTO "entrants" VALUES(1,2,1000007,'Gus','in');
INSERT INTO "entrants" VALUES(1,3,1000008,'Hal','in');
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
INSERT INTO "events" VALUES(1,1,0,0.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false},"words":"bfb9d154a9875ae1e83f","racks":[["O","U","E","D","N","I","R","N","T","R","I","A","A","V","N","T","I","M","L","Z","N"],["P","S","C","D","A","E","M","C","R","L","R","H","F","N","Z","O","U","B","O","I","O"]],"bunch":["E","I","Y","O","E","F","D","R","Y","S","J","Q","U","E","U","E","A","G","A","E","T","U","A","G","G","D","O","H","E","I","A","H","P","R","T","E","E","W","O","R","I","E","B","O","N","D","A","N","L","W","T","E","I","R","O","V","F","V","L","I","I","W","E","K","T","Y","I","E","O","G","S","A","L","N","T","A","A","E","X","B","X","M","E","R","O","K","S","A","S","Q","A","T","D","I","P","T","S","U","E","J","C","E"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":5.0}',NULL);
INSERT INTO "events" VALUES(1,1,1,5.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,1,2,6.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[15,18,"F"],[15,19,"L"],[15,20,"O"],[15,21,"U"],[15,22,"R"],[15,23,"I"],[15,24,"S"],[15,25,"H"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,3,6.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,"E"],[13,19,"M"],[14,19,"B"],[16,19,"A"],[17,19,"Z"],[18,19,"O"],[19,19,"N"]]},"sound":15,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,4,7.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,17,"C"],[12,18,"R"],[12,20,"D"],[12,21,"O"]]},"sound":19,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,5,7.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[11,21,"C"],[13,21,"P"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,6,8.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,16,"R"],[13,17,"U"],[13,18,"M"],[13,19,"I"],[13,20,"N"],[13,21,"A"],[13,22,"N"],[13,23,"T"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,7,8.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"V"],[14,19,"T"],[15,19,"A"],[16,19,"L"],[17,19,"I"],[18,19,"Z"],[19,19,"E"]]},"sound":15,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,8,9.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,17,"D"],[14,17,"N"],[15,17,"N"],[16,17,"O"]]},"sound":19,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,9,9.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,20,"I"],[15,21,"R"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,10,9.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,0]}',NULL);
INSERT INTO "events" VALUES(13,1,0,259279.0,'Dealt',1,'{"rules":{},"words":"bfb9d154a9875ae1e83f","racks":[["T","R","E","T","A","M","P","L","T","Q","V","A","Y","C","M","U","E","O","O","I","R"],["A","H","E","S","I","Y","H","B","U","R","L","N","E","E","M","I","G","N","D","A","Q"]],"bunch":["L","P","O","O","E","S","P","S","O","E","A","T","U","E","O","A","G","I","R","S","D","S","A","R","A","E","C","E","Z","N","R","O","R","Z","U","N","J","R","L","I","I","I","T","V","W","H","O","U","A","I","N","E","X","O","T","B","E","D","I","F","G","E","V","B","I","U","E","O","Y","T","O","N","E","N","T","K","E","D","W","W","E","F","X","N","R","E","K","I","L","A","S","A","D","C","A","J","D","G","F","I","A","T"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":259284.0}',NULL);
INSERT INTO "events" VALUES(13,1,1,259284.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(13,1,2,259345.0,'Left',1,'{"seat":1}',NULL);
INSERT INTO "events" VALUES(13,1,3,259345.0,'Ended',1,'{"how":"forfeit","winner":0,"remaining":[21,21]}',NULL);
INSERT INTO "events" VALUES(14,1,0,259345.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false},"words":"bfb9d154a9875ae1e83f","racks":[["R","E","S","U","E","A","J","B","U","A","X","O","D","E","N","O","R","E","K","R","L"],["F","O","V","N","H","A","E","I","F","Y","I","D","I","N","W","D","P","Q","E","I","S"]],"bunch":["A","U","N","G","G","A","I","N","E","R","U","E","T","S","H","A","V","A","L","T","R","A","E","I","E","O","S","I","O","M","N","Z","I","N","D","I","R","E","D","O","V","T","A","O","W","R","A","P","T","T","E","I","T","Y","R","E","G","Z","A","L","E","T","L","T","T","S","M","N","B","Y","C","R","C","Q","S","G","A","H","A","E","B","P","L","W","C","U","I","M","E","O","O","O","J","U","O","K","I","X","E","F","E","D"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":259350.0}',NULL);
INSERT INTO "events" VALUES(14,1,1,259350.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(14,1,2,259351.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[13,18,"F"],[13,19,"I"],[13,20,"N"],[13,21,"I"],[13,22,"S"],[13,23,"H"],[13,24,"E"],[13,25,"D"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,3,259351.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,23,"W"],[14,23,"I"],[15,23,"N"],[16,23,"E"],[17,23,"D"]]},"sound":13,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,4,259352.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[16,20,"F"],[16,21,"I"],[16,22,"V"]]},"sound":16,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,5,259352.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[15,21,"P"],[15,22,"O"],[15,24,"Y"]]},"sound":14,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,6,259353.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[17,22,"A"]],"marked":[[17,22,"below"]]},"sound":20,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,7,259353.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,"Q"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,8,259354.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"A"],[13,19,"D"],[14,19,"J"],[15,19,"O"],[16,19,"U"],[17,19,"R"],[18,19,"N"],[19,19,"S"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,9,259354.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,13,"R"],[13,14,"E"],[13,15,"L"],[13,16,"A"],[13,17,"X"],[13,18,"E"]]},"sound":14,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,10,259355.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[19,13,"R"],[19,14,"E"],[19,15,"B"],[19,16,"U"],[19,17,"K"],[19,18,"E"]]},"sound":20,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,11,259355.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,17,"O"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(14,1,12,259355.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,0]}',NULL);
INSERT INTO "events" VALUES(15,1,0,259370.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true},"words":"bfb9d154a9875ae1e83f","racks":[["N","Q","U","G","W","A","V","N","I","E","E","T","H","S","P","A","E","N","S","G","L"],["I","G","P","E","A","O","I","D","J","R","D","T","R","L","G","T","I","M","R","N","E"]],"bunch":["T","H","B","N","R","M","E","E","V","O","I","I","A","T","B","Y","T","A","L","E","W","E","Y","K","S","C","V","A","Y","I","A","I","E","D","F","H","A","I","R","I","S","O","R","P","I","O","A","E","E","O","X","A","D","K","I","U","D","S","O","O","L","O","R","N","T","T","Q","A","O","L","U","E","C","E","N","R","J","O","B","W","E","S","R","Z","X","E","F","F","U","Z","N","U","E","E","T","U","O","M","A","A","D","C"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":259375.0}',NULL);
INSERT INTO "events" VALUES(15,1,1,259375.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(15,1,2,259376.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"V"],[13,19,"A"],[14,19,"N"],[15,19,"Q"],[16,19,"U"],[17,19,"I"],[18,19,"S"],[19,19,"H"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(15,1,3,259376.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,20,"W"],[18,21,"E"],[18,22,"E"],[18,23,"T"],[18,24,"E"],[18,25,"N"],[18,26,"S"]]},"sound":15,"longest":8}',NULL);
INSERT INTO "events" VALUES(15,1,4,259377.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[14,26,"P"],[15,26,"A"],[16,26,"N"],[17,26,"G"]]},"sound":19,"longest":8}',NULL);
INSERT INTO "events" VALUES(15,1,5,259377.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,21,"G"],[19,21,"L"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(15,1,6,259377.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,21]}',NULL);
INSERT INTO "events" VALUES(16,1,0,259370.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true},"words":"bfb9d154a9875ae1e83f","racks":[["J","E","R","Z","A","L","L","A","N","U","R","O","T","I","O","E","I","F","N","A","A"],["U","Z","H","B","A","T","R","H","Y","Q","T","E","A","N","T","R","S","O","E","R","E"]],"bunch":["I","P","M","V","G","O","O","O","D","I","I","U","E","A","R","Y","V","U","R","F","O","T","O","G","I","A","C","V","S","A","Q","U","B","O","T","G","L","P","S","I","T","F","O","W","I","E","R","E","E","X","L","C","E","D","E","E","S","N","N","A","A","M","U","K","D","A","L","O","G","E","W","E","N","T","H","X","M","I","B","E","I","T","N","C","I","N","E","R","S","P","I","S","D","E","D","K","E","J","D","W","A","Y"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":259375.0}',NULL);
INSERT INTO "events" VALUES(16,1,1,259375.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(16,1,2,259382.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,17,"I"],[16,17,"O"],[17,17,"N"],[18,17,"I"],[19,17,"Z"],[20,17,"E"],[21,17,"R"]]},"sound":7,"longest":7}',NULL);
INSERT INTO "events" VALUES(16,1,3,259382.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,14,"F"],[21,15,"L"],[21,16,"O"],[21,18,"A"],[21,19,"L"]]},"sound":12,"longest":7}',NULL);
INSERT INTO "events" VALUES(16,1,4,259383.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[19,14,"R"],[20,14,"E"]]},"sound":14,"longest":7}',NULL);
INSERT INTO "events" VALUES(16,1,5,259383.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,18,"A"],[16,19,"T"]]},"sound":16,"longest":7}',NULL);
INSERT INTO "events" VALUES(16,1,6,259384.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"J"],[13,19,"A"],[14,19,"U"],[15,19,"N"]]},"sound":20,"longest":7}',NULL);
INSERT INTO "events" VALUES(16,1,7,259384.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,16,"A"]]},"sound":21,"longest":7}',NULL);
INSERT INTO "events" VALUES(16,1,8,259384.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,21]}',NULL);
INSERT INTO "events" VALUES(17,1,0,259389.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true},"words":"bfb9d154a9875ae1e83f","racks":[["C","R","A","E","K","Q","E","P","F","I","E","A","I","L","Y","G","I","A","E","I","I"],["E","S","N","S","P","E","O","S","R","H","A","L","T","S","W","U","T","L","B","O","A"]],"bunch":["P","V","B","I","A","B","U","G","D","D","M","O","V","G","R","A","M","O","C","I","O","C","T","O","R","D","S","M","I","E","N","A","E","N","E","R","O","E","I","D","S","Q","H","E","N","U","R","O","N","R","T","A","L","J","I","G","T","W","Z","A","W","E","E","E","U","Y","E","X","X","E","T","N","H","V","O","D","O","I","D","Z","I","N","U","F","A","R","E","L","A","U","T","F","T","J","T","E","N","Y","R","K","O","A"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":259394.0}',NULL);
INSERT INTO "events" VALUES(17,1,1,259394.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(17,1,2,259395.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,15,"G"],[13,16,"A"],[13,17,"R"],[13,18,"L"],[13,19,"I"],[13,20,"C"],[13,21,"K"],[13,22,"Y"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,3,259395.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[10,17,"A"],[11,17,"F"],[12,17,"I"],[14,17,"E"]]},"sound":12,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,4,259396.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[11,22,"P"],[12,22,"A"],[14,22,"E"],[15,22,"E"]]},"sound":16,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,5,259396.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,20,"I"],[14,20,"E"]]},"sound":18,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,6,259397.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[11,16,"I"]]},"sound":19,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,7,259397.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"Q"]],"marked":[[12,19,"below"]]},"sound":20,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,8,259398.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[11,23,"I"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(17,1,9,259398.0,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,21]}',NULL);
INSERT INTO "events" VALUES(18,1,0,259389.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true},"words":"bfb9d154a9875ae1e83f","racks":[["O","E","A","L","B","N","M","D","G","T","I","D","V","O","T","E","P","R","S","M","R"],["E","R","G","E","A","O","S","H","T","E","I","U","C","O","R","E","R","O","Y","F","I"]],"bunch":["J","I","X","I","D","T","E","S","U","U","I","A","I","E","U","B","O","O","A","P","O","A","N","A","V","E","H","F","N","Z","L","Y","F","D","N","M","R","S","E","E","E","N","E","W","I","Z","O","O","Q","U","V","I","T","D","X","I","B","Q","E","A","S","K","T","K","A","T","Y","R","N","I","A","C","E","G","L","A","L","O","S","C","G","W","W","T","R","E","E","R","H","L","P","N","T","A","A","A","D","I","E","U","N","J"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":259394.0}',NULL);
INSERT INTO "events" VALUES(18,1,1,259394.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(18,1,2,259402.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,18,"P"],[17,19,"L"],[17,20,"O"],[17,21,"D"],[17,22,"D"],[17,23,"I"],[17,24,"N"],[17,25,"G"]]},"sound":8,"longest":8}',6000020);
INSERT INTO "events" VALUES(18,1,3,259403.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"M"],[13,19,"O"],[14,19,"V"],[15,19,"A"],[16,19,"B"],[18,19,"E"],[19,19,"S"]]},"sound":15,"longest":8}',6000021);
INSERT INTO "events" VALUES(18,1,4,259403.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,18,"T"],[13,20,"T"],[13,21,"E"],[13,22,"M"]]},"sound":19,"longest":8}',6000022);
INSERT INTO "events" VALUES(18,1,5,259404.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[14,21,"R"],[15,21,"R"]]},"sound":21,"longest":8}',6000023);
CREATE TABLE history (
    guild_id INTEGER NOT NULL,
    played_at TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    words TEXT NOT NULL,  -- its name, days and players
    PRIMARY KEY (guild_id, played_at, table_id)
) WITHOUT ROWID;
INSERT INTO "history" VALUES(2000001,'2026-01-01 00:00:09',1,3000001,' 2026-01-01 ann bob');
INSERT INTO "history" VALUES(2000001,'2026-01-01 00:00:19',2,3000001,' 2026-01-01 cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-01 00:00:24',3,3000001,' 2026-01-01 cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-01 00:00:29',4,3000001,' 2026-01-01 cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-02 00:00:34',5,3000001,' 2026-01-02 ann bob cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-02 00:00:39',6,3000001,' 2026-01-02 ann bob cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-02 00:00:44',7,3000001,' 2026-01-02 ann bob cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-02 00:00:49',8,3000001,' 2026-01-02 ann bob cy');
INSERT INTO "history" VALUES(2000001,'2026-01-02 00:00:54',9,3000001,' 2026-01-02 ann dee');
INSERT INTO "history" VALUES(2000001,'2026-01-02 00:00:59',10,3000001,' 2026-01-02 ann cy dee');
INSERT INTO "history" VALUES(2000001,'2026-01-03 00:01:14',11,3000001,' 2026-01-03,2026-01-03,2026-01-03 bob dee');
INSERT INTO "history" VALUES(2000001,'2026-01-04 00:01:19',12,3000001,' 2026-01-04 ann dee');
INSERT INTO "history" VALUES(2000001,'2026-01-04 00:02:25',13,3000001,' 2026-01-04 bob cy');
INSERT INTO "history" VALUES(2000001,'2026-01-04 00:02:45',14,3000001,'league 2026-01-04,2026-01-04 ann bob');
CREATE TABLE ledger (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    hand INTEGER NOT NULL
);
INSERT INTO "ledger" VALUES(1,2000001,'2026-01',1,1);
INSERT INTO "ledger" VALUES(2,2000001,'2026-01',2,1);
INSERT INTO "ledger" VALUES(3,2000001,'2026-01',3,1);
INSERT INTO "ledger" VALUES(4,2000001,'2026-01',4,1);
INSERT INTO "ledger" VALUES(5,2000001,'2026-01',5,1);
INSERT INTO "ledger" VALUES(6,2000001,'2026-01',6,1);
INSERT INTO "ledger" VALUES(7,2000001,'2026-01',7,1);
INSERT INTO "ledger" VALUES(8,2000001,'2026-01',8,1);
INSERT INTO "ledger" VALUES(9,2000001,'2026-01',9,1);
INSERT INTO "ledger" VALUES(10,2000001,'2026-01',10,1);
INSERT INTO "ledger" VALUES(11,2000001,'2026-01',11,1);
INSERT INTO "ledger" VALUES(12,2000001,'2026-01',11,2);
INSERT INTO "ledger" VALUES(13,2000001,'2026-01',11,3);
INSERT INTO "ledger" VALUES(14,2000001,'2026-01',12,1);
INSERT INTO "ledger" VALUES(15,2000001,'2026-01',13,1);
INSERT INTO "ledger" VALUES(16,2000001,'2026-01',14,1);
INSERT INTO "ledger" VALUES(17,2000001,'2026-01',14,2);
INSERT INTO "ledger" VALUES(18,2000001,'2026-01',15,1);
INSERT INTO "ledger" VALUES(19,2000001,'2026-01',16,1);
INSERT INTO "ledger" VALUES(20,2000001,'2026-01',17,1);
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
INSERT INTO "lines" VALUES(1,1,1000001,0,1,'',0,0,0,4,0);
INSERT INTO "lines" VALUES(1,1,1000002,1,0,'',0,0,0,4,0);
INSERT INTO "lines" VALUES(2,1,1000003,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(2,1,1000004,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(3,1,1000003,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(3,1,1000004,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(4,1,1000003,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(4,1,1000004,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(5,1,1000001,3,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(5,1,1000002,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(5,1,1000003,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(5,1,1000004,2,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(6,1,1000001,3,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(6,1,1000002,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(6,1,1000003,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(6,1,1000004,2,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(7,1,1000001,3,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(7,1,1000002,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(7,1,1000003,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(7,1,1000004,2,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(8,1,1000001,2,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(8,1,1000002,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(8,1,1000003,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(9,1,1000001,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(9,1,1000004,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(10,1,1000001,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(10,1,1000003,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(10,1,1000004,2,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(11,1,1000002,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(11,1,1000004,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(11,2,1000002,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(11,2,1000004,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(11,3,1000002,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(11,3,1000004,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(12,1,1000001,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(12,1,1000004,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(13,1,1000002,0,1,'',21,0,0,0,0);
INSERT INTO "lines" VALUES(13,1,1000003,1,0,'left',21,0,0,0,0);
INSERT INTO "lines" VALUES(14,1,1000001,0,1,'',0,0,0,4,0);
INSERT INTO "lines" VALUES(14,1,1000002,1,0,'',0,0,0,8,0);
INSERT INTO "lines" VALUES(14,2,1000001,1,0,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(14,2,1000002,0,1,'',NULL,0,0,0,0);
INSERT INTO "lines" VALUES(15,1,1000005,0,1,'',0,0,0,4,0);
INSERT INTO "lines" VALUES(15,1,1000007,1,0,'',21,0,0,0,0);
INSERT INTO "lines" VALUES(16,1,1000006,0,1,'',0,0,0,6,0);
INSERT INTO "lines" VALUES(16,1,1000008,1,0,'',21,0,0,0,0);
INSERT INTO "lines" VALUES(17,1,1000005,0,1,'',0,0,0,8,0);
INSERT INTO "lines" VALUES(17,1,1000006,1,0,'',21,0,0,0,0);
CREATE TABLE links (
    digest BLOB PRIMARY KEY,  -- SHA-256 of the token, which is never stored
    person_id INTEGER NOT NULL,
    watching INTEGER NOT NULL,  -- the table that it shows, or 0 for the person's own seat
    used_at REAL NOT NULL  -- Unix time
) WITHOUT ROWID;
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('built-in list bfb9d154a9875ae1e83f',1);
INSERT INTO "meta" VALUES('clock',259398.0);
INSERT INTO "meta" VALUES('commands','ec495a6e3cce887bc48fac89cbc4a9d19491b533664981cc7cc5ac6038afe262');
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dm_closed INTEGER NOT NULL,
    auto_peel INTEGER NOT NULL,
    text_board INTEGER NOT NULL,
    theme TEXT NOT NULL
);
INSERT INTO "people" VALUES(1000001,4000001,0,0,0,'dark');
INSERT INTO "people" VALUES(1000002,4000002,0,0,0,'dark');
INSERT INTO "people" VALUES(1000003,4000003,0,0,0,'dark');
INSERT INTO "people" VALUES(1000005,4000005,0,0,0,'dark');
INSERT INTO "people" VALUES(1000006,4000006,0,0,0,'dark');
INSERT INTO "people" VALUES(1000007,4000007,0,0,0,'dark');
INSERT INTO "people" VALUES(1000008,4000008,0,0,0,'dark');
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
    champion INTEGER NOT NULL, called_split INTEGER NOT NULL DEFAULT 0, barred INTEGER NOT NULL DEFAULT 0, removing TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(1,1000001,0,'Ann',0,0,0,0,0,0,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(1,1000002,1,'Bob',0,0,0,0,0,1,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(2,1000003,0,'Cy',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(2,1000004,1,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(3,1000003,0,'Cy',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(3,1000004,1,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(4,1000003,0,'Cy',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(4,1000004,1,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(5,1000001,3,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(5,1000002,0,'Bob',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(5,1000003,1,'Cy',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(5,1000004,2,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(6,1000001,3,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(6,1000002,0,'Bob',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(6,1000003,1,'Cy',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(6,1000004,2,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(7,1000001,3,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(7,1000002,0,'Bob',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(7,1000003,1,'Cy',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(7,1000004,2,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(8,1000001,2,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(8,1000002,1,'Bob',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(8,1000003,0,'Cy',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(9,1000001,0,'Ann',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(9,1000004,1,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(10,1000001,1,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(10,1000003,0,'Cy',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(10,1000004,2,'Dee',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(11,1000002,1,'Bob',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(11,1000004,0,'Dee',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(12,1000001,1,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(12,1000004,0,'Dee',0,0,0,0,0,NULL,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(13,1000002,0,'Bob',0,0,0,0,0,0,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(13,1000003,1,'Cy',0,0,0,0,1,1,1,0,0,0,0,'[]');
INSERT INTO "players" VALUES(14,1000001,0,'Ann',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(14,1000002,1,'Bob',0,0,0,0,0,NULL,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(15,1000005,0,'Eve',0,0,0,0,0,0,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(15,1000007,1,'Gus',0,0,0,0,0,1,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(16,1000006,0,'Fay',0,0,0,0,0,0,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(16,1000008,1,'Hal',0,0,0,0,0,1,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(17,1000005,0,'Eve',0,0,0,0,0,0,0,0,1,0,0,'[]');
INSERT INTO "players" VALUES(17,1000006,1,'Fay',0,0,0,0,0,1,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(18,1000007,0,'Gus',0,0,0,1,0,0,0,0,0,0,0,'[]');
INSERT INTO "players" VALUES(18,1000008,1,'Hal',0,0,0,1,0,1,0,0,0,0,0,'[]');
CREATE TABLE podiums (
    season_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    decided_by TEXT NOT NULL
);
INSERT INTO "podiums" VALUES(1,2000001,'wins');
INSERT INTO "podiums" VALUES(2,2000001,'rating');
INSERT INTO "podiums" VALUES(3,2000001,'series');
CREATE TABLE rated_up_to (
    guild_id INTEGER PRIMARY KEY,
    next_number INTEGER NOT NULL DEFAULT 0,  -- the server's hands from here on have yet to be rated
    revision INTEGER NOT NULL DEFAULT 0  -- goes up whenever its past changes
);
INSERT INTO "rated_up_to" VALUES(2000001,21,1);
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- the hand's, in the ledger
    strength INTEGER NOT NULL,
    doubt INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person_id, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(2000001,1000001,1,2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000001,5,1537909,7902265,2);
INSERT INTO "ratings" VALUES(2000001,1000001,6,527666,7748839,3);
INSERT INTO "ratings" VALUES(2000001,1000001,7,-397086,7604919,4);
INSERT INTO "ratings" VALUES(2000001,1000001,8,-1062517,7383214,5);
INSERT INTO "ratings" VALUES(2000001,1000001,9,680585,7175602,6);
INSERT INTO "ratings" VALUES(2000001,1000001,10,-1140290,6968384,7);
INSERT INTO "ratings" VALUES(2000001,1000001,16,957234,6771299,8);
INSERT INTO "ratings" VALUES(2000001,1000001,17,-1474637,6591310,9);
INSERT INTO "ratings" VALUES(2000001,1000002,1,-2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000002,5,266109,8003882,2);
INSERT INTO "ratings" VALUES(2000001,1000002,6,3014562,7933554,3);
INSERT INTO "ratings" VALUES(2000001,1000002,7,5595073,7855948,4);
INSERT INTO "ratings" VALUES(2000001,1000002,8,3518072,7577472,5);
INSERT INTO "ratings" VALUES(2000001,1000002,11,-43829,7383248,6);
INSERT INTO "ratings" VALUES(2000001,1000002,12,1746646,7158550,7);
INSERT INTO "ratings" VALUES(2000001,1000002,13,-1329565,6966207,8);
INSERT INTO "ratings" VALUES(2000001,1000002,16,-3425779,6769372,9);
INSERT INTO "ratings" VALUES(2000001,1000002,17,-995292,6589590,10);
INSERT INTO "ratings" VALUES(2000001,1000003,2,2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000003,3,4656297,7822887,2);
INSERT INTO "ratings" VALUES(2000001,1000003,4,6230289,7612773,3);
INSERT INTO "ratings" VALUES(2000001,1000003,5,4789328,7470830,4);
INSERT INTO "ratings" VALUES(2000001,1000003,6,3487152,7337300,5);
INSERT INTO "ratings" VALUES(2000001,1000003,7,2311811,7211667,6);
INSERT INTO "ratings" VALUES(2000001,1000003,8,4660541,7122919,7);
INSERT INTO "ratings" VALUES(2000001,1000003,10,6559835,7013641,8);
INSERT INTO "ratings" VALUES(2000001,1000004,2,-2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000004,3,-4656297,7822887,2);
INSERT INTO "ratings" VALUES(2000001,1000004,4,-6230289,7612773,3);
INSERT INTO "ratings" VALUES(2000001,1000004,5,-6396367,7519911,4);
INSERT INTO "ratings" VALUES(2000001,1000004,6,-6588326,7426983,5);
INSERT INTO "ratings" VALUES(2000001,1000004,7,-6796073,7334716,6);
INSERT INTO "ratings" VALUES(2000001,1000004,9,-8516353,7132577,7);
INSERT INTO "ratings" VALUES(2000001,1000004,10,-8621693,6965253,8);
INSERT INTO "ratings" VALUES(2000001,1000004,11,-5612039,6827165,9);
INSERT INTO "ratings" VALUES(2000001,1000004,12,-7142998,6663587,10);
INSERT INTO "ratings" VALUES(2000001,1000004,13,-4477421,6519710,11);
INSERT INTO "ratings" VALUES(2000001,1000005,18,2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000005,20,5169192,7812317,2);
INSERT INTO "ratings" VALUES(2000001,1000006,19,2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000006,20,101586,7812317,2);
INSERT INTO "ratings" VALUES(2000001,1000007,18,-2635389,8065901,1);
INSERT INTO "ratings" VALUES(2000001,1000008,19,-2635389,8065901,1);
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
INSERT INTO "results" VALUES(1,1,2000001,'2026-01-01 00:00:09','cafe','{"variant":"cafe","enable_peel":false}','bananas',4.5,'played',0,NULL);
INSERT INTO "results" VALUES(2,1,2000001,'2026-01-01 00:00:19','standard','{}','bananas',NULL,'recorded',0,1000003);
INSERT INTO "results" VALUES(3,1,2000001,'2026-01-01 00:00:24','standard','{}','bananas',NULL,'recorded',0,1000003);
INSERT INTO "results" VALUES(4,1,2000001,'2026-01-01 00:00:29','standard','{}','bananas',NULL,'recorded',0,1000003);
INSERT INTO "results" VALUES(5,1,2000001,'2026-01-02 00:00:34','standard','{}','bananas',NULL,'recorded',0,1000002);
INSERT INTO "results" VALUES(6,1,2000001,'2026-01-02 00:00:39','standard','{}','bananas',NULL,'recorded',0,1000002);
INSERT INTO "results" VALUES(7,1,2000001,'2026-01-02 00:00:44','standard','{}','bananas',NULL,'recorded',0,1000002);
INSERT INTO "results" VALUES(8,1,2000001,'2026-01-02 00:00:49','standard','{}','bananas',NULL,'recorded',0,1000003);
INSERT INTO "results" VALUES(9,1,2000001,'2026-01-02 00:00:54','standard','{}','bananas',NULL,'recorded',0,1000001);
INSERT INTO "results" VALUES(10,1,2000001,'2026-01-02 00:00:59','standard','{}','bananas',NULL,'recorded',0,1000003);
INSERT INTO "results" VALUES(11,1,2000001,'2026-01-03 00:01:04','standard','{}','bananas',NULL,'recorded',0,1000004);
INSERT INTO "results" VALUES(11,2,2000001,'2026-01-03 00:01:09','standard','{}','bananas',NULL,'recorded',0,1000002);
INSERT INTO "results" VALUES(11,3,2000001,'2026-01-03 00:01:14','standard','{}','bananas',NULL,'recorded',0,1000004);
INSERT INTO "results" VALUES(12,1,2000001,'2026-01-04 00:01:19','standard','{}','bananas',NULL,'recorded',0,1000004);
INSERT INTO "results" VALUES(13,1,2000001,'2026-01-04 00:02:25','standard','{}','forfeit',61.0,'unranked',0,NULL);
INSERT INTO "results" VALUES(14,1,2000001,'2026-01-04 00:02:35','cafe','{"variant":"cafe","best_of":3,"enable_peel":false}','bananas',5.5,'played',0,NULL);
INSERT INTO "results" VALUES(14,2,2000001,'2026-01-04 00:02:45','cafe','{"variant":"cafe","enable_peel":false}','bananas',NULL,'recorded',0,1000002);
INSERT INTO "results" VALUES(15,1,2000001,'2026-01-04 00:02:57','cafe','{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','bananas',2.5,'played',0,NULL);
INSERT INTO "results" VALUES(16,1,2000001,'2026-01-04 00:03:04','cafe','{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','bananas',9.5,'played',0,NULL);
INSERT INTO "results" VALUES(17,1,2000001,'2026-01-04 00:03:18','cafe','{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','bananas',4.0,'played',0,NULL);
CREATE TABLE rulings (
    guild_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, word)
) WITHOUT ROWID;
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    first_day TEXT NOT NULL,
    first_number INTEGER NOT NULL,
    last_day TEXT,  -- NULL while it is under way, as is last_number
    last_number INTEGER
);
INSERT INTO "seasons" VALUES(1,2000001,'Winter','2026-01-01',1,'2026-01-01',4);
INSERT INTO "seasons" VALUES(2,2000001,'Spring','2026-01-02',5,'2026-01-02',10);
INSERT INTO "seasons" VALUES(3,2000001,'Summer','2026-01-03',11,'2026-01-03',13);
INSERT INTO "seasons" VALUES(4,2000001,'Autumn','2026-01-04',14,NULL,NULL);
CREATE TABLE series_lines (
    table_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    ranking TEXT NOT NULL,
    variant TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (table_id, person_id, period)
) WITHOUT ROWID;
INSERT INTO "series_lines" VALUES(11,1000002,'',2000001,'recorded','standard',0);
INSERT INTO "series_lines" VALUES(11,1000002,'2026-01',2000001,'recorded','standard',0);
INSERT INTO "series_lines" VALUES(11,1000002,'season 3',2000001,'recorded','standard',0);
INSERT INTO "series_lines" VALUES(11,1000004,'',2000001,'recorded','standard',1);
INSERT INTO "series_lines" VALUES(11,1000004,'2026-01',2000001,'recorded','standard',1);
INSERT INTO "series_lines" VALUES(11,1000004,'season 3',2000001,'recorded','standard',1);
CREATE TABLE series_totals (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranking TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    series INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, ranking, person_id, variant)
) WITHOUT ROWID;
INSERT INTO "series_totals" VALUES(2000001,'','recorded',1000002,'standard',1,0);
INSERT INTO "series_totals" VALUES(2000001,'','recorded',1000004,'standard',1,1);
INSERT INTO "series_totals" VALUES(2000001,'2026-01','recorded',1000002,'standard',1,0);
INSERT INTO "series_totals" VALUES(2000001,'2026-01','recorded',1000004,'standard',1,1);
INSERT INTO "series_totals" VALUES(2000001,'season 3','recorded',1000002,'standard',1,0);
INSERT INTO "series_totals" VALUES(2000001,'season 3','recorded',1000004,'standard',1,1);
CREATE TABLE server_defaults (guild_id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE server_lists (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES word_lists,
    size INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;
CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    daily_channel INTEGER,
    ping_role INTEGER,
    family INTEGER NOT NULL DEFAULT 0,
    daily_since TEXT NOT NULL DEFAULT '',  -- the day on which daily_channel was set
    posted_day TEXT NOT NULL DEFAULT '',  -- the last day whose post is done with
    tried_at REAL,  -- Unix time of a try at posting that may or may not have arrived
    channel_deleted INTEGER NOT NULL DEFAULT 0,
    trouble TEXT NOT NULL DEFAULT '',  -- why the last try failed
    pinged_at REAL  -- Unix time
);
CREATE TABLE table_lists (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    digest TEXT NOT NULL REFERENCES word_lists ON DELETE CASCADE
);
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
, name TEXT NOT NULL DEFAULT '', warned INTEGER NOT NULL DEFAULT 0, heat TEXT, struck INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(1,2000001,3000001,'{"variant":"cafe","enable_peel":false}','',19.0,NULL,1,1,1,NULL,1,'',0,NULL,0);
INSERT INTO "tables" VALUES(2,2000001,3000001,'{}','',24.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(3,2000001,3000001,'{}','',29.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(4,2000001,3000001,'{}','',29.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(5,2000001,3000001,'{}','',86439.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(6,2000001,3000001,'{}','',86444.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(7,2000001,3000001,'{}','',86449.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(8,2000001,3000001,'{}','',86454.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(9,2000001,3000001,'{}','',86459.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(10,2000001,3000001,'{}','',86459.0,NULL,1,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(11,2000001,3000001,'{"best_of":3}','',172874.0,NULL,3,1,1,NULL,0,'',0,NULL,0);
INSERT INTO "tables" VALUES(12,2000001,3000001,'{}','',259279.0,NULL,1,1,1,NULL,0,'',0,NULL,1);
INSERT INTO "tables" VALUES(13,2000001,3000001,'{}','',259345.0,NULL,1,1,1,NULL,1,'',0,NULL,0);
INSERT INTO "tables" VALUES(14,2000001,3000001,'{"variant":"cafe","best_of":3,"enable_peel":false}','',259365.0,NULL,2,0,0,NULL,1,'League',0,NULL,0);
INSERT INTO "tables" VALUES(15,2000001,3000002,'{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','',259377.5,NULL,1,1,1,NULL,0,'Cup, round 1, table 1',0,'1.1.1.1',0);
INSERT INTO "tables" VALUES(16,2000001,3000002,'{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','',259384.5,NULL,1,1,1,NULL,0,'Cup, round 1, table 2',0,'1.1.2.1',0);
INSERT INTO "tables" VALUES(17,2000001,3000002,'{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','',259398.0,NULL,1,1,1,NULL,0,'Cup, round 2, table 1',0,'1.2.1.1',0);
INSERT INTO "tables" VALUES(18,2000001,3000002,'{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true}','',259389.0,NULL,1,0,0,NULL,0,'Cup, round 2, table 2',0,'1.2.2.1',0);
CREATE TABLE tips (person_id INTEGER NOT NULL, tip TEXT NOT NULL, PRIMARY KEY (person_id, tip)) WITHOUT ROWID;
INSERT INTO "tips" VALUES(1000001,'basics');
INSERT INTO "tips" VALUES(1000002,'basics');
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
INSERT INTO "totals" VALUES(2000001,'','played',1000001,'cafe',2,2);
INSERT INTO "totals" VALUES(2000001,'','played',1000002,'cafe',2,0);
INSERT INTO "totals" VALUES(2000001,'','played',1000005,'cafe',2,2);
INSERT INTO "totals" VALUES(2000001,'','played',1000006,'cafe',2,1);
INSERT INTO "totals" VALUES(2000001,'','played',1000007,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'','played',1000008,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000001,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000001,'standard',6,1);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000002,'cafe',1,1);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000002,'standard',7,4);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000003,'standard',8,5);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000004,'standard',11,2);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000001,'cafe',2,2);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000002,'cafe',2,0);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000005,'cafe',2,2);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000006,'cafe',2,1);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000007,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000008,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000001,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000001,'standard',6,1);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000002,'cafe',1,1);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000002,'standard',7,4);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000003,'standard',8,5);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000004,'standard',11,2);
INSERT INTO "totals" VALUES(2000001,'season 1','played',1000001,'cafe',1,1);
INSERT INTO "totals" VALUES(2000001,'season 1','played',1000002,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'season 1','recorded',1000003,'standard',3,3);
INSERT INTO "totals" VALUES(2000001,'season 1','recorded',1000004,'standard',3,0);
INSERT INTO "totals" VALUES(2000001,'season 2','recorded',1000001,'standard',6,1);
INSERT INTO "totals" VALUES(2000001,'season 2','recorded',1000002,'standard',4,3);
INSERT INTO "totals" VALUES(2000001,'season 2','recorded',1000003,'standard',5,2);
INSERT INTO "totals" VALUES(2000001,'season 2','recorded',1000004,'standard',5,0);
INSERT INTO "totals" VALUES(2000001,'season 3','recorded',1000002,'standard',3,1);
INSERT INTO "totals" VALUES(2000001,'season 3','recorded',1000004,'standard',3,2);
INSERT INTO "totals" VALUES(2000001,'season 4','played',1000001,'cafe',1,1);
INSERT INTO "totals" VALUES(2000001,'season 4','played',1000002,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'season 4','played',1000005,'cafe',2,2);
INSERT INTO "totals" VALUES(2000001,'season 4','played',1000006,'cafe',2,1);
INSERT INTO "totals" VALUES(2000001,'season 4','played',1000007,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'season 4','played',1000008,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'season 4','recorded',1000001,'cafe',1,0);
INSERT INTO "totals" VALUES(2000001,'season 4','recorded',1000001,'standard',0,0);
INSERT INTO "totals" VALUES(2000001,'season 4','recorded',1000002,'cafe',1,1);
INSERT INTO "totals" VALUES(2000001,'season 4','recorded',1000004,'standard',0,0);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    place INTEGER NOT NULL,  -- the channel
    name TEXT NOT NULL,
    organiser INTEGER NOT NULL,
    plan TEXT NOT NULL,  -- JSON
    opened_at REAL NOT NULL,  -- Unix time
    stage TEXT NOT NULL,
    rounds TEXT NOT NULL,  -- JSON, which names entrants by number
    reminded INTEGER NOT NULL,
    champion INTEGER,  -- an entrant's number
    card_id INTEGER,
    announced INTEGER NOT NULL DEFAULT 0  -- the last round whose standings were posted
);
INSERT INTO "tournaments" VALUES(1,2000001,3000002,'Cup',1000005,'{"rules":{"variant":"cafe","enable_peel":false,"time_limit":20,"watch":true},"table_size":2,"rounds":2}',1767484970.0,'running','[{"heats":[{"seats":[0,2],"done":true,"winner":0,"remaining":[[0,0],[2,21]]},{"seats":[1,3],"done":true,"winner":1,"remaining":[[1,0],[3,21]]}],"ready":[0,1,2,3]},{"heats":[{"seats":[0,1],"done":true,"winner":0,"remaining":[[0,0],[1,21]]},{"seats":[2,3]}],"ready":[0,1,2,3]}]',0,NULL,5000001,1);
CREATE TABLE uploaded_files (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (guild_id, name),
    FOREIGN KEY (guild_id, name) REFERENCES server_lists ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words BLOB NOT NULL);
CREATE INDEX open_tables ON tables (id) WHERE NOT closed;
CREATE INDEX tables_by_place ON tables (place, id);
CREATE INDEX players_by_person ON players (person_id, table_id);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX lines_by_person ON lines (person_id);
CREATE INDEX attempts_by_person ON attempts (person_id, day);
CREATE UNIQUE INDEX history_by_table ON history (table_id);
CREATE INDEX history_by_channel ON history (guild_id, channel, played_at);
CREATE TRIGGER history_result_added AFTER INSERT ON results BEGIN
    DELETE FROM history WHERE table_id = NEW.table_id;
    INSERT INTO history SELECT * FROM history_source WHERE table_id = NEW.table_id;
END;
CREATE TRIGGER history_result_removed AFTER DELETE ON results BEGIN
    DELETE FROM history WHERE table_id = OLD.table_id;
    INSERT INTO history SELECT * FROM history_source WHERE table_id = OLD.table_id;
END;
CREATE TRIGGER history_player_added AFTER INSERT ON players BEGIN
    UPDATE history SET words = (SELECT words FROM history_source WHERE table_id = NEW.table_id)
    WHERE table_id = NEW.table_id;
END;
CREATE TRIGGER history_player_renamed AFTER UPDATE OF name ON players BEGIN
    UPDATE history SET words = (SELECT words FROM history_source WHERE table_id = NEW.table_id)
    WHERE table_id = NEW.table_id;
END;
CREATE INDEX tables_by_name ON tables (guild_id, name COLLATE NOCASE) WHERE name != '';
CREATE INDEX unranked_results ON results (guild_id, how, rules, variant, ended_at) WHERE ranking = 'unranked';
CREATE VIEW host_lists AS SELECT key, value AS digest FROM meta WHERE key GLOB 'host list *';
CREATE VIEW lists_in_use AS
SELECT digest FROM server_lists UNION ALL SELECT digest FROM host_lists UNION ALL SELECT digest FROM table_lists;
CREATE TRIGGER server_list_dropped AFTER DELETE ON server_lists BEGIN
    DELETE FROM word_lists WHERE digest = OLD.digest AND NOT EXISTS (SELECT 1 FROM lists_in_use WHERE digest = OLD.digest);
END;
CREATE TRIGGER table_list_dropped AFTER DELETE ON table_lists BEGIN
    DELETE FROM word_lists WHERE digest = OLD.digest AND NOT EXISTS (SELECT 1 FROM lists_in_use WHERE digest = OLD.digest);
END;
CREATE INDEX links_by_person ON links (person_id);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, id);
CREATE INDEX entrants_by_person ON entrants (person_id);
CREATE UNIQUE INDEX tables_by_heat ON tables (heat) WHERE heat IS NOT NULL;
CREATE VIEW history_source AS
SELECT
    guild_id,
    (SELECT max(ended_at) FROM results WHERE table_id = tables.id AND how != 'void') AS played_at,
    id AS table_id,
    iif(guild_id, place, 0) AS channel,  -- a DM's place is a person's id, which is kept in as few places as can be
    lower(
        name
        || ' ' || (SELECT group_concat(substr(ended_at, 1, 10)) FROM results WHERE table_id = tables.id)
        || ' ' || coalesce((SELECT group_concat(players.name, ' ') FROM players WHERE table_id = tables.id), '')
    ) AS words
FROM tables
WHERE heat IS NULL
    AND EXISTS (SELECT 1 FROM results WHERE table_id = tables.id AND how != 'void' AND variant != 'solitaire');
CREATE UNIQUE INDEX ledger_by_hand ON ledger (table_id, hand);
CREATE INDEX ledger_by_guild ON ledger (guild_id);
CREATE INDEX ledger_by_month ON ledger (guild_id, month);
CREATE INDEX seasons_by_guild ON seasons (guild_id);
CREATE UNIQUE INDEX season_under_way ON seasons (guild_id) WHERE last_day IS NULL;
CREATE INDEX struck_tables ON tables (guild_id) WHERE struck;
CREATE VIEW hand_periods AS
SELECT * FROM (
    SELECT table_id, hand, results.guild_id, ranking, variant, CASE kind
        WHEN 'all time' THEN ''
        WHEN 'month' THEN substr(ended_at, 1, 7)
        ELSE (
            SELECT 'season ' || seasons.id FROM ledger CROSS JOIN seasons USING (guild_id)
            WHERE ledger.table_id = results.table_id AND ledger.hand = results.hand
                AND number BETWEEN first_number AND coalesce(last_number, number)
        ) END AS period
    FROM results CROSS JOIN (SELECT column1 AS kind FROM (VALUES ('all time'), ('month'), ('season')))
    WHERE ranking != 'unranked'
) WHERE period IS NOT NULL;
CREATE TRIGGER count_line AFTER INSERT ON lines
WHEN NEW.level = 0 AND NOT (SELECT struck FROM tables WHERE id = NEW.table_id) BEGIN
    INSERT INTO totals
    SELECT guild_id, period, ranking, NEW.person_id, variant, 1, NEW.won
    FROM hand_periods WHERE table_id = NEW.table_id AND hand = NEW.hand
    ON CONFLICT (guild_id, month, ranking, person_id, variant) DO UPDATE SET hands = hands + 1, wins = wins + NEW.won;
END;
CREATE TRIGGER uncount_line AFTER DELETE ON lines
WHEN OLD.level = 0 AND NOT (SELECT struck FROM tables WHERE id = OLD.table_id) BEGIN
    UPDATE totals SET hands = hands - 1, wins = wins - OLD.won
    WHERE (guild_id, month, ranking, person_id, variant) IN (
        SELECT guild_id, period, ranking, OLD.person_id, variant
        FROM hand_periods WHERE table_id = OLD.table_id AND hand = OLD.hand
    );
END;
CREATE VIEW series_lines_source AS
SELECT id AS table_id, person_id, period, tables.guild_id, ranking, variant, champion AS won
FROM tables CROSS JOIN hand_periods ON hand_periods.table_id = id AND hand = (
    SELECT max(hand) FROM results WHERE results.table_id = id AND results.ranking != 'unranked'
) CROSS JOIN players ON players.table_id = id
WHERE finished AND tables.guild_id != 0 AND level = 0 AND NOT struck
    AND iif(json_valid(rules), json_extract(rules, '$.best_of'), 1) > 1
    AND EXISTS (SELECT 1 FROM lines WHERE lines.table_id = id AND lines.person_id = players.person_id);
CREATE TRIGGER count_series_line AFTER INSERT ON series_lines BEGIN
    INSERT INTO series_totals VALUES (NEW.guild_id, NEW.period, NEW.ranking, NEW.person_id, NEW.variant, 1, NEW.won)
    ON CONFLICT (guild_id, period, ranking, person_id, variant) DO UPDATE SET series = series + 1, wins = wins + NEW.won;
END;
CREATE TRIGGER uncount_series_line AFTER DELETE ON series_lines BEGIN
    UPDATE series_totals SET series = series - 1, wins = wins - OLD.won
    WHERE (guild_id, period, ranking, person_id, variant) = (OLD.guild_id, OLD.period, OLD.ranking, OLD.person_id, OLD.variant);
    -- An empty row would keep the id of someone who has asked to be forgotten.
    DELETE FROM series_totals WHERE series = 0
    AND (guild_id, period, ranking, person_id, variant) = (OLD.guild_id, OLD.period, OLD.ranking, OLD.person_id, OLD.variant);
END;
CREATE VIEW recount_series (table_id) AS SELECT NULL;
CREATE TRIGGER series_recounted INSTEAD OF INSERT ON recount_series BEGIN
    DELETE FROM series_lines WHERE table_id = NEW.table_id;
    INSERT INTO series_lines SELECT * FROM series_lines_source WHERE table_id = NEW.table_id;
END;
CREATE TRIGGER series_reopened AFTER UPDATE OF finished ON tables WHEN OLD.finished != NEW.finished BEGIN
    INSERT INTO recount_series VALUES (NEW.id);
END;
CREATE TRIGGER series_player_saved AFTER INSERT ON players WHEN (SELECT finished FROM tables WHERE id = NEW.table_id) BEGIN
    INSERT INTO recount_series VALUES (NEW.table_id);
END;
CREATE TRIGGER series_player_forgotten AFTER UPDATE OF person_id ON players BEGIN
    INSERT INTO recount_series VALUES (NEW.table_id);
END;
CREATE TRIGGER series_line_added AFTER INSERT ON lines WHEN (SELECT finished FROM tables WHERE id = NEW.table_id) BEGIN
    INSERT INTO recount_series VALUES (NEW.table_id);
END;
CREATE TRIGGER ledger_result_added AFTER INSERT ON results WHEN NEW.guild_id != 0 BEGIN
    INSERT INTO ledger (guild_id, month, table_id, hand) VALUES (NEW.guild_id, substr(NEW.ended_at, 1, 7), NEW.table_id, NEW.hand);
    INSERT INTO rated_up_to (guild_id) VALUES (NEW.guild_id) ON CONFLICT (guild_id) DO NOTHING;
END;
CREATE TRIGGER ledger_result_removed AFTER DELETE ON results BEGIN
    UPDATE rated_up_to SET next_number = min(next_number, number), revision = revision + 1
    FROM ledger WHERE table_id = OLD.table_id AND hand = OLD.hand AND rated_up_to.guild_id = OLD.guild_id;
    DELETE FROM ledger WHERE table_id = OLD.table_id AND hand = OLD.hand;
    INSERT INTO recount_series VALUES (OLD.table_id);
END;
CREATE TRIGGER rating_line_removed AFTER DELETE ON lines BEGIN
    DELETE FROM ratings WHERE (guild_id, person_id, number) = (
        SELECT guild_id, OLD.person_id, number FROM ledger WHERE table_id = OLD.table_id AND hand = OLD.hand
    );
END;
CREATE TRIGGER rating_line_forgotten AFTER UPDATE OF person_id ON lines BEGIN
    UPDATE ratings SET person_id = NEW.person_id WHERE (guild_id, person_id, number) = (
        SELECT guild_id, OLD.person_id, number FROM ledger WHERE table_id = OLD.table_id AND hand = OLD.hand
    );
    UPDATE rated_up_to SET revision = revision + 1 WHERE guild_id = (SELECT guild_id FROM tables WHERE id = NEW.table_id);
    INSERT INTO recount_series VALUES (NEW.table_id);
END;
CREATE TRIGGER series_struck AFTER UPDATE OF struck ON tables WHEN OLD.struck != NEW.struck BEGIN
    INSERT INTO totals
    SELECT guild_id, period, ranking, person_id, variant, iif(NEW.struck, -1, 1), iif(NEW.struck, -won, won)
    FROM hand_periods CROSS JOIN lines USING (table_id, hand) WHERE hand_periods.table_id = NEW.id AND level = 0
    ON CONFLICT (guild_id, month, ranking, person_id, variant)
    DO UPDATE SET hands = hands + excluded.hands, wins = wins + excluded.wins;
    INSERT INTO recount_series VALUES (NEW.id);
    DELETE FROM ratings WHERE (guild_id, person_id, number) IN (
        SELECT guild_id, person_id, number FROM ledger CROSS JOIN lines USING (table_id, hand) WHERE table_id = NEW.id
    );
    UPDATE rated_up_to SET revision = revision + 1, next_number = min(
        next_number, coalesce((SELECT number FROM ledger WHERE table_id = NEW.id ORDER BY hand LIMIT 1), next_number)
    ) WHERE guild_id = NEW.guild_id;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ledger',20);
INSERT INTO "sqlite_sequence" VALUES('seasons',4);
COMMIT;
