-- Tournaments. Their hands are ordinary hands, at tables of their own.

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
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, id);

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_person ON entrants (person_id);

-- Which hand of which tournament a table is. Being unique, it keeps any crash from dealing one twice.
ALTER TABLE tables ADD COLUMN heat TEXT;
CREATE UNIQUE INDEX tables_by_heat ON tables (heat) WHERE heat IS NOT NULL;

-- A tournament's table is no series, so it is left out of the history.
DROP VIEW history_source;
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
