-- One row. With the date, it seeds the search for a day's questions.
CREATE TABLE daily_secret (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);

-- Days are UTC dates such as '2026-12-25'. A question is JSON (data/questions.py).
CREATE TABLE daily_questions (
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    question_key TEXT NOT NULL UNIQUE,
    question TEXT NOT NULL,
    PRIMARY KEY (day, number)
);

-- A player's one try at a day, wherever they play it.
CREATE TABLE daily_attempts (
    user_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    answers TEXT NOT NULL, -- with spaces between
    marks TEXT NOT NULL, -- a 1 for each right answer and a 0 for each wrong one
    PRIMARY KEY (user_id, day)
);

-- A finished try, on the board of each server in which its player has opened it.
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 1, -- 0 once the server's standings have been reset
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_boards ON daily_entries (guild_id, counted, day, user_id, score);
CREATE INDEX daily_entries_by_user ON daily_entries (user_id);

CREATE TABLE puzzlers (
    user_id BIGINT PRIMARY KEY,
    rating INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    searched_to BIGINT NOT NULL DEFAULT 0 -- the seq of the last match that was searched for a mistake
);

-- Each player's latest puzzles. Here and in mistakes, guild_id is 0 unless the position is from a match.
CREATE TABLE puzzles (
    user_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    origin TEXT NOT NULL,
    question_key TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT,
    rating_change INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, number)
);

-- Questions that will be set again.
CREATE TABLE mistakes (
    user_id BIGINT NOT NULL,
    question_key TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    question TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, question_key)
);

ALTER TABLE guilds ADD COLUMN home_channel_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN time_zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE guilds ADD COLUMN morning INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN podium INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN roles INTEGER NOT NULL DEFAULT 0;
-- Why champion roles cannot be given, once the server has been told (bot/model/roles.py).
ALTER TABLE guilds ADD COLUMN roles_obstacle TEXT;

-- The regular posts in a server's home channel: 'morning' and 'podium'.
CREATE TABLE home_posts (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL, -- when it was last switched on
    posted_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, kind)
);

-- The role that the bot has made for each game's champion, and whom it was given to.
CREATE TABLE champion_roles (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    role_id BIGINT NOT NULL,
    user_id BIGINT,
    given INTEGER NOT NULL DEFAULT 0, -- 0 until Discord has confirmed it
    PRIMARY KEY (guild_id, game)
);
