-- A series has a name, warns before it expires, and is changed only by its host or by agreement.

ALTER TABLE tables ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN warned INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN called_split INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN removing TEXT NOT NULL DEFAULT '[]';  -- a JSON list of people

-- A number after a computer's name reads as a score, so the second of a level is B. Its id ends in that number.
UPDATE players SET name = rtrim(name, '0123456789') || char(64 + -person_id % 100)
WHERE level > 0 AND -person_id % 100 > 1;

-- Everyone goes by their latest name in each server.
UPDATE players SET name = latest.name
FROM tables, (
    SELECT guild_id, person_id, players.name, max(table_id) FROM players JOIN tables ON id = table_id
    WHERE person_id > 0 GROUP BY guild_id, person_id
) AS latest
WHERE tables.id = players.table_id AND latest.guild_id = tables.guild_id AND latest.person_id = players.person_id
    AND players.name != latest.name;
