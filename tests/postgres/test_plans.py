"""A query that a result waits for reads few rows, even in a server that is far larger than the rest."""

from data.standings import rankings, seasons
from tests.harness import databases

SKEWED = """
INSERT INTO guilds (guild_id) SELECT generate_series(1, 200);
INSERT INTO names SELECT guild_id, user_id, '' FROM guilds, generate_series(1, 60) AS user_id
    WHERE guild_id = 1 OR user_id <= 3;
INSERT INTO standings SELECT (jsonb_populate_record(NULL::standings, blank || to_jsonb(keys))).*
    FROM (SELECT jsonb_object_agg(column_name, 0) AS blank FROM information_schema.columns
        WHERE table_name = 'standings') AS columns,
    (SELECT guild_id, user_id, period, game FROM names, unnest('{all,2026-01,2026-02}'::text[]) AS period,
        unnest('{boxing,wrestling,kite}'::text[]) AS game) AS keys;
INSERT INTO pairings (guild_id, period, game, user_id, rival_id, won, met, rated, in_run)
    SELECT guild_id, period, game, mine.user_id, theirs.user_id, 1, 2, 0, 0
    FROM standings AS mine JOIN standings AS theirs USING (guild_id, period, game)
    WHERE guild_id > 1 OR period = 'all';
ANALYZE pairings;
"""
PAGES_READ = (
    "SELECT sum(pg_stat_get_xact_blocks_fetched(indexrelid)) FROM pg_index WHERE indrelid = 'pairings'::regclass"
)


async def test_a_head_to_head_reads_none_of_the_servers_other_pairings(location, process):
    def read(db):
        return rankings.rivalry(db, seasons.current(db, 1), 1, 2), db.execute(PAGES_READ).fetchone()[0]

    with databases.connected(location) as db:
        db.script(SKEWED)
    rivalry, pages = await (await process()).read(read)
    assert rivalry[1:] == (3, 3)
    assert pages < 80
