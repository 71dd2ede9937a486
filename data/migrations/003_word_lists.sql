-- Servers' own word lists.

-- zlib of the sorted words, each between line breaks.
CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words BLOB NOT NULL);

CREATE TABLE server_lists (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES word_lists,
    size INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;

CREATE TABLE server_defaults (guild_id INTEGER PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE rulings (
    guild_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, word)
) WITHOUT ROWID;

-- A list with a server's rulings as they stood, so that a running hand keeps the words that it began with.
CREATE TABLE editions (
    digest TEXT PRIMARY KEY,
    base TEXT NOT NULL,
    allowed TEXT NOT NULL,
    banned TEXT NOT NULL
) WITHOUT ROWID;
