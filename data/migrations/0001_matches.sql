CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL DEFAULT 0,
    turn_seconds INTEGER NOT NULL DEFAULT 120,
    show_odds INTEGER NOT NULL DEFAULT 1,
    reset_after INTEGER NOT NULL DEFAULT 0, -- standings count only matches with a higher seq
    removed_at REAL
);

-- Lobbies and matches in play. The key allows one a channel; doc is JSON (data/model.py).
CREATE TABLE live (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    phase TEXT NOT NULL,
    doc TEXT NOT NULL
);

-- Rows of live that could not be read, kept for the operator.
CREATE TABLE unreadable (
    match_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    doc TEXT NOT NULL
);

-- Every match that began and has ended, in the order of ending. kind is NULL where it does not count.
CREATE TABLE matches (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    game TEXT NOT NULL,
    kind TEXT CHECK (kind IN ('people', 'computer', 'solo')),
    title INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    doc TEXT NOT NULL
);
CREATE INDEX matches_by_guild ON matches (guild_id);

-- The people in those matches. A negative user_id stands for someone who asked to be forgotten.
CREATE TABLE seats (
    seq INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    kind TEXT,
    rated_day TEXT, -- the UTC date, if the match was rated
    user_id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    won INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    luck REAL, -- NULL where the match had no exact odds
    cost REAL NOT NULL,
    choices INTEGER NOT NULL,
    PRIMARY KEY (seq, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, guild_id, seq, kind, side, won);
CREATE INDEX seats_rated ON seats (user_id, guild_id, rated_day) WHERE rated_day IS NOT NULL;

-- The name each player last played under, so that those who have left a server keep one.
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
