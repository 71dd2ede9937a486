-- Recorded hands wait for a loser's word, anything can be struck, leaving is rated, and an ended season stands.
-- data/counting.py decides what each line counts for. The triggers here carry that to the totals and the ratings.

ALTER TABLE players ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN status TEXT NOT NULL DEFAULT 'agreed';
ALTER TABLE lines ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lines ADD COLUMN counts TEXT DEFAULT 'ranked';  -- NULL only while its hand is being saved
ALTER TABLE ledger ADD COLUMN held TEXT NOT NULL DEFAULT '';
CREATE INDEX held_hands ON ledger (guild_id) WHERE held != '';

-- Strikes. This takes the place of tables.struck, which is no longer read.

CREATE TABLE strikes (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- 'hand', 'series', 'tournament' or 'person'
    target INTEGER NOT NULL,  -- the table, tournament or person
    hand INTEGER NOT NULL,
    last_number INTEGER NOT NULL,  -- the ledger's when it was struck. A person's later hands count
    struck_at REAL NOT NULL,  -- Unix time
    PRIMARY KEY (guild_id, kind, target, hand)
) WITHOUT ROWID;
INSERT INTO strikes SELECT guild_id, 'series', id, 0, 0, 0 FROM tables WHERE struck;

UPDATE lines SET excused = out = 'left', counts = ''
WHERE (table_id, hand) IN (SELECT table_id, hand FROM results WHERE ranking = 'unranked');
UPDATE lines SET counts = '' WHERE level > 0;
UPDATE lines SET counts = 'held' WHERE table_id IN (SELECT target FROM strikes);
UPDATE ledger SET held = 'struck' WHERE table_id IN (SELECT target FROM strikes);

DROP TRIGGER series_struck;
DROP INDEX struck_tables;

-- Totals.

DROP TRIGGER count_line;
DROP TRIGGER uncount_line;

CREATE TRIGGER line_recounted AFTER UPDATE OF counts ON lines
WHEN (OLD.counts IS 'ranked') != (NEW.counts IS 'ranked') BEGIN
    INSERT INTO totals
    SELECT guild_id, period, ranking, NEW.person_id, variant, sign, sign * NEW.won
    FROM hand_periods, (SELECT iif(NEW.counts = 'ranked', 1, -1) AS sign)
    WHERE table_id = NEW.table_id AND hand = NEW.hand
    ON CONFLICT (guild_id, month, ranking, person_id, variant)
    DO UPDATE SET hands = hands + excluded.hands, wins = wins + excluded.wins;
END;

CREATE TRIGGER uncount_line AFTER DELETE ON lines WHEN OLD.counts = 'ranked' BEGIN
    UPDATE totals SET hands = hands - 1, wins = wins - OLD.won
    WHERE (guild_id, month, ranking, person_id, variant) IN (
        SELECT guild_id, period, ranking, OLD.person_id, variant
        FROM hand_periods WHERE table_id = OLD.table_id AND hand = OLD.hand
    );
END;

-- Series won.

-- Each series whose score rests on a hand that is kept off: a struck win of its champion's, or a record that counted
-- in it unconfirmed, as one does where there are no online hands.
CREATE VIEW held_series AS
SELECT table_id FROM ledger AS kept_off WHERE CASE held
    WHEN 'struck' THEN EXISTS (
        SELECT 1 FROM lines CROSS JOIN players USING (table_id, person_id)
        WHERE table_id = kept_off.table_id AND hand = kept_off.hand AND won AND champion)
    WHEN 'unconfirmed' THEN NOT EXISTS (
        SELECT 1 FROM results WHERE table_id = kept_off.table_id AND recorded_by IS NULL AND how != 'void')
END;

DROP TRIGGER series_line_added;
DROP VIEW series_lines_source;
CREATE VIEW series_lines_source AS
SELECT id AS table_id, person_id, period, tables.guild_id, ranking, variant, champion AS won
FROM tables CROSS JOIN hand_periods ON hand_periods.table_id = id AND hand = (
    SELECT max(hand) FROM lines WHERE lines.table_id = id AND counts = 'ranked'
) CROSS JOIN players ON players.table_id = id
WHERE finished AND tables.guild_id != 0 AND level = 0
    AND iif(json_valid(rules), json_extract(rules, '$.best_of'), 1) > 1
    AND EXISTS (
        SELECT 1 FROM lines CROSS JOIN results USING (table_id, hand)
        WHERE lines.table_id = id AND lines.person_id = players.person_id AND counts != 'held'
            AND (results.ranking = 'computers') = (hand_periods.ranking = 'computers'))
    AND NOT EXISTS (SELECT 1 FROM held_series WHERE held_series.table_id = id);

-- The history. A void hand that cost a leaver rating must be found too, so that it can be struck.

