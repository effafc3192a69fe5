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
INSERT INTO "arena_pairings" VALUES(1564549866278659226,3884583165309166475,2,3,'boxing',1.79868054924642896646e+09,1588006063532146688,1);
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
INSERT INTO "arena_players" VALUES(3884583165309166475,2,613,'user613',1.79868054327264308926e+09,0,0,0,0,0,NULL,0,NULL);
INSERT INTO "arena_players" VALUES(3884583165309166475,3,614,'user614',1.79868054328223109248e+09,0,0,0,0,0,NULL,0,NULL);
INSERT INTO "arena_players" VALUES(3884583165309166475,0,611,'user611',1.79868054935668492317e+09,0,0,0,0,1,1,0,NULL);
INSERT INTO "arena_players" VALUES(3884583165309166475,1,612,'user612',1.79868054935668492317e+09,0,1,0,0,1,0,0,NULL);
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
INSERT INTO "arena_results" VALUES(4122762498439963650,3884583165309166475,'boxing',1,0,1,1.0,1);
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
INSERT INTO "arena_schedules" VALUES(4194304,62,4,1200,'pro-wrestling wrestling mongoose-and-cobra bottom-to-top four-six-eight',1,45,0,15,1.7986805493787720203e+09);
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
INSERT INTO "arena_threads" VALUES(1588006038492151808,3884583165309166475,1.79868054330291295053e+09,0,1,0.0,0.0,0);
INSERT INTO "arena_threads" VALUES(1588006063532146688,3884583165309166475,1.7986805492727990151e+09,2,3,0.0,0.0,0);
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
INSERT INTO "arenas" VALUES(3884583165309166475,4194304,61,1588006038311796736,'boxing',1,45,611,1.79868054325357103347e+09,0,'running',1.79868324326714897152e+09,0,9,9,NULL,0);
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
INSERT INTO "belts" VALUES(4194304,1,'boxing',702,0,1.79868053927203607562e+09,1,0);
INSERT INTO "belts" VALUES(4194304,2,'bottom-to-top',12,0,1.7986805400554459095e+09,2,0);
INSERT INTO "belts" VALUES(4194304,2,'boxing',22,0,1.79868054023494100567e+09,3,0);
INSERT INTO "belts" VALUES(4194304,2,'four-six-eight',31,0,1.79868054039756393438e+09,4,0);
INSERT INTO "belts" VALUES(4194304,2,'kite',42,0,1.79868054060585498814e+09,5,0);
INSERT INTO "belts" VALUES(4194304,2,'mongoose-and-cobra',52,0,1.79868054173061299319e+09,6,0);
INSERT INTO "belts" VALUES(4194304,2,'wrestling',61,0,1.79868054203596401219e+09,7,0);
INSERT INTO "belts" VALUES(4194304,2,'tortoise-and-hare',72,0,1.79868054233406901359e+09,8,0);
INSERT INTO "belts" VALUES(4194304,2,'pro-wrestling',711,0,1.79868055049809908861e+09,15,0);
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    pseudonym TEXT,
    blocked_at REAL NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
);
INSERT INTO "blocks" VALUES(773,774,'user774',NULL,1.79868056708017492288e+09);
CREATE TABLE bouts (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    match_id INTEGER UNIQUE, -- NULL for a walkover that needed no match
    channel_id INTEGER,
    winner INTEGER, -- 0 for the better seed, 1 for the other; NULL while they play
    walkover INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, slot)
) WITHOUT ROWID;
INSERT INTO "bouts" VALUES(1,2,203204811077617845,31,0,0);
INSERT INTO "bouts" VALUES(1,3,15789206325396685,31,NULL,0);
CREATE TABLE career_results (
    user_id BIGINT NOT NULL,
    opponent TEXT NOT NULL, -- a character's key, or the date of a weekly challenger's Monday
    stars INTEGER NOT NULL, -- the most that one bout has earned
    losses INTEGER NOT NULL, -- before the first win
    won_in BIGINT NOT NULL, shared_channel_id BIGINT NOT NULL DEFAULT 0, -- the id of the match that was the first win, or 0
    PRIMARY KEY (user_id, opponent)
);
INSERT INTO "career_results" VALUES(731,'sam',3,0,2730787307524012375,0);
CREATE TABLE champion_roles (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    role_id BIGINT NOT NULL,
    user_id BIGINT,
    given INTEGER NOT NULL DEFAULT 0, -- 0 until Discord has confirmed it
    PRIMARY KEY (guild_id, game)
);
INSERT INTO "champion_roles" VALUES(4194304,'boxing',900,21,1);
CREATE TABLE cheers (
    user_id BIGINT NOT NULL,
    seq BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    PRIMARY KEY (user_id, seq)
);
INSERT INTO "cheers" VALUES(749,17,3);
CREATE TABLE daily_attempts (
    user_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    answers TEXT NOT NULL, -- with spaces between
    marks TEXT NOT NULL, -- a 1 for each right answer and a 0 for each wrong one
    PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_attempts" VALUES(411,'2026-12-31','0 keep no-double sleeper dodge','00100');
INSERT INTO "daily_attempts" VALUES(412,'2026-12-31','0','0');
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 1, -- 0 once the server's standings have been reset
    shared INTEGER NOT NULL DEFAULT 0, season INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (guild_id, day, user_id)
);
INSERT INTO "daily_entries" VALUES(4194304,'2026-12-31',411,1,1,0,2);
CREATE TABLE daily_forgotten (
    day TEXT NOT NULL,
    id_group INTEGER NOT NULL,
    PRIMARY KEY (day, id_group)
);
INSERT INTO "daily_forgotten" VALUES('2026-12-31',59);
CREATE TABLE daily_open_days (
    day TEXT PRIMARY KEY
);
INSERT INTO "daily_open_days" VALUES('2026-12-31');
CREATE TABLE daily_questions (
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    question_key TEXT NOT NULL UNIQUE,
    question TEXT NOT NULL,
    PRIMARY KEY (day, number)
);
INSERT INTO "daily_questions" VALUES('2026-12-31',0,'3df96b2589840d23','{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:80 d100:19 d6:5 d10:5 d6:6 d10:9","chances":{"0":0.2929554046947316,"1":0.7070445950165758},"rating":664,"key":"3df96b2589840d23","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-31',1,'b62a65fefee703c8','{"kind":"choice","game":"bottom-to-top","players":2,"house":false,"mode":"","teams":[],"steps":"d100:21 d100:56 d4:1 reroll d4:1 reroll d4:4 d6:2 reroll d6:2 reroll d6:3 reroll d6:6 d8:5 reroll d8:4 reroll d8:7 keep d10:10 d12:12 d20:20 d4:2 reroll d4:1","chances":{"keep":0.059157006442546844,"reroll":0.07094638794660568},"rating":932,"key":"b62a65fefee703c8","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-31',2,'ba2559a18de5b265','{"kind":"doubling","game":"tortoise-and-hare","players":2,"house":true,"mode":"","teams":[],"steps":"d10:7 d10:1 d4:2 d8:4","chances":{"no-double":0.20086580401492427,"double":0.17763990035722663},"rating":1218,"key":"ba2559a18de5b265","error":0.0,"series":{"target":5,"score":[0,3],"doubling":"open"},"game_chance":0.45408588993556187}');
INSERT INTO "daily_questions" VALUES('2026-12-31',3,'e551251b03e740a8','{"kind":"choice","game":"wrestling","players":4,"house":true,"mode":"standard","teams":[],"steps":"d100:62 d100:10 d100:54 d100:25 elbow d100:87 sleeper d100:89 elbow d100:9 d8:2 elbow d100:47 d8:7 elbow d100:54 elbow d100:91 elbow d100:1 d8:7 elbow d100:68 elbow d100:61 elbow d100:94 elbow d100:20 d8:7 tag:1 d100:16 elbow d100:96 chop d100:87 elbow d100:43 d8:4 elbow d100:90 elbow d100:72 elbow d100:59 chop d100:56 d4:4 elbow d100:51 elbow d100:22 d8:5 elbow d100:91 elbow d100:65 elbow d100:76 elbow d100:17 d8:1","chances":{"sleeper":0.5145546793937683,"slam":0.520395016670227,"elbow":0.5074738562107086,"chop":0.4974109709262848,"tag:2":0.5630114376544952},"rating":1532,"key":"e551251b03e740a8","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO "daily_questions" VALUES('2026-12-31',4,'5e7ad4366ae2505f','{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":true,"mode":"","teams":[],"steps":"d10:8 d10:3 mongoose d10:6 d10:10 d10:9 d10:5 take d4:3 d10:2 take d6:2 d10:4 take d4:3 d10:10 d10:2 take d4:4 d10:9 d10:8 d10:7 d10:1 take d4:1 d10:10 d10:8 d10:3 dodge d10:2 d10:4 dodge d10:10 d6:1 d10:4 take d6:4 d10:4 dodge d10:6 d4:1 d10:8 d10:9 d10:10 d10:1 dodge d10:3 d10:10 d10:7 d10:3 dodge d10:8 d6:1 d10:5 d10:7 d10:10 d10:8 d10:3","chances":{"dodge":0.6706556579484262,"take":0.6816452906264758},"rating":1783,"key":"5e7ad4366ae2505f","error":0.0,"series":null,"game_chance":0.0}');
CREATE TABLE daily_secret (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);
INSERT INTO "daily_secret" VALUES(1,'f3988dfd63521ac2ac189bb3f9618bc94e2d2dfc993bfad5061b23275d03b0d8');
CREATE TABLE daily_totals (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    period TEXT NOT NULL, -- 'all', or a UTC month such as '2026-12'
    points INTEGER NOT NULL,
    days INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, period),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "daily_totals" VALUES(4194304,411,'all/2',1,1);
INSERT INTO "daily_totals" VALUES(4194304,411,'2026-12/2',1,1);
CREATE TABLE debts (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (kind, subject)
);
INSERT INTO "debts" VALUES('tidy-ping',1588006138354335744,4194304,81,1588006138354335744,1.79868056711238789554e+09);
INSERT INTO "debts" VALUES('tidy-board',3957465879211415414,4194304,81,1588006138312392704,1.79868056723766708369e+09);
INSERT INTO "debts" VALUES('tidy-spent',1588006139205779456,4194304,82,1588006139205779456,1.79868056731548905374e+09);
INSERT INTO "debts" VALUES('result',4597097488630579434,4194304,2,1588006025162653696,1.79868056977100944523e+09);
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
INSERT INTO "dodges" VALUES(4194304,21,'boxing',22,0,1.79868056977100944523e+09);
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
INSERT INTO "erasure_receipts" VALUES('fb473864f0453bd104c3b3bbb16d420a7b97766280713989416596360f3294f5','a8d06352d9c9e9376b934e213aa9c7900bc978f10637ff56cac3da4b7798cfbe','2026-12-31',0);
CREATE TABLE erasures (
    alias BIGINT PRIMARY KEY,
    user_id BIGINT UNIQUE
, moving INTEGER NOT NULL DEFAULT 0);
INSERT INTO "erasures" VALUES(-1224740509556274,72,0);
CREATE TABLE excluded (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "excluded" VALUES(4194304,811);
CREATE TABLE feats (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    feat TEXT NOT NULL,
    seq BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (guild_id, user_id, feat, seq),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "feats" VALUES(4194304,702,'won:boxing',1);
INSERT INTO "feats" VALUES(4194304,12,'won:bottom-to-top',2);
INSERT INTO "feats" VALUES(4194304,22,'won:boxing',3);
INSERT INTO "feats" VALUES(4194304,31,'won:four-six-eight',4);
INSERT INTO "feats" VALUES(4194304,42,'won:kite',5);
INSERT INTO "feats" VALUES(4194304,51,'slippery',6);
INSERT INTO "feats" VALUES(4194304,52,'slippery',6);
INSERT INTO "feats" VALUES(4194304,52,'won:mongoose-and-cobra',6);
INSERT INTO "feats" VALUES(4194304,61,'won:wrestling',7);
INSERT INTO "feats" VALUES(4194304,72,'won:tortoise-and-hare',8);
INSERT INTO "feats" VALUES(4194304,232,'won:boxing',10);
INSERT INTO "feats" VALUES(4194304,93,'won:kite',11);
INSERT INTO "feats" VALUES(4194304,521,'sleeper',13);
INSERT INTO "feats" VALUES(4194304,521,'won:wrestling',13);
INSERT INTO "feats" VALUES(4194304,521,'untouched',13);
INSERT INTO "feats" VALUES(4194304,711,'won:pro-wrestling',15);
INSERT INTO "feats" VALUES(4194304,711,'mind-reader',15);
INSERT INTO "feats" VALUES(4194304,711,'won:wrestling',15);
INSERT INTO "feats" VALUES(4194304,711,'kick-out',15);
INSERT INTO "feats" VALUES(4194304,712,'mind-reader',15);
INSERT INTO "feats" VALUES(4194304,811,'won:boxing',18);
CREATE TABLE forfeits (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    forfeited_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, won_at)
);
INSERT INTO "forfeits" VALUES(4194304,'boxing',1.0,2.0);
CREATE TABLE forgotten_exclusions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    pseudonym TEXT NOT NULL,
    PRIMARY KEY (guild_id, pseudonym)
);
INSERT INTO "forgotten_exclusions" VALUES(4194304,'fb473864f0453bd104c3b3bbb16d420a7b97766280713989416596360f3294f5');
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
INSERT INTO "histories" VALUES(4194304,811,1);
CREATE TABLE home_posts (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL, -- when it was last switched on
    posted_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, kind)
);
INSERT INTO "home_posts" VALUES(4194304,'podium',1.79868056977100944523e+09,0.0);
CREATE TABLE invitations (
    match_id INTEGER NOT NULL,
    guest TEXT NOT NULL,
    host TEXT NOT NULL,
    sent_at REAL NOT NULL,
    PRIMARY KEY (match_id, guest)
);
INSERT INTO "invitations" VALUES(399642785100007932,'de32293c9c05dae1984106251d3b23ca9c028f4fd1dd8d3c3f6430c652332f7f','a6c2bbe7bdbff915c2cf7b2972b3592ee7eb76879d381c3c460dfd5be805d7a6',1.79868054249203109746e+09);
INSERT INTO "invitations" VALUES(4479953054469139,'8ffbfee0ea51541da818fcb69abfe1359514dd630071ae337499733d4fc0afa2','8c8bf5f2cdb8457cbcd372d968985e5730e8cb56a91d5d62311e0cd72dbb8586',1.79868054263005900383e+09);
CREATE TABLE last_played (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    earlier_day INTEGER NOT NULL, -- the last day before that on which they played, or 0
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "last_played" VALUES(4194304,701,20818,0);
INSERT INTO "last_played" VALUES(4194304,702,20818,0);
INSERT INTO "last_played" VALUES(4194304,11,20818,0);
INSERT INTO "last_played" VALUES(4194304,12,20818,0);
INSERT INTO "last_played" VALUES(4194304,21,20818,0);
INSERT INTO "last_played" VALUES(4194304,22,20818,0);
INSERT INTO "last_played" VALUES(4194304,31,20818,0);
INSERT INTO "last_played" VALUES(4194304,32,20818,0);
INSERT INTO "last_played" VALUES(4194304,41,20818,0);
INSERT INTO "last_played" VALUES(4194304,42,20818,0);
INSERT INTO "last_played" VALUES(4194304,51,20818,0);
INSERT INTO "last_played" VALUES(4194304,52,20818,0);
INSERT INTO "last_played" VALUES(4194304,61,20818,0);
INSERT INTO "last_played" VALUES(4194304,62,20818,0);
INSERT INTO "last_played" VALUES(4194304,71,20818,0);
INSERT INTO "last_played" VALUES(4194304,72,20818,0);
INSERT INTO "last_played" VALUES(4194304,81,20818,0);
INSERT INTO "last_played" VALUES(4194304,231,20818,0);
INSERT INTO "last_played" VALUES(4194304,232,20818,0);
INSERT INTO "last_played" VALUES(4194304,91,20818,0);
INSERT INTO "last_played" VALUES(4194304,92,20818,0);
INSERT INTO "last_played" VALUES(4194304,93,20818,0);
INSERT INTO "last_played" VALUES(4194304,311,20818,0);
INSERT INTO "last_played" VALUES(4194304,314,20818,0);
INSERT INTO "last_played" VALUES(4194304,521,20818,0);
INSERT INTO "last_played" VALUES(4194304,522,20818,0);
INSERT INTO "last_played" VALUES(4194304,611,20818,0);
INSERT INTO "last_played" VALUES(4194304,612,20818,0);
INSERT INTO "last_played" VALUES(4194304,711,20818,0);
INSERT INTO "last_played" VALUES(4194304,712,20818,0);
INSERT INTO "last_played" VALUES(4194304,741000,20818,0);
INSERT INTO "last_played" VALUES(4194304,741001,20818,0);
INSERT INTO "last_played" VALUES(4194304,741002,20818,0);
INSERT INTO "last_played" VALUES(4194304,741003,20818,0);
INSERT INTO "last_played" VALUES(4194304,811,20818,0);
CREATE TABLE live (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    phase TEXT NOT NULL,
    doc TEXT NOT NULL
, shown INTEGER NOT NULL DEFAULT 0, belt TEXT, language TEXT NOT NULL DEFAULT '', turn_seconds INTEGER NOT NULL DEFAULT 0, overdue_at DOUBLE PRECISION, overdue_revision INTEGER, changed_at REAL, starts_at DOUBLE PRECISION NOT NULL DEFAULT 0, time_used INTEGER NOT NULL DEFAULT 0);
INSERT INTO "live" VALUES(-3107023732565842729,4194304,3107023732565842729,1588006069840379904,2,'playing','{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true,"outfit":{"mask":"bandana","colours":"classic","build":"athlete","entrance":"ready","finisher":"blast"}},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"dora","outfit":{"mask":"jester","colours":"mint","build":"athlete","entrance":"ready","finisher":"rainbow"}}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"8ec2c72d643a6b03ab3808977f5098f1db08fa1740d1d2604817a463fa607f3a","play":"d100:1 d100:76 sleeper guard:chop d100:97","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["sleeper"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}]}],"points":[30,20],"occasion":"career:dora","scouting":[["slam slam","slam slam slam"],["",""]],"turn_seconds":-1,"placing":"private","channel":73}',2,NULL,'en-US',-1,NULL,NULL,1.79868055079177403452e+09,0.0,0);
INSERT INTO "live" VALUES(11,4194304,2768928034828832522,1588006025070379008,3,'playing','{"scope":4194304,"game":"bottom-to-top","house":true,"mode":"","seats":[{"user_id":111,"name":"user111","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":112,"name":"user112","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"78dd628037301acaf1114a310cd24aaeb4f5b7bfe29a275f9aceb65b09aab0bb","play":"d100:32 d100:86 d4:3","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79868054011330795287e+09,0.0,0);
INSERT INTO "live" VALUES(12,4194304,3865737437799593166,1588006025720496128,3,'playing','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":121,"name":"user121","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":122,"name":"user122","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"ae1ecb8cb307700434a91a2f24ea48d7bddc440ef02f476a1257a5f6d2f5996e","play":"d100:75 d100:7 d100:77","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79868054026809597012e+09,0.0,0);
INSERT INTO "live" VALUES(13,4194304,934091101599012622,1588006026446110720,3,'playing','{"scope":4194304,"game":"four-six-eight","house":true,"mode":"","seats":[{"user_id":131,"name":"user131","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":132,"name":"user132","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"af134945ec7992edae7c86fe7d8855d511c869ddf8518fd01c8505d94f68b0ef","play":"d100:21 d100:75 d4:2 d6:3 d8:6","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1798680540.4456,0.0,0);
INSERT INTO "live" VALUES(14,4194304,3070724434517297028,1588006027322720256,3,'playing','{"scope":4194304,"game":"kite","house":true,"mode":"","seats":[{"user_id":141,"name":"user141","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":142,"name":"user142","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"91c79565845663abb2b1ec5bf50388df00b6613d8cb443471373817f3cffd165","play":"d100:65 d100:59 d6:1 d10:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79868054065075802798e+09,0.0,0);
INSERT INTO "live" VALUES(15,4194304,2184685268718228869,1588006032070672384,3,'playing','{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":151,"name":"user151","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":152,"name":"user152","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"5b2e67c6b36f7d77f79d82d1ab348a9112ad4eb237beb2b093b7b6bae555c821","play":"d10:4 d10:4 d10:7 d10:8 mongoose","assisted":[],"fresh":4,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79868054178602504726e+09,0.0,0);
INSERT INTO "live" VALUES(16,4194304,1065867037681592628,1588006033324769280,3,'playing','{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":161,"name":"user161","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":162,"name":"user162","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d26e9cc6e073f205f51e686e5882522c43cd6c98f1f5feb20eb4f3babe0559ea","play":"d100:32 d100:73 sleeper d100:37 d4:2 d100:15","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79868054208248806004e+09,0.0,0);
INSERT INTO "live" VALUES(17,4194304,381245301189647049,1588006034541117440,3,'playing','{"scope":4194304,"game":"tortoise-and-hare","house":true,"mode":"","seats":[{"user_id":171,"name":"user171","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":172,"name":"user172","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"34933690378b600a63aa8c7a832fdf686d91dac8672bc0209c731c3815ea64aa","play":"d10:6 d10:5 d4:2","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',3,NULL,'en-US',0,NULL,NULL,1.79868054237839889528e+09,0.0,0);
INSERT INTO "live" VALUES(18,4194304,1537421059493887451,1588006035044433920,1,'playing','{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":181,"name":"user181","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"easy","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"7c112d02182a849c353ac6751a433d9d155488a0015f439085d28c57e9a5f431","play":"d10:1 d10:9 cobra d10:2","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79868054247426891324e+09,0.0,0);
INSERT INTO "live" VALUES(21,4194304,1842328274881037042,1588006035065405440,2,'lobby','{"scope":4194304,"game":"wrestling","house":false,"mode":"teams","seats":[{"user_id":211,"name":"user211","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',2,NULL,'en-US',0,NULL,NULL,1.79868054248800492284e+09,0.0,0);
INSERT INTO "live" VALUES(22,4194304,399642785100007932,1588006035115737088,1,'lobby','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":221,"name":"user221","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":222,"name":"user222","level":"","team":1,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79868054249418091771e+09,0.0,0);
INSERT INTO "live" VALUES(23,4194304,4479953054469139,1588006035686162432,1,'lobby','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":1560518383349373143,"asker":1,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79868054263144206998e+09,0.0,0);
INSERT INTO "live" VALUES(31,4194304,15789206325396685,1588006036596326400,1,'playing','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":312,"name":"user312","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":313,"name":"user313","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":3,"seed":"2d401b17dc98c88fadebe96a1541d460f32e590f60a03ed1204f51767b13f7df","play":"d100:16 d100:98","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.79868054277018499373e+09,0.0,0);
INSERT INTO "live" VALUES(51,4194304,3510202807640270596,1588006036638269440,4,'playing','{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":511,"name":"user511","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":512,"name":"user512","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3243721d4f85725540cca12cb2ead105f95053727a8e06eb729a62ccf5d17af5","play":"d10:7 d10:6 mongoose double","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"series":{"target":3,"score":[0,0],"doubling":"open"},"past_games":[]}',4,NULL,'en-US',0,NULL,NULL,1.7986805428791089058e+09,0.0,0);
INSERT INTO "live" VALUES(72,4194304,3247380893451246603,1588006066593988608,3,'playing','{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":721,"name":"user721","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":722,"name":"user722","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"a551f9530ad60d7bc4126e6dc717d589eab86388ceb51388af86de29e9212c9b","play":"d100:97 d100:72","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"sleeper"]],"scouting":[["",""],["",""]]}',3,NULL,'en-US',0,NULL,NULL,1.79868055000543904304e+09,0.0,0);
INSERT INTO "live" VALUES(75,4194304,912666699746572326,1588006070368862208,7,'playing','{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":751000,"name":"user751000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":751001,"name":"user751001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751002,"name":"user751002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751003,"name":"user751003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"7497a541bc480447f5262be863fefaad813e390d87b4c9da183ebc747dfb013a","play":"d100:15 d100:42 d100:80 d100:42 d100:4 d100:19","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"chop"]],"cheers":[[749,2]],"turn_seconds":300}',7,NULL,'en-US',300,NULL,NULL,1.79868055091643905644e+09,0.0,0);
INSERT INTO "live" VALUES(76,4194304,3113795557800853076,1588006138178174977,1,'lobby','{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":761,"name":"user761","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"granny","outfit":{"mask":"crown","colours":"candy","build":"lean","entrance":"point","finisher":"tornado"}},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"gears","outfit":{"mask":"robot","colours":"steel","build":"giant","entrance":"point","finisher":"lightning"}}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"turn_seconds":30}',1,NULL,'en-US',30,NULL,NULL,1.79868056706133508685e+09,0.0,0);
INSERT INTO "live" VALUES(1588006063532146688,4194304,1564549866278659226,1588006063741861888,1,'playing','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":613,"name":"user613","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":614,"name":"user614","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"04417c00c12a1b3cdec8d7ffb40bd502e476777eb8596c24a856707c17a672de","play":"d100:87 d100:32","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.7986805492773630619e+09,0.0,0);
INSERT INTO "live" VALUES(1588006139193196544,4194304,2863565096305705460,1588006139302248448,1,'lobby','{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":822,"name":"user822","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}',1,NULL,'en-US',0,NULL,NULL,1.798680567313049078e+09,0.0,0);
CREATE TABLE match_counts (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, game)
);
INSERT INTO "match_counts" VALUES(4194304,20818,'boxing',6);
INSERT INTO "match_counts" VALUES(4194304,20818,'bottom-to-top',1);
INSERT INTO "match_counts" VALUES(4194304,20818,'four-six-eight',1);
INSERT INTO "match_counts" VALUES(4194304,20818,'kite',2);
INSERT INTO "match_counts" VALUES(4194304,20818,'mongoose-and-cobra',1);
INSERT INTO "match_counts" VALUES(4194304,20818,'wrestling',3);
INSERT INTO "match_counts" VALUES(4194304,20818,'tortoise-and-hare',1);
INSERT INTO "match_counts" VALUES(4194304,20818,'pro-wrestling',1);
INSERT INTO "match_counts" VALUES(4194304,20818,'rumble',1);
CREATE TABLE match_threads (
    thread_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL
);
INSERT INTO "match_threads" VALUES(1588006139193196544,4194304,822,1.79868056731181502347e+09);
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
INSERT INTO "matches" VALUES(1,4013598742788862421,4194304,70,1588006020477616128,27,'boxing','people',1,1.79868053927203607562e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":701,"name":"user701","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":702,"name":"user702","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"0d8b00bd79ed35d83f3b10f1c71673b47ad7d766f4bc468813b9e3d4aa2d5a67","play":"d100:3 d100:94 d100:48 d6:2 d100:25 d6:4 d100:12 d6:2 d100:75 d100:67 d100:99 d100:7 d6:6 d100:98 d100:46 d100:83 d100:82 d100:70 d100:10 d6:4 d100:31 d6:6 d100:42 d100:87 d100:95 d100:54 d100:62 d100:59 d100:15 d6:1 d100:22 d6:3 d100:87 d100:60 d6:2 d100:72 d100:36 d6:3 d100:1 d6:4","assisted":[],"fresh":38,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,2,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(2,1537668653383556095,4194304,1,1588006021966594048,82,'bottom-to-top','people',1,1.7986805400554459095e+09,'{"scope":4194304,"game":"bottom-to-top","house":false,"mode":"","seats":[{"user_id":11,"name":"user11","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":12,"name":"user12","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"0a2342e4d3067425f59a4431fae41e639fa900c0a126d2c69bc0576d9aedae7a","play":"d100:3 d100:55 d4:2 keep d6:1 keep d8:1 keep d10:3 keep d12:4 keep d20:13 keep d4:4 d6:2 keep d8:2 keep d10:2 keep d12:6 keep d20:9 keep d4:4 d6:1 keep d8:3 keep d10:7 keep d12:11 keep d20:1 keep d4:3 keep d6:4 keep d8:5 keep d10:3 keep d12:3 keep d20:4 keep d4:2 keep d6:3 keep d8:8 d10:6 keep d12:4 keep d20:12 keep d4:4 d6:2 keep d8:3 keep d10:10 d12:12 d20:16 keep d4:3 keep d6:3 keep d8:3 keep d10:2 keep d12:5 keep d20:15 keep d4:2 keep d6:2 keep d8:7 keep d10:8 keep d12:10 keep d20:7 keep d4:4 d6:2 keep d8:8 d10:2 keep d12:9 keep d20:1 keep d4:2 keep d6:3 keep d8:7 keep d10:2 keep d12:3 keep d20:5 keep d4:1 keep d6:4 keep d8:8 d10:1 keep d12:12 d20:15 keep d4:2 keep d6:5 keep d8:8 d10:8 keep d12:11 keep d20:8 keep d4:3 keep d6:3 keep d8:3 keep d10:2 keep d12:6 keep d20:4 keep","assisted":[],"fresh":146,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,2,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(3,4597097488630579434,4194304,2,1588006025162653696,16,'boxing','people',1,1.79868054023494100567e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":21,"name":"user21","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":22,"name":"user22","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"9ddf4bcbad571b178d4e9a070ded12b2cd4d26f0814bf2d6c13ed055a4287b53","play":"d100:44 d100:34 d100:31 d6:6 d100:16 d6:4 d100:100 d100:86 d100:25 d6:5 d100:78 d100:22 d6:3 d100:80 d100:33 d6:5 d100:50 d100:91 d100:40 d100:59 d100:51 d100:28 d6:6 d100:21 d6:3","assisted":[],"fresh":21,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,3,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(4,868372939734696102,4194304,3,1588006025930211328,5,'four-six-eight','people',1,1.79868054039756393438e+09,'{"scope":4194304,"game":"four-six-eight","house":false,"mode":"","seats":[{"user_id":31,"name":"user31","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":32,"name":"user32","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"00f073ce796b3d62d43769107d14da0ff7fdf2273cb1e843c7018b2c33b39274","play":"d100:85 d100:75 d4:3 d6:5 d8:7 d4:4 d6:5 d8:6 d6:4 d8:1 d6:3 d8:8 d6:1 d6:5 d6:1 d6:4 d6:1 d6:3 d6:1 d6:6 d4:3 d6:2 d8:7 d4:1 d6:3 d8:5 d4:4 d6:6 d8:7 d8:8 d4:2 d6:1 d8:2 d4:4 d6:2 d8:3 d6:3 d8:1 d6:1 d8:3 d6:5 d8:6","assisted":[],"fresh":30,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,4,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(5,2113994747088827405,4194304,4,1588006026672603136,11,'kite','people',1,1.79868054060585498814e+09,'{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":41,"name":"user41","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":42,"name":"user42","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"ef288887fd644465df2df7c01ace0271e47439c1e6334d3fac372329c2a5f110","play":"d100:66 d100:8 d6:2 d10:3 d6:6 d10:3 d6:2 d10:10 d6:1 d10:1 d6:5 d10:5 d6:4 d10:5 d6:3 d10:3 d6:6 d10:10 d6:3 d10:5","assisted":[],"fresh":18,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,5,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(6,2530805928654596588,4194304,5,1588006027536629760,135,'mongoose-and-cobra','people',1,1.79868054173061299319e+09,'{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":51,"name":"user51","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":52,"name":"user52","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"8fb4145347d3969f2309fad817fb986c66ea603d8d77ddf42e603362049b8d4c","play":"d10:5 d10:3 mongoose d10:10 d10:8 d10:8 d10:3 dodge d10:5 d10:6 d10:4 dodge d10:10 d4:3 d10:7 d10:1 dodge d10:10 d6:1 d10:5 d10:3 dodge d10:9 d4:2 d10:2 dodge d10:7 d4:1 d10:7 d10:10 d10:10 d10:2 dodge d10:1 d10:3 dodge d10:10 d6:6 d10:7 d10:7 d10:6 d10:8 d10:3 dodge d10:1 d10:10 d10:6 d10:1 dodge d10:4 d10:7 d10:7 d10:5 d10:8 d10:10 d10:9 d10:1 dodge d10:3 d10:5 d10:9 d10:1 dodge d10:9 d6:2 d10:3 dodge d10:3 d10:2 dodge d10:6 d6:3 d10:7 d10:2 dodge d10:10 d4:2 d10:8 d10:2 dodge d10:5 d10:8 d10:7 d10:5 d10:7 d10:8 d10:8 d10:3 dodge d10:6 d6:2 d10:5 d10:2 dodge d10:5 d4:2 d10:9 d10:3 dodge d10:3 d10:10 d10:7 d10:8 d10:9 d10:1 dodge d10:1 d10:4 dodge d10:8 d6:2 d10:10 d10:1 dodge d10:10 d4:4 d10:3 dodge d10:10 d4:2 d10:4 dodge d10:1 d10:2 dodge d10:4 d10:10 d10:4 dodge d10:9 d6:6 d10:6 d10:4 dodge d10:1 d10:7 d10:4 dodge d10:6 d6:1 d10:8 d10:10 d10:6 d10:8 d10:7 d10:4 dodge d10:2 d10:3 dodge d10:5 d4:3 d10:3 dodge d10:4 d10:9 d10:6 d10:2 dodge d10:7 d4:3 d10:6 d10:8 d10:6 d10:7 d10:2 dodge d10:1 d10:3 dodge d10:7 d4:4 d10:7 d10:2 dodge d10:3 d10:2 dodge d10:6 d6:5 d10:9 d10:5 dodge d10:6 d4:2 d10:9 d10:3 dodge d10:2 d10:2 dodge d10:6 d6:5","assisted":[],"fresh":190,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,6,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[0,"slippery"],[1,"slippery"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(7,1912953728574582950,4194304,6,1588006032364273664,18,'wrestling','people',1,1.79868054203596401219e+09,'{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":61,"name":"user61","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":62,"name":"user62","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"40b8fe748b7b13784c69b9bc731c0ed0f2cf0d31fd3d26fb263bd3c4cab893b8","play":"d100:75 d100:9 d100:23 sleeper d4:3 d100:50 d100:39 sleeper d4:1 d100:92 d4:1 d100:9 d100:25 sleeper d4:4 d100:86 d4:3 d100:34 d100:83 d100:30 sleeper d4:2 d100:33 d100:31 sleeper d4:3 d100:22 d100:15 sleeper d4:4 d100:31 d100:59 d100:10 sleeper d4:4","assisted":[],"fresh":33,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,7,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(8,3491140026172500913,4194304,7,1588006033513512960,30,'tortoise-and-hare','people',1,1.79868054233406901359e+09,'{"scope":4194304,"game":"tortoise-and-hare","house":false,"mode":"","seats":[{"user_id":71,"name":"user71","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":72,"name":"user72","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"e08d695aa13dfc4399c94bdab7fd1e709d3102463870f1ae3c9d0e482f6417d2","play":"d10:3 d10:10 d4:2 d8:1 d4:2 d4:1 d4:1 d4:3 d4:4 d8:2 d4:1 d8:7 d4:4 d8:2 d4:4 d8:1 d4:3 d4:1 d4:3 d4:1 d4:1 d8:2 d4:4 d8:5 d4:4 d8:1 d4:4 d4:2 d4:3 d4:4","assisted":[],"fresh":29,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,8,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(9,2204872101728755472,4194304,8,1588006034704695296,7,'wrestling','computer',0,1.79868054245923709869e+09,'{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":81,"name":"user81","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"perfect","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"20e49479c81bcecfc455d44f713933b88c021f8ef4fab11b377c9c136b496ba8","play":"d100:78 d100:36 d100:20 sleeper d4:3 d100:29 d100:65 d100:67 d100:33 slam d12:10 d100:50 slam d12:7 d100:76 d100:92 d100:66 d100:84 d100:70 d100:3 slam d12:10","assisted":[],"fresh":18,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(10,1560518383349373143,4194304,23,1588006035136708608,17,'boxing','people',0,1798680542.61678,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"1a0f63311e9a0356afe14767613faf882fd3bb871e0149fdaca33520d972145e","play":"d100:4 d100:75 d100:60 d6:6 d100:16 d6:2 d100:43 d6:1 d100:12 d6:5 d100:21 d6:5 d100:27 d6:1 d100:56 d100:94 d100:63 d100:47 d100:13 d6:1 d100:55 d6:1 d100:68 d100:27 d6:1 d100:20 d6:1 d100:18 d6:4","assisted":[],"fresh":27,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,9,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(11,1700130179988674653,4194304,9,1588006035702939648,6,'kite','people',0,1.79868054267921900746e+09,'{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":5},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"df8a22be9eb31eb46ef12473da6822fa622a8d3f2f98888dbe8aef7015feabf1","play":"d100:94 d100:65 d100:71 d6:1 d10:2","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[2],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,0,0,0],[1,993,-7,true,0,0,0]],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[[2,"first-win"]]},"feats":2,"sidelined":[2]}',1,0);
INSERT INTO "matches" VALUES(12,203204811077617845,4194304,31,1588006036172701696,2,'boxing','people',0,1.79868054276034188268e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":311,"name":"user311","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":314,"name":"user314","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":2,"seed":"ed19b16dbe157bb83b80d181cd858e862e48f465e036eb8cf44dedb39ef22cd6","play":"d100:12 d100:99","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[1,993,-7,true,10,0,0]],"worth":0.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(13,123599427256896809,4194304,52,1588006036759904256,42,'wrestling','people',0,1.79868054322119498254e+09,'{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":521,"name":"user521","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":522,"name":"user522","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"cb5e0bc22e83f54705421f46dcc143042eb2de4c95740df154e0642cf848ee7d","play":"d100:69 d100:9 sleeper d100:45 d4:2 d100:100 d4:1 d100:73 d4:2 d100:77 d4:3 d100:86 d4:1 d100:24 sleeper d100:93 sleeper d100:42 d4:4 d100:44 sleeper d100:73 sleeper d100:50 d4:2 d100:94 d4:3 d100:82 d4:2","assisted":[],"fresh":22,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,11,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[[0,"first-win"],[0,"sleeper"],[0,"untouched"]]},"feats":2,"series":{"target":3,"score":[2,2],"doubling":"open"},"past_games":[{"series":{"target":3,"score":[0,0],"doubling":"open"},"seed":"2a6447c3f3d9f5329c4406151c941dafe53a611f0981379ea8d679675fd06b23","play":"d100:43 d100:33 sleeper d100:17 d4:4 d100:73 d4:1 d100:85 d4:2 d100:83 d4:4 d100:54 d4:3 d100:4 sleeper d100:86 sleeper d100:14 d4:3 d100:40 sleeper d100:44 d4:2 d100:100 d4:4","assisted":[]},{"series":{"target":3,"score":[1,0],"doubling":"open"},"seed":"7dab642b204b5c3a70629742e42c82522557d2fc6784cfec268d6bde952eae3a","play":"d100:52 d100:68 sleeper d100:60 sleeper d100:93 sleeper d100:13 d4:3 d100:57 d4:3 d100:43 sleeper d100:36 d4:3 d100:61 d4:4 d100:33 sleeper d100:31 d4:4 d100:95 d4:3 d100:62 d4:4 d100:17 sleeper d100:5 d4:3","assisted":[]},{"series":{"target":3,"score":[1,1],"doubling":"open"},"seed":"8a9c1973e172207c2f4bebe04e8fe54b90932509e6c36c4c19c794c11fbd2f3b","play":"d100:81 d100:40 sleeper d100:15 d4:1 d100:29 sleeper d100:64 sleeper d100:72 sleeper d100:63 sleeper d100:66 sleeper d100:34 d4:1 d100:92 d4:1 d100:51 d4:3 d100:46 sleeper d100:53 sleeper d100:100 sleeper d100:8 d4:1 d100:12 sleeper d100:12 d4:1 d100:63 d4:1 d100:91 d4:4 d100:83 d4:3 d100:47 sleeper d100:14 d4:4 d100:48 sleeper d100:29 d4:2 d100:91 d4:4","assisted":[]},{"series":{"target":3,"score":[1,2],"doubling":"barred"},"seed":"55f1a00a374a7dd85b8455c602a588f97db1e2a8405ec1e7fdb04644825edcff","play":"d100:51 d100:46 sleeper d100:86 sleeper d100:31 d4:2 d100:8 sleeper d100:34 d4:4 d100:81 d4:1 d100:81 d4:2 d100:14 sleeper d100:46 sleeper d100:52 sleeper d100:25 d4:1 d100:16 sleeper d100:22 d4:3 d100:64 d4:4 d100:76 d4:3 d100:46 sleeper d100:45 d4:4","assisted":[]}]}',1,0);
INSERT INTO "matches" VALUES(14,4122762498439963650,4194304,1588006038492151808,1588006038806724608,2,'boxing','people',0,1.79868054933760190012e+09,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":611,"name":"user611","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2},{"user_id":612,"name":"user612","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"2e12f87ce6c253bedd7eb7303eddff057d815611a4712b810e84de81a3c52e88","play":"d100:98 d100:15","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,11,0,0]],"worth":0.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[]},"feats":2}',1,0);
INSERT INTO "matches" VALUES(15,4249419465122625518,4194304,71,1588006066426216448,53,'pro-wrestling','people',1,1.79868055049809908861e+09,'{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":711,"name":"user711","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":712,"name":"user712","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"42522ed6f5731c90d028f8bb9ec14be9579562caf93fdda9f224d194ca89e1b4","play":"d100:92 d100:32 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:4 d100:25 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 d100:85","assisted":[],"fresh":75,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,12,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"],[0,"kick-out"],[0,"mind-reader"],[1,"mind-reader"]]},"feats":2,"scouting":[["",""],["",""]]}',1,0);
INSERT INTO "matches" VALUES(16,2730787307524012375,0,73,1588006068988936192,6,'pro-wrestling',NULL,0,1.79868055065908908846e+09,'{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"sam","outfit":{"mask":"bandana","colours":"sunset","build":"heavy","entrance":"flex","finisher":"blast"}}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3d362eb6a65348991508d619368c132c8286d6dcfbee6276a7158d436a378df7","play":"d100:72 d100:96 slam guard:slam d12:3 slam guard:chop d100:28 d12:10 slam guard:chop d100:15 d12:9 slam guard:slam d12:2 d100:22 slam guard:slam d12:6","assisted":[],"fresh":17,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["chop"],"when":"always","percent":100}]}],"points":[30,24],"occasion":"career:sam","scouting":[["",""],["",""]],"turn_seconds":-1,"placing":"private"}',1,0);
INSERT INTO "matches" VALUES(17,3025240691590294377,4194304,74,1588006070142369792,31,'rumble',NULL,0,1.79868056704230403894e+09,'{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":741000,"name":"user741000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741001,"name":"user741001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741002,"name":"user741002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741003,"name":"user741003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"4ec3caddb0f6eb06c50d97e74b721f7153041d08f75049d84f4ea02a10057b3f","play":"d100:10 d100:79 d100:37 d100:85 slam slam slam slam d12:9 d12:3 d12:2 d12:11 slam slam slam slam d12:2 d12:1 d12:3 d12:9 slam slam slam d12:7 d12:7 d12:8 slam slam slam d12:1 d12:5 d12:4 slam slam slam d12:2 d12:9 d12:1 slam guard:slam d12:11 d100:11 slam guard:slam d12:3 slam guard:slam d12:4 slam guard:slam d12:7","assisted":[],"fresh":48,"absent":null,"title":null,"winners":[2],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"cheers":[[749,3]],"turn_seconds":300}',1,0);
INSERT INTO "matches" VALUES(18,3957465879211415414,4194304,81,1588006138312392704,19,'boxing','people',0,1798680567.23041,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":811,"name":"user811","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":-332651440813043,"name":"","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"ec7ebfd55d12a78207aeccd854e276092d2c06c8ce654c48375277d41572ad65","play":"d100:85 d100:72 d100:7 d6:1 d100:41 d6:5 d100:6 d6:2 d100:82 d100:78 d100:63 d100:95 d100:84 d100:8 d6:5 d100:6 d6:2 d100:6 d6:2 d100:14 d6:2 d100:29 d6:1 d100:93 d100:36 d6:4 d100:40 d6:4 d100:1 d6:6","assisted":[],"fresh":28,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,13,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}',1,0);
CREATE TABLE mistakes (
    user_id BIGINT NOT NULL,
    question_key TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    question TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, question_key)
);
INSERT INTO "mistakes" VALUES(411,'3df96b2589840d23',0,'kite','{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:80 d100:19 d6:5 d10:5 d6:6 d10:9","chances":{"0":0.2929554046947316,"1":0.7070445950165758},"rating":664,"key":"3df96b2589840d23","error":0.0,"series":null,"game_chance":0.0}',1.79875254966772294045e+09);
INSERT INTO "mistakes" VALUES(411,'b62a65fefee703c8',0,'bottom-to-top','{"kind":"choice","game":"bottom-to-top","players":2,"house":false,"mode":"","teams":[],"steps":"d100:21 d100:56 d4:1 reroll d4:1 reroll d4:4 d6:2 reroll d6:2 reroll d6:3 reroll d6:6 d8:5 reroll d8:4 reroll d8:7 keep d10:10 d12:12 d20:20 d4:2 reroll d4:1","chances":{"keep":0.059157006442546844,"reroll":0.07094638794660568},"rating":932,"key":"b62a65fefee703c8","error":0.0,"series":null,"game_chance":0.0}',1.7987525496834039688e+09);
INSERT INTO "mistakes" VALUES(411,'e551251b03e740a8',0,'wrestling','{"kind":"choice","game":"wrestling","players":4,"house":true,"mode":"standard","teams":[],"steps":"d100:62 d100:10 d100:54 d100:25 elbow d100:87 sleeper d100:89 elbow d100:9 d8:2 elbow d100:47 d8:7 elbow d100:54 elbow d100:91 elbow d100:1 d8:7 elbow d100:68 elbow d100:61 elbow d100:94 elbow d100:20 d8:7 tag:1 d100:16 elbow d100:96 chop d100:87 elbow d100:43 d8:4 elbow d100:90 elbow d100:72 elbow d100:59 chop d100:56 d4:4 elbow d100:51 elbow d100:22 d8:5 elbow d100:91 elbow d100:65 elbow d100:76 elbow d100:17 d8:1","chances":{"sleeper":0.5145546793937683,"slam":0.520395016670227,"elbow":0.5074738562107086,"chop":0.4974109709262848,"tag:2":0.5630114376544952},"rating":1532,"key":"e551251b03e740a8","error":0.0,"series":null,"game_chance":0.0}',1.79875254980443501475e+09);
INSERT INTO "mistakes" VALUES(411,'5e7ad4366ae2505f',0,'mongoose-and-cobra','{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":true,"mode":"","teams":[],"steps":"d10:8 d10:3 mongoose d10:6 d10:10 d10:9 d10:5 take d4:3 d10:2 take d6:2 d10:4 take d4:3 d10:10 d10:2 take d4:4 d10:9 d10:8 d10:7 d10:1 take d4:1 d10:10 d10:8 d10:3 dodge d10:2 d10:4 dodge d10:10 d6:1 d10:4 take d6:4 d10:4 dodge d10:6 d4:1 d10:8 d10:9 d10:10 d10:1 dodge d10:3 d10:10 d10:7 d10:3 dodge d10:8 d6:1 d10:5 d10:7 d10:10 d10:8 d10:3","chances":{"dodge":0.6706556579484262,"take":0.6816452906264758},"rating":1783,"key":"5e7ad4366ae2505f","error":0.0,"series":null,"game_chance":0.0}',1.79875254982210397718e+09);
INSERT INTO "mistakes" VALUES(412,'3df96b2589840d23',0,'kite','{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:80 d100:19 d6:5 d10:5 d6:6 d10:9","chances":{"0":0.2929554046947316,"1":0.7070445950165758},"rating":664,"key":"3df96b2589840d23","error":0.0,"series":null,"game_chance":0.0}',1.79875254984114909175e+09);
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
INSERT INTO "moderation_log" VALUES(4194304,1,1.7986805393157060146e+09,701,'end-season',0,0);
INSERT INTO "moderation_log" VALUES(4194304,2,1.7986805670876619816e+09,773,'suspend',775,0);
INSERT INTO "moderation_log" VALUES(4194304,3,1.79868056725611209865e+09,773,'exclude',811,0);
INSERT INTO "moderation_log" VALUES(4194304,4,1.79868056726344490055e+09,773,'exclude',-1,0);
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
INSERT INTO "names" VALUES(4194304,811,'user811');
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
INSERT INTO "offer_subscribers" VALUES(4194304,772,77,0.0,0);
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
INSERT INTO "offers" VALUES(3298497473175439489,4194304,77,1588006138194952192,771,'user771','','',0,'pro-wrestling',0,1.79868236707168293003e+09);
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
INSERT INTO "pairings" VALUES(4194304,'all','',702,701,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all','boxing',702,701,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12','',702,701,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12','boxing',702,701,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',12,11,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','bottom-to-top',12,11,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',12,11,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','bottom-to-top',12,11,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',22,21,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',22,21,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',22,21,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',22,21,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',31,32,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','four-six-eight',31,32,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',31,32,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','four-six-eight',31,32,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',42,41,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','kite',42,41,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',42,41,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','kite',42,41,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',52,51,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','mongoose-and-cobra',52,51,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',52,51,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','mongoose-and-cobra',52,51,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',61,62,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','wrestling',61,62,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',61,62,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','wrestling',61,62,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',72,71,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','tortoise-and-hare',72,71,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',72,71,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','tortoise-and-hare',72,71,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',232,231,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',232,231,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',232,231,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',232,231,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',93,91,1,1,0,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','',93,92,1,1,0,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','kite',93,91,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','kite',93,92,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',93,91,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',93,92,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','kite',93,91,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','kite',93,92,1,1,0,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',91,92,0,0,0,0,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','',311,314,0,1,0,0,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',311,314,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',311,314,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',311,314,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',521,522,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','wrestling',521,522,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',521,522,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','wrestling',521,522,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',612,611,0,1,0,0,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',612,611,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',612,611,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',612,611,0,1,0,0,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',711,712,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','pro-wrestling',711,712,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',711,712,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','pro-wrestling',711,712,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','',811,-332651440813043,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'2026-12/2','boxing',811,-332651440813043,1,1,1,1,0);
INSERT INTO "pairings" VALUES(4194304,'all/2','',811,-332651440813043,1,1,1,1,1);
INSERT INTO "pairings" VALUES(4194304,'all/2','boxing',811,-332651440813043,1,1,1,1,0);
CREATE TABLE pseudonym_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);
INSERT INTO "pseudonym_key" VALUES(1,'a8d06352d9c9e9376b934e213aa9c7900bc978f10637ff56cac3da4b7798cfbe');
CREATE TABLE puzzlers (
    user_id BIGINT PRIMARY KEY,
    rating INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    searched_to BIGINT NOT NULL DEFAULT 0 -- the seq of the last match that was searched for a mistake
);
INSERT INTO "puzzlers" VALUES(413,1034,1,1,0);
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
INSERT INTO "puzzles" VALUES(413,1,0,'mongoose-and-cobra','fresh','c008f97636fbe9eb','{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":false,"mode":"","teams":[],"steps":"d10:2 d10:1 mongoose d10:10 d10:5 d10:9 d10:10 d10:8 d10:5 d10:9 d10:4 dodge d10:3 d10:1 dodge d10:8 d6:6 d10:10 d10:9 d10:7 d10:3 take d4:1 d10:10 d10:4 take d4:2 d10:10 d10:6 d10:9 d10:7 d10:8 d10:4 take d4:3 d10:2 dodge d10:9 d6:3 d10:9 d10:5 take d4:3 d10:9 d10:10 d10:8 d10:5 dodge d10:6 d4:2 d10:5 take d4:1 d10:4 dodge d10:3 d10:10 d10:6 d10:3 take d6:5 d10:9 d10:4 dodge d10:8 d6:2 d10:2 dodge d10:10 d6:3 d10:8 d10:8 d10:8 d10:8 d10:2 dodge d10:4 d10:10 d10:6 d10:6 d10:9 d10:7 d10:3 take d4:3 d10:1 dodge d10:6 d6:4 d10:2 dodge d10:5 d10:4 dodge d10:4 d10:6 d10:4 take d4:2 d10:3 dodge d10:2 d10:2 dodge d10:3 d10:7 d10:4 take d4:4 d10:7 d10:1 take d4:1 d10:7 d10:3 take d4:1 d10:6 d10:4 take d4:1 d10:6 d10:7 d10:10 d10:7 d10:3 take d6:6 d10:3 take d4:3 d10:1","chances":{"dodge":0.22234378180337877,"take":0.0},"rating":950,"key":"c008f97636fbe9eb","error":0.0,"series":null,"game_chance":0.0}','dodge',34);
INSERT INTO "puzzles" VALUES(413,2,0,'bottom-to-top','fresh','3113857df4669db8','{"kind":"choice","game":"bottom-to-top","players":2,"house":false,"mode":"","teams":[],"steps":"d100:84 d100:91 d4:2 reroll d4:1 reroll d4:4 d6:4 keep d8:2 reroll d8:2 reroll d8:1 reroll d8:3 reroll d8:8 d10:2 reroll d10:6 reroll d10:7 keep d12:7 reroll d12:4 reroll d12:10 keep d20:9 reroll d20:14 reroll d20:19 keep d4:3 reroll d4:4 d6:3 reroll d6:1 reroll d6:3 reroll d6:2 reroll d6:5 d8:6 keep d10:6 reroll d10:9 keep d12:11 keep d20:13","chances":{"keep":0.16772329807281494,"reroll":0.20373518764972687},"rating":1134,"key":"3113857df4669db8","error":0.0,"series":null,"game_chance":0.0}',NULL,0);
CREATE TABLE "recounts" (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season INTEGER NOT NULL,
    ticket BIGINT NOT NULL, -- a count that began under another ticket is out of date
    PRIMARY KEY (guild_id, season)
);
INSERT INTO "recounts" VALUES(4194304,2,937806239063294434);
CREATE TABLE registrations (
    application_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL, -- 0 for the global ones
    digest TEXT NOT NULL,
    ids TEXT NOT NULL, -- JSON: each command's id, by name
    PRIMARY KEY (application_id, guild_id)
);
INSERT INTO "registrations" VALUES(1000,0,'d4336da73503adf61c7d2b34b61fd7a9ac7f34ac554b8403182691cf8d57b46c','{"arena":1588006018921529344,"block":1588006018921529345,"unblock":1588006018921529346,"bottom-to-top":1588006018921529347,"box":1588006018921529348,"career":1588006018921529349,"daily":1588006018921529350,"find":1588006018921529351,"four-six-eight":1588006018921529352,"help":1588006018921529353,"kite":1588006018921529354,"leaderboard":1588006018921529355,"match":1588006018921529356,"play":1588006018921529357,"moderate":1588006018921529358,"mongoose-and-cobra":1588006018921529359,"privacy":1588006018921529360,"profile":1588006018921529361,"history":1588006018921529362,"puzzle":1588006018921529363,"rumble":1588006018921529364,"settings":1588006018921529365,"tortoise-and-hare":1588006018921529366,"tournament":1588006018921529367,"wrestle":1588006018921529368,"Challenge to a game":1588006018921529369}');
CREATE TABLE scouting (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL, -- 0 for matches that count for no server
    attacks TEXT NOT NULL, -- moves, with spaces between
    guards TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "scouting" VALUES(711,4194304,'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper','sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper');
INSERT INTO "scouting" VALUES(712,4194304,'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper','sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper');
INSERT INTO "scouting" VALUES(731,0,'slam slam','slam slam slam');
CREATE TABLE season_trophies (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, season),
    FOREIGN KEY (guild_id, user_id) REFERENCES names ON DELETE CASCADE
);
INSERT INTO "season_trophies" VALUES(4194304,702,1,1);
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    after_seq BIGINT NOT NULL, -- it has the matches with a higher seq, until the next season's
    began_at DOUBLE PRECISION NOT NULL, podium_channel_id BIGINT NOT NULL DEFAULT 0, podium_message_id BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(4194304,2,1,1.79868053931425690653e+09,70,1588006021849153536);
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
INSERT INTO "seats" VALUES(1,0,4194304,'people','2026-12-31',701,0,0,0,-4.30872124095006359123e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(1,1,4194304,'people','2026-12-31',702,1,1,0,4.30872124095006303612e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(2,0,4194304,'people','2026-12-31',11,0,0,0,2.13725622743368148803e-01,2.32421259209513664245e+00,31,1,1,3.57704274356365203857e-02);
INSERT INTO "seats" VALUES(2,1,4194304,'people','2026-12-31',12,1,1,0,-2.13725622743368148803e-01,1.86155714094638824462e+00,28,1,1,1.11140608787536621093e-02);
INSERT INTO "seats" VALUES(3,0,4194304,'people','2026-12-31',21,0,0,0,-5.69127875904993696387e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(3,1,4194304,'people','2026-12-31',22,1,1,0,5.69127875904993585365e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(4,0,4194304,'people','2026-12-31',31,0,1,0,2.88716542231109096761e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(4,1,4194304,'people','2026-12-31',32,1,0,0,-2.88716542231109318805e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(5,0,4194304,'people','2026-12-31',41,0,0,0,-0.361951874414289,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(5,1,4194304,'people','2026-12-31',42,1,1,0,3.61951874567825182538e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(6,0,4194304,'people','2026-12-31',51,0,0,0,-0.797790540748794,0.0,22,1,1,0.0);
INSERT INTO "seats" VALUES(6,1,4194304,'people','2026-12-31',52,1,1,0,0.797790540748795,2.13676232537773180819e-01,17,1,1,2.04276312244824342911e-02);
INSERT INTO "seats" VALUES(7,0,4194304,'people','2026-12-31',61,0,1,0,0.606908529996872,2.62593030929565429687e-01,5,1,1,0.0);
INSERT INTO "seats" VALUES(7,1,4194304,'people','2026-12-31',62,1,0,0,-0.606908529996872,1.11638933420181274414e-01,2,1,1,0.0);
INSERT INTO "seats" VALUES(8,0,4194304,'people','2026-12-31',71,0,0,0,-6.87286838741311689737e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(8,1,4194304,'people','2026-12-31',72,1,1,0,6.8728683874131180076e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(9,0,4194304,'computer',NULL,81,0,0,0,NULL,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(10,0,4194304,'people','2026-12-31',231,0,0,0,-4.30872124095006303612e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(10,1,4194304,'people','2026-12-31',232,1,1,0,4.30872124095006525656e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(11,0,4194304,'people','2026-12-31',91,0,0,0,-2.76320258491726589156e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(11,1,4194304,'people','2026-12-31',92,1,0,1,2.05058392233441244556e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(11,2,4194304,'people',NULL,93,2,1,0,0.0712618663176966,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(12,0,4194304,'people','2026-12-31',311,0,1,0,0.0,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(12,1,4194304,'people','2026-12-31',314,1,0,1,0.0,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(13,0,4194304,'people','2026-12-31',521,0,1,0,3.96665347367525122912e-01,1.65125094354152679443e-02,19,1,1,5.31264960765838178957e-02);
INSERT INTO "seats" VALUES(13,1,4194304,'people','2026-12-31',522,1,0,0,-3.96665347367525289445e-01,1.68498381972312927246e-02,16,1,1,6.25112175941467396178e-02);
INSERT INTO "seats" VALUES(14,0,4194304,'people','2026-12-31',611,0,0,1,0.0,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(14,1,4194304,'people','2026-12-31',612,1,1,0,0.0,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(15,0,4194304,'people','2026-12-31',711,0,1,0,6.52089232124805850965e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(15,1,4194304,'people','2026-12-31',712,1,0,0,-0.652089232124806,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(16,0,0,'computer',NULL,731,0,1,0,NULL,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(17,0,4194304,NULL,NULL,741000,0,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(17,1,4194304,NULL,NULL,741001,1,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(17,2,4194304,NULL,NULL,741002,2,1,0,NULL,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(17,3,4194304,NULL,NULL,741003,3,0,0,NULL,0.0,0,0,1,0.0);
INSERT INTO "seats" VALUES(18,0,4194304,'people','2026-12-31',811,0,1,0,4.30872124095006414634e-01,0.0,0,1,1,0.0);
INSERT INTO "seats" VALUES(18,1,4194304,'people','2026-12-31',-332651440813043,1,0,0,-4.30872124095006303612e-01,0.0,0,1,1,0.0);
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
INSERT INTO "sitters" VALUES(613,1588006063532146688,1);
INSERT INTO "sitters" VALUES(614,1588006063532146688,1);
INSERT INTO "sitters" VALUES(721,72,1);
INSERT INTO "sitters" VALUES(722,72,1);
INSERT INTO "sitters" VALUES(731,-3107023732565842729,1);
INSERT INTO "sitters" VALUES(751000,75,1);
INSERT INTO "sitters" VALUES(751001,75,1);
INSERT INTO "sitters" VALUES(751002,75,1);
INSERT INTO "sitters" VALUES(751003,75,1);
INSERT INTO "sitters" VALUES(761,76,1);
INSERT INTO "sitters" VALUES(822,1588006139193196544,1);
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
INSERT INTO "standings" VALUES(4194304,'2026-12','',701,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006359123e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',702,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',701,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006359123e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',702,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',-332651440813043,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',11,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.13725622743368148803e-01,1,2.32421259209513664245e+00,31,1,0,0,0,0,0.0,0,0,3.57704274356365203857e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',12,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.13725622743368148803e-01,1,1.86155714094638824462e+00,28,1,0,0,0,0,1.0,1,1,1.11140608787536621093e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993585365e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',31,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109096761e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',32,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.361951874414289,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.797790540748794,1,0.0,22,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.797790540748795,1,2.13676232537773180819e-01,17,1,0,0,0,0,1.0,1,1,2.04276312244824342911e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.606908529996872,1,2.62593030929565429687e-01,5,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.606908529996872,1,1.11638933420181274414e-01,2,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.87286838741311689737e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',91,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',92,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',93,1,0,1,1,1000.0,50.0,0,0.0712618663176966,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006525656e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',311,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',521,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.96665347367525122912e-01,1,1.65125094354152679443e-02,19,1,0,0,0,0,1.0,1,1,5.31264960765838178957e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',522,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.96665347367525289445e-01,1,1.68498381972312927246e-02,16,1,0,0,0,0,0.0,0,0,6.25112175941467396178e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',711,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.52089232124805850965e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',712,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.652089232124806,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','',811,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006414634e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','bottom-to-top',11,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.13725622743368148803e-01,1,2.32421259209513664245e+00,31,1,0,0,0,0,0.0,0,0,3.57704274356365203857e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','bottom-to-top',12,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.13725622743368148803e-01,1,1.86155714094638824462e+00,28,1,0,0,0,0,1.0,1,1,1.11140608787536621093e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',-332651440813043,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993585365e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006525656e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',311,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','boxing',811,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006414634e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','four-six-eight',31,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109096761e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','four-six-eight',32,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.361951874414289,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',91,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',92,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','kite',93,1,0,1,1,1000.0,50.0,0,0.0712618663176966,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','mongoose-and-cobra',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.797790540748794,1,0.0,22,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','mongoose-and-cobra',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.797790540748795,1,2.13676232537773180819e-01,17,1,0,0,0,0,1.0,1,1,2.04276312244824342911e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','pro-wrestling',711,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.52089232124805850965e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','pro-wrestling',712,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.652089232124806,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','tortoise-and-hare',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.87286838741311689737e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','tortoise-and-hare',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.606908529996872,1,2.62593030929565429687e-01,5,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.606908529996872,1,1.11638933420181274414e-01,2,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',521,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.96665347367525122912e-01,1,1.65125094354152679443e-02,19,1,0,0,0,0,1.0,1,1,5.31264960765838178957e-02);
INSERT INTO "standings" VALUES(4194304,'2026-12/2','wrestling',522,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.96665347367525289445e-01,1,1.68498381972312927246e-02,16,1,0,0,0,0,0.0,0,0,6.25112175941467396178e-02);
INSERT INTO "standings" VALUES(4194304,'all','',701,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006359123e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all','',702,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',701,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006359123e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',702,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',-332651440813043,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',11,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.13725622743368148803e-01,1,2.32421259209513664245e+00,31,1,0,0,0,0,0.0,0,0,3.57704274356365203857e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','',12,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.13725622743368148803e-01,1,1.86155714094638824462e+00,28,1,0,0,0,0,1.0,1,1,1.11140608787536621093e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993585365e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',31,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109096761e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',32,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.361951874414289,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.797790540748794,1,0.0,22,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.797790540748795,1,2.13676232537773180819e-01,17,1,0,0,0,0,1.0,1,1,2.04276312244824342911e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.606908529996872,1,2.62593030929565429687e-01,5,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.606908529996872,1,1.11638933420181274414e-01,2,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.87286838741311689737e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',91,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',92,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',93,1,0,1,1,1000.0,50.0,0,0.0712618663176966,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006525656e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',311,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',521,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.96665347367525122912e-01,1,1.65125094354152679443e-02,19,1,0,0,0,0,1.0,1,1,5.31264960765838178957e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','',522,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.96665347367525289445e-01,1,1.68498381972312927246e-02,16,1,0,0,0,0,0.0,0,0,6.25112175941467396178e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',711,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.52089232124805850965e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',712,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.652089232124806,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','',811,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006414634e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','bottom-to-top',11,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.13725622743368148803e-01,1,2.32421259209513664245e+00,31,1,0,0,0,0,0.0,0,0,3.57704274356365203857e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','bottom-to-top',12,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.13725622743368148803e-01,1,1.86155714094638824462e+00,28,1,0,0,0,0,1.0,1,1,1.11140608787536621093e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',-332651440813043,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993585365e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006525656e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',311,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',611,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',612,0,0,0,0,1000.0,50.0,0,0.0,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','boxing',811,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006414634e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','four-six-eight',31,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109096761e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','four-six-eight',32,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.361951874414289,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',91,0,1,0,0,1.00680162207827561364e+03,4.98840278422513350164e+01,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',92,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','kite',93,1,0,1,1,1000.0,50.0,0,0.0712618663176966,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','mongoose-and-cobra',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.797790540748794,1,0.0,22,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','mongoose-and-cobra',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.797790540748795,1,2.13676232537773180819e-01,17,1,0,0,0,0,1.0,1,1,2.04276312244824342911e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','pro-wrestling',711,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.52089232124805850965e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','pro-wrestling',712,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.652089232124806,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','tortoise-and-hare',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-6.87286838741311689737e-01,1,0.0,0,0,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','tortoise-and-hare',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,6.8728683874131180076e-01,1,0.0,0,0,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',61,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.606908529996872,1,2.62593030929565429687e-01,5,1,0,0,0,0,1.0,1,1,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',62,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.606908529996872,1,1.11638933420181274414e-01,2,1,0,0,0,0,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1,0.0,0,0,0.0);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',521,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.96665347367525122912e-01,1,1.65125094354152679443e-02,19,1,0,0,0,0,1.0,1,1,5.31264960765838178957e-02);
INSERT INTO "standings" VALUES(4194304,'all/2','wrestling',522,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.96665347367525289445e-01,1,1.68498381972312927246e-02,16,1,0,0,0,0,0.0,0,0,6.25112175941467396178e-02);
CREATE TABLE suspensions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    pseudonym TEXT NOT NULL,
    ends_at REAL,
    PRIMARY KEY (guild_id, pseudonym)
);
INSERT INTO "suspensions" VALUES(4194304,'67aea9d29a409ec8bc7ffc6d4bcb06917c31d093b568691b79d8258f8763911f',NULL);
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
INSERT INTO "tournaments" VALUES(1,4194304,31,1588006035996540928,'boxing',0,311,'running',1.79868054272834110261e+09,NULL,8,8,0,0,1,NULL,'');
INSERT INTO "tournaments" VALUES(2,4194304,32,1588006036520828928,'kite',1,321,'signup',1.79868054283003592488e+09,NULL,1,1,0,0,1,NULL,'');
CREATE TABLE ungraded (
    seq BIGINT PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "ungraded" VALUES(1);
INSERT INTO "ungraded" VALUES(2);
INSERT INTO "ungraded" VALUES(3);
INSERT INTO "ungraded" VALUES(4);
INSERT INTO "ungraded" VALUES(5);
INSERT INTO "ungraded" VALUES(6);
INSERT INTO "ungraded" VALUES(7);
INSERT INTO "ungraded" VALUES(8);
INSERT INTO "ungraded" VALUES(9);
INSERT INTO "ungraded" VALUES(10);
INSERT INTO "ungraded" VALUES(11);
INSERT INTO "ungraded" VALUES(12);
INSERT INTO "ungraded" VALUES(13);
INSERT INTO "ungraded" VALUES(14);
INSERT INTO "ungraded" VALUES(15);
INSERT INTO "ungraded" VALUES(18);
CREATE TABLE unlocked_items (
    user_id BIGINT NOT NULL,
    category TEXT NOT NULL,
    item TEXT NOT NULL, seen INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, category, item)
);
INSERT INTO "unlocked_items" VALUES(702,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(702,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(12,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(12,'colours','mint',0);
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
INSERT INTO "unlocked_items" VALUES(72,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(72,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(232,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(93,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(521,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(711,'mask','crown',0);
INSERT INTO "unlocked_items" VALUES(711,'colours','mint',0);
INSERT INTO "unlocked_items" VALUES(712,'epithet','brain',0);
INSERT INTO "unlocked_items" VALUES(711,'epithet','brain',0);
INSERT INTO "unlocked_items" VALUES(731,'colours','sunset',1);
INSERT INTO "unlocked_items" VALUES(741002,'epithet','survivor',0);
INSERT INTO "unlocked_items" VALUES(811,'colours','mint',0);
CREATE TABLE unreadable (
    match_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    doc TEXT NOT NULL
);
INSERT INTO "unreadable" VALUES(3671303582017891755,4194304,'{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":821,"name":"user821","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}');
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
