PRAGMA application_id = 1147757413;
PRAGMA user_version = 24;
BEGIN TRANSACTION;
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
INSERT INTO "arena_pairings" VALUES(882841115945295040,1251669167977732915,2,3,'boxing',1.79862277788604593272e+09,1587763753049391104,1);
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
INSERT INTO "arena_players" VALUES(1251669167977732915,2,613,'user613',1.79862277786958193776e+09,0,0,0,0,0,NULL,0,NULL);
INSERT INTO "arena_players" VALUES(1251669167977732915,3,614,'user614',1.79862277788041806216e+09,0,0,0,0,0,NULL,0,NULL);
INSERT INTO "arena_players" VALUES(1251669167977732915,0,611,'user611',1.79862277807336497304e+09,0,0,0,0,1,1,0,NULL);
INSERT INTO "arena_players" VALUES(1251669167977732915,1,612,'user612',1.79862277807336497304e+09,0,1,0,0,1,0,0,NULL);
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
INSERT INTO "arena_results" VALUES(2745103590042394089,1251669167977732915,'boxing',1,0,1,1.0,1);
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
INSERT INTO "arena_schedules" VALUES(4194304,62,4,1200,'pro-wrestling wrestling mongoose-and-cobra bottom-to-top four-six-eight',1,45,0,15,1798622778.10876);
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
INSERT INTO "arena_threads" VALUES(1587763752948727808,1251669167977732915,1.79862277792865896228e+09,0,1,0.0,0.0,0);
INSERT INTO "arena_threads" VALUES(1587763753049391104,1251669167977732915,1.79862277795284295086e+09,2,3,0.0,0.0,0);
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
INSERT INTO "arenas" VALUES(1251669167977732915,4194304,61,1587763752646737920,'boxing',1,45,611,1.79862277784901690479e+09,0,'running',1.79862547786923503874e+09,0,9,9,NULL,0);
CREATE TABLE "belts" (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    defences INTEGER NOT NULL,
    won_at DOUBLE PRECISION NOT NULL, -- the holder's latest title match
    seq BIGINT NOT NULL, -- of the title match at won_at, or 0
    forfeited INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, game)
);
INSERT INTO "belts" VALUES(4194304,1,'boxing',701,0,1.79862277419272804262e+09,1,0);
INSERT INTO "belts" VALUES(4194304,2,'bottom-to-top',11,0,1.79862277502983593938e+09,2,0);
INSERT INTO "belts" VALUES(4194304,2,'boxing',22,0,1.79862277519448304176e+09,3,0);
INSERT INTO "belts" VALUES(4194304,2,'four-six-eight',31,0,1.79862277536168789862e+09,4,0);
INSERT INTO "belts" VALUES(4194304,2,'kite',42,0,1.79862277549189209934e+09,5,0);
INSERT INTO "belts" VALUES(4194304,2,'mongoose-and-cobra',52,0,1.79862277612296199793e+09,6,0);
INSERT INTO "belts" VALUES(4194304,2,'wrestling',61,0,1.79862277641722297667e+09,7,0);
INSERT INTO "belts" VALUES(4194304,2,'tortoise-and-hare',71,0,1.79862277670336294169e+09,8,0);
INSERT INTO "belts" VALUES(4194304,2,'pro-wrestling',712,0,1.7986227795991249084e+09,16,0);
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    pseudonym TEXT,
    blocked_at REAL NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
);
INSERT INTO "blocks" VALUES(773,774,'user774',NULL,1.79862278838318300246e+09);
CREATE TABLE bouts (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    match_id INTEGER UNIQUE, -- NULL for a walkover that needed no match
    channel_id INTEGER,
    winner INTEGER, -- 0 for the better seed, 1 for the other; NULL while they play
    walkover INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, slot)
) WITHOUT ROWID;
INSERT INTO "bouts" VALUES(1,2,2216110351175625786,31,1,0);
INSERT INTO "bouts" VALUES(1,3,3473462137597080095,31,NULL,0);
CREATE TABLE career_results (
    user_id BIGINT NOT NULL,
    opponent TEXT NOT NULL, -- a character's key, or the date of a weekly challenger's Monday
    stars INTEGER NOT NULL, -- the most that one bout has earned
    losses INTEGER NOT NULL, -- before the first win
    won_in BIGINT NOT NULL, shared_channel_id BIGINT NOT NULL DEFAULT 0, -- the id of the match that was the first win, or 0
    PRIMARY KEY (user_id, opponent)
);
INSERT INTO "career_results" VALUES(731,'sam',3,0,280721682031799391,0);
CREATE TABLE champion_roles (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    role_id BIGINT NOT NULL,
    user_id BIGINT,
    given INTEGER NOT NULL DEFAULT 0, -- 0 until Discord has confirmed it
    PRIMARY KEY (guild_id, game)
);
CREATE TABLE cheers (
    user_id BIGINT NOT NULL,
    seq BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    PRIMARY KEY (user_id, seq)
);
INSERT INTO "cheers" VALUES(749,18,2);
CREATE TABLE daily_attempts (
    user_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    answers TEXT NOT NULL, -- with spaces between
    marks TEXT NOT NULL, -- a 1 for each right answer and a 0 for each wrong one
    PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_attempts" VALUES(411,'2026-12-30','0 0 sleeper reroll keep','11010');
INSERT INTO "daily_attempts" VALUES(412,'2026-12-30','0','1');
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 1, -- 0 once the server's standings have been reset
    shared INTEGER NOT NULL DEFAULT 0, season INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (guild_id, day, user_id)
);
INSERT INTO "daily_entries" VALUES(4194304,'2026-12-30',411,3,1,0,2);
CREATE TABLE daily_forgotten (
    day TEXT NOT NULL,
    id_group INTEGER NOT NULL,
    PRIMARY KEY (day, id_group)
);
CREATE TABLE daily_open_days (
    day TEXT PRIMARY KEY
);
INSERT INTO "daily_open_days" VALUES('2026-12-30');
CREATE TABLE daily_questions (
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    question_key TEXT NOT NULL UNIQUE,
    question TEXT NOT NULL,
    PRIMARY KEY (day, number)
);
INSERT INTO "daily_questions" VALUES('2026-12-30',0,'b286e9a29d0c1595','{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:11 d100:72 d100:62 d100:75 d100:7 d6:4 d100:47 d6:3 d100:84 d100:98 d100:99 d100:67 d100:39 d6:1 d100:62 d100:99 d100:7 d6:4 d100:43 d100:39 d6:1 d100:38","chances":{"0":0.7088117092474381,"1":0.2911882907525619},"rating":663,"key":"b286e9a29d0c1595","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-30',1,'239f8d87be8d3150','{"kind":"lead","game":"tortoise-and-hare","players":2,"house":true,"mode":"","teams":[],"steps":"d10:7 d10:1 d4:1 d8:3 d4:2 d8:2 d4:1 d8:4 d4:4 d8:4 d4:2 d8:1","chances":{"0":0.7240767333476409,"1":0.27592326665235917},"rating":1063,"key":"239f8d87be8d3150","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-30',2,'7199605501e1c940','{"kind":"choice","game":"wrestling","players":4,"house":true,"mode":"standard","teams":[],"steps":"d100:9 d100:45 d100:1 d100:52 elbow d100:42 d8:3 elbow d100:9 d8:2 elbow d100:77 elbow d100:98 elbow d100:25 d8:4 elbow d100:67 elbow d100:89 elbow d100:43 d8:2 elbow d100:72 elbow d100:96 elbow d100:40 d8:5 elbow d100:84 chop d100:43 d4:2","chances":{"sleeper":0.33466777205467224,"slam":0.33325574547052383,"elbow":0.32617461681365967,"chop":0.31969254910945893,"tag:2":0.37098002433776855},"rating":1133,"key":"7199605501e1c940","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-30',3,'4275dea44c2a0dff','{"kind":"choice","game":"four-six-eight","players":2,"house":true,"mode":"","teams":[],"steps":"d100:1 d100:11 d4:4 d6:3 d8:6 reroll d6:1 d8:7 d4:2 d6:6 d8:8 reroll d4:2 stop d4:2 d6:5 d8:6 reroll d4:1 d6:5 d8:4 d4:2 d6:6 d8:1 reroll d4:2 d8:8 stop d4:2 d6:3 d8:8 stop d4:3 d6:6 d8:7 stop d4:2 d6:2 d8:3 reroll d4:2 d6:2 d8:8 stop d4:1 d6:2 d8:7 reroll d4:1 d6:5 d8:2 d4:1 d6:6 d8:3 reroll d4:1 d8:4 d4:1 d6:4 d8:6 reroll d4:2 d6:5 d8:4 stop d4:4 d6:5 d8:7 reroll d6:5 d8:8 stop d4:1 d6:2 d8:5 reroll d4:3 d6:6 d8:7","chances":{"reroll":0.8570107221603394,"stop":0.8092976340263393},"rating":1511,"key":"4275dea44c2a0dff","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-30',4,'f1c56e22b9d716b2','{"kind":"choice","game":"bottom-to-top","players":2,"house":false,"mode":"","teams":[],"steps":"d100:29 d100:69 d4:2 reroll d4:3 reroll d4:1 reroll d4:2 reroll d4:3 d6:4 reroll d6:3 reroll d6:3 reroll d6:2 reroll d6:5 d8:7 keep d10:5 reroll d10:9 keep d12:3 reroll d12:1 reroll d12:1 reroll d12:3 reroll d12:10 d20:9 reroll d20:13 reroll d20:11 reroll d20:8 reroll d20:3 d4:1 reroll d4:1 reroll d4:3 keep d6:4 reroll d6:5 keep d8:4 reroll d8:2 reroll d8:1 reroll d8:4 reroll d8:5 d10:6 keep d12:8 reroll d12:12 d20:13 reroll d20:7 reroll d20:4 reroll d20:8 reroll d20:8 d4:3 reroll d4:2 reroll d4:4 d6:1 reroll d6:4 reroll d6:6 d8:7 keep d10:10 d12:12 d20:11 keep d4:4 d6:6 d8:8 d10:7 reroll d10:4 reroll d10:1 reroll d10:10 d12:11 keep d20:16","chances":{"keep":0.25535714626312256,"reroll":0.2668856084346771},"rating":1774,"key":"f1c56e22b9d716b2","error":0.0,"series":null,"game_chance":0.0}');
CREATE TABLE daily_secret (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);
INSERT INTO "daily_secret" VALUES(1,'f0f372b87f4f5e4e3ef90ffba81078e28a35fb9c79ffb4402bbc9c8d3676a13c');
CREATE TABLE daily_totals (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    period TEXT NOT NULL, -- 'all', or a UTC month such as '2026-12'
    points INTEGER NOT NULL,
    days INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, period),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "daily_totals" VALUES(4194304,411,'all/2',3,1);
