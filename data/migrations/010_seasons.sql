-- Seasons, strikes, series won and ratings.

-- Every server's results, numbered in the order that they were saved. A time would not do: hands can end in the same
-- second, and a clock can be set back. No number is used twice.
CREATE TABLE ledger (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    hand INTEGER NOT NULL
);
INSERT INTO ledger (guild_id, month, table_id, hand)
SELECT guild_id, substr(ended_at, 1, 7), table_id, hand FROM results WHERE guild_id != 0 ORDER BY ended_at, table_id, hand;
CREATE UNIQUE INDEX ledger_by_hand ON ledger (table_id, hand);
CREATE INDEX ledger_by_guild ON ledger (guild_id);
CREATE INDEX ledger_by_month ON ledger (guild_id, month);

-- A season has its server's hands from first_number to last_number in the ledger.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    first_day TEXT NOT NULL,
    first_number INTEGER NOT NULL,
    last_day TEXT,  -- NULL while it is under way, as is last_number
    last_number INTEGER
);
CREATE INDEX seasons_by_guild ON seasons (guild_id);
CREATE UNIQUE INDEX season_under_way ON seasons (guild_id) WHERE last_day IS NULL;

-- What each ended season's podium goes by: 'wins', 'series' or 'rating'.
CREATE TABLE podiums (
    season_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    decided_by TEXT NOT NULL
);

ALTER TABLE tables ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;  -- off the leaderboards
CREATE INDEX struck_tables ON tables (guild_id) WHERE struck;

-- Each ranked hand, once for each period that it is in: all time (''), its month, and its season if it has one.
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

-- Hands won. From here on, `totals.month` is any period, and a struck series is not counted.

DROP TRIGGER count_line;
CREATE TRIGGER count_line AFTER INSERT ON lines
WHEN NEW.level = 0 AND NOT (SELECT struck FROM tables WHERE id = NEW.table_id) BEGIN
    INSERT INTO totals
    SELECT guild_id, period, ranking, NEW.person_id, variant, 1, NEW.won
    FROM hand_periods WHERE table_id = NEW.table_id AND hand = NEW.hand
    ON CONFLICT (guild_id, month, ranking, person_id, variant) DO UPDATE SET hands = hands + 1, wins = wins + NEW.won;
END;

DROP TRIGGER uncount_line;
CREATE TRIGGER uncount_line AFTER DELETE ON lines
WHEN OLD.level = 0 AND NOT (SELECT struck FROM tables WHERE id = OLD.table_id) BEGIN
    UPDATE totals SET hands = hands - 1, wins = wins - OLD.won
    WHERE (guild_id, month, ranking, person_id, variant) IN (
        SELECT guild_id, period, ranking, OLD.person_id, variant
        FROM hand_periods WHERE table_id = OLD.table_id AND hand = OLD.hand
    );
END;

-- Series won. A series is on the leaderboard of its last ranked hand, in that hand's periods.

-- What `series_lines` should hold: each person's part in each series of more than one hand that has a winner.
CREATE VIEW series_lines_source AS
SELECT id AS table_id, person_id, period, tables.guild_id, ranking, variant, champion AS won
FROM tables CROSS JOIN hand_periods ON hand_periods.table_id = id AND hand = (
    SELECT max(hand) FROM results WHERE results.table_id = id AND results.ranking != 'unranked'
) CROSS JOIN players ON players.table_id = id
WHERE finished AND tables.guild_id != 0 AND level = 0 AND NOT struck
    AND iif(json_valid(rules), json_extract(rules, '$.best_of'), 1) > 1
    AND EXISTS (SELECT 1 FROM lines WHERE lines.table_id = id AND lines.person_id = players.person_id);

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
INSERT INTO series_lines SELECT * FROM series_lines_source;

-- Running sums of series_lines, as `totals` is of `lines`.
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
INSERT INTO series_totals
SELECT guild_id, period, ranking, person_id, variant, count(*), sum(won) FROM series_lines GROUP BY 1, 2, 3, 4, 5;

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

-- SQLite has no procedures. Inserting a table's id into this view stands in for calling one.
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

-- Ratings. data/ratings.py says how they are kept in step with the results.

-- Each person's rating after each of their rated hands. Rows from rated_up_to.next_number on are out of date.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- the hand's, in the ledger
    strength INTEGER NOT NULL,
    doubt INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person_id, number)
) WITHOUT ROWID;

CREATE TABLE rated_up_to (
    guild_id INTEGER PRIMARY KEY,
    next_number INTEGER NOT NULL DEFAULT 0,  -- the server's hands from here on have yet to be rated
    revision INTEGER NOT NULL DEFAULT 0  -- goes up whenever its past changes
);
INSERT INTO rated_up_to (guild_id) SELECT DISTINCT guild_id FROM ledger;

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

-- A strike takes a series' hands out of all the above, and undoing it puts them back.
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
