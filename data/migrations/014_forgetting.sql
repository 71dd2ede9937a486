-- /forget-me leaves no trace, and takes a long history in steps. data/forgetting.py says how.

-- As a row's number, an id could outlive its row, as a signpost in the b-tree.
CREATE TEMP TABLE old_people AS SELECT * FROM people;
DROP TABLE people;
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dm_closed INTEGER NOT NULL,
    auto_peel INTEGER NOT NULL,
    text_board INTEGER NOT NULL,
    theme TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO people SELECT * FROM old_people;
DROP TABLE old_people;

-- Their sums move to the alias in the first step, so one made from a table that still has their id would be wrong.
CREATE TRIGGER total_of_the_half_erased BEFORE INSERT ON totals
WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'erasing ' || NEW.person_id) BEGIN
    SELECT RAISE(ABORT, 'someone is being forgotten');
END;
CREATE TRIGGER rating_of_the_half_erased BEFORE INSERT ON ratings
WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'erasing ' || NEW.person_id) BEGIN
    SELECT RAISE(ABORT, 'someone is being forgotten');
END;
CREATE TRIGGER standing_of_the_half_erased BEFORE INSERT ON final_standings
WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'erasing ' || NEW.person_id) BEGIN
    SELECT RAISE(ABORT, 'someone is being forgotten');
END;

-- Those who were forgotten before now may have left traces in unused bytes. An alias is -1000000 or less.
INSERT INTO meta SELECT 'to scrub 0', 0 WHERE EXISTS (SELECT 1 FROM players WHERE person_id <= -1000000);
