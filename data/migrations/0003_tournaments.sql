CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL DEFAULT 0,
    game TEXT NOT NULL,
    house INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    phase TEXT NOT NULL CHECK (phase IN ('signup', 'running', 'finished', 'cancelled')),
    touched_at REAL NOT NULL,
    champion_id INTEGER
);
CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel_id) WHERE phase IN ('signup', 'running');
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);
CREATE INDEX tournaments_by_champion ON tournaments (champion_id);

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL, -- the order of signing up, and then the seed, from 0
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;

-- The pairings that have begun. Slot 1 is the final, and slot n is fed by slots 2n and 2n + 1.
CREATE TABLE bouts (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    match_id INTEGER UNIQUE, -- NULL for a walkover that needed no match
    channel_id INTEGER,
    winner INTEGER, -- 0 for the better seed, 1 for the other; NULL while they play
    walkover INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, slot)
) WITHOUT ROWID;
