-- Results that were stored before this have weighed = 0, and go on counting in full (docs/standings.md).
ALTER TABLE matches ADD COLUMN weighed INTEGER NOT NULL DEFAULT 0;
-- 1 while a moderator has it void. Its seats then have the kind 'void'.
ALTER TABLE matches ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_voided ON matches (guild_id, seq) WHERE voided = 1;
-- 0 where these people had met too often that month for it to count towards luck, accuracy or achievements.
ALTER TABLE seats ADD COLUMN fresh INTEGER NOT NULL DEFAULT 1;
ALTER TABLE seats ADD COLUMN difficulty DOUBLE PRECISION NOT NULL DEFAULT 0;

ALTER TABLE standings ADD COLUMN points DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN best_run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN difficulty DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE standings SET points = wins, run = streak, best_run = best_streak;
CREATE INDEX standings_by_rating ON standings (guild_id, mu, rated, user_id, period, game)
    WHERE period = 'all' AND game = '' AND rated > 0;

-- One player's wins over another (bot/model/standing.py). A row is renamed and deleted along with their standings.
CREATE TABLE pairings (
    guild_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    won INTEGER NOT NULL,
    met INTEGER NOT NULL DEFAULT 0,
    rated INTEGER NOT NULL DEFAULT 0,
    in_run INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, period, game, user_id, rival_id),
    FOREIGN KEY (guild_id, period, game, user_id) REFERENCES standings ON UPDATE CASCADE ON DELETE CASCADE,
    FOREIGN KEY (guild_id, period, game, rival_id) REFERENCES standings ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE INDEX pairings_by_rival ON pairings (guild_id, period, game, rival_id);
INSERT INTO pairings (guild_id, period, game, user_id, rival_id, won)
    SELECT mine.guild_id, 'all', '', mine.user_id, theirs.user_id, count(*)
    FROM seats AS mine JOIN seats AS theirs ON theirs.seq = mine.seq AND theirs.side != mine.side
    WHERE mine.kind = 'people' AND mine.won = 1 AND theirs.won = 0 AND theirs.counted = 1
        AND mine.seq > coalesce((SELECT reset_after FROM guilds WHERE guild_id = mine.guild_id), 0)
        AND (SELECT count(*) FROM standings WHERE guild_id = mine.guild_id AND period = 'all' AND game = ''
            AND user_id IN (mine.user_id, theirs.user_id)) = 2
    GROUP BY mine.guild_id, mine.user_id, theirs.user_id;

ALTER TABLE belts ADD COLUMN seq BIGINT NOT NULL DEFAULT 0; -- of the title match at won_at, or 0
ALTER TABLE belts ADD COLUMN forfeited INTEGER NOT NULL DEFAULT 0;

-- Rows that refer to names go with the name, when a player is forgotten or a server erased.

-- Challenges that a champion has turned down or ignored.
CREATE TABLE dodges (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    challenger_id BIGINT NOT NULL,
    ignored INTEGER NOT NULL,
    dodged_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id, game, challenger_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE,
    FOREIGN KEY (guild_id, challenger_id) REFERENCES names ON DELETE CASCADE
);

-- Belts that were lost by dodging, which no stored match tells of. won_at says which reign it was.
CREATE TABLE forfeits (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    forfeited_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, won_at)
);

-- Players whom a moderator has left out of the standings.
CREATE TABLE excluded (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);

-- Servers whose standings have to be counted again. A count that began under another ticket is out of date.
CREATE TABLE recounts (
    guild_id BIGINT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    ticket BIGINT NOT NULL
);

-- What each match's record shows that a player did (bot/table/feats.py). Achievements follow from these.
CREATE TABLE feats (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    feat TEXT NOT NULL,
    seq BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (guild_id, user_id, feat, seq),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
CREATE INDEX feats_by_match ON feats (seq);

-- Old matches are looked at again, for their feats and for how hard their choices were.
INSERT INTO ungraded SELECT seq FROM matches WHERE kind IS NOT NULL AND seq NOT IN (SELECT seq FROM ungraded);
