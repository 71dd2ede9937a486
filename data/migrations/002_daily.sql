-- The daily deal. Days are UTC, as 2026-01-31.

CREATE TABLE dailies (day TEXT PRIMARY KEY, stack TEXT NOT NULL, solution TEXT NOT NULL) WITHOUT ROWID;

-- Each person's first attempt, written with its deal.
CREATE TABLE attempts (
    day TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (day, person_id)
) WITHOUT ROWID;
CREATE INDEX attempts_by_person ON attempts (person_id, day);

-- The bot cannot list a server's members, so its daily leaderboard has those who have used /daily there.
CREATE TABLE daily_members (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
