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