INSERT INTO "daily_totals" VALUES(4194304,411,'2026-12/2',3,1);
CREATE TABLE debts (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (kind, subject)
);
INSERT INTO "debts" VALUES('tidy-spent',1587763796854702080,4194304,77,1587763796854702080,1.79862458837559509271e+09);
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
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL, -- the order of signing up, and then the seed, from 0
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,311,'user311',0);
INSERT INTO "entrants" VALUES(1,312,'user312',1);
INSERT INTO "entrants" VALUES(1,313,'user313',2);
INSERT INTO "entrants" VALUES(1,314,'user314',3);
INSERT INTO "entrants" VALUES(2,321,'user321',0);
CREATE TABLE erasure_receipts (
    pseudonym TEXT PRIMARY KEY,
    secret TEXT NOT NULL, -- the key of the pseudonym, which an old backup may lack
    day TEXT NOT NULL, -- the UTC date; a time would tie the pseudonym to the match that its player resigned
    repeats INTEGER NOT NULL -- how many receipts for the same player it has replaced
);
CREATE TABLE erasures (
    alias BIGINT PRIMARY KEY,
    user_id BIGINT UNIQUE
, moving INTEGER NOT NULL DEFAULT 0);
CREATE TABLE excluded (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
CREATE TABLE feats (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    feat TEXT NOT NULL,
    seq BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (guild_id, user_id, feat, seq),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "feats" VALUES(4194304,701,'won:boxing',1);
INSERT INTO "feats" VALUES(4194304,11,'won:bottom-to-top',2);
INSERT INTO "feats" VALUES(4194304,22,'won:boxing',3);
INSERT INTO "feats" VALUES(4194304,31,'won:four-six-eight',4);
INSERT INTO "feats" VALUES(4194304,31,'avalanche',4);
INSERT INTO "feats" VALUES(4194304,42,'won:kite',5);
INSERT INTO "feats" VALUES(4194304,52,'won:mongoose-and-cobra',6);
INSERT INTO "feats" VALUES(4194304,61,'won:wrestling',7);
INSERT INTO "feats" VALUES(4194304,71,'won:tortoise-and-hare',8);
INSERT INTO "feats" VALUES(4194304,81,'outplayed:wrestling',9);
INSERT INTO "feats" VALUES(4194304,81,'won:wrestling',9);
INSERT INTO "feats" VALUES(4194304,81,'sleeper',9);
INSERT INTO "feats" VALUES(4194304,232,'won:boxing',10);
INSERT INTO "feats" VALUES(4194304,92,'won:kite',12);
INSERT INTO "feats" VALUES(4194304,522,'untouched',14);
INSERT INTO "feats" VALUES(4194304,522,'won:wrestling',14);
INSERT INTO "feats" VALUES(4194304,522,'sleeper',14);
INSERT INTO "feats" VALUES(4194304,711,'mind-reader',16);
INSERT INTO "feats" VALUES(4194304,712,'won:pro-wrestling',16);
INSERT INTO "feats" VALUES(4194304,712,'mind-reader',16);
INSERT INTO "feats" VALUES(4194304,712,'won:wrestling',16);
CREATE TABLE forfeits (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    forfeited_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, won_at)
);
CREATE TABLE forgotten_exclusions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    pseudonym TEXT NOT NULL,
    PRIMARY KEY (guild_id, pseudonym)
);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL DEFAULT 0,
    turn_seconds INTEGER NOT NULL DEFAULT 120,
    show_odds INTEGER NOT NULL DEFAULT 1,
    reset_after INTEGER NOT NULL DEFAULT 0, -- standings count only matches with a higher seq
    removed_at REAL
