-- The private links to the touch board. A person has at most one to play with, and one to watch with.

CREATE TABLE links (
    digest BLOB PRIMARY KEY,  -- SHA-256 of the token, which is never stored
    person_id INTEGER NOT NULL,
    watching INTEGER NOT NULL,  -- the table that it shows, or 0 for the person's own seat
    used_at REAL NOT NULL  -- Unix time
) WITHOUT ROWID;

CREATE INDEX links_by_person ON links (person_id);
