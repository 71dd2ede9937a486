-- Tables, hands, results and people. A guild_id of 0 means a DM.

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dm_closed INTEGER NOT NULL,
    auto_peel INTEGER NOT NULL,
    text_board INTEGER NOT NULL,
    theme TEXT NOT NULL
);

-- One table is one series.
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
CREATE INDEX open_tables ON tables (id) WHERE NOT closed;
CREATE INDEX tables_by_place ON tables (place, id);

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
CREATE INDEX players_by_person ON players (person_id, table_id);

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
CREATE INDEX results_by_guild ON results (guild_id);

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
CREATE INDEX lines_by_person ON lines (person_id);

-- Running sums of lines, so that a leaderboard does not read every hand. Month '' is all time.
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
