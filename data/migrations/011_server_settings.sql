-- What a server has turned on with /server settings, and what the bot last did about it. It names no person.

CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    daily_channel INTEGER,
    ping_role INTEGER,
    family INTEGER NOT NULL DEFAULT 0,
    daily_since TEXT NOT NULL DEFAULT '',  -- the day on which daily_channel was set
    posted_day TEXT NOT NULL DEFAULT '',  -- the last day whose post is done with
    tried_at REAL,  -- Unix time of a try at posting that may or may not have arrived
    channel_deleted INTEGER NOT NULL DEFAULT 0,
    trouble TEXT NOT NULL DEFAULT '',  -- why the last try failed
    pinged_at REAL  -- Unix time
);
