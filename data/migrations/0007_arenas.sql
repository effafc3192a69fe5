CREATE TABLE arenas (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    games TEXT NOT NULL, -- their keys, with spaces between
    house INTEGER NOT NULL,
    minutes INTEGER NOT NULL,
    host_id BIGINT NOT NULL, -- 0 for a weekly night
    starts_at DOUBLE PRECISION NOT NULL,
    role_id BIGINT NOT NULL,
    phase TEXT NOT NULL CHECK (phase IN ('waiting', 'running', 'overtime', 'finished', 'cancelled', 'skipped')),
    ends_at DOUBLE PRECISION NOT NULL,
    podium_id BIGINT NOT NULL,
    revision INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    night DOUBLE PRECISION, -- the time that a weekly night was set for
    closed INTEGER NOT NULL DEFAULT 0 -- 1 once it is over and nothing of it is owed
);
CREATE UNIQUE INDEX one_arena_a_channel ON arenas (channel_id) WHERE phase IN ('waiting', 'running', 'overtime');
CREATE UNIQUE INDEX one_arena_a_night ON arenas (guild_id, night);
CREATE INDEX arenas_by_channel ON arenas (channel_id, starts_at);
CREATE INDEX arenas_by_host ON arenas (host_id);
CREATE INDEX arenas_unclosed ON arenas (id) WHERE closed = 0;

-- The tables after this one know a player only by their entry.
CREATE TABLE arena_players (
    arena_id BIGINT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    entry INTEGER NOT NULL, -- the order of joining, from 0
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    free_since DOUBLE PRECISION NOT NULL,
    paused INTEGER NOT NULL,
    points INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    played INTEGER NOT NULL,
    last_opponent INTEGER,
    left_out INTEGER NOT NULL,
    trophy INTEGER,
    PRIMARY KEY (arena_id, entry)
);
CREATE INDEX arena_players_by_user ON arena_players (user_id);

-- Pairings that have not been scored yet.
CREATE TABLE arena_pairings (
    match_id BIGINT PRIMARY KEY,
    arena_id BIGINT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    first_entry INTEGER NOT NULL,
    second_entry INTEGER NOT NULL,
    game TEXT NOT NULL,
    paired_at DOUBLE PRECISION NOT NULL,
    channel_id BIGINT NOT NULL,
    called INTEGER NOT NULL
);
CREATE INDEX arena_pairings_by_arena ON arena_pairings (arena_id);

-- The matches that somebody won.
CREATE TABLE arena_results (
    match_id BIGINT PRIMARY KEY,
    arena_id BIGINT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    game TEXT NOT NULL,
    winner INTEGER NOT NULL,
    loser INTEGER NOT NULL,
    thrown INTEGER NOT NULL,
    lowest_chance DOUBLE PRECISION, -- the winner's; NULL until it is worked out
    exact INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX arena_results_by_arena ON arena_results (arena_id, thrown);

-- Kept until the arena is closed.
CREATE TABLE arena_threads (
    thread_id BIGINT PRIMARY KEY,
    arena_id BIGINT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    opened_at DOUBLE PRECISION NOT NULL,
    first_entry INTEGER, -- whose names it carries; NULL for nobody's
    second_entry INTEGER,
    renamed_before DOUBLE PRECISION NOT NULL,
    renamed_at DOUBLE PRECISION NOT NULL,
    retired INTEGER NOT NULL
);
CREATE INDEX arena_threads_by_arena ON arena_threads (arena_id);

CREATE TABLE arena_schedules (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    weekday INTEGER NOT NULL, -- 0 is Monday
    minute_of_day INTEGER NOT NULL, -- in the server's time zone
    games TEXT NOT NULL,
    house INTEGER NOT NULL,
    minutes INTEGER NOT NULL,
    role_id BIGINT NOT NULL,
    reminder_minutes INTEGER NOT NULL,
    dealt_with_until DOUBLE PRECISION NOT NULL
);
