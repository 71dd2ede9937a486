-- Past series can be searched, and a leaderboard can say what it has left out.

-- What `history` should hold: each series in which a hand has counted. A solitaire is no series.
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
WHERE EXISTS (SELECT 1 FROM results WHERE table_id = tables.id AND how != 'void' AND variant != 'solitaire');

-- A copy of that view, kept by the triggers below. A server's rows lie together in order of date, so a search reads
-- one short row for each series, and joins nothing.
CREATE TABLE history (
    guild_id INTEGER NOT NULL,
    played_at TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    words TEXT NOT NULL,  -- its name, days and players
    PRIMARY KEY (guild_id, played_at, table_id)
) WITHOUT ROWID;
INSERT INTO history SELECT * FROM history_source ORDER BY 1, 2, 3;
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
