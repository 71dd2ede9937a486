-- The tips that each person has had, so that none is given twice. `basics` stands for having finished a hand.

CREATE TABLE tips (person_id INTEGER NOT NULL, tip TEXT NOT NULL, PRIMARY KEY (person_id, tip)) WITHOUT ROWID;

-- Those who have finished a hand online know all but the buttons for a loose piece, which they have never seen.
INSERT INTO tips
SELECT DISTINCT person_id, known.column1
FROM lines JOIN results USING (table_id, hand), (VALUES ('basics'), ('no move'), ('peel')) AS known
WHERE person_id > 0 AND recorded_by IS NULL AND how != 'void' AND out != 'left';
