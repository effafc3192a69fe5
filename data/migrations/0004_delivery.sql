-- What Discord has been shown. Where shown is behind revision, the message is owed.
ALTER TABLE live ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
UPDATE live SET shown = revision WHERE message_id != 0;
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET revision = 1 WHERE phase IN ('signup', 'running')
    OR id IN (SELECT tournament_id FROM bouts JOIN live USING (match_id));
CREATE INDEX tournaments_owed ON tournaments (id) WHERE shown < revision;

-- Other messages that are owed (bot/model/debt.py).
CREATE TABLE debts (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (kind, subject)
);

ALTER TABLE tournaments ADD COLUMN stalls INTEGER NOT NULL DEFAULT 0;
CREATE INDEX bouts_by_channel ON bouts (channel_id);

-- The game whose belt a live match is for. Only one match at a time is.
ALTER TABLE live ADD COLUMN belt TEXT;
-- SQLite only
UPDATE live SET belt = json_extract(doc, '$.game')
    WHERE CASE WHEN json_valid(doc) THEN json_type(doc, '$.title') = 'object' END;
CREATE INDEX live_by_belt ON live (guild_id, belt) WHERE belt IS NOT NULL;

-- 0 where a finished match is neither a win nor a loss for this person.
ALTER TABLE seats ADD COLUMN counted INTEGER NOT NULL DEFAULT 1;

-- Matches whose luck and accuracy have still to be worked out.
CREATE TABLE ungraded (
    seq BIGINT PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
INSERT INTO ungraded SELECT DISTINCT seq FROM seats WHERE kind = 'people' AND luck IS NULL;

-- Erasures that have begun. user_id becomes NULL once only the write-ahead log is left to be emptied.
CREATE TABLE erasures (
    alias BIGINT PRIMARY KEY,
    user_id BIGINT UNIQUE
);

ALTER TABLE guilds ADD COLUMN pictures INTEGER NOT NULL DEFAULT 1;
-- 0 where the server has added the commands but not the bot, so that its absence there is no removal.
ALTER TABLE guilds ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 1;

-- The commands as they were last registered, so that a start with no change sends nothing.
CREATE TABLE registrations (
    application_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL, -- 0 for the global ones
    digest TEXT NOT NULL,
    ids TEXT NOT NULL, -- JSON: each command's id, by name
    PRIMARY KEY (application_id, guild_id)
);