, pictures INTEGER NOT NULL DEFAULT 1, has_bot INTEGER NOT NULL DEFAULT 1, home_channel_id BIGINT NOT NULL DEFAULT 0, time_zone TEXT NOT NULL DEFAULT 'UTC', morning INTEGER NOT NULL DEFAULT 0, podium INTEGER NOT NULL DEFAULT 0, roles INTEGER NOT NULL DEFAULT 0, roles_obstacle TEXT, language TEXT NOT NULL DEFAULT '', pro INTEGER NOT NULL DEFAULT 0, tidy INTEGER NOT NULL DEFAULT 0);
INSERT INTO "guilds" VALUES(4194304,1,300,1,0,NULL,1,1,0,'UTC',0,0,0,NULL,'',1,1);
CREATE TABLE histories (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    listed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "histories" VALUES(4194304,701,1);
INSERT INTO "histories" VALUES(4194304,702,1);
INSERT INTO "histories" VALUES(4194304,11,1);
INSERT INTO "histories" VALUES(4194304,12,1);
INSERT INTO "histories" VALUES(4194304,21,1);
INSERT INTO "histories" VALUES(4194304,22,1);
INSERT INTO "histories" VALUES(4194304,31,1);
INSERT INTO "histories" VALUES(4194304,32,1);
INSERT INTO "histories" VALUES(4194304,41,1);
INSERT INTO "histories" VALUES(4194304,42,1);
INSERT INTO "histories" VALUES(4194304,51,1);
INSERT INTO "histories" VALUES(4194304,52,1);
INSERT INTO "histories" VALUES(4194304,61,1);
INSERT INTO "histories" VALUES(4194304,62,1);
INSERT INTO "histories" VALUES(4194304,71,1);
INSERT INTO "histories" VALUES(4194304,72,1);
INSERT INTO "histories" VALUES(4194304,81,1);
INSERT INTO "histories" VALUES(4194304,231,1);
INSERT INTO "histories" VALUES(4194304,232,1);
INSERT INTO "histories" VALUES(4194304,91,1);
INSERT INTO "histories" VALUES(4194304,92,1);
INSERT INTO "histories" VALUES(4194304,93,1);
INSERT INTO "histories" VALUES(4194304,311,1);
INSERT INTO "histories" VALUES(4194304,314,1);
INSERT INTO "histories" VALUES(4194304,521,1);
INSERT INTO "histories" VALUES(4194304,522,1);
INSERT INTO "histories" VALUES(4194304,611,1);
INSERT INTO "histories" VALUES(4194304,612,1);
INSERT INTO "histories" VALUES(4194304,711,1);
INSERT INTO "histories" VALUES(4194304,712,1);
CREATE TABLE home_posts (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL, -- when it was last switched on
    posted_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, kind)
);
CREATE TABLE invitations (
    match_id INTEGER NOT NULL,
    guest TEXT NOT NULL,
    host TEXT NOT NULL,
    sent_at REAL NOT NULL,
    PRIMARY KEY (match_id, guest)
);
INSERT INTO "invitations" VALUES(2171912880773803732,'2f00cf7b46af21f8a2fea62b6ef2797258f8f919533f9079ecb5688670a76418','03f6e2ed42336eceb8633b0385e6eec2572d3e79c6b1e1e6c4629a380cafbe50',1.79862277687606692314e+09);
INSERT INTO "invitations" VALUES(547199972183614108,'68449fcd1de4639bcc0b7be97d47c9a953fb3bf383df5ec5cc02b37e7f92e1e6','0d6ae543b95f89ec983410f9d3cfcabda357a0398aadbb57be8ae6ea3297d3ac',1.79862277698113894467e+09);
CREATE TABLE last_played (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    earlier_day INTEGER NOT NULL, -- the last day before that on which they played, or 0
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "last_played" VALUES(4194304,701,20817,0);
INSERT INTO "last_played" VALUES(4194304,702,20817,0);
INSERT INTO "last_played" VALUES(4194304,11,20817,0);
INSERT INTO "last_played" VALUES(4194304,12,20817,0);
INSERT INTO "last_played" VALUES(4194304,21,20817,0);
INSERT INTO "last_played" VALUES(4194304,22,20817,0);
INSERT INTO "last_played" VALUES(4194304,31,20817,0);
INSERT INTO "last_played" VALUES(4194304,32,20817,0);
INSERT INTO "last_played" VALUES(4194304,41,20817,0);
INSERT INTO "last_played" VALUES(4194304,42,20817,0);
INSERT INTO "last_played" VALUES(4194304,51,20817,0);
INSERT INTO "last_played" VALUES(4194304,52,20817,0);
INSERT INTO "last_played" VALUES(4194304,61,20817,0);
INSERT INTO "last_played" VALUES(4194304,62,20817,0);
INSERT INTO "last_played" VALUES(4194304,71,20817,0);
INSERT INTO "last_played" VALUES(4194304,72,20817,0);
INSERT INTO "last_played" VALUES(4194304,81,20817,0);
INSERT INTO "last_played" VALUES(4194304,231,20817,0);
INSERT INTO "last_played" VALUES(4194304,232,20817,0);
INSERT INTO "last_played" VALUES(4194304,91,20817,0);
INSERT INTO "last_played" VALUES(4194304,92,20817,0);
INSERT INTO "last_played" VALUES(4194304,93,20817,0);
INSERT INTO "last_played" VALUES(4194304,311,20817,0);
INSERT INTO "last_played" VALUES(4194304,314,20817,0);
INSERT INTO "last_played" VALUES(4194304,521,20817,0);
INSERT INTO "last_played" VALUES(4194304,522,20817,0);
INSERT INTO "last_played" VALUES(4194304,611,20817,0);
INSERT INTO "last_played" VALUES(4194304,612,20817,0);
INSERT INTO "last_played" VALUES(4194304,711,20817,0);
INSERT INTO "last_played" VALUES(4194304,712,20817,0);
INSERT INTO "last_played" VALUES(4194304,741000,20817,0);
INSERT INTO "last_played" VALUES(4194304,741001,20817,0);
INSERT INTO "last_played" VALUES(4194304,741002,20817,0);
INSERT INTO "last_played" VALUES(4194304,741003,20817,0);
CREATE TABLE live (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    phase TEXT NOT NULL,
    doc TEXT NOT NULL
, shown INTEGER NOT NULL DEFAULT 0, belt TEXT, language TEXT NOT NULL DEFAULT '', turn_seconds INTEGER NOT NULL DEFAULT 0, overdue_at DOUBLE PRECISION, overdue_revision INTEGER, changed_at REAL, starts_at DOUBLE PRECISION NOT NULL DEFAULT 0, time_used INTEGER NOT NULL DEFAULT 0);
INSERT INTO "live" VALUES(-921444779514470822,4194304,921444779514470822,1587763761685463040,2,'playing','{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true,"outfit":{"mask":"bandana","colours":"classic","build":"athlete","entrance":"ready","finisher":"blast"}},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"dora","outfit":{"mask":"jester","colours":"mint","build":"athlete","entrance":"ready","finisher":"rainbow"}}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"c6ee9655748f19990873a817a4c9ae9f044ecf74be96e77ea2182a35df2c215a","play":"d100:17 d100:35 sleeper guard:chop d100:52 d4:2 d100:4","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["sleeper"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}]}],"points":[30,20],"occasion":"career:dora","scouting":[["slam slam slam slam","slam slam slam"],["",""]],"turn_seconds":-1,"placing":"private","channel":73}',2,NULL,'en-US',-1,NULL,NULL,1.79862278003165388111e+09,0.0,0);
INSERT INTO "live" VALUES(11,4194304,1806322446075510625,1587763740986572800,3,'playing','{"scope":4194304,"game":"bottom-to-top","house":true,"mode":"","seats":[{"user_id":111,"name":"user111","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":112,"name":"user112","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"40cb720f6dbc66dadb41e259bb7aa341867dc697bab44bd9e91beb8245b97c62","play":"d100:61 d100:14 d4:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79862277508742499348e+09,0.0,0);
INSERT INTO "live" VALUES(12,4194304,2726293062590715269,1587763741628301312,3,'playing','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":121,"name":"user121","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":122,"name":"user122","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"c5714b3bc8c6c07fd4c770671de87a6be9fa8e4e531e3b0e415dbda868e808df","play":"d100:22 d100:39 d100:80","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79862277524240303039e+09,0.0,0);
INSERT INTO "live" VALUES(13,4194304,2253503476789719130,1587763742337138688,3,'playing','{"scope":4194304,"game":"four-six-eight","house":true,"mode":"","seats":[{"user_id":131,"name":"user131","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":132,"name":"user132","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"9262b92e79210a244c1e96c30ff795c81c625ee02a208b55d621a80f13371764","play":"d100:61 d100:83 d4:3 d6:2 d8:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79862277541716098785e+09,0.0,0);
INSERT INTO "live" VALUES(14,4194304,4553357608190105056,1587763742857232384,3,'playing','{"scope":4194304,"game":"kite","house":true,"mode":"","seats":[{"user_id":141,"name":"user141","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":142,"name":"user142","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"45057d23fff5b2b7ab43034305d8c9f7355c496c4943a33799eda7a90d4f7501","play":"d100:56 d100:75 d6:1 d10:4","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79862277553518104555e+09,0.0,0);
INSERT INTO "live" VALUES(15,4194304,4219278120350989675,1587763745503838208,3,'playing','{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":151,"name":"user151","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":152,"name":"user152","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"bef149f1044928eb5bc9a104d1f4a5f9576a49265277c0c450383de2a90bc5ca","play":"d10:6 d10:4 mongoose","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79862277616332507136e+09,0.0,0);
INSERT INTO "live" VALUES(16,4194304,74708062327965348,1587763746753740800,3,'playing','{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":161,"name":"user161","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":162,"name":"user162","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"7f1105a9c9e9a7fa5229779d6497785901bae6b2874d69fe7facfe6deb539e35","play":"d100:59 d100:23 sleeper d100:33 d4:3 d100:96 d4:2 d100:99 d4:3 d100:69 d4:2 d100:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79862277646157407758e+09,0.0,0);
INSERT INTO "live" VALUES(17,4194304,2546392076244932920,1587763747919757312,3,'playing','{"scope":4194304,"game":"tortoise-and-hare","house":true,"mode":"","seats":[{"user_id":171,"name":"user171","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":172,"name":"user172","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"b9fd3aa82ceb3b9edd68b6a3a4bf688010bee6631dafd728c982ba7221ceb47c","play":"d10:9 d10:9 d10:9 d10:4 d4:2","assisted":[],"fresh":4,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.7986227767385020256e+09,0.0,0);
INSERT INTO "live" VALUES(18,4194304,1763100786733751737,1587763748490182656,1,'playing','{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":181,"name":"user181","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"easy","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d628ac0bb69ff5e2beaf24fa362cf4f0550ece7425a8f1eccdf4ec6d13f3e6f1","play":"d10:10 d10:5","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79862277685204696654e+09,0.0,0);
INSERT INTO "live" VALUES(21,4194304,3834566588762366819,1587763748515348480,2,'lobby','{"scope":4194304,"game":"wrestling","house":false,"mode":"teams","seats":[{"user_id":211,"name":"user211","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',2,NULL,'en-US',0,NULL,NULL,1.79862277687201690674e+09,0.0,0);
INSERT INTO "live" VALUES(22,4194304,2171912880773803732,1587763748557291520,1,'lobby','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":221,"name":"user221","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":222,"name":"user222","level":"","team":1,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79862277687826204296e+09,0.0,0);
INSERT INTO "live" VALUES(23,4194304,547199972183614108,1587763748997693440,1,'lobby','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":1777604311008943615,"asker":1,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79862277698258709907e+09,0.0,0);
INSERT INTO "live" VALUES(31,4194304,3473462137597080095,1587763750197264384,1,'playing','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":312,"name":"user312","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":313,"name":"user313","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":3,"seed":"b3029b83467dc31a7ec8ee1974e2630cefb91322e4e62eec0dcc7a8e33a75d55","play":"d100:22 d100:97","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.7986227771962120533e+09,0.0,0);
INSERT INTO "live" VALUES(51,4194304,584574083601891025,1587763750293733376,4,'playing','{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":511,"name":"user511","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":512,"name":"user512","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"4d8db27cddcc3e6ea131e0b327ce5ef12a87ec0b90b93ab48a3876e2d9c12c51","play":"d10:5 d10:1 mongoose double","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"series":{"target":3,"score":[0,0],"doubling":"open"},"past_games":[]}',4,NULL,'en-US',0,NULL,NULL,1.79862277731632494923e+09,0.0,0);
INSERT INTO "live" VALUES(72,4194304,4063110390082549818,1587763757117865984,3,'playing','{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":721,"name":"user721","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":722,"name":"user722","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"243ebd0b6e84633684242e0ed0352fa69a3756f790e23f43adfa0fbef12a2442","play":"d100:15 d100:7","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"sleeper"]],"scouting":[["",""],["",""]]}',3,NULL,'en-US',0,NULL,NULL,1.79862277892443394658e+09,0.0,0);
INSERT INTO "live" VALUES(75,4194304,229371513753322864,1587763762427854848,7,'playing','{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":751000,"name":"user751000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":751001,"name":"user751001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751002,"name":"user751002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751003,"name":"user751003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"4af7e7a81fa2f6bd481fc824cc1c179cf37dd0bc0302f98d0fbaa3b926dee036","play":"d100:39 d100:72 d100:21 d100:57","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"chop"]],"cheers":[[749,1]],"turn_seconds":300}',7,NULL,'en-US',300,NULL,NULL,1.79862278020528507235e+09,0.0,0);
INSERT INTO "live" VALUES(76,4194304,464181653218454963,1587763796758233089,1,'lobby','{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":761,"name":"user761","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"tiger","outfit":{"mask":"tiger","colours":"sunset","build":"lean","entrance":"point","finisher":"lightning"}},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"count","outfit":{"mask":"skull","colours":"royal","build":"athlete","entrance":"crane","finisher":"tornado"}}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"turn_seconds":30}',1,NULL,'en-US',30,NULL,NULL,1.7986227883647239208e+09,0.0,0);
INSERT INTO "live" VALUES(1587763753049391104,4194304,882841115945295040,1587763753477210112,1,'playing','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":613,"name":"user613","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":614,"name":"user614","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"83074d8c8a5e6f255851ec78be232a577cc58477cc25932be2ff882bfcf92afb","play":"d100:38 d100:19","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.7986227779558169842e+09,0.0,0);
CREATE TABLE match_counts (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, game)
);
INSERT INTO "match_counts" VALUES(4194304,20817,'boxing',5);
INSERT INTO "match_counts" VALUES(4194304,20817,'bottom-to-top',1);
INSERT INTO "match_counts" VALUES(4194304,20817,'four-six-eight',1);
INSERT INTO "match_counts" VALUES(4194304,20817,'kite',2);
INSERT INTO "match_counts" VALUES(4194304,20817,'mongoose-and-cobra',1);
INSERT INTO "match_counts" VALUES(4194304,20817,'wrestling',3);
INSERT INTO "match_counts" VALUES(4194304,20817,'tortoise-and-hare',1);
INSERT INTO "match_counts" VALUES(4194304,20817,'pro-wrestling',1);
INSERT INTO "match_counts" VALUES(4194304,20817,'rumble',1);
CREATE TABLE match_threads (
    thread_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL
);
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
, weighed INTEGER NOT NULL DEFAULT 0, voided INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,1890443062959582842,4194304,70,1587763736251203584,19,'boxing','people',1,1.79862277419272804262e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":701,"name":"user701","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":702,"name":"user702","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"153023d8d4c917ebc628b48e772c3a6caf2f88ed49018614699326ae85a0e962","play":"d100:81 d100:40 d100:98 d100:92 d100:25 d6:3 d100:45 d6:6 d100:90 d100:22 d6:3 d100:69 d100:60 d100:67 d100:97 d100:50 d100:15 d6:6 d100:31 d6:3 d100:4 d6:1 d100:90 d100:87 d100:89 d100:80 d100:28 d6:5","assisted":[],"fresh":26,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,2,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(2,2914378009273069372,4194304,1,1587763737870204928,83,'bottom-to-top','people',1,1.79862277502983593938e+09,'{"scope":4194304,"game":"bottom-to-top","house":false,"mode":"","seats":[{"user_id":11,"name":"user11","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":12,"name":"user12","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"5c233c1f6973bfbf0d7d34e10aa5038967aec65357b29318a1543b8b8da5a2ef","play":"d100:59 d100:11 d4:4 d6:5 keep d8:8 d10:5 keep d12:12 d20:10 keep d4:3 keep d6:3 keep d8:1 keep d10:5 keep d12:2 keep d20:20 d4:4 d6:4 keep d8:3 keep d10:3 keep d12:4 keep d20:12 keep d4:4 d6:5 keep d8:6 keep d10:4 keep d12:11 keep d20:1 keep d4:1 keep d6:1 keep d8:2 keep d10:4 keep d12:3 keep d20:16 keep d4:3 keep d6:3 keep d8:7 keep d10:6 keep d12:7 keep d20:9 keep d4:4 d6:1 keep d8:5 keep d10:4 keep d12:11 keep d20:10 keep d4:2 keep d6:2 keep d8:7 keep d10:9 keep d12:4 keep d20:8 keep d4:3 keep d6:1 keep d8:2 keep d10:4 keep d12:3 keep d20:11 keep d4:3 keep d6:3 keep d8:8 d10:5 keep d12:3 keep d20:3 keep d4:4 d6:1 keep d8:4 keep d10:9 keep d12:3 keep d20:8 keep d4:4 d6:2 keep d8:3 keep d10:4 keep d12:2 keep d20:5 keep d4:1 keep d6:2 keep d8:2 keep d10:3 keep d12:8 keep d20:3 keep","assisted":[],"fresh":147,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,2,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(3,2874012868905355606,4194304,2,1587763741087236096,14,'boxing','people',1,1.79862277519448304176e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":21,"name":"user21","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":22,"name":"user22","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"20a95e1de6454cf287e3ecdce076f1691308dad3200a8d4939fe35aed69be103","play":"d100:70 d100:44 d100:94 d100:41 d6:5 d100:96 d100:15 d6:6 d100:72 d100:40 d6:5 d100:21 d6:4 d100:86 d100:53 d100:92 d100:43 d6:2 d100:58 d100:21 d6:4","assisted":[],"fresh":19,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,3,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(4,242232635857959743,4194304,3,1587763741921902592,4,'four-six-eight','people',1,1.79862277536168789862e+09,'{"scope":4194304,"game":"four-six-eight","house":false,"mode":"","seats":[{"user_id":31,"name":"user31","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":32,"name":"user32","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"c052f313f9c0b565c937b857ea1de7aae1e3ceec7655948a963d76117c63041b","play":"d100:74 d100:35 d4:2 d6:1 d8:3 d4:3 d6:4 d8:7 d4:1 d6:3 d8:1 d4:3 d6:4 d8:5 d4:1 d6:1 d8:1 d4:1 d6:1 d8:1 d4:1 d6:2 d8:2 d4:2 d6:2 d8:8 d4:2 d6:5 d4:1 d6:5 d4:3 d6:4 d4:4 d6:4 d6:1 d6:5 d6:2 d6:2 d6:6","assisted":[],"fresh":2,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"],[0,"avalanche"]]},"feats":2,"sidelined":[1]}',1,0);
INSERT INTO "matches" VALUES(5,3681859218356354101,4194304,4,1587763742613962752,3,'kite','people',1,1.79862277549189209934e+09,'{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":41,"name":"user41","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":42,"name":"user42","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"125600893f1ddf7635bf7d3d23de66206c5e6461e25d3b5b94749048c43e9d39","play":"d100:66 d100:30 d6:5 d10:9","assisted":[],"fresh":2,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2,"sidelined":[1]}',1,0);
INSERT INTO "matches" VALUES(6,3742559768931413571,4194304,5,1587763743171805184,62,'mongoose-and-cobra','people',1,1.79862277612296199793e+09,'{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":51,"name":"user51","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":52,"name":"user52","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"ef5dbaffea534218627e946efa690f6d350abf7419c6e3c0032acd1ea660ca4c","play":"d10:5 d10:3 mongoose d10:5 dodge d10:6 d4:2 d10:9 d10:2 dodge d10:6 d6:1 d10:3 dodge d10:7 d6:4 d10:9 d10:3 dodge d10:4 d10:3 dodge d10:8 d4:3 d10:6 d10:6 d10:10 d10:1 dodge d10:1 d10:1 dodge d10:5 d10:8 d10:3 dodge d10:8 d4:2 d10:7 d10:3 dodge d10:5 d10:4 dodge d10:8 d6:6 d10:9 d10:1 dodge d10:2 d10:10 d10:1 dodge d10:10 d6:1 d10:2 dodge d10:8 d6:3 d10:5 d10:2 dodge d10:7 d4:1 d10:3 dodge d10:7 d4:1 d10:6 d10:4 dodge d10:5 d10:10 d10:4 dodge d10:1 d10:6 d10:10 d10:7 d10:8 d10:6 d10:4 dodge d10:6 d6:6 d10:4 dodge d10:6 d6:2 d10:4 dodge d10:8 d6:5 d10:1 dodge d10:7 d6:5","assisted":[],"fresh":94,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,4,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(7,4562235150404529326,4194304,6,1587763745755496448,21,'wrestling','people',1,1.79862277641722297667e+09,'{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":61,"name":"user61","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":62,"name":"user62","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"8a5586b6e0488c9c8d8833c147fb3c853966ac84bfc31cd937b0ad290dd56cde","play":"d100:28 d100:94 d100:7 sleeper d4:3 d100:37 d100:24 sleeper d4:1 d100:4 d100:55 d100:88 d100:53 d100:2 sleeper d4:2 d100:70 d4:3 d100:1 d100:62 d100:80 d100:69 d100:70 d100:90 d100:9 sleeper d4:1 d100:73 d4:4 d100:51 d4:4 d100:8 d100:72 d100:23 sleeper d4:3 d100:89 d4:2","assisted":[],"fresh":34,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,5,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(8,1710681000106849904,4194304,7,1587763746971844608,29,'tortoise-and-hare','people',1,1.79862277670336294169e+09,'{"scope":4194304,"game":"tortoise-and-hare","house":false,"mode":"","seats":[{"user_id":71,"name":"user71","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":72,"name":"user72","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3cfc084462e15c11e9f8e4819e0a60186c678960d8e366b1cbf15fe3710bd9d5","play":"d10:5 d10:4 d4:4 d8:1 d4:3 d4:2 d4:3 d4:4 d4:1 d8:1 d4:2 d4:1 d4:2 d4:4 d4:3 d8:2 d4:2 d8:1 d4:3 d4:3 d4:2 d4:2 d4:3 d8:3 d4:2 d8:4 d4:3 d8:8 d4:1","assisted":[],"fresh":28,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,6,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(9,1936266511756397853,4194304,8,1587763748020420608,11,'wrestling','computer',0,1.79862277683281302454e+09,'{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":81,"name":"user81","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"perfect","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"2d5366c48a41039d398783be44014e02b932a23e4416be239bc8034348ca41e2","play":"d100:14 d100:82 d100:74 d100:81 d100:86 d100:20 sleeper d4:1 d100:74 d4:4 d100:27 d100:95 d100:2 sleeper d4:1 d100:51 d4:1 d100:22 d100:44 slam d12:3 d100:48 sleeper d4:4 d100:66 d4:1 d100:55 d4:2 d100:52 d4:1 d100:55 d4:2 d100:84 d4:1 d100:13 d100:34 sleeper d4:2","assisted":[],"fresh":36,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[[0,"sleeper"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(10,1777604311008943615,4194304,23,1587763748586651648,11,'boxing','people',0,1.79862277696449208257e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"6e81f200ada885c50e5d8c685b4e2b80bd75d0038ba859db2708f65439f56b08","play":"d100:32 d100:61 d100:51 d6:6 d100:12 d6:3 d100:48 d6:3 d100:28 d6:5 d100:63 d100:6 d6:3 d100:73 d100:35 d6:1 d100:66 d100:33 d6:6","assisted":[],"fresh":17,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,7,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(11,2098631465571430877,4194304,9,1587763749018664960,6,'kite',NULL,0,1.79862277704160904885e+09,'{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"cancelled","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"878b2bed717372ddd03d43fdf6717dbe4e47266bfeabf576102b9d8cf570cdae","play":"d100:71 d100:46 d100:100 d6:2 d10:7","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,0);
INSERT INTO "matches" VALUES(12,1003455256271390418,4194304,9,1587763749270323200,6,'kite','people',0,1.79862277708593511584e+09,'{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":5},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f546e767e37ecef99919be1d423595fb4b5a299120ba1978a43e8995f8db6973","play":"d100:50 d100:26 d100:97 d6:5 d10:2","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,0,0,0],[2,1007,7,true,0,0,0]],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[[1,"first-win"]]},"feats":2,"sidelined":[1]}',1,0);
INSERT INTO "matches" VALUES(13,2216110351175625786,4194304,31,1587763749777833984,2,'boxing','people',0,1.79862277718463492394e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":311,"name":"user311","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2},{"user_id":314,"name":"user314","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":2,"seed":"01895e2087c5ffc755fb6e277b684022171dfa94bb1abcdcaeb5cf695f943e40","play":"d100:54 d100:34","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,8,0,0]],"worth":0.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(14,4444672009004562511,4194304,52,1587763750440534016,46,'wrestling','people',0,1.79862277779806590087e+09,'{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":521,"name":"user521","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":522,"name":"user522","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"a34c9a9461cfa85520db0c07729732a39f7dbffa9cc9558a9d0c367123cc0b07","play":"d100:47 d100:31 sleeper d100:59 sleeper d100:70 sleeper d100:87 sleeper d100:24 d4:4 d100:52 d4:2 d100:56 d4:3 d100:60 d4:3 d100:40 sleeper d100:83 sleeper d100:11 d4:4 d100:74 d4:2 d100:59 d4:1 d100:27 sleeper d100:93 sleeper d100:83 sleeper d100:54 sleeper d100:12 d4:2 d100:22 sleeper d100:86 sleeper d100:41 d4:1 d100:12 sleeper d100:97 sleeper d100:31 d4:1 d100:3 sleeper d100:84 sleeper d100:11 d4:1 d100:81 d4:3 d100:25 sleeper d100:65 sleeper d100:73 sleeper d100:50 d4:3 d100:24 sleeper d100:99 sleeper d100:5 d4:3 d100:80 d4:3","assisted":[],"fresh":68,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,9,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[[1,"first-win"],[1,"sleeper"],[1,"untouched"]]},"feats":2,"series":{"target":3,"score":[1,2],"doubling":"barred"},"past_games":[{"series":{"target":3,"score":[0,0],"doubling":"open"},"seed":"e478b2c777bf8693b728302feac5d7d86b71e88097976633eac7aae0b8e751f2","play":"d100:41 d100:6 sleeper d100:72 sleeper d100:57 sleeper d100:10 d4:1 d100:89 d4:4 d100:91 d4:2 d100:13 sleeper d100:35 d4:2 d100:48 sleeper d100:38 d4:1 d100:1 sleeper d100:63 sleeper d100:49 d4:2 d100:15 sleeper d100:2 d4:4 d100:77 d4:1 d100:6 sleeper d100:42 d4:4 d100:32 sleeper d100:45 d4:3 d100:16 sleeper d100:50 d4:4 d100:72 d4:3","assisted":[]},{"series":{"target":3,"score":[1,0],"doubling":"open"},"seed":"039c559c481c23ae0baabe1f55480e960a816771b53bd9f954471e082b384e73","play":"d100:91 d100:74 sleeper d100:67 sleeper d100:2 d4:4 d100:92 d4:1 d100:99 d4:4 d100:59 d4:3 d100:48 sleeper d100:51 sleeper d100:76 sleeper d100:48 d4:2 d100:74 d4:2 d100:88 d4:4","assisted":[]},{"series":{"target":3,"score":[1,1],"doubling":"open"},"seed":"29347b37027996483ab5c278e06ba0b08caa162fee88642e141bb8771b941467","play":"d100:62 d100:86 sleeper d100:90 sleeper d100:99 sleeper d100:2 d4:4 d100:78 d4:4 d100:93 d4:3 d100:88 d4:3 d100:57 d4:4 d100:85 d4:4","assisted":[]}]}',1,0);
INSERT INTO "matches" VALUES(15,2745103590042394089,4194304,1587763752948727808,1587763753368158208,2,'boxing','people',0,1.79862277805889606476e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":611,"name":"user611","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2},{"user_id":612,"name":"user612","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"dd2d3e3650afe04b10a3cb05b2acecd0d5b4395e27a62965dd865293cd514da7","play":"d100:53 d100:45","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,9,0,0]],"worth":0.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(16,1114197046292984345,4194304,71,1587763756857819136,55,'pro-wrestling','people',1,1.7986227795991249084e+09,'{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":711,"name":"user711","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":712,"name":"user712","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"c4ffd4580baf046af064a470d8d2cd21bd159f9726f9a33a895649f409ac2fd4","play":"d100:38 d100:23 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 d100:33 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4","assisted":[],"fresh":78,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,10,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[0,"mind-reader"],[1,"mind-reader"]]},"feats":2,"scouting":[["",""],["",""]]}',1,0);
INSERT INTO "matches" VALUES(17,280721682031799391,0,73,1587763760393617408,8,'pro-wrestling',NULL,0,1.79862277984925603862e+09,'{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"sam","outfit":{"mask":"bandana","colours":"sunset","build":"heavy","entrance":"flex","finisher":"blast"}}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"0a8680bf2bbfb0c311a02b445fd351f872e86ab7b2d5388f5835523aad02f266","play":"d100:67 d100:21 slam guard:chop d100:63 d12:4 slam guard:slam d12:2 slam guard:chop d100:84 slam guard:slam d12:9 slam guard:chop d100:48 d12:9 d100:12 slam guard:slam d12:4 slam guard:chop d100:35 d12:9","assisted":[],"fresh":23,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["chop"],"when":"always","percent":100}]}],"points":[30,24],"occasion":"career:sam","scouting":[["",""],["",""]],"turn_seconds":-1,"placing":"private"}',1,0);
INSERT INTO "matches" VALUES(18,3248198659964265132,4194304,74,1587763762125864960,23,'rumble',NULL,0,1.79862278833815598488e+09,'{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":741000,"name":"user741000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741001,"name":"user741001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741002,"name":"user741002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741003,"name":"user741003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"17bad6c06f494ddce44c4edc0d6236e2a10a07de3cc3a9c89429a7a6a3a745fb","play":"d100:45 d100:85 d100:86 d100:15 slam slam slam slam d12:10 d12:2 d12:11 d12:3 slam slam slam slam d12:2 d12:5 d12:4 d12:10 slam slam slam slam d12:1 d12:12 d12:2 d12:9 slam slam slam d12:11 d12:1 d12:9 slam guard:slam d12:12 d100:64","assisted":[],"fresh":34,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"cheers":[[749,2]],"turn_seconds":300}',1,0);
CREATE TABLE mistakes (
    user_id BIGINT NOT NULL,
    question_key TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    question TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, question_key)
);
INSERT INTO "mistakes" VALUES(411,'7199605501e1c940',0,'wrestling','{"kind":"choice","game":"wrestling","players":4,"house":true,"mode":"standard","teams":[],"steps":"d100:9 d100:45 d100:1 d100:52 elbow d100:42 d8:3 elbow d100:9 d8:2 elbow d100:77 elbow d100:98 elbow d100:25 d8:4 elbow d100:67 elbow d100:89 elbow d100:43 d8:2 elbow d100:72 elbow d100:96 elbow d100:40 d8:5 elbow d100:84 chop d100:43 d4:2","chances":{"sleeper":0.33466777205467224,"slam":0.33325574547052383,"elbow":0.32617461681365967,"chop":0.31969254910945893,"tag:2":0.37098002433776855},"rating":1133,"key":"7199605501e1c940","error":0.0,"series":null,"game_chance":0.0}',1.7986947786021580696e+09);
INSERT INTO "mistakes" VALUES(411,'f1c56e22b9d716b2',0,'bottom-to-top','{"kind":"choice","game":"bottom-to-top","players":2,"house":false,"mode":"","teams":[],"steps":"d100:29 d100:69 d4:2 reroll d4:3 reroll d4:1 reroll d4:2 reroll d4:3 d6:4 reroll d6:3 reroll d6:3 reroll d6:2 reroll d6:5 d8:7 keep d10:5 reroll d10:9 keep d12:3 reroll d12:1 reroll d12:1 reroll d12:3 reroll d12:10 d20:9 reroll d20:13 reroll d20:11 reroll d20:8 reroll d20:3 d4:1 reroll d4:1 reroll d4:3 keep d6:4 reroll d6:5 keep d8:4 reroll d8:2 reroll d8:1 reroll d8:4 reroll d8:5 d10:6 keep d12:8 reroll d12:12 d20:13 reroll d20:7 reroll d20:4 reroll d20:8 reroll d20:8 d4:3 reroll d4:2 reroll d4:4 d6:1 reroll d6:4 reroll d6:6 d8:7 keep d10:10 d12:12 d20:11 keep d4:4 d6:6 d8:8 d10:7 reroll d10:4 reroll d10:1 reroll d10:10 d12:11 keep d20:16","chances":{"keep":0.25535714626312256,"reroll":0.2668856084346771},"rating":1774,"key":"f1c56e22b9d716b2","error":0.0,"series":null,"game_chance":0.0}',1.79869477866933393482e+09);
CREATE TABLE moderation_log (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    done_at REAL NOT NULL,
    moderator_id INTEGER NOT NULL,
    action TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "moderation_log" VALUES(4194304,1,1.79862277425380897525e+09,701,'end-season',0,0);
INSERT INTO "moderation_log" VALUES(4194304,2,1.79862277704230308535e+09,91,'cancel',0,2098631465571430877);
INSERT INTO "moderation_log" VALUES(4194304,3,1.79862278839011406898e+09,773,'suspend',775,0);
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(4194304,11,'user11');
INSERT INTO "names" VALUES(4194304,12,'user12');
INSERT INTO "names" VALUES(4194304,21,'user21');
INSERT INTO "names" VALUES(4194304,22,'user22');
INSERT INTO "names" VALUES(4194304,31,'user31');
INSERT INTO "names" VALUES(4194304,32,'user32');
INSERT INTO "names" VALUES(4194304,41,'user41');
INSERT INTO "names" VALUES(4194304,42,'user42');
INSERT INTO "names" VALUES(4194304,51,'user51');
INSERT INTO "names" VALUES(4194304,52,'user52');
INSERT INTO "names" VALUES(4194304,61,'user61');
INSERT INTO "names" VALUES(4194304,62,'user62');
INSERT INTO "names" VALUES(4194304,71,'user71');
INSERT INTO "names" VALUES(4194304,72,'user72');
INSERT INTO "names" VALUES(4194304,81,'user81');
INSERT INTO "names" VALUES(4194304,91,'user91');
INSERT INTO "names" VALUES(4194304,92,'user92');
INSERT INTO "names" VALUES(4194304,93,'user93');
INSERT INTO "names" VALUES(4194304,231,'user231');
INSERT INTO "names" VALUES(4194304,232,'user232');
INSERT INTO "names" VALUES(4194304,311,'user311');
INSERT INTO "names" VALUES(4194304,314,'user314');
INSERT INTO "names" VALUES(4194304,411,'user411');
INSERT INTO "names" VALUES(4194304,521,'user521');
INSERT INTO "names" VALUES(4194304,522,'user522');
INSERT INTO "names" VALUES(4194304,611,'user611');
INSERT INTO "names" VALUES(4194304,612,'user612');
INSERT INTO "names" VALUES(4194304,701,'user701');
INSERT INTO "names" VALUES(4194304,702,'user702');
INSERT INTO "names" VALUES(4194304,711,'user711');
INSERT INTO "names" VALUES(4194304,712,'user712');
INSERT INTO "names" VALUES(4194304,741000,'user741000');
INSERT INTO "names" VALUES(4194304,741001,'user741001');
INSERT INTO "names" VALUES(4194304,741002,'user741002');
INSERT INTO "names" VALUES(4194304,741003,'user741003');
CREATE TABLE offer_subscribers (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    pinged_at REAL NOT NULL,
    offer_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "offer_subscribers" VALUES(4194304,772,77,1.79862278838295197485e+09,3970583714459138310);
CREATE TABLE offers (
    match_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    turn_seconds INTEGER NOT NULL,
    plays TEXT NOT NULL,
    house INTEGER NOT NULL,
    closes_at REAL NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "offers" VALUES(3970583714459138310,4194304,77,1587763796779204608,771,'user771','','',0,'pro-wrestling',0,1798624588.37558);
CREATE TABLE pairings (
    guild_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    won INTEGER NOT NULL,
    met INTEGER NOT NULL DEFAULT 0,
    rated INTEGER NOT NULL DEFAULT 0,
    in_run INTEGER NOT NULL DEFAULT 0, faced INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, period, game, user_id, rival_id),
    FOREIGN KEY (guild_id, period, game, user_id) REFERENCES standings ON UPDATE CASCADE ON DELETE CASCADE,
    FOREIGN KEY (guild_id, period, game, rival_id) REFERENCES standings ON UPDATE CASCADE ON DELETE CASCADE
);
INSERT INTO "pairings" VALUES(4194304,'all','',701,702,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all','boxing',701,702,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12','',701,702,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12','boxing',701,702,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',11,12,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','bottom-to-top',11,12,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',11,12,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','bottom-to-top',11,12,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',22,21,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',22,21,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',22,21,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',22,21,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',31,32,1,1,0,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','four-six-eight',31,32,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',31,32,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','four-six-eight',31,32,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',42,41,1,1,0,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','kite',42,41,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',42,41,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','kite',42,41,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',52,51,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','mongoose-and-cobra',52,51,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',52,51,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','mongoose-and-cobra',52,51,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',61,62,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','wrestling',61,62,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',61,62,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','wrestling',61,62,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',71,72,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','tortoise-and-hare',71,72,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',71,72,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','tortoise-and-hare',71,72,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',232,231,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',232,231,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',232,231,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',232,231,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',92,91,1,1,0,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','',92,93,1,1,0,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','kite',92,91,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','kite',92,93,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',92,91,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',92,93,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','kite',92,91,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','kite',92,93,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',91,93,0,0,0,0,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','',314,311,0,1,0,0,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',314,311,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',314,311,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',314,311,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',522,521,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','wrestling',522,521,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',522,521,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','wrestling',522,521,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',612,611,0,1,0,0,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',612,611,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',612,611,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',612,611,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',712,711,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','pro-wrestling',712,711,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',712,711,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','pro-wrestling',712,711,1,1,1,1,0);
CREATE TABLE pseudonym_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);
INSERT INTO "pseudonym_key" VALUES(1,'9984f05d37bb88eb0c67134e48fa636476de9804eb6d5441cc2168c712279f73');
CREATE TABLE puzzlers (
    user_id BIGINT PRIMARY KEY,
    rating INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    searched_to BIGINT NOT NULL DEFAULT 0 -- the seq of the last match that was searched for a mistake
);
INSERT INTO "puzzlers" VALUES(413,1030,1,1,0);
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
INSERT INTO "puzzles" VALUES(413,1,0,'boxing','fresh','e82b1b4e3c4ad51d','{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:8 d100:76 d100:90 d100:76 d100:51 d6:1 d100:52 d100:75 d100:9 d6:5 d100:81 d100:35 d6:1 d100:50 d100:82 d100:42 d100:87 d100:84 d100:87 d100:52 d100:8 d6:4 d100:17 d6:2 d100:28 d6:2 d100:54 d100:58 d100:48 d100:14 d6:5 d100:85 d100:13 d6:2 d100:82 d100:65 d100:56 d100:96 d100:28 d6:2 d100:87 d100:13 d6:2 d100:58 d100:31 d6:4 d100:52 d100:35 d6:5","chances":{"0":0.5503925450817323,"1":0.4496074549182677},"rating":910,"key":"e82b1b4e3c4ad51d","error":0.0,"series":null,"game_chance":0.0}','0',30);
INSERT INTO "puzzles" VALUES(413,2,0,'boxing','fresh','55bf297e5628d38a','{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:58 d100:58 d100:79 d100:27 d100:89 d100:26 d6:6 d100:92 d100:79 d100:51 d6:3 d100:17 d6:2 d100:60 d100:36 d6:2 d100:68 d100:76 d100:45 d100:62 d100:76 d100:72 d100:44 d100:66 d100:89 d100:22 d6:1 d100:56 d100:1 d6:3 d100:54 d100:43 d100:32 d100:88 d100:51 d100:29 d6:3 d100:54 d100:59 d100:4 d6:5 d100:23 d6:4 d100:47 d6:5 d100:44 d6:3 d100:83 d100:1 d6:1 d100:56","chances":{"0":0.7692307692307692,"1":0.23076923076923084},"rating":1023,"key":"55bf297e5628d38a","error":0.0,"series":null,"game_chance":0.0}',NULL,0);
CREATE TABLE "recounts" (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season INTEGER NOT NULL,
    ticket BIGINT NOT NULL, -- a count that began under another ticket is out of date
    PRIMARY KEY (guild_id, season)
);
CREATE TABLE registrations (
    application_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL, -- 0 for the global ones
    digest TEXT NOT NULL,
    ids TEXT NOT NULL, -- JSON: each command's id, by name
    PRIMARY KEY (application_id, guild_id)
);
INSERT INTO "registrations" VALUES(1000,0,'d4336da73503adf61c7d2b34b61fd7a9ac7f34ac554b8403182691cf8d57b46c','{"arena":1587763734233743360,"block":1587763734233743361,"unblock":1587763734233743362,"bottom-to-top":1587763734233743363,"box":1587763734233743364,"career":1587763734233743365,"daily":1587763734233743366,"find":1587763734233743367,"four-six-eight":1587763734233743368,"help":1587763734233743369,"kite":1587763734233743370,"leaderboard":1587763734233743371,"match":1587763734233743372,"play":1587763734233743373,"moderate":1587763734233743374,"mongoose-and-cobra":1587763734233743375,"privacy":1587763734233743376,"profile":1587763734233743377,"history":1587763734233743378,"puzzle":1587763734233743379,"rumble":1587763734233743380,"settings":1587763734233743381,"tortoise-and-hare":1587763734233743382,"tournament":1587763734233743383,"wrestle":1587763734233743384,"Challenge to a game":1587763734233743385}');
CREATE TABLE scouting (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL, -- 0 for matches that count for no server
    attacks TEXT NOT NULL, -- moves, with spaces between
    guards TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "scouting" VALUES(711,4194304,'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper','sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper');
INSERT INTO "scouting" VALUES(712,4194304,'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper','sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper');
INSERT INTO "scouting" VALUES(731,0,'slam slam slam slam','slam slam slam');
CREATE TABLE season_trophies (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, season),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "season_trophies" VALUES(4194304,701,1,1);
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    after_seq BIGINT NOT NULL, -- it has the matches with a higher seq, until the next season's
    began_at DOUBLE PRECISION NOT NULL, podium_channel_id BIGINT NOT NULL DEFAULT 0, podium_message_id BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(4194304,2,1,1.79862277425225591657e+09,70,1587763737673072640);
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
    choices INTEGER NOT NULL, counted INTEGER NOT NULL DEFAULT 1, fresh INTEGER NOT NULL DEFAULT 1, difficulty DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (seq, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,4194304,'people','2026-12-30',701,0,1,0,4.30872124095006303612e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(1,1,4194304,'people','2026-12-30',702,1,0,0,-4.30872124095006303612e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(2,0,4194304,'people','2026-12-30',11,0,1,0,9.0567422565072774887e-02,1.80352312885224819183e+00,29,1,1,0.0);
INSERT INTO "seats" VALUES(2,1,4194304,'people','2026-12-30',12,1,0,0,-9.0567422565072774887e-02,1.961884357500821352e+00,28,1,1,1.3128146529197692871e-03);
INSERT INTO "seats" VALUES(3,0,4194304,'people','2026-12-30',21,0,0,0,-5.69127875904993696387e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(3,1,4194304,'people','2026-12-30',22,1,1,0,5.69127875904993807409e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(4,0,4194304,'people',NULL,31,0,1,0,2.88716542231109207783e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(4,1,4194304,'people',NULL,32,1,0,0,-2.88716542231109318805e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(5,0,4194304,'people',NULL,41,0,0,0,-3.61951874414289109793e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(5,1,4194304,'people',NULL,42,1,1,0,3.61951874567825182538e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(6,0,4194304,'people','2026-12-30',51,0,0,0,-6.51892144284997088199e-01,0.0,14,1,1,0.0);
INSERT INTO "seats" VALUES(6,1,4194304,'people','2026-12-30',52,1,1,0,6.51892144284997310244e-01,6.77778361102399640181e-02,8,1,1,0.0);
INSERT INTO "seats" VALUES(7,0,4194304,'people','2026-12-30',61,1,1,0,7.05110967159271240234e-01,2.1217447519302368164e-01,4,1,1,0.0);
INSERT INTO "seats" VALUES(7,1,4194304,'people','2026-12-30',62,0,0,0,-7.05110967159271240234e-01,5.11090755462646484375e-02,1,1,1,0.0);
INSERT INTO "seats" VALUES(8,0,4194304,'people','2026-12-30',71,0,1,0,6.8728683874131180076e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(8,1,4194304,'people','2026-12-30',72,1,0,0,-0.687286838741312,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(9,0,4194304,'computer',NULL,81,1,1,0,NULL,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(10,0,4194304,'people','2026-12-30',231,0,0,0,-4.30872124095006303612e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(10,1,4194304,'people','2026-12-30',232,1,1,0,4.3087212409500619259e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(11,0,4194304,NULL,NULL,91,0,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(11,1,4194304,NULL,NULL,92,1,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(11,2,4194304,NULL,NULL,93,2,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(12,0,4194304,'people','2026-12-30',91,0,0,1,0.0712618663176966,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(12,1,4194304,'people',NULL,92,1,1,0,2.05058392233441244556e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(12,2,4194304,'people','2026-12-30',93,2,0,0,-2.76320258491726589156e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(13,0,4194304,'people','2026-12-30',311,0,0,1,0.0,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(13,1,4194304,'people','2026-12-30',314,1,1,0,0.0,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(14,0,4194304,'people','2026-12-30',521,0,0,0,-1.0679661080241202864e+00,6.78783059120178222656e-02,19,1,1,0.0917945146560668);
INSERT INTO "seats" VALUES(14,1,4194304,'people','2026-12-30',522,1,1,0,1.0679661080241202864e+00,6.71796277165412902832e-02,21,1,1,8.32031667232513427734e-02);
INSERT INTO "seats" VALUES(15,0,4194304,'people','2026-12-30',611,0,0,1,0.0,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(15,1,4194304,'people','2026-12-30',612,1,1,0,0.0,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(16,0,4194304,'people','2026-12-30',711,0,0,0,-5.14400562857658671944e-03,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(16,1,4194304,'people','2026-12-30',712,1,1,0,5.14400562857653120829e-03,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(17,0,0,'computer',NULL,731,0,1,0,NULL,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(18,0,4194304,NULL,NULL,741000,0,1,0,NULL,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(18,1,4194304,NULL,NULL,741001,1,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(18,2,4194304,NULL,NULL,741002,2,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(18,3,4194304,NULL,NULL,741003,3,0,0,NULL,0.0,0,0,1,0.0);
CREATE TABLE sitters (
    user_id BIGINT NOT NULL,
    table_key BIGINT NOT NULL REFERENCES live ON UPDATE CASCADE ON DELETE CASCADE,
    ready INTEGER NOT NULL, -- 0 while they are only invited
    PRIMARY KEY (user_id, table_key)
);
INSERT INTO "sitters" VALUES(111,11,1);
INSERT INTO "sitters" VALUES(112,11,1);
INSERT INTO "sitters" VALUES(121,12,1);
INSERT INTO "sitters" VALUES(122,12,1);
INSERT INTO "sitters" VALUES(131,13,1);
INSERT INTO "sitters" VALUES(132,13,1);
INSERT INTO "sitters" VALUES(141,14,1);
INSERT INTO "sitters" VALUES(142,14,1);
INSERT INTO "sitters" VALUES(151,15,1);
INSERT INTO "sitters" VALUES(152,15,1);
INSERT INTO "sitters" VALUES(161,16,1);
INSERT INTO "sitters" VALUES(162,16,1);
INSERT INTO "sitters" VALUES(171,17,1);
INSERT INTO "sitters" VALUES(172,17,1);
INSERT INTO "sitters" VALUES(181,18,1);
INSERT INTO "sitters" VALUES(211,21,1);
INSERT INTO "sitters" VALUES(221,22,1);
INSERT INTO "sitters" VALUES(222,22,0);
INSERT INTO "sitters" VALUES(231,23,0);
INSERT INTO "sitters" VALUES(232,23,1);
INSERT INTO "sitters" VALUES(312,31,1);
INSERT INTO "sitters" VALUES(313,31,1);
INSERT INTO "sitters" VALUES(511,51,1);
INSERT INTO "sitters" VALUES(512,51,1);
INSERT INTO "sitters" VALUES(613,1587763753049391104,1);
INSERT INTO "sitters" VALUES(614,1587763753049391104,1);
INSERT INTO "sitters" VALUES(721,72,1);
INSERT INTO "sitters" VALUES(722,72,1);
INSERT INTO "sitters" VALUES(731,-921444779514470822,1);
INSERT INTO "sitters" VALUES(751000,75,1);
INSERT INTO "sitters" VALUES(751001,75,1);
INSERT INTO "sitters" VALUES(751002,75,1);
INSERT INTO "sitters" VALUES(751003,75,1);
INSERT INTO "sitters" VALUES(761,76,1);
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
    computer_losses INTEGER NOT NULL, points DOUBLE PRECISION NOT NULL DEFAULT 0, run INTEGER NOT NULL DEFAULT 0, best_run INTEGER NOT NULL DEFAULT 0, difficulty DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, period, game, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(4194304,'2026-12','',701,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',702,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',701,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',702,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,9.0567422565072774887e-02,1,1.80352312885224819183e+00,29,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-9.0567422565072774887e-02,1,1.961884357500821352e+00,28,1,0,0,0,0,0.0,0,0,1.3128146529197692871e-03);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993807409e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',31,1,0,1,1,1000.0,50.0,0,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',32,0,1,0,0,1000.0,50.0,0,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',41,0,1,0,0,1000.0,50.0,0,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',42,1,0,1,1,1000.0,50.0,0,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.51892144284997088199e-01,1,0.0,14,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.51892144284997310244e-01,1,6.77778361102399640181e-02,8,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.05110967159271240234e-01,1,2.1217447519302368164e-01,4,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.05110967159271240234e-01,1,5.11090755462646484375e-02,1,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',71,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',72,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.687286838741312,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,1,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',91,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',92,1,0,1,1,1000.0,50.0,0,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',93,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.3087212409500619259e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',311,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',314,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',521,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-1.0679661080241202864e+00,1,6.78783059120178222656e-02,19,1,0,0,0,0,0.0,0,0,0.0917945146560668);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',522,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,1.0679661080241202864e+00,1,6.71796277165412902832e-02,21,1,0,0,0,0,1.0,1,1,8.32031667232513427734e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',711,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.14400562857658671944e-03,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',712,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.14400562857653120829e-03,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','bottom-to-top',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,9.0567422565072774887e-02,1,1.80352312885224819183e+00,29,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','bottom-to-top',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-9.0567422565072774887e-02,1,1.961884357500821352e+00,28,1,0,0,0,0,0.0,0,0,1.3128146529197692871e-03);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993807409e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.3087212409500619259e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',311,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',314,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','four-six-eight',31,1,0,1,1,1000.0,50.0,0,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','four-six-eight',32,0,1,0,0,1000.0,50.0,0,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',41,0,1,0,0,1000.0,50.0,0,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',42,1,0,1,1,1000.0,50.0,0,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',91,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',92,1,0,1,1,1000.0,50.0,0,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',93,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','mongoose-and-cobra',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.51892144284997088199e-01,1,0.0,14,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','mongoose-and-cobra',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.51892144284997310244e-01,1,6.77778361102399640181e-02,8,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','pro-wrestling',711,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.14400562857658671944e-03,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','pro-wrestling',712,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.14400562857653120829e-03,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','tortoise-and-hare',71,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','tortoise-and-hare',72,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.687286838741312,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.05110967159271240234e-01,1,2.1217447519302368164e-01,4,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.05110967159271240234e-01,1,5.11090755462646484375e-02,1,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,1,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',521,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-1.0679661080241202864e+00,1,6.78783059120178222656e-02,19,1,0,0,0,0,0.0,0,0,0.0917945146560668);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',522,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,1.0679661080241202864e+00,1,6.71796277165412902832e-02,21,1,0,0,0,0,1.0,1,1,8.32031667232513427734e-02);
INSERT INTO "standings" VALUES(4194304,'all','',701,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all','',702,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',701,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',702,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,9.0567422565072774887e-02,1,1.80352312885224819183e+00,29,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-9.0567422565072774887e-02,1,1.961884357500821352e+00,28,1,0,0,0,0,0.0,0,0,1.3128146529197692871e-03);
INSERT INTO "standings" VALUES(4194304,'all/2','',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993807409e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',31,1,0,1,1,1000.0,50.0,0,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',32,0,1,0,0,1000.0,50.0,0,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',41,0,1,0,0,1000.0,50.0,0,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',42,1,0,1,1,1000.0,50.0,0,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.51892144284997088199e-01,1,0.0,14,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.51892144284997310244e-01,1,6.77778361102399640181e-02,8,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.05110967159271240234e-01,1,2.1217447519302368164e-01,4,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.05110967159271240234e-01,1,5.11090755462646484375e-02,1,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',71,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',72,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.687286838741312,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,1,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',91,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',92,1,0,1,1,1000.0,50.0,0,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',93,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.3087212409500619259e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',311,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',314,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',521,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-1.0679661080241202864e+00,1,6.78783059120178222656e-02,19,1,0,0,0,0,0.0,0,0,0.0917945146560668);
INSERT INTO "standings" VALUES(4194304,'all/2','',522,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,1.0679661080241202864e+00,1,6.71796277165412902832e-02,21,1,0,0,0,0,1.0,1,1,8.32031667232513427734e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',711,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.14400562857658671944e-03,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',712,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.14400562857653120829e-03,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','bottom-to-top',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,9.0567422565072774887e-02,1,1.80352312885224819183e+00,29,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','bottom-to-top',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-9.0567422565072774887e-02,1,1.961884357500821352e+00,28,1,0,0,0,0,0.0,0,0,1.3128146529197692871e-03);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993807409e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.3087212409500619259e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',311,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',314,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','four-six-eight',31,1,0,1,1,1000.0,50.0,0,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','four-six-eight',32,0,1,0,0,1000.0,50.0,0,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',41,0,1,0,0,1000.0,50.0,0,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',42,1,0,1,1,1000.0,50.0,0,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',91,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',92,1,0,1,1,1000.0,50.0,0,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',93,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','mongoose-and-cobra',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.51892144284997088199e-01,1,0.0,14,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','mongoose-and-cobra',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.51892144284997310244e-01,1,6.77778361102399640181e-02,8,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','pro-wrestling',711,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.14400562857658671944e-03,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','pro-wrestling',712,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.14400562857653120829e-03,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','tortoise-and-hare',71,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','tortoise-and-hare',72,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.687286838741312,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.05110967159271240234e-01,1,2.1217447519302368164e-01,4,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.05110967159271240234e-01,1,5.11090755462646484375e-02,1,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,1,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',521,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-1.0679661080241202864e+00,1,6.78783059120178222656e-02,19,1,0,0,0,0,0.0,0,0,0.0917945146560668);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',522,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,1.0679661080241202864e+00,1,6.71796277165412902832e-02,21,1,0,0,0,0,1.0,1,1,8.32031667232513427734e-02);
CREATE TABLE suspensions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    pseudonym TEXT NOT NULL,
    ends_at REAL,
    PRIMARY KEY (guild_id, pseudonym)
);
INSERT INTO "suspensions" VALUES(4194304,'a1325bf60c83bbdf591ab00e5ac33958ac98398563935d25e3e3aff7c0ea5482',NULL);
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
, revision INTEGER NOT NULL DEFAULT 0, shown INTEGER NOT NULL DEFAULT 0, stalls INTEGER NOT NULL DEFAULT 0, target INTEGER NOT NULL DEFAULT 0, doubling INTEGER NOT NULL DEFAULT 1, starts_at DOUBLE PRECISION, called_off TEXT NOT NULL DEFAULT '');
INSERT INTO "tournaments" VALUES(1,4194304,31,1587763749534564352,'boxing',0,311,'running',1798622777.14553,NULL,8,8,0,0,1,NULL,'');
INSERT INTO "tournaments" VALUES(2,4194304,32,1587763750159515648,'kite',1,321,'signup',1.79862277725885891916e+09,NULL,1,1,0,0,1,NULL,'');
CREATE TABLE ungraded (
    seq BIGINT PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
CREATE TABLE unlocked_items (
    user_id BIGINT NOT NULL,
    category TEXT NOT NULL,
    item TEXT NOT NULL, seen INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, category, item)
);
INSERT INTO "unlocked_items" VALUES(701,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(701,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(11,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(11,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(22,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(22,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(31,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(31,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(42,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(42,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(52,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(52,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(61,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(61,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(71,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(71,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(232,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(92,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(522,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(712,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(712,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(712,'epithet','brain',0);
INSERT INTO "unlocked_items" VALUES(711,'epithet','brain',0);
INSERT INTO "unlocked_items" VALUES(731,'colours','sunset',1);
INSERT INTO "unlocked_items" VALUES(741000,'epithet','survivor',0);
CREATE TABLE unreadable (
    match_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    doc TEXT NOT NULL
);
CREATE TABLE worn_items (
    user_id BIGINT NOT NULL,
    category TEXT NOT NULL,
    item TEXT NOT NULL,
    PRIMARY KEY (user_id, category)
);
INSERT INTO "worn_items" VALUES(731,'mask','bandana');
CREATE INDEX seats_by_user ON seats (user_id, guild_id, seq, kind, side, won);
CREATE INDEX seats_rated ON seats (user_id, guild_id, rated_day) WHERE rated_day IS NOT NULL;
CREATE INDEX standings_by_user ON standings (user_id, guild_id, period);
CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel_id) WHERE phase IN ('signup', 'running');
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);
CREATE INDEX tournaments_by_champion ON tournaments (champion_id);
CREATE INDEX tournaments_owed ON tournaments (id) WHERE shown < revision;
CREATE INDEX bouts_by_channel ON bouts (channel_id);
CREATE INDEX live_by_belt ON live (guild_id, belt) WHERE belt IS NOT NULL;
CREATE INDEX daily_boards ON daily_entries (guild_id, counted, day, user_id, score);
CREATE INDEX daily_entries_by_user ON daily_entries (user_id);
CREATE INDEX matches_voided ON matches (guild_id, seq) WHERE voided = 1;
CREATE INDEX feats_by_match ON feats (seq);
CREATE UNIQUE INDEX one_arena_a_channel ON arenas (channel_id) WHERE phase IN ('waiting', 'running', 'overtime');
CREATE UNIQUE INDEX one_arena_a_night ON arenas (guild_id, night);
CREATE INDEX arenas_by_channel ON arenas (channel_id, starts_at);
CREATE INDEX arenas_by_host ON arenas (host_id);
CREATE INDEX arenas_unclosed ON arenas (id) WHERE closed = 0;
CREATE INDEX arena_players_by_user ON arena_players (user_id);
CREATE INDEX arena_pairings_by_arena ON arena_pairings (arena_id);
CREATE INDEX arena_results_by_arena ON arena_results (arena_id, thrown);
CREATE INDEX arena_threads_by_arena ON arena_threads (arena_id);
CREATE INDEX sitters_by_table ON sitters (table_key);
CREATE INDEX match_threads_by_user ON match_threads (user_id);
CREATE INDEX match_threads_by_guild ON match_threads (guild_id);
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
CREATE INDEX pairings_by_rival ON pairings (guild_id, period, game, rival_id, user_id);
CREATE INDEX daily_totals_by_points ON daily_totals (guild_id, period, points DESC, days, user_id);
CREATE INDEX names_by_user ON names (user_id);
CREATE INDEX belts_by_user ON belts (user_id);
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX tournaments_by_host ON tournaments (host_id);
CREATE INDEX champion_roles_by_user ON champion_roles (user_id);
CREATE INDEX scouting_by_guild ON scouting (guild_id);
CREATE INDEX invitations_by_pair ON invitations (host, guest);
CREATE INDEX matches_by_guild ON matches (guild_id, seq);
CREATE INDEX cheers_by_match ON cheers (seq);
CREATE INDEX seats_with_trophies ON seats (user_id, guild_id) WHERE kind IS NULL AND counted = 1;
CREATE INDEX season_trophies_by_user ON season_trophies (user_id);
CREATE INDEX last_played_by_user ON last_played (user_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX moderation_log_by_moderator ON moderation_log (moderator_id);
CREATE INDEX moderation_log_by_user ON moderation_log (user_id);
CREATE INDEX offers_by_guild ON offers (guild_id);
CREATE INDEX live_by_match ON live (match_id);
CREATE INDEX offer_subscribers_by_user ON offer_subscribers (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',18);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
COMMIT;
