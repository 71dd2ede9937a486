-- Bounds on the disk, word lists that are kept just as long as they are needed, and repairs after /forget-me.

-- What a server, or a person's DM, added in the last month in which it added anything.
CREATE TABLE disk_use (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,  -- 0 for a server
    month TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;

-- The name of the file that each upload came from, where that is known.
CREATE TABLE uploaded_files (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (guild_id, name),
    FOREIGN KEY (guild_id, name) REFERENCES server_lists ON DELETE CASCADE
) WITHOUT ROWID;

-- What each file in the host's folder held when it was last read.
CREATE VIEW host_lists AS SELECT key, value AS digest FROM meta WHERE key GLOB 'host list *';

-- The list of an open table's latest hand, unless that is the built-in one.
CREATE TABLE table_lists (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    digest TEXT NOT NULL REFERENCES word_lists ON DELETE CASCADE
);
INSERT OR REPLACE INTO table_lists
SELECT id, word_lists.digest
FROM (
    SELECT id, iif(json_valid(body), json_extract(body, '$.words'), NULL) AS dealt_with
    FROM tables CROSS JOIN events ON table_id = id AND hand = hand_number WHERE NOT closed AND kind = 'Dealt'
)
LEFT JOIN editions ON editions.digest = dealt_with
JOIN word_lists ON word_lists.digest = coalesce(base, dealt_with);

CREATE VIEW lists_in_use AS
SELECT digest FROM server_lists UNION ALL SELECT digest FROM host_lists UNION ALL SELECT digest FROM table_lists;

CREATE TRIGGER server_list_dropped AFTER DELETE ON server_lists BEGIN
    DELETE FROM word_lists WHERE digest = OLD.digest AND NOT EXISTS (SELECT 1 FROM lists_in_use WHERE digest = OLD.digest);
END;
CREATE TRIGGER table_list_dropped AFTER DELETE ON table_lists BEGIN
    DELETE FROM word_lists WHERE digest = OLD.digest AND NOT EXISTS (SELECT 1 FROM lists_in_use WHERE digest = OLD.digest);
END;

-- A /forget-me that failed part of the way gave a person an alias among a table's players, but not in its results.
-- Those lines are strays: they have the person's own id or, if they pressed again, a second alias.
-- An alias is -1000000 or less.
CREATE TEMP TABLE strays AS
SELECT DISTINCT table_id, person_id FROM lines
WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.table_id = lines.table_id AND players.person_id = lines.person_id);

-- A stray could be any forgotten player of that table who was not in a hand beside it.
CREATE TEMP TABLE candidates AS
SELECT strays.table_id, strays.person_id, players.person_id AS alias
FROM strays JOIN players USING (table_id)
WHERE players.person_id <= -1000000 AND NOT EXISTS (
    SELECT 1 FROM lines AS theirs JOIN lines AS beside USING (table_id, hand)
    WHERE table_id = strays.table_id AND theirs.person_id = strays.person_id AND beside.person_id = players.person_id
);

-- Where that leaves a doubt, the stray becomes a player of its own.
CREATE TEMP TABLE mended AS
SELECT table_id, person_id, coalesce(
    (
        SELECT alias FROM candidates AS one WHERE one.table_id = strays.table_id AND one.person_id = strays.person_id
        AND 1 = (
            SELECT count(*) FROM candidates AS any_one WHERE any_one.table_id = one.table_id
            AND (any_one.person_id = one.person_id OR any_one.alias = one.alias)
        )
    ),
    -1000000 - (random() & 0xFFFFFFFFFFFFFFF)
) AS alias
FROM strays;

INSERT OR IGNORE INTO players (
    table_id, person_id, position, name, level, team, handicap, ready, gone, quit, closing, champion
)
SELECT table_id, alias, 1000 + rowid, 'Someone', 0, 0, 0, 0, 1, 0, 0, 0 FROM mended;

UPDATE lines SET person_id = alias FROM mended
WHERE mended.table_id = lines.table_id AND mended.person_id = lines.person_id;
UPDATE results SET recorded_by = alias FROM mended
WHERE mended.table_id = results.table_id AND mended.person_id = recorded_by;

CREATE TEMP TABLE recounted AS SELECT person_id FROM mended UNION SELECT alias FROM mended;
DELETE FROM totals WHERE person_id IN recounted;
INSERT INTO totals
SELECT guild_id, substr(ended_at, 1, length), ranking, person_id, variant, count(*), sum(won)
FROM lines JOIN results USING (table_id, hand), (SELECT 0 AS length UNION ALL SELECT 7)
WHERE person_id IN recounted AND level = 0 AND ranking != 'unranked'
GROUP BY 1, 2, 3, 4, 5;

DROP TABLE strays;
DROP TABLE candidates;
DROP TABLE mended;
DROP TABLE recounted;

-- A forgotten person has left every table, so that no rematch waits for them.
UPDATE players SET gone = 1, ready = 0 WHERE person_id <= -1000000 AND NOT gone;