DROP VIEW history_source;
CREATE VIEW history_source AS
SELECT * FROM (
    SELECT
        guild_id,
        (
            SELECT max(ended_at) FROM results WHERE table_id = tables.id AND variant != 'solitaire' AND (
                how != 'void' OR EXISTS (
                    SELECT 1 FROM lines WHERE table_id = tables.id AND hand = results.hand AND out = 'left' AND NOT excused))
        ) AS played_at,
        id AS table_id,
        iif(guild_id, place, 0) AS channel,  -- a DM's place is a person's id, which is kept in as few places as can be
        lower(
            name
            || ' ' || (SELECT group_concat(substr(ended_at, 1, 10)) FROM results WHERE table_id = tables.id)
            || ' ' || coalesce((SELECT group_concat(players.name, ' ') FROM players WHERE table_id = tables.id), '')
        ) AS words
    FROM tables WHERE heat IS NULL
) WHERE played_at IS NOT NULL;

CREATE TRIGGER history_leaver_added AFTER INSERT ON lines WHEN NEW.out = 'left' AND NOT NEW.excused BEGIN
    DELETE FROM history WHERE table_id = NEW.table_id;
    INSERT INTO history SELECT * FROM history_source WHERE table_id = NEW.table_id;
END;

-- Ended seasons. Each keeps the standings by which its title went, so nothing but an amendment can move them.

ALTER TABLE podiums ADD COLUMN channel INTEGER;  -- where it was posted
ALTER TABLE podiums ADD COLUMN amended_on TEXT;
ALTER TABLE podiums ADD COLUMN online_only INTEGER NOT NULL DEFAULT 0;

CREATE TABLE final_standings (
    guild_id INTEGER NOT NULL,
    season_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    wins INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0,
    strength INTEGER,  -- this and the rest are for a season that went by rating
    doubt INTEGER,
    hands INTEGER,
    gain INTEGER,  -- in points
    PRIMARY KEY (season_id, person_id)
) WITHOUT ROWID;

-- Up to format 11, a podium was of online hands, or of recorded ones only if there were none.
CREATE TEMP TABLE lists AS
SELECT podiums.guild_id, season_id, ranking, person_id, sum(wins) AS wins, sum(played) AS played
FROM podiums JOIN (
    SELECT 'wins' AS measure, guild_id, month AS period, ranking, person_id, wins, hands AS played FROM totals
    WHERE month GLOB 'season *'
    UNION ALL
    SELECT 'series', guild_id, period, ranking, person_id, wins, series FROM series_totals WHERE period GLOB 'season *'
) AS sums ON measure = decided_by AND sums.guild_id = podiums.guild_id AND period = 'season ' || season_id
GROUP BY 1, 2, 3, 4 HAVING sum(played);

UPDATE podiums SET online_only = 1 WHERE season_id IN (SELECT season_id FROM lists WHERE ranking = 'played')
    AND season_id IN (SELECT season_id FROM lists WHERE ranking = 'recorded');
INSERT INTO final_standings (guild_id, season_id, person_id, wins, played)
SELECT lists.guild_id, season_id, person_id, wins, played FROM lists JOIN podiums USING (season_id)
WHERE ranking = 'played' OR ranking = 'recorded' AND NOT online_only;
DROP TABLE lists;

-- With max(), the other columns are those of the row that has it. A point is 40,000 millionths of strength.
INSERT INTO final_standings (guild_id, season_id, person_id, strength, doubt, hands, gain)
SELECT guild_id, season_id, person_id, strength, doubt, hands, round(strength / 40000.0) - coalesce((
    SELECT round(strength / 40000.0) FROM ratings
    WHERE guild_id = last.guild_id AND person_id = last.person_id AND number < first_number ORDER BY number DESC
), 0)
FROM (
    SELECT seasons.guild_id, season_id, first_number, person_id, strength, doubt, hands, max(number)
    FROM podiums JOIN seasons ON id = season_id
    JOIN ratings ON ratings.guild_id = seasons.guild_id AND number BETWEEN first_number AND last_number
    WHERE decided_by = 'rating' GROUP BY season_id, person_id
) AS last;

-- Ratings. The way that they are worked out has changed, so every hand is rated afresh.

DELETE FROM ratings;
UPDATE rated_up_to SET next_number = 0, revision = revision + 1;

CREATE TRIGGER rating_line_recounted AFTER UPDATE OF counts ON lines WHEN OLD.counts != NEW.counts BEGIN
    DELETE FROM ratings WHERE (guild_id, person_id, number) IN (
        SELECT guild_id, person_id, number FROM ledger CROSS JOIN lines USING (table_id, hand)
        WHERE table_id = NEW.table_id AND hand = NEW.hand
    );
    UPDATE rated_up_to SET next_number = min(next_number, number), revision = revision + 1
    FROM ledger WHERE table_id = NEW.table_id AND hand = NEW.hand AND rated_up_to.guild_id = ledger.guild_id;
END;
