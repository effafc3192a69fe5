-- Both tables follow from matches and seats (data/standings.py).
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL, -- 'all', or a UTC month such as '2026-12'
    game TEXT NOT NULL, -- '' for all games together
    user_id INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rated INTEGER NOT NULL,
    luck REAL NOT NULL,
    reviewed INTEGER NOT NULL,
    cost REAL NOT NULL,
    choices INTEGER NOT NULL,
    graded INTEGER NOT NULL,
    solo_wins INTEGER NOT NULL,
    solo_losses INTEGER NOT NULL,
    computer_wins INTEGER NOT NULL,
    computer_losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, game, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_user ON standings (user_id, guild_id, period);

CREATE TABLE belts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    defences INTEGER NOT NULL,
    won_at REAL NOT NULL, -- the holder's latest title match
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
