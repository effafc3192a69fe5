-- From here on, live.channel_id is the key of a match's table: its channel or, where it holds none, its own id negated.
-- A match that counts for no server ends up in matches and seats with a guild_id of 0.
ALTER TABLE live ADD COLUMN language TEXT NOT NULL DEFAULT ''; -- of its board; empty for the server's
ALTER TABLE live ADD COLUMN turn_seconds INTEGER NOT NULL DEFAULT 0; -- 0 for the server's
-- A deadline that has passed and that the next click settles, and the revision whose turn it was.
ALTER TABLE live ADD COLUMN overdue_at DOUBLE PRECISION;
ALTER TABLE live ADD COLUMN overdue_revision INTEGER;

-- The people in each live match.
CREATE TABLE sitters (
    user_id BIGINT NOT NULL,
    table_key BIGINT NOT NULL REFERENCES live ON UPDATE CASCADE ON DELETE CASCADE,
    ready INTEGER NOT NULL, -- 0 while they are only invited
    PRIMARY KEY (user_id, table_key)
);
CREATE INDEX sitters_by_table ON sitters (table_key);
-- SQLite only: the matches that are live at the upgrade.
INSERT INTO sitters
    SELECT json_extract(value, '$.user_id'), channel_id, json_extract(value, '$.ready')
    FROM live, json_each(CASE WHEN json_valid(doc) THEN doc ELSE '{}' END, '$.seats')
    WHERE CASE WHEN type = 'object' THEN json_extract(value, '$.user_id') > 0
        AND json_extract(value, '$.ready') IN (0, 1) END
    ON CONFLICT DO NOTHING;

-- Threads that were opened for someone's match, kept while they count towards that person's limit.
CREATE TABLE match_threads (
    thread_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX match_threads_by_user ON match_threads (user_id);
CREATE INDEX match_threads_by_guild ON match_threads (guild_id);
