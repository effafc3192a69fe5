-- An index for each leaderboard. Their expressions must be spelled as in data/rankings.py. Each ends in the columns that
-- they are made of, so that the table itself need not be read.
DROP INDEX standings_by_rating;
CREATE INDEX standings_by_wins ON standings (
    guild_id, period, game, (CAST(round(CAST(10 * points AS NUMERIC)) AS BIGINT)) DESC, wins DESC, (-losses) DESC,
    user_id, points, losses
) WHERE +user_id > 0 AND wins + losses > 0;
CREATE INDEX standings_by_rating ON standings (
    guild_id, period, game, (CASE WHEN rated >= 10 THEN 1 ELSE 0 END) DESC,
    (CAST(round(CAST(mu AS NUMERIC)) AS BIGINT)) DESC, user_id, rated, mu
) WHERE +user_id > 0 AND rated > 0;
CREATE INDEX standings_by_streak ON standings (guild_id, period, game, run DESC, best_run DESC, user_id, best_streak)
    WHERE +user_id > 0 AND best_streak > 0;
CREATE INDEX standings_by_accuracy ON standings (
    guild_id, period, game,
    (CAST(round(CAST(1000 * (difficulty + 0.01) / (difficulty + cost + 0.02) AS NUMERIC)) AS BIGINT)) DESC,
    user_id, difficulty, cost, graded
) WHERE +user_id > 0 AND graded >= 5;
CREATE INDEX standings_by_luck ON standings (
    guild_id, period, game, (CAST(round(CAST(100 * luck AS NUMERIC)) AS BIGINT)) DESC, user_id, luck, reviewed
) WHERE +user_id > 0 AND reviewed > 0;

-- PostgreSQL may take this index for one pairing, so it must lead straight there.
DROP INDEX pairings_by_rival;
CREATE INDEX pairings_by_rival ON pairings (guild_id, period, game, rival_id, user_id);

-- How often two people have been on different teams is the sum of this over their two rows (bot/model/standing.py).
ALTER TABLE pairings ADD COLUMN faced INTEGER NOT NULL DEFAULT 0;
INSERT INTO pairings (guild_id, period, game, user_id, rival_id, won, faced)
    SELECT mine.guild_id, 'all', '', mine.user_id, theirs.user_id, 0, count(*)
    FROM seats AS mine JOIN seats AS theirs ON theirs.seq = mine.seq AND theirs.side != mine.side
    WHERE mine.kind = 'people' AND (mine.won > theirs.won OR (mine.won = theirs.won AND mine.seat < theirs.seat))
        AND mine.seq > coalesce((SELECT reset_after FROM guilds WHERE guild_id = mine.guild_id), 0)
        AND (SELECT count(*) FROM standings WHERE guild_id = mine.guild_id AND period = 'all' AND game = ''
            AND user_id IN (mine.user_id, theirs.user_id)) = 2
    GROUP BY mine.guild_id, mine.user_id, theirs.user_id
    ON CONFLICT (guild_id, period, game, user_id, rival_id) DO UPDATE SET faced = excluded.faced;

-- How many matches each player's history lists (data/histories.py).
CREATE TABLE histories (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    listed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO histories
    SELECT guild_id, user_id, count(*) FROM seats JOIN names USING (guild_id, user_id)
    WHERE kind IS NOT NULL GROUP BY guild_id, user_id;

-- The sums of the daily_entries that count (data/daily_boards.py).
CREATE TABLE daily_totals (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    period TEXT NOT NULL, -- 'all', or a UTC month such as '2026-12'
    points INTEGER NOT NULL,
    days INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, period),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
CREATE INDEX daily_totals_by_points ON daily_totals (guild_id, period, points DESC, days, user_id);
INSERT INTO daily_totals
    SELECT guild_id, user_id, substr(day, 1, 7), sum(score), count(*)
    FROM daily_entries JOIN names USING (guild_id, user_id)
    WHERE counted = 1 GROUP BY guild_id, user_id, substr(day, 1, 7);
INSERT INTO daily_totals
    SELECT guild_id, user_id, 'all', sum(points), sum(days) FROM daily_totals GROUP BY guild_id, user_id;
