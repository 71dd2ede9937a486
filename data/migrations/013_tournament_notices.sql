-- What a tournament has yet to tell someone. A row is saved with the change that it tells of, and deleted once sent.

CREATE TABLE tournament_notices (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    notice TEXT NOT NULL,  -- JSON, which names entrants by number
    UNIQUE (tournament_id, notice)
);

-- A tournament's table has the tournament's own name. Its round and number come from `heat`, and from this.
ALTER TABLE tables ADD COLUMN final INTEGER NOT NULL DEFAULT 0;
