-- A database as release 8778959 wrote it on simcord. Never regenerate it: it stands for files that hosts already have.
-- Only Discord's ids were changed: people are 100000N, the server 2000001, channels 300000N, DM channels 400000N,
-- cards 5000000 plus the table's number, and the messages behind moves 600000N.
--
-- Table  Who                 What
--     1  Ann, Bob            a finished best of three
--     2  Ann, Bob            two recorded hands
--     3  Ann                 a finished solitaire
--     4  Ann                 a finished daily
--     5  Bob                 a live daily, two peels from its end
--     6  Cy, Dee             a best of three between hands; Dee has changed every setting
--     7  Eve, Fay            live, after a dump and a peel, with moves to undo and redo
--     8  Gus, Hal            live, on an uploaded list with ACT banned (TCA was banned after the deal); Hal has no DMs
--     9  Ivy, Jo             a live Duel, with a cube turned
--    10  Kim, Lee, Max, Ned  live, in teams, with a `next` pending and a handicap
--    11  Sam                 a lobby
--    12  Rae                 live in a DM, against a computer that has laid a word
--    13  Oz, Pat, Quin       live, with `check: final`, in a vote in which Pat has said yes
PRAGMA application_id = 1112428097;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE attempts (
    day TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (day, person_id)
) WITHOUT ROWID;
INSERT INTO "attempts" VALUES('2026-01-01',1000001,4);
INSERT INTO "attempts" VALUES('2026-01-01',1000002,5);
CREATE TABLE dailies (day TEXT PRIMARY KEY, stack TEXT NOT NULL, solution TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "dailies" VALUES('2026-01-01','RONBWJGOENDLAHEXSNSOIIAMEADBRYAHOZNJZNIERGIERPTVOE','..........I
......BLEED
....EGO....
......ORE..
E..J..R....
HAZARDS....
.N.W....P..
...B...HI..
AXIOM.VAT..
N..N...Z...
...ENJOYING
...SO.R....');
CREATE TABLE daily_members (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
INSERT INTO "daily_members" VALUES(2000001,1000001,'Ann');
INSERT INTO "daily_members" VALUES(2000001,1000002,'Bob');
CREATE TABLE editions (
    digest TEXT PRIMARY KEY,
    base TEXT NOT NULL,
    allowed TEXT NOT NULL,
    banned TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "editions" VALUES('7f8bbf6d015abe74c1e2','47fb4704f17f32676f7f','OGD','ACT TCA');
INSERT INTO "editions" VALUES('91be017f6269c1a13198','a6c72d86a56eecf2cdb3','OGD','ACT');
INSERT INTO "editions" VALUES('e538876471cfb9559072','47fb4704f17f32676f7f','OGD','ACT');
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
INSERT INTO "events" VALUES(1,1,0,0.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72},"words":"47fb4704f17f32676f7f","racks":[["N","Q","O","P","S","W","B","H","T","A","L","E","R","N","F","I","U","Y","E","O","E"],["D","E","I","A","E","O","M","A","D","I","U","I","S","I","O","R","E","U","E","A","L"]],"bunch":["C","A","N","A","G","T","R","R","T","C","N","G","S","T","R","K","Z","O","D","E","L","J","V","A","B","T","O","E","X","I"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":5.0}',NULL);
INSERT INTO "events" VALUES(1,1,1,5.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,1,2,6.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,13,"N"],[15,14,"E"],[15,15,"W"],[15,16,"B"],[15,17,"O"],[15,18,"R"],[15,19,"N"],[15,20,"S"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,3,6.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"Q"],[13,19,"U"],[14,19,"A"],[16,19,"T"],[17,19,"I"],[18,19,"F"],[19,19,"Y"]]},"sound":15,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,4,7.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,13,"P"],[13,13,"H"],[14,13,"O"],[16,13,"E"]]},"sound":19,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,5,7.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,18,"L"],[17,20,"E"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,1,6,7.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,21]}',NULL);
INSERT INTO "events" VALUES(1,2,0,9.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72},"words":"47fb4704f17f32676f7f","racks":[["S","G","X","A","R","D","J","F","I","R","Y","O","I","N","I","A","I","E","E","E","N"],["R","U","O","C","T","E","N","V","T","S","R","D","Q","A","U","A","E","O","W","I","E"]],"bunch":["L","E","L","O","G","T","O","N","M","A","B","T","P","Z","E","A","C","S","H","A","R","O","D","U","T","B","E","L","K","I"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":14.0}',NULL);
INSERT INTO "events" VALUES(1,2,1,1.40010000000000012221e+01,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,2,2,15.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[17,12,"U"],[17,13,"N"],[17,14,"W"],[17,15,"A"],[17,16,"R"],[17,17,"I"],[17,18,"E"],[17,19,"R"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,2,3,15.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,"Q"],[13,19,"U"],[14,19,"A"],[15,19,"V"],[16,19,"E"],[18,19,"E"],[19,19,"D"]]},"sound":15,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,2,4,16.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[18,16,"O"],[19,16,"O"],[20,16,"T"],[21,16,"S"]]},"sound":19,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,2,5,16.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[16,12,"C"],[18,12,"T"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,2,6,16.5,'Ended',1,'{"how":"bananas","winner":1,"remaining":[21,0]}',NULL);
INSERT INTO "events" VALUES(1,3,0,18.0,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72},"words":"47fb4704f17f32676f7f","racks":[["E","I","C","L","T","A","U","A","N","E","P","K","Y","Q","D","S","I","E","H","I","L"],["R","I","D","E","A","C","V","J","G","N","E","U","B","R","A","G","X","R","O","R","T"]],"bunch":["O","R","D","E","T","S","E","I","Z","E","F","S","O","A","L","A","I","O","W","T","M","U","O","T","N","B","E","O","A","N"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":23.0}',NULL);
INSERT INTO "events" VALUES(1,3,1,23.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(1,3,2,24.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"S"],[13,19,"Q"],[14,19,"U"],[15,19,"E"],[16,19,"A"],[17,19,"K"],[18,19,"E"],[19,19,"D"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,3,3,24.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,20,"I"],[17,21,"T"],[17,22,"C"],[17,23,"H"],[17,24,"E"],[17,25,"N"]]},"sound":14,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,3,4,25.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,25,"P"],[14,25,"L"],[15,25,"A"],[16,25,"I"],[18,25,"L"],[19,25,"Y"]]},"sound":20,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,3,5,25.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,26,"I"]]},"sound":21,"longest":8}',NULL);
INSERT INTO "events" VALUES(1,3,6,25.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,21]}',NULL);
INSERT INTO "events" VALUES(3,1,0,27.0,'Dealt',1,'{"rules":{"variant":"solitaire","enable_peel":false,"deal":12},"words":"47fb4704f17f32676f7f","racks":[["R","M","I","E","B","D","G","N","I","L","I","N"]],"bunch":["T","Q","O","U","U","C","A","A","R","D","R","A","G","E","V","E","D","E","O","I","S","E","L","N","I","E","S","D","I","I","E","F","Y","E","G","O","T","G","A","N","Q","E","P","T","N","R","H","I","S","C","H","N","O","T","O","O","S","F","A","Z","U","E","C","R","B","O","H","K","K","A","E","E","I","Y","P","T","A","A","L","T","U","W","V","S","A","E","B","U","M","A","E","F","W","E","J","T","N","P","U","I","O","A","E","O","Z","I","J","N","S","W","T","I","A","E","D","R","A","R","X","X","R","Y","T","L","V","M","R","E","O","D","O","L"],"aside":[],"min_words":[2],"levels":[0],"starts":27.0}',NULL);
INSERT INTO "events" VALUES(3,1,1,27.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(3,1,2,110.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"B"],[13,19,"R"],[14,19,"I"],[15,19,"D"],[16,19,"L"],[17,19,"I"],[18,19,"N"],[19,19,"G"]]},"sound":8,"longest":8}',NULL);
INSERT INTO "events" VALUES(3,1,3,110.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,15,"M"],[13,16,"I"],[13,17,"N"],[13,18,"E"]]},"sound":12,"longest":8}',NULL);
INSERT INTO "events" VALUES(3,1,4,110.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0]}',NULL);
INSERT INTO "events" VALUES(4,1,0,112.0,'Dealt',1,'{"rules":{"variant":"solitaire","tiles":50,"day":"2026-01-01"},"words":"47fb4704f17f32676f7f","racks":[["R","O","N","B","W","J","G","O","E","N","D","L","A","H","E","X","S","N","S","O","I"]],"bunch":["I","A","M","E","A","D","B","R","Y","A","H","O","Z","N","J","Z","N","I","E","R","G","I","E","R","P","T","V","O","E"],"aside":[],"min_words":[2],"levels":[0],"starts":112.0,"in_order":true}',NULL);
INSERT INTO "events" VALUES(4,1,1,112.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(4,1,2,112.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[14,20,"J"],[15,20,"A"],[16,20,"N"],[17,20,"G"],[18,20,"L"],[19,20,"E"],[20,20,"D"]]},"sound":7,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,3,112.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,15,"H"],[17,16,"E"],[17,17,"X"],[17,18,"I"],[17,19,"N"]]},"sound":12,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,4,113.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,15,"S"],[18,15,"O"],[19,15,"W"],[20,15,"N"]]},"sound":16,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,5,113.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,12,"B"],[20,13,"O"],[20,14,"O"],[20,16,"S"]]},"sound":20,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,6,114.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,14,"R"]]},"sound":21,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,7,114.0,'Peeled',1,'{"seat":0,"draws":[[0,"I"]]}',NULL);
INSERT INTO "events" VALUES(4,1,8,115.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,19,"I"]]},"sound":22,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,9,115.5,'Peeled',1,'{"seat":0,"draws":[[0,"A"]]}',NULL);
INSERT INTO "events" VALUES(4,1,10,117.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,14,"A"]]},"sound":23,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,11,117.0,'Peeled',1,'{"seat":0,"draws":[[0,"M"]]}',NULL);
INSERT INTO "events" VALUES(4,1,12,118.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,21,"M"]]},"sound":24,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,13,118.5,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',NULL);
INSERT INTO "events" VALUES(4,1,14,120.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,12,"E"]]},"sound":25,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,15,120.0,'Peeled',1,'{"seat":0,"draws":[[0,"A"]]}',NULL);
INSERT INTO "events" VALUES(4,1,16,121.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,19,"A"]]},"sound":26,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,17,121.5,'Peeled',1,'{"seat":0,"draws":[[0,"D"]]}',NULL);
INSERT INTO "events" VALUES(4,1,18,123.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,14,"D"]]},"sound":27,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,19,123.0,'Peeled',1,'{"seat":0,"draws":[[0,"B"]]}',NULL);
INSERT INTO "events" VALUES(4,1,20,124.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,14,"B"]]},"sound":28,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,21,124.5,'Peeled',1,'{"seat":0,"draws":[[0,"R"]]}',NULL);
INSERT INTO "events" VALUES(4,1,22,126.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,13,"R"]]},"sound":29,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,23,126.0,'Peeled',1,'{"seat":0,"draws":[[0,"Y"]]}',NULL);
INSERT INTO "events" VALUES(4,1,24,127.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,15,"Y"]]},"sound":30,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,25,127.5,'Peeled',1,'{"seat":0,"draws":[[0,"A"]]}',NULL);
INSERT INTO "events" VALUES(4,1,26,129.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,13,"A"]]},"sound":31,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,27,129.0,'Peeled',1,'{"seat":0,"draws":[[0,"H"]]}',NULL);
INSERT INTO "events" VALUES(4,1,28,130.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[19,19,"H"]]},"sound":32,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,29,130.5,'Peeled',1,'{"seat":0,"draws":[[0,"O"]]}',NULL);
INSERT INTO "events" VALUES(4,1,30,132.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,17,"O"]]},"sound":33,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,31,132.0,'Peeled',1,'{"seat":0,"draws":[[0,"Z"]]}',NULL);
INSERT INTO "events" VALUES(4,1,32,133.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,21,"Z"]]},"sound":34,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,33,133.5,'Peeled',1,'{"seat":0,"draws":[[0,"N"]]}',NULL);
INSERT INTO "events" VALUES(4,1,34,135.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,18,"N"]]},"sound":35,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,35,135.0,'Peeled',1,'{"seat":0,"draws":[[0,"J"]]}',NULL);
INSERT INTO "events" VALUES(4,1,36,136.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,13,""]]},"sound":34,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,37,136.5,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[20,16,""]]},"sound":33,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,38,136.5,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[20,10,"J"],[20,11,"O"]]},"sound":35,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,39,137.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,19,"S"]]},"sound":36,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,40,137.0,'Peeled',1,'{"seat":0,"draws":[[0,"Z"]]}',NULL);
INSERT INTO "events" VALUES(4,1,41,138.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,17,""]]},"sound":35,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,42,138.5,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[18,11,"Z"],[19,11,"O"]]},"sound":37,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,43,138.5,'Peeled',1,'{"seat":0,"draws":[[0,"N"]]}',NULL);
INSERT INTO "events" VALUES(4,1,44,140.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[19,13,"N"]]},"sound":38,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,45,140.0,'Peeled',1,'{"seat":0,"draws":[[0,"I"]]}',NULL);
INSERT INTO "events" VALUES(4,1,46,141.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,18,"I"]]},"sound":39,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,47,141.5,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',NULL);
INSERT INTO "events" VALUES(4,1,48,143.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,12,"E"]]},"sound":40,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,49,143.0,'Peeled',1,'{"seat":0,"draws":[[0,"R"]]}',NULL);
INSERT INTO "events" VALUES(4,1,50,144.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,13,"R"]]},"sound":41,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,51,144.5,'Peeled',1,'{"seat":0,"draws":[[0,"G"]]}',NULL);
INSERT INTO "events" VALUES(4,1,52,146.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,18,"G"]]},"sound":42,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,53,146.0,'Peeled',1,'{"seat":0,"draws":[[0,"I"]]}',NULL);
INSERT INTO "events" VALUES(4,1,54,147.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,21,""]]},"sound":41,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,55,147.5,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[15,21,"I"],[15,22,"M"]]},"sound":43,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,56,147.5,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',NULL);
INSERT INTO "events" VALUES(4,1,57,149.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,22,"E"]]},"sound":44,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,58,149.0,'Peeled',1,'{"seat":0,"draws":[[0,"R"]]}',NULL);
INSERT INTO "events" VALUES(4,1,59,150.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[23,12,"R"]]},"sound":45,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,60,150.5,'Peeled',1,'{"seat":0,"draws":[[0,"P"]]}',NULL);
INSERT INTO "events" VALUES(4,1,61,152.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,14,"P"]]},"sound":46,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,62,152.0,'Peeled',1,'{"seat":0,"draws":[[0,"T"]]}',NULL);
INSERT INTO "events" VALUES(4,1,63,153.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,18,"T"]]},"sound":47,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,64,153.5,'Peeled',1,'{"seat":0,"draws":[[0,"V"]]}',NULL);
INSERT INTO "events" VALUES(4,1,65,155.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,22,""]]},"sound":46,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,66,155.0,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[22,10,"E"],[22,11,"V"]]},"sound":48,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,67,155.0,'Peeled',1,'{"seat":0,"draws":[[0,"O"]]}',NULL);
INSERT INTO "events" VALUES(4,1,68,156.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,21,"O"]]},"sound":49,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,69,156.5,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',NULL);
INSERT INTO "events" VALUES(4,1,70,158.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,22,"E"]]},"sound":50,"longest":7}',NULL);
INSERT INTO "events" VALUES(4,1,71,158.0,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0]}',NULL);
INSERT INTO "events" VALUES(5,1,0,159.5,'Dealt',1,'{"rules":{"variant":"solitaire","tiles":50,"day":"2026-01-01"},"words":"47fb4704f17f32676f7f","racks":[["R","O","N","B","W","J","G","O","E","N","D","L","A","H","E","X","S","N","S","O","I"]],"bunch":["I","A","M","E","A","D","B","R","Y","A","H","O","Z","N","J","Z","N","I","E","R","G","I","E","R","P","T","V","O","E"],"aside":[],"min_words":[2],"levels":[0],"starts":159.5,"in_order":true}',NULL);
INSERT INTO "events" VALUES(5,1,1,159.5,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(5,1,2,159.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[14,20,"J"],[15,20,"A"],[16,20,"N"],[17,20,"G"],[18,20,"L"],[19,20,"E"],[20,20,"D"]]},"sound":7,"longest":7}',6000001);
INSERT INTO "events" VALUES(5,1,3,160.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,15,"H"],[17,16,"E"],[17,17,"X"],[17,18,"I"],[17,19,"N"]]},"sound":12,"longest":7}',6000002);
INSERT INTO "events" VALUES(5,1,4,160.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,15,"S"],[18,15,"O"],[19,15,"W"],[20,15,"N"]]},"sound":16,"longest":7}',6000003);
INSERT INTO "events" VALUES(5,1,5,161.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,12,"B"],[20,13,"O"],[20,14,"O"],[20,16,"S"]]},"sound":20,"longest":7}',6000004);
INSERT INTO "events" VALUES(5,1,6,161.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,14,"R"]]},"sound":21,"longest":7}',6000005);
INSERT INTO "events" VALUES(5,1,7,161.5,'Peeled',1,'{"seat":0,"draws":[[0,"I"]]}',6000005);
INSERT INTO "events" VALUES(5,1,8,163.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,19,"I"]]},"sound":22,"longest":7}',6000006);
INSERT INTO "events" VALUES(5,1,9,163.0,'Peeled',1,'{"seat":0,"draws":[[0,"A"]]}',6000006);
INSERT INTO "events" VALUES(5,1,10,164.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,14,"A"]]},"sound":23,"longest":7}',6000007);
INSERT INTO "events" VALUES(5,1,11,164.5,'Peeled',1,'{"seat":0,"draws":[[0,"M"]]}',6000007);
INSERT INTO "events" VALUES(5,1,12,166.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,21,"M"]]},"sound":24,"longest":7}',6000008);
INSERT INTO "events" VALUES(5,1,13,166.0,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',6000008);
INSERT INTO "events" VALUES(5,1,14,167.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,12,"E"]]},"sound":25,"longest":7}',6000009);
INSERT INTO "events" VALUES(5,1,15,167.5,'Peeled',1,'{"seat":0,"draws":[[0,"A"]]}',6000009);
INSERT INTO "events" VALUES(5,1,16,169.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,19,"A"]]},"sound":26,"longest":7}',6000010);
INSERT INTO "events" VALUES(5,1,17,169.0,'Peeled',1,'{"seat":0,"draws":[[0,"D"]]}',6000010);
INSERT INTO "events" VALUES(5,1,18,170.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,14,"D"]]},"sound":27,"longest":7}',6000011);
INSERT INTO "events" VALUES(5,1,19,170.5,'Peeled',1,'{"seat":0,"draws":[[0,"B"]]}',6000011);
INSERT INTO "events" VALUES(5,1,20,172.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,14,"B"]]},"sound":28,"longest":7}',6000012);
INSERT INTO "events" VALUES(5,1,21,172.0,'Peeled',1,'{"seat":0,"draws":[[0,"R"]]}',6000012);
INSERT INTO "events" VALUES(5,1,22,173.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,13,"R"]]},"sound":29,"longest":7}',6000013);
INSERT INTO "events" VALUES(5,1,23,173.5,'Peeled',1,'{"seat":0,"draws":[[0,"Y"]]}',6000013);
INSERT INTO "events" VALUES(5,1,24,175.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,15,"Y"]]},"sound":30,"longest":7}',6000014);
INSERT INTO "events" VALUES(5,1,25,175.0,'Peeled',1,'{"seat":0,"draws":[[0,"A"]]}',6000014);
INSERT INTO "events" VALUES(5,1,26,176.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,13,"A"]]},"sound":31,"longest":7}',6000015);
INSERT INTO "events" VALUES(5,1,27,176.5,'Peeled',1,'{"seat":0,"draws":[[0,"H"]]}',6000015);
INSERT INTO "events" VALUES(5,1,28,178.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[19,19,"H"]]},"sound":32,"longest":7}',6000016);
INSERT INTO "events" VALUES(5,1,29,178.0,'Peeled',1,'{"seat":0,"draws":[[0,"O"]]}',6000016);
INSERT INTO "events" VALUES(5,1,30,179.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,17,"O"]]},"sound":33,"longest":7}',6000017);
INSERT INTO "events" VALUES(5,1,31,179.5,'Peeled',1,'{"seat":0,"draws":[[0,"Z"]]}',6000017);
INSERT INTO "events" VALUES(5,1,32,181.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,21,"Z"]]},"sound":34,"longest":7}',6000018);
INSERT INTO "events" VALUES(5,1,33,181.0,'Peeled',1,'{"seat":0,"draws":[[0,"N"]]}',6000018);
INSERT INTO "events" VALUES(5,1,34,182.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,18,"N"]]},"sound":35,"longest":7}',6000019);
INSERT INTO "events" VALUES(5,1,35,182.5,'Peeled',1,'{"seat":0,"draws":[[0,"J"]]}',6000019);
INSERT INTO "events" VALUES(5,1,36,184.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[20,13,""]]},"sound":34,"longest":7}',6000020);
INSERT INTO "events" VALUES(5,1,37,184.0,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[20,16,""]]},"sound":33,"longest":7}',6000020);
INSERT INTO "events" VALUES(5,1,38,184.0,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[20,10,"J"],[20,11,"O"]]},"sound":35,"longest":7}',6000020);
INSERT INTO "events" VALUES(5,1,39,184.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,19,"S"]]},"sound":36,"longest":7}',6000021);
INSERT INTO "events" VALUES(5,1,40,184.5,'Peeled',1,'{"seat":0,"draws":[[0,"Z"]]}',6000021);
INSERT INTO "events" VALUES(5,1,41,186.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,17,""]]},"sound":35,"longest":7}',6000022);
INSERT INTO "events" VALUES(5,1,42,186.0,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[18,11,"Z"],[19,11,"O"]]},"sound":37,"longest":7}',6000022);
INSERT INTO "events" VALUES(5,1,43,186.0,'Peeled',1,'{"seat":0,"draws":[[0,"N"]]}',6000022);
INSERT INTO "events" VALUES(5,1,44,187.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[19,13,"N"]]},"sound":38,"longest":7}',6000023);
INSERT INTO "events" VALUES(5,1,45,187.5,'Peeled',1,'{"seat":0,"draws":[[0,"I"]]}',6000023);
INSERT INTO "events" VALUES(5,1,46,189.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[21,18,"I"]]},"sound":39,"longest":7}',6000024);
INSERT INTO "events" VALUES(5,1,47,189.0,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',6000024);
INSERT INTO "events" VALUES(5,1,48,190.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,12,"E"]]},"sound":40,"longest":7}',6000025);
INSERT INTO "events" VALUES(5,1,49,190.5,'Peeled',1,'{"seat":0,"draws":[[0,"R"]]}',6000025);
INSERT INTO "events" VALUES(5,1,50,192.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,13,"R"]]},"sound":41,"longest":7}',6000026);
INSERT INTO "events" VALUES(5,1,51,192.0,'Peeled',1,'{"seat":0,"draws":[[0,"G"]]}',6000026);
INSERT INTO "events" VALUES(5,1,52,193.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,18,"G"]]},"sound":42,"longest":7}',6000027);
INSERT INTO "events" VALUES(5,1,53,193.5,'Peeled',1,'{"seat":0,"draws":[[0,"I"]]}',6000027);
INSERT INTO "events" VALUES(5,1,54,195.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,21,""]]},"sound":41,"longest":7}',6000028);
INSERT INTO "events" VALUES(5,1,55,195.0,'Laid',1,'{"seat":0,"how":"more","change":{"cells":[[15,21,"I"],[15,22,"M"]]},"sound":43,"longest":7}',6000028);
INSERT INTO "events" VALUES(5,1,56,195.0,'Peeled',1,'{"seat":0,"draws":[[0,"E"]]}',6000028);
INSERT INTO "events" VALUES(5,1,57,196.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[16,22,"E"]]},"sound":44,"longest":7}',6000029);
INSERT INTO "events" VALUES(5,1,58,196.5,'Peeled',1,'{"seat":0,"draws":[[0,"R"]]}',6000029);
INSERT INTO "events" VALUES(5,1,59,198.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[23,12,"R"]]},"sound":45,"longest":7}',6000030);
INSERT INTO "events" VALUES(5,1,60,198.0,'Peeled',1,'{"seat":0,"draws":[[0,"P"]]}',6000030);
INSERT INTO "events" VALUES(5,1,61,199.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[15,14,"P"]]},"sound":46,"longest":7}',6000031);
INSERT INTO "events" VALUES(5,1,62,199.5,'Peeled',1,'{"seat":0,"draws":[[0,"T"]]}',6000031);
INSERT INTO "events" VALUES(5,1,63,201.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[22,18,"T"]]},"sound":47,"longest":7}',6000032);
INSERT INTO "events" VALUES(5,1,64,201.0,'Peeled',1,'{"seat":0,"draws":[[0,"V"]]}',6000032);
INSERT INTO "events" VALUES(6,1,0,202.5,'Dealt',1,'{"rules":{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3},"words":"e538876471cfb9559072","racks":[["C","A","T"],["D","O","G"]],"bunch":["O","E","U","H","N","E","D","E","A","A","A","E","X","V","M","I","O","F","R","O","H","I","T","I","L","T","J","I","Z","P","I","E","D","Q","E","U","N","S","T","D","U","E","V","F","E","E","O","S","I","M","L","H","L","N","W","D","E","A","N","Y","O","R","J","U","N","E","E","I","B","N","R","F","S","D","Q","A","W","Y","T","A","G","E","C","I","A","O","T","P","U","L","E","R","W","O","G","S","K","N","O","R","R","T","I","B","E","R","L","G","E","A","S","C","T","E","I","R","A","M","O","E","K","I","I","A","Y","V","R","N","U","Z","B","S","A","P","X","T","O","A"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":207.5}',NULL);
INSERT INTO "events" VALUES(6,1,1,207.501,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(6,1,2,208.5,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"C"],[13,19,"A"],[14,19,"T"]]},"sound":3,"longest":3,"choice":{"word":"CAT","old":"","across":null,"crossing":[],"rack":"CAT","back":{"cells":[[12,19,""],[13,19,""],[14,19,""]]}}}',NULL);
INSERT INTO "events" VALUES(6,1,3,208.5,'Ended',1,'{"how":"bananas","winner":0,"remaining":[0,3]}',NULL);
INSERT INTO "events" VALUES(7,1,0,209.5,'Dealt',1,'{"rules":{"tiles":36,"deal":15},"words":"e538876471cfb9559072","racks":[["C","R","A","T","E","P","O","I","N","S","D","E","U","L","A"],["N","R","W","H","V","M","O","G","S","B","I","E","E","E","Y"]],"bunch":["D","F","O","T","I","A"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":214.5}',NULL);
INSERT INTO "events" VALUES(7,1,1,214.501,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(7,1,2,215.5,'Dumped',1,'{"seat":1,"tile":"V","drawn":["D","F","O"]}',6000033);
INSERT INTO "events" VALUES(7,1,3,216.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,"E"],[13,19,"Y"],[14,19,"E"],[15,19,"B"],[16,19,"R"],[17,19,"O"],[18,19,"W"],[19,19,"S"]]},"sound":8,"longest":8}',6000034);
INSERT INTO "events" VALUES(7,1,4,217.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[14,14,"F"],[14,15,"E"],[14,16,"I"],[14,17,"G"],[14,18,"N"],[14,20,"D"]]},"sound":14,"longest":8}',6000035);
INSERT INTO "events" VALUES(7,1,5,217.5,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[19,16,"O"],[19,17,"H"],[19,18,"M"]]},"sound":17,"longest":8}',6000036);
INSERT INTO "events" VALUES(7,1,6,217.5,'Peeled',1,'{"seat":1,"draws":[[0,"T"],[1,"I"]]}',6000036);
INSERT INTO "events" VALUES(7,1,7,218.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"C"],[13,19,"R"],[14,19,"A"],[15,19,"T"],[16,19,"E"]]},"sound":5,"longest":5,"choice":{"word":"CRATE","old":"","across":null,"crossing":[],"rack":"CRATEPOINSDEULAT","back":{"cells":[[12,19,""],[13,19,""],[14,19,""],[15,19,""],[16,19,""]]}}}',6000037);
INSERT INTO "events" VALUES(7,1,8,219.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[17,16,"P"],[17,17,"O"],[17,18,"N"],[17,19,"D"]]},"sound":9,"longest":6,"choice":{"word":"POND","old":"","across":null,"crossing":[],"rack":"POINSDEULAT","back":{"cells":[[17,16,""],[17,17,""],[17,18,""],[17,19,""]]}}}',6000038);
INSERT INTO "events" VALUES(7,1,9,220.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[18,14,"U"],[18,15,"S"],[18,16,"E"]]},"sound":12,"longest":6,"choice":{"word":"USE","old":"","across":null,"crossing":[],"rack":"ISEULAT","back":{"cells":[[18,14,""],[18,15,""],[18,16,""]]}}}',6000039);
INSERT INTO "events" VALUES(7,1,10,221.0,'Laid',1,'{"seat":0,"how":"undo","change":{"cells":[[18,14,""],[18,15,""],[18,16,""]]},"sound":9,"longest":6}',6000040);
INSERT INTO "events" VALUES(7,1,11,222.0,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,19,""],[13,19,""],[14,19,""],[15,19,""],[16,19,""],[17,19,""],[18,19,""],[19,19,""],[14,14,""],[14,15,""],[14,16,""],[14,17,""],[14,18,""],[14,20,""],[19,16,""],[19,17,""],[19,18,""]]},"sound":0,"longest":0}',6000041);
INSERT INTO "events" VALUES(7,1,12,223.0,'Laid',1,'{"seat":1,"how":"undo","change":{"cells":[[12,19,"E"],[13,19,"Y"],[14,19,"E"],[15,19,"B"],[16,19,"R"],[17,19,"O"],[18,19,"W"],[19,19,"S"],[14,14,"F"],[14,15,"E"],[14,16,"I"],[14,17,"G"],[14,18,"N"],[14,20,"D"],[19,16,"O"],[19,17,"H"],[19,18,"M"]]},"sound":17,"longest":8}',6000042);
INSERT INTO "events" VALUES(8,1,0,224.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"deal":3,"words":"club-list"},"words":"91be017f6269c1a13198","racks":[["C","A","T"],["D","O","G"]],"bunch":["I","H","I","M","E","L","A","Q","R","N","M","Z","N","V","P","N","E","A","F","E","N","E","L","Q","R","H","A","A","T","D","W","T","I","R","E","E","E","O","I","S","A","U","R","I","R","P","U","E","W","I","L","R","S","E","R","W","E","T","C","S","R","I","O","D","D","U","O","A","U","X","I","P","O","K","L","T","B","E","N","N","E","T","O","T","Y","O","V","A","E","U","I","B","S","O","S","Y","B","E","L","C","H","S","O","T","N","E","Y","I","Z","I","T","E","A","A","X","O","O","U","I","F","A","M","K","V","E","D","D","R","G","N","A","F","J","A","G","E","J","G"],"aside":[],"min_words":[2,2],"levels":[0,0],"starts":229.0}',NULL);
INSERT INTO "events" VALUES(8,1,1,229.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(9,1,0,230.0,'Dealt',1,'{"rules":{"variant":"duel","enable_peel":false,"enable_dump":false,"tiles":24,"deal":3},"words":"7f8bbf6d015abe74c1e2","racks":[["NDEOSZ","IAJRUV","SDEMOY"],["NAEGOT","EAGNOT","LCEIRX"]],"bunch":[],"aside":["EAFNOS","IBEKRV","TAHIPU","OAEFNT","TAHIPU","ODEMRY","TAIJQU","IBELRW","BAIKRV","OAEGNT","LDEIRX","EAGPTU","SAEFNO","SDENOZ","HAIQTU","CEILRW","ICELRW","MDEOSY"],"min_words":[2,2],"levels":[0,0],"starts":235.0}',NULL);
INSERT INTO "events" VALUES(9,1,1,235.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(9,1,2,236.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cubes":["NDEOSZ","AIJRUV","SDEMOY"]},"sound":0,"longest":0}',6000043);
INSERT INTO "events" VALUES(10,1,0,237.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"deal":7,"teams":2},"words":"7f8bbf6d015abe74c1e2","racks":[["C","R","A","T","E","O","N"],["D","O","G","S","L","I","P"]],"bunch":["N","E","C","E","D","U","T","W","M","E","I","E","B","J","T","T","Y","F","B","V","U","J","S","S","E","G","W","A","E","L","N","V","A","O","Y","X","I","M","R","E","L","A","R","S","X","Y","E","O","P","Z","E","V","A","R","N","L","K","I","G","G","E","T","N","D","I","H","I","W","A","E","U","N","S","I","K","T","R","I","I","H","D","O","R","A","H","A","Q","B","E","I","Z","P","O","I","E","A","E","R","F","O","T","O","U","Q","M","R","R","A","C","T","O","F","S","N","N","O","A","U","D","U","I","O","A","A","D","T","E","E","L","E"],"aside":[],"min_words":[2,4],"levels":[0,0],"starts":242.0}',NULL);
INSERT INTO "events" VALUES(10,1,1,242.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(10,1,2,243.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"C"],[13,19,"R"],[14,19,"A"],[15,19,"T"],[16,19,"E"]]},"sound":5,"longest":5,"choice":{"word":"CRATE","old":"","across":null,"crossing":[],"rack":"CRATEON","back":{"cells":[[12,19,""],[13,19,""],[14,19,""],[15,19,""],[16,19,""]]}}}',6000044);
INSERT INTO "events" VALUES(10,1,3,244.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[13,18,"O"],[14,18,"N"]]},"sound":7,"longest":5,"choice":{"word":"ON","old":"","across":null,"crossing":[],"rack":"ON","back":{"cells":[[13,18,""],[14,18,""]]}}}',6000045);
INSERT INTO "events" VALUES(12,1,0,245.0,'Dealt',1,'{"rules":{"variant":"cafe","enable_peel":false,"deal":9},"words":"47fb4704f17f32676f7f","racks":[["P","A","I","N","T","E","R","S","O"],["H","O","U","S","E","D","A","T","E"]],"bunch":["L","G","I","A","L","O","J","E","O","Q","C","S","I","D","N","X","E","E","S","C","L","R","I","R","O","N","V","A","N","B","C","E","M","E","K","M","E","M","J","R","U","O","U","X","O","Q","L","I","A","W","E","E","A","R","I","A","Z","D","A","I","O","Y","R","D","E","T","T","P","E","I","I","G","R","F","R","T","O","O","Y","I","O","K","E","L","G","I","Y","H","W","E","A","H","N","N","U","E","V","W","U","F","T","T","R","V","I","P","T","S","E","N","G","B","T","A","U","F","A","Z","A","E","A","D","S","B","D","N"],"aside":[],"min_words":[2,2],"levels":[0,1],"starts":245.0}',NULL);
INSERT INTO "events" VALUES(12,1,1,245.0,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(12,1,2,4.16673280746002319555e+02,'Laid',1,'{"seat":1,"how":"edit","change":{"cells":[[12,15,"D"],[12,16,"E"],[12,17,"A"],[12,18,"T"],[12,19,"H"]]},"sound":5,"longest":5}',NULL);
INSERT INTO "events" VALUES(12,1,3,421.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"P"],[13,19,"A"],[14,19,"I"],[15,19,"N"],[16,19,"T"],[17,19,"E"],[18,19,"R"],[19,19,"S"]]},"sound":8,"longest":8,"choice":{"word":"PAINTERS","old":"","across":null,"crossing":[],"rack":"PAINTERSO","back":{"cells":[[12,19,""],[13,19,""],[14,19,""],[15,19,""],[16,19,""],[17,19,""],[18,19,""],[19,19,""]]}}}',6000046);
INSERT INTO "events" VALUES(13,1,0,422.0,'Dealt',1,'{"rules":{"variant":"cafe","check":"final","enable_peel":false,"deal":3,"words":"built-in"},"words":"7f8bbf6d015abe74c1e2","racks":[["Z","O","G"],["C","A","T"],["P","I","N"]],"bunch":["U","R","U","U","L","V","S","F","Y","I","R","A","I","U","T","L","W","K","C","D","L","N","A","B","Q","D","H","F","X","E","R","V","B","E","E","S","X","N","R","S","O","E","W","N","L","H","G","T","A","J","L","Z","O","I","E","Y","B","U","E","E","R","T","O","S","I","E","R","P","A","U","T","T","I","V","W","A","A","D","A","E","A","M","I","R","I","Y","N","D","G","I","K","O","I","N","O","S","O","E","O","D","E","T","E","A","I","I","E","E","A","R","F","E","E","J","N","A","N","Q","R","O","C","T","G","O","O","D","M","T","A","E","H","P","S","M","E"],"aside":[],"min_words":[2,2,2],"levels":[0,0,0],"starts":427.0}',NULL);
INSERT INTO "events" VALUES(13,1,1,427.001,'Started',1,'{}',NULL);
INSERT INTO "events" VALUES(13,1,2,428.0,'Laid',1,'{"seat":0,"how":"edit","change":{"cells":[[12,19,"Z"],[13,19,"O"],[14,19,"G"]]},"sound":0,"longest":0,"choice":{"word":"ZOG","old":"","across":null,"crossing":[],"rack":"ZOG","back":{"cells":[[12,19,""],[13,19,""],[14,19,""]]}}}',6000047);
INSERT INTO "events" VALUES(13,1,3,428.0,'Called',1,'{"seat":0}',6000047);
INSERT INTO "events" VALUES(13,1,4,428.0,'Doubted',1,'{"seat":0,"words":["ZOG"],"until":448.0}',6000047);
INSERT INTO "events" VALUES(13,1,5,429.0,'Voted',1,'{"seat":1,"allow":true}',6000048);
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
INSERT INTO "lines" VALUES(1,1,1000002,1,0,'',21,0,0,0,0);
INSERT INTO "lines" VALUES(1,2,1000001,0,0,'',21,0,0,0,0);
INSERT INTO "lines" VALUES(1,2,1000002,1,1,'',0,0,0,4,0);
INSERT INTO "lines" VALUES(1,3,1000001,0,1,'',0,0,0,4,0);
INSERT INTO "lines" VALUES(1,3,1000002,1,0,'',21,0,0,0,0);
INSERT INTO "lines" VALUES(2,1,1000001,0,0,'',4,0,0,0,0);
INSERT INTO "lines" VALUES(2,1,1000002,1,1,'',0,0,0,0,0);
INSERT INTO "lines" VALUES(2,2,1000001,0,0,'',7,0,0,0,0);
INSERT INTO "lines" VALUES(2,2,1000002,1,1,'',0,0,0,0,0);
INSERT INTO "lines" VALUES(3,1,1000001,0,1,'',0,0,0,2,0);
INSERT INTO "lines" VALUES(4,1,1000001,0,1,'',0,0,0,26,0);
INSERT INTO "lines" VALUES(6,1,1000003,0,1,'',0,0,0,1,0);
INSERT INTO "lines" VALUES(6,1,1000004,1,0,'',3,0,0,0,0);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('commands','1b81e47e498679d7befe7fefa9cf14953e972e19338861a1ce0fc301688b6038');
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
INSERT INTO "people" VALUES(1000004,4000004,0,1,1,'light');
INSERT INTO "people" VALUES(1000005,4000005,0,0,0,'dark');
INSERT INTO "people" VALUES(1000006,4000006,0,0,0,'dark');
INSERT INTO "people" VALUES(1000007,4000007,0,0,0,'dark');
INSERT INTO "people" VALUES(1000008,4000008,1,0,0,'dark');
INSERT INTO "people" VALUES(1000009,4000009,0,0,0,'dark');
INSERT INTO "people" VALUES(1000010,4000010,0,0,0,'dark');
INSERT INTO "people" VALUES(1000011,4000011,0,0,0,'dark');
INSERT INTO "people" VALUES(1000012,4000012,0,0,0,'dark');
INSERT INTO "people" VALUES(1000013,4000013,0,0,0,'dark');
INSERT INTO "people" VALUES(1000014,4000014,0,0,0,'dark');
INSERT INTO "people" VALUES(1000015,4000015,0,0,0,'dark');
INSERT INTO "people" VALUES(1000016,4000016,0,0,0,'dark');
INSERT INTO "people" VALUES(1000017,4000017,0,0,0,'dark');
INSERT INTO "people" VALUES(1000018,4000018,0,0,0,'dark');
INSERT INTO "people" VALUES(1000019,4000019,0,0,0,'dark');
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
INSERT INTO "players" VALUES(1,1000001,0,'Ann',0,0,0,0,0,0,0,0,1);
INSERT INTO "players" VALUES(1,1000002,1,'Bob',0,0,0,0,0,1,0,0,0);
INSERT INTO "players" VALUES(2,1000001,0,'Ann',0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(2,1000002,1,'Bob',0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(3,1000001,0,'Ann',0,0,0,0,0,0,0,0,1);
INSERT INTO "players" VALUES(4,1000001,0,'Ann',0,0,0,0,0,0,0,0,1);
INSERT INTO "players" VALUES(5,1000002,0,'Bob',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(6,1000003,0,'Cy',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(6,1000004,1,'Dee',0,0,0,0,0,1,0,0,0);
INSERT INTO "players" VALUES(7,1000005,0,'Eve',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(7,1000006,1,'Fay',0,0,0,1,0,1,0,0,0);
INSERT INTO "players" VALUES(8,1000007,0,'Gus',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(8,1000008,1,'Hal',0,0,0,1,0,1,0,0,0);
INSERT INTO "players" VALUES(9,1000009,0,'Ivy',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(9,1000010,1,'Jo',0,0,0,1,0,1,0,0,0);
INSERT INTO "players" VALUES(10,1000011,0,'Kim',0,1,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(10,1000012,1,'Lee',0,1,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(10,1000013,2,'Max',0,2,4,1,0,1,0,0,0);
INSERT INTO "players" VALUES(10,1000014,3,'Ned',0,2,0,1,0,1,0,0,0);
INSERT INTO "players" VALUES(11,1000015,0,'Sam',0,0,0,1,0,NULL,0,0,0);
INSERT INTO "players" VALUES(12,-101,1,'Easy computer',1,0,0,1,0,1,0,0,0);
INSERT INTO "players" VALUES(12,1000016,0,'Rae',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(13,1000017,0,'Oz',0,0,0,1,0,0,0,0,0);
INSERT INTO "players" VALUES(13,1000018,1,'Pat',0,0,0,1,0,1,0,0,0);
INSERT INTO "players" VALUES(13,1000019,2,'Quin',0,0,0,1,0,2,0,0,0);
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
INSERT INTO "results" VALUES(1,1,2000001,'2026-01-01 00:00:07','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72}','bananas',2.5,'played',0,NULL);
INSERT INTO "results" VALUES(1,2,2000001,'2026-01-01 00:00:16','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72}','bananas',2.5,'played',0,NULL);
INSERT INTO "results" VALUES(1,3,2000001,'2026-01-01 00:00:25','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72}','bananas',2.5,'played',0,NULL);
INSERT INTO "results" VALUES(2,1,2000001,'2026-01-01 00:00:27','standard','{}','bananas',412.0,'recorded',0,1000001);
INSERT INTO "results" VALUES(2,2,2000001,'2026-01-01 00:00:27','standard','{}','bananas',305.0,'recorded',0,1000001);
INSERT INTO "results" VALUES(3,1,0,'2026-01-01 00:01:50','solitaire','{"variant":"solitaire","enable_peel":false,"deal":12}','bananas',83.5,'unranked',1,NULL);
INSERT INTO "results" VALUES(4,1,0,'2026-01-01 00:02:38','solitaire','{"variant":"solitaire","tiles":50,"day":"2026-01-01"}','bananas',46.0,'unranked',0,NULL);
INSERT INTO "results" VALUES(6,1,2000001,'2026-01-01 00:03:28','cafe','{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3}','bananas',1.0,'unranked',0,NULL);
CREATE TABLE rulings (
    guild_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, word)
) WITHOUT ROWID;
INSERT INTO "rulings" VALUES(2000001,'ACT',0);
INSERT INTO "rulings" VALUES(2000001,'OGD',1);
INSERT INTO "rulings" VALUES(2000001,'TCA',0);
CREATE TABLE server_defaults (guild_id INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "server_defaults" VALUES(2000001,'club-list');
CREATE TABLE server_lists (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES word_lists,
    size INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;
INSERT INTO "server_lists" VALUES(2000001,'club-list','a6c72d86a56eecf2cdb3',5);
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
INSERT INTO "tables" VALUES(1,2000001,3000001,'{"variant":"cafe","best_of":3,"enable_peel":false,"tiles":72}','',27.0,NULL,3,1,1,NULL,3);
INSERT INTO "tables" VALUES(2,2000001,3000001,'{"best_of":3}','',27.0,NULL,2,0,1,NULL,0);
INSERT INTO "tables" VALUES(3,0,1000001,'{"variant":"solitaire","enable_peel":false,"deal":12}','',112.0,NULL,1,1,1,NULL,0);
INSERT INTO "tables" VALUES(4,0,1000001,'{"variant":"solitaire","tiles":50,"day":"2026-01-01"}','RONBWJGOENDLAHEXSNSOIIAMEADBRYAHOZNJZNIERGIERPTVOE',158.0,NULL,1,0,1,NULL,0);
INSERT INTO "tables" VALUES(5,0,1000002,'{"variant":"solitaire","tiles":50,"day":"2026-01-01"}','RONBWJGOENDLAHEXSNSOIIAMEADBRYAHOZNJZNIERGIERPTVOE',159.5,NULL,1,0,0,NULL,0);
INSERT INTO "tables" VALUES(6,2000001,3000002,'{"variant":"cafe","best_of":3,"enable_peel":false,"deal":3}','',209.5,209.5,1,0,0,5000006,1);
INSERT INTO "tables" VALUES(7,2000001,3000003,'{"tiles":36,"deal":15}','',209.5,NULL,1,0,0,5000007,0);
INSERT INTO "tables" VALUES(8,2000001,3000004,'{"variant":"cafe","enable_peel":false,"deal":3,"words":"club-list"}','',224.0,NULL,1,0,0,5000008,0);
INSERT INTO "tables" VALUES(9,2000001,3000005,'{"variant":"duel","enable_peel":false,"enable_dump":false,"tiles":24,"deal":3}','',230.0,NULL,1,0,0,5000009,0);
INSERT INTO "tables" VALUES(10,2000001,3000006,'{"variant":"cafe","enable_peel":false,"deal":7,"teams":2}','',237.0,NULL,1,0,0,5000010,0);
INSERT INTO "tables" VALUES(11,2000001,3000008,'{"variant":"smoothie","enable_peel":false,"enable_dump":false,"time_limit":15}','',245.0,NULL,0,0,0,5000011,0);
INSERT INTO "tables" VALUES(12,0,1000016,'{"variant":"cafe","enable_peel":false,"deal":9}','',245.0,NULL,1,0,0,5000012,0);
INSERT INTO "tables" VALUES(13,2000001,3000007,'{"variant":"cafe","check":"final","enable_peel":false,"deal":3,"words":"built-in"}','',422.0,NULL,1,0,0,5000013,0);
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
INSERT INTO "totals" VALUES(2000001,'','played',1000001,'cafe',3,2);
INSERT INTO "totals" VALUES(2000001,'','played',1000002,'cafe',3,1);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000001,'standard',2,0);
INSERT INTO "totals" VALUES(2000001,'','recorded',1000002,'standard',2,2);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000001,'cafe',3,2);
INSERT INTO "totals" VALUES(2000001,'2026-01','played',1000002,'cafe',3,1);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000001,'standard',2,0);
INSERT INTO "totals" VALUES(2000001,'2026-01','recorded',1000002,'standard',2,2);
CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words BLOB NOT NULL);
INSERT INTO "word_lists" VALUES('a6c72d86a56eecf2cdb3',X'789CE372740EE172760CE172F177E70AF074E70A7176E402003154047F');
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
CREATE INDEX attempts_by_person ON attempts (person_id, day);
COMMIT;
