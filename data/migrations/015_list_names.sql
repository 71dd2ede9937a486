-- Every upload has a file's name. Where none was kept, it is the likeliest; a name that may have been cut matches no file.
INSERT OR IGNORE INTO uploaded_files
SELECT guild_id, name, iif(length(name) < 31, name || '.txt', '') FROM server_lists;

-- A host's file may have been chosen by a name that stopped at its first dot. Only the host's folder can say which file
-- that was, so this asks the bot to rename them when it next starts.
INSERT INTO meta SELECT 'old list names', 1 WHERE EXISTS (
    SELECT 1 FROM (
        SELECT guild_id, name FROM server_defaults
        UNION SELECT guild_id, json_extract(rules, '$.words') FROM tables
    ) WHERE name != 'built-in' AND (guild_id, name) NOT IN (SELECT guild_id, name FROM server_lists)
);
