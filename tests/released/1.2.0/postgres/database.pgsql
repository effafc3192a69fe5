CREATE SCHEMA dicehall;
CREATE TABLE dicehall.arena_pairings (
    match_id bigint NOT NULL,
    arena_id bigint NOT NULL,
    first_entry bigint NOT NULL,
    second_entry bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    paired_at double precision NOT NULL,
    channel_id bigint NOT NULL,
    called bigint NOT NULL
);
CREATE TABLE dicehall.arena_players (
    arena_id bigint NOT NULL,
    entry bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    free_since double precision NOT NULL,
    paused bigint NOT NULL,
    points bigint NOT NULL,
    streak bigint NOT NULL,
    wins bigint NOT NULL,
    played bigint NOT NULL,
    last_opponent bigint,
    left_out bigint NOT NULL,
    trophy bigint
);
CREATE TABLE dicehall.arena_results (
    match_id bigint NOT NULL,
    arena_id bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    winner bigint NOT NULL,
    loser bigint NOT NULL,
    thrown bigint NOT NULL,
    lowest_chance double precision,
    exact bigint DEFAULT 1 NOT NULL
);
CREATE TABLE dicehall.arena_schedules (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    weekday bigint NOT NULL,
    minute_of_day bigint NOT NULL,
    games text NOT NULL COLLATE pg_catalog."C",
    house bigint NOT NULL,
    minutes bigint NOT NULL,
    role_id bigint NOT NULL,
    reminder_minutes bigint NOT NULL,
    dealt_with_until double precision NOT NULL
);
CREATE TABLE dicehall.arena_threads (
    thread_id bigint NOT NULL,
    arena_id bigint NOT NULL,
    opened_at double precision NOT NULL,
    first_entry bigint,
    second_entry bigint,
    renamed_before double precision NOT NULL,
    renamed_at double precision NOT NULL,
    retired bigint NOT NULL
);
CREATE TABLE dicehall.arenas (
    id bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint NOT NULL,
    games text NOT NULL COLLATE pg_catalog."C",
    house bigint NOT NULL,
    minutes bigint NOT NULL,
    host_id bigint NOT NULL,
    starts_at double precision NOT NULL,
    role_id bigint NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    ends_at double precision NOT NULL,
    podium_id bigint NOT NULL,
    revision bigint NOT NULL,
    shown bigint NOT NULL,
    night double precision,
    closed bigint DEFAULT 0 NOT NULL,
    CONSTRAINT arenas_phase_check CHECK ((phase = ANY (ARRAY['waiting'::text, 'running'::text, 'overtime'::text, 'finished'::text, 'cancelled'::text, 'skipped'::text])))
);
CREATE TABLE dicehall.belts (
    guild_id bigint NOT NULL,
    season bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    defences bigint NOT NULL,
    won_at double precision NOT NULL,
    seq bigint NOT NULL,
    forfeited bigint NOT NULL
);
CREATE TABLE dicehall.blocks (
    user_id bigint NOT NULL,
    blocked_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    pseudonym text COLLATE pg_catalog."C",
    blocked_at double precision NOT NULL
);
CREATE TABLE dicehall.bouts (
    tournament_id bigint NOT NULL,
    slot bigint NOT NULL,
    match_id bigint,
    channel_id bigint,
    winner bigint,
    walkover bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.career_results (
    user_id bigint NOT NULL,
    opponent text NOT NULL COLLATE pg_catalog."C",
    stars bigint NOT NULL,
    losses bigint NOT NULL,
    won_in bigint NOT NULL,
    shared_channel_id bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.champion_roles (
    guild_id bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    role_id bigint NOT NULL,
    user_id bigint,
    given bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.cheers (
    user_id bigint NOT NULL,
    seq bigint NOT NULL,
    seat bigint NOT NULL
);
CREATE TABLE dicehall.daily_attempts (
    user_id bigint NOT NULL,
    day text NOT NULL COLLATE pg_catalog."C",
    answers text NOT NULL COLLATE pg_catalog."C",
    marks text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.daily_entries (
    guild_id bigint NOT NULL,
    day text NOT NULL COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    score bigint NOT NULL,
    counted bigint DEFAULT 1 NOT NULL,
    shared bigint DEFAULT 0 NOT NULL,
    season bigint DEFAULT 1 NOT NULL
);
CREATE TABLE dicehall.daily_forgotten (
    day text NOT NULL COLLATE pg_catalog."C",
    id_group bigint NOT NULL
);
CREATE TABLE dicehall.daily_open_days (
    day text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.daily_questions (
    day text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    question_key text NOT NULL COLLATE pg_catalog."C",
    question text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.daily_secret (
    id bigint NOT NULL,
    secret text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT daily_secret_id_check CHECK ((id = 1))
);
CREATE TABLE dicehall.daily_totals (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    period text NOT NULL COLLATE pg_catalog."C",
    points bigint NOT NULL,
    days bigint NOT NULL
);
CREATE TABLE dicehall.debts (
    kind text NOT NULL COLLATE pg_catalog."C",
    subject bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE dicehall.dodges (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    challenger_id bigint NOT NULL,
    ignored bigint NOT NULL,
    dodged_at double precision NOT NULL
);
CREATE TABLE dicehall.entrants (
    tournament_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    place bigint NOT NULL
);
CREATE TABLE dicehall.erasure_receipts (
    pseudonym text NOT NULL COLLATE pg_catalog."C",
    secret text NOT NULL COLLATE pg_catalog."C",
    day text NOT NULL COLLATE pg_catalog."C",
    repeats bigint NOT NULL
);
CREATE TABLE dicehall.erasures (
    alias bigint NOT NULL,
    user_id bigint,
    moving bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.excluded (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL
);
CREATE TABLE dicehall.feats (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    feat text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL
);
CREATE TABLE dicehall.forfeits (
    guild_id bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    won_at double precision NOT NULL,
    forfeited_at double precision NOT NULL
);
CREATE TABLE dicehall.forgotten_exclusions (
    guild_id bigint NOT NULL,
    pseudonym text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.guilds (
    guild_id bigint NOT NULL,
    house bigint DEFAULT 0 NOT NULL,
    turn_seconds bigint DEFAULT 120 NOT NULL,
    show_odds bigint DEFAULT 1 NOT NULL,
    reset_after bigint DEFAULT 0 NOT NULL,
    removed_at double precision,
    pictures bigint DEFAULT 1 NOT NULL,
    has_bot bigint DEFAULT 1 NOT NULL,
    home_channel_id bigint DEFAULT 0 NOT NULL,
    time_zone text DEFAULT 'UTC'::text NOT NULL COLLATE pg_catalog."C",
    morning bigint DEFAULT 0 NOT NULL,
    podium bigint DEFAULT 0 NOT NULL,
    roles bigint DEFAULT 0 NOT NULL,
    roles_obstacle text COLLATE pg_catalog."C",
    language text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    pro bigint DEFAULT 0 NOT NULL,
    tidy bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.histories (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    listed bigint NOT NULL
);
CREATE TABLE dicehall.home_posts (
    guild_id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    since double precision NOT NULL,
    posted_at double precision DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.installation (
    format bigint NOT NULL,
    erasures bigint NOT NULL
);
CREATE TABLE dicehall.invitations (
    match_id bigint NOT NULL,
    guest text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL COLLATE pg_catalog."C",
    sent_at double precision NOT NULL
);
CREATE TABLE dicehall.last_played (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    day bigint NOT NULL,
    earlier_day bigint NOT NULL
);
CREATE TABLE dicehall.leases (
    holder bigint NOT NULL,
    shard_count bigint NOT NULL,
    shard_ids bigint[] NOT NULL,
    process text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE dicehall.live (
    channel_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    match_id bigint NOT NULL,
    message_id bigint NOT NULL,
    revision bigint NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    doc text NOT NULL COLLATE pg_catalog."C",
    shown bigint DEFAULT 0 NOT NULL,
    belt text COLLATE pg_catalog."C",
    language text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    turn_seconds bigint DEFAULT 0 NOT NULL,
    overdue_at double precision,
    overdue_revision bigint,
    changed_at double precision,
    starts_at double precision DEFAULT 0 NOT NULL,
    time_used bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.logins (
    at double precision NOT NULL,
    shard bigint NOT NULL
);
CREATE TABLE dicehall.match_counts (
    guild_id bigint NOT NULL,
    day bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    played bigint NOT NULL
);
CREATE TABLE dicehall.match_threads (
    thread_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    opened_at double precision NOT NULL
);
CREATE TABLE dicehall.matches (
    seq bigint NOT NULL,
    match_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint NOT NULL,
    revision bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    title bigint NOT NULL,
    ended_at double precision NOT NULL,
    doc text NOT NULL COLLATE pg_catalog."C",
    weighed bigint DEFAULT 0 NOT NULL,
    voided bigint DEFAULT 0 NOT NULL,
    CONSTRAINT matches_kind_check CHECK ((kind = ANY (ARRAY['people'::text, 'computer'::text, 'solo'::text])))
);
ALTER TABLE dicehall.matches ALTER COLUMN seq ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME dicehall.matches_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dicehall.mistakes (
    user_id bigint NOT NULL,
    question_key text NOT NULL COLLATE pg_catalog."C",
    guild_id bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    question text NOT NULL COLLATE pg_catalog."C",
    due_at double precision NOT NULL
);
CREATE TABLE dicehall.moderation_log (
    guild_id bigint NOT NULL,
    number bigint NOT NULL,
    done_at double precision NOT NULL,
    moderator_id bigint NOT NULL,
    action text NOT NULL COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    match_id bigint NOT NULL
);
CREATE TABLE dicehall.names (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.offer_subscribers (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    pinged_at double precision NOT NULL,
    offer_id bigint NOT NULL
);
CREATE TABLE dicehall.offers (
    match_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    turn_seconds bigint NOT NULL,
    plays text NOT NULL COLLATE pg_catalog."C",
    house bigint NOT NULL,
    closes_at double precision NOT NULL
);
CREATE TABLE dicehall.pairings (
    guild_id bigint NOT NULL,
    period text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    rival_id bigint NOT NULL,
    won bigint NOT NULL,
    met bigint DEFAULT 0 NOT NULL,
    rated bigint DEFAULT 0 NOT NULL,
    in_run bigint DEFAULT 0 NOT NULL,
    faced bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.pseudonym_key (
    id bigint NOT NULL,
    secret text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT pseudonym_key_id_check CHECK ((id = 1))
);
CREATE TABLE dicehall.puzzlers (
    user_id bigint NOT NULL,
    rating bigint NOT NULL,
    tried bigint NOT NULL,
    solved bigint NOT NULL,
    searched_to bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.puzzles (
    user_id bigint NOT NULL,
    number bigint NOT NULL,
    guild_id bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    origin text NOT NULL COLLATE pg_catalog."C",
    question_key text NOT NULL COLLATE pg_catalog."C",
    question text NOT NULL COLLATE pg_catalog."C",
    answer text COLLATE pg_catalog."C",
    rating_change bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.receipts (
    holder bigint NOT NULL,
    batch bigint NOT NULL
);
CREATE TABLE dicehall.recounts (
    guild_id bigint NOT NULL,
    season bigint NOT NULL,
    ticket bigint NOT NULL
);
CREATE TABLE dicehall.registrations (
    application_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    ids text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.scouting (
    user_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    attacks text NOT NULL COLLATE pg_catalog."C",
    guards text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.season_trophies (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    season bigint NOT NULL,
    place bigint NOT NULL
);
CREATE TABLE dicehall.seasons (
    guild_id bigint NOT NULL,
    number bigint NOT NULL,
    after_seq bigint NOT NULL,
    began_at double precision NOT NULL,
    podium_channel_id bigint DEFAULT 0 NOT NULL,
    podium_message_id bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.seats (
    seq bigint NOT NULL,
    seat bigint NOT NULL,
    guild_id bigint NOT NULL,
    kind text COLLATE pg_catalog."C",
    rated_day text COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    side bigint NOT NULL,
    won bigint NOT NULL,
    resigned bigint NOT NULL,
    luck double precision,
    cost double precision NOT NULL,
    choices bigint NOT NULL,
    counted bigint DEFAULT 1 NOT NULL,
    fresh bigint DEFAULT 1 NOT NULL,
    difficulty double precision DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.sitters (
    user_id bigint NOT NULL,
    table_key bigint NOT NULL,
    ready bigint NOT NULL
);
CREATE TABLE dicehall.standings (
    guild_id bigint NOT NULL,
    period text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    streak bigint NOT NULL,
    best_streak bigint NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rated bigint NOT NULL,
    luck double precision NOT NULL,
    reviewed bigint NOT NULL,
    cost double precision NOT NULL,
    choices bigint NOT NULL,
    graded bigint NOT NULL,
    solo_wins bigint NOT NULL,
    solo_losses bigint NOT NULL,
    computer_wins bigint NOT NULL,
    computer_losses bigint NOT NULL,
    points double precision DEFAULT 0 NOT NULL,
    run bigint DEFAULT 0 NOT NULL,
    best_run bigint DEFAULT 0 NOT NULL,
    difficulty double precision DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.suspensions (
    guild_id bigint NOT NULL,
    pseudonym text NOT NULL COLLATE pg_catalog."C",
    ends_at double precision
);
CREATE TABLE dicehall.tournaments (
    id bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint DEFAULT 0 NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    house bigint NOT NULL,
    host_id bigint NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    touched_at double precision NOT NULL,
    champion_id bigint,
    revision bigint DEFAULT 0 NOT NULL,
    shown bigint DEFAULT 0 NOT NULL,
    stalls bigint DEFAULT 0 NOT NULL,
    target bigint DEFAULT 0 NOT NULL,
    doubling bigint DEFAULT 1 NOT NULL,
    starts_at double precision,
    called_off text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT tournaments_phase_check CHECK ((phase = ANY (ARRAY['signup'::text, 'running'::text, 'finished'::text, 'cancelled'::text])))
);
ALTER TABLE dicehall.tournaments ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME dicehall.tournaments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dicehall.ungraded (
    seq bigint NOT NULL
);
CREATE TABLE dicehall.unlocked_items (
    user_id bigint NOT NULL,
    category text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C",
    seen bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dicehall.unreadable (
    match_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    doc text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dicehall.worn_items (
    user_id bigint NOT NULL,
    category text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C"
);
INSERT INTO dicehall.arena_pairings VALUES
	(110891649974196431, 3717367609388283270, 2, 3, 'boxing', 1798680578.895251, 1588006187985534976, 1);
INSERT INTO dicehall.arena_players VALUES
	(3717367609388283270, 2, 613, 'user613', 1798680578.873345, 0, 0, 0, 0, 0, NULL, 0, NULL),
	(3717367609388283270, 3, 614, 'user614', 1798680578.88413, 0, 0, 0, 0, 0, NULL, 0, NULL),
	(3717367609388283270, 0, 611, 'user611', 1798680579.076852, 0, 1, 0, 0, 1, 1, 0, NULL),
	(3717367609388283270, 1, 612, 'user612', 1798680579.076852, 0, 0, 0, 0, 1, 0, 0, NULL);
INSERT INTO dicehall.arena_results VALUES
	(673179941526974259, 3717367609388283270, 'boxing', 0, 1, 1, 1, 1);
INSERT INTO dicehall.arena_schedules VALUES
	(4194304, 62, 4, 1200, 'pro-wrestling wrestling mongoose-and-cobra bottom-to-top four-six-eight', 1, 45, 0, 15, 1798680579.094079);
INSERT INTO dicehall.arena_threads VALUES
	(1588006187880677376, 3717367609388283270, 1798680578.92063, 0, 1, 0, 0, 0),
	(1588006187985534976, 3717367609388283270, 1798680578.94481, 2, 3, 0, 0, 0);
INSERT INTO dicehall.arenas VALUES
	(3717367609388283270, 4194304, 61, 1588006187587076096, 'boxing', 1, 45, 611, 1798680578.827202, 0, 'running', 1798683278.869202, 0, 9, 9, NULL, 0);
INSERT INTO dicehall.belts VALUES
	(4194304, 1, 'boxing', 702, 0, 1798680574.303743, 1, 0),
	(4194304, 2, 'bottom-to-top', 12, 0, 1798680575.131208, 2, 0),
	(4194304, 2, 'boxing', 21, 0, 1798680575.353856, 3, 0),
	(4194304, 2, 'four-six-eight', 31, 0, 1798680575.60624, 4, 0),
	(4194304, 2, 'kite', 42, 0, 1798680575.950435, 5, 0),
	(4194304, 2, 'mongoose-and-cobra', 52, 0, 1798680576.804755, 6, 0),
	(4194304, 2, 'wrestling', 62, 0, 1798680577.247783, 7, 0),
	(4194304, 2, 'tortoise-and-hare', 72, 0, 1798680577.632322, 8, 0),
	(4194304, 2, 'pro-wrestling', 712, 0, 1798680580.338742, 15, 0);
INSERT INTO dicehall.blocks VALUES
	(773, 774, 'user774', NULL, 1798680591.057765);
INSERT INTO dicehall.bouts VALUES
	(1, 2, 2717731194251811699, 31, 0, 0),
	(1, 3, 2756617593834501598, 31, NULL, 0);
INSERT INTO dicehall.career_results VALUES
	(731, 'sam', 3, 0, 2983582421422472854, 0);
INSERT INTO dicehall.champion_roles VALUES
	(4194304, 'boxing', 900, 21, 1);
INSERT INTO dicehall.cheers VALUES
	(749, 17, 3);
INSERT INTO dicehall.daily_attempts VALUES
	(411, '2026-12-31', '0 0 reroll keep dodge', '01100'),
	(412, '2026-12-31', '0', '0');
INSERT INTO dicehall.daily_entries VALUES
	(4194304, '2026-12-31', 411, 2, 1, 0, 2);
INSERT INTO dicehall.daily_forgotten VALUES
	('2026-12-31', 59);
INSERT INTO dicehall.daily_open_days VALUES
	('2026-12-31');
INSERT INTO dicehall.daily_questions VALUES
	('2026-12-31', 0, '60cf1c5e0099ea09', '{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:34 d100:3 d6:2 d10:4 d6:5 d10:7 d6:3 d10:4 d6:1 d10:8 d6:1 d10:6 d6:3 d10:3 d6:4 d10:6 d6:4 d10:3 d6:1 d10:2 d6:4 d10:3 d6:5 d10:8 d6:4 d10:4 d6:3 d10:1 d6:2 d10:8","chances":{"0":0.3215051454468984,"1":0.6784948541726055},"rating":690,"key":"60cf1c5e0099ea09","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-31', 1, '37dde51ce39a5592', '{"kind":"lead","game":"tortoise-and-hare","players":2,"house":true,"mode":"","teams":[],"steps":"d10:2 d10:4 d4:2 d8:5 d4:4 d8:6 d4:4 d8:6 d4:2 d8:2 d4:4 d8:3 d4:4","chances":{"0":0.5552887471445899,"1":0.44471125285541024},"rating":894,"key":"37dde51ce39a5592","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-31', 2, '54f7d8e60a6aedbc', '{"kind":"choice","game":"four-six-eight","players":2,"house":true,"mode":"","teams":[],"steps":"d100:84 d100:19 d4:1 d6:2 d8:2 reroll d4:1 d6:1 d8:4 d4:2 d6:2 d8:7 reroll d4:3 d6:2 d8:8 stop d4:2 d6:4 d8:7 reroll d4:3 d6:2 d8:6 stop d4:4 d6:3 d8:5 reroll d6:3 d8:3 reroll d6:5 d8:4 stop d4:4 d6:5 d8:1 reroll d6:6 d8:7 reroll d8:7","chances":{"reroll":0.4884535074234009,"stop":0.4561884188481835},"rating":1148,"key":"54f7d8e60a6aedbc","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-31', 3, '535d1444128d0396', '{"kind":"choice","game":"bottom-to-top","players":2,"house":true,"mode":"","teams":[],"steps":"d100:5 d100:58 d4:4 d6:5 keep d8:6 reroll d8:4 reroll d8:4 reroll d8:6 keep d10:7 reroll d10:4 reroll d10:9 keep d12:4 reroll d12:11 keep d20:14 reroll d20:15 keep d4:1 reroll d4:2 reroll d4:3 keep d6:2 reroll d6:3 reroll d6:1 reroll d6:3 reroll d6:2 d8:3 reroll d8:7 keep d10:6 reroll d10:5 reroll d10:2 reroll d10:10 d12:5 reroll d12:3 reroll d12:7 reroll d12:12 d20:9 reroll d20:7 reroll d20:9 reroll d20:2 reroll d20:19 d4:3 reroll d4:2 reroll d4:4 d6:6 d8:4 reroll d8:7 keep d10:8 keep d12:12 d20:19 keep d4:1 reroll d4:4 d6:6 d8:3 reroll d8:3 reroll d8:6 keep d10:7 reroll d10:4 reroll d10:10 d12:5 reroll d12:2 reroll d12:8","chances":{"keep":0.3188939392566681,"reroll":0.38472259044647217},"rating":1452,"key":"535d1444128d0396","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-31', 4, '644b3dd5a967f0aa', '{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":true,"mode":"","teams":[],"steps":"d10:8 d10:4 mongoose d10:4 dodge d10:3 d10:8 d10:2 take d4:4 d10:2 dodge d10:8 d6:1 d10:9 d10:9 d10:8 d10:2 take d4:1 d10:8 d10:9 d10:8 d10:8 d10:9 d10:1 take d4:1 d10:1 dodge d10:7 d6:1 d10:2 dodge d10:7 d6:6 d10:9 d10:5 take d4:3 d10:5 d10:10 d10:6 d10:4 take d4:1 d10:10 d10:4 take d4:4 d10:7 d10:10 d10:2 dodge d10:4 d10:3","chances":{"dodge":0.7513126824652566,"take":0.7779577522011221},"rating":1619,"key":"644b3dd5a967f0aa","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO dicehall.daily_secret VALUES
	(1, '749cf343108f4b0226e009b1c2f7f8ac8befe80c27f91c1dd78fcf23caa23bcd');
INSERT INTO dicehall.daily_totals VALUES
	(4194304, 411, 'all/2', 2, 1),
	(4194304, 411, '2026-12/2', 2, 1);
INSERT INTO dicehall.debts VALUES
	('tidy-ping', 1588006239059574784, 4194304, 81, 1588006239059574784, 1798680591.122294),
	('tidy-board', 3631781823127988774, 4194304, 81, 1588006239000854528, 1798680591.384116),
	('tidy-spent', 1588006240842153984, 4194304, 82, 1588006240842153984, 1798680591.547325),
	('result', 3821400857173226858, 4194304, 2, 1588006172470804480, 1798680594.039521);
INSERT INTO dicehall.dodges VALUES
	(4194304, 21, 'boxing', 22, 0, 1798680594.039521);
INSERT INTO dicehall.entrants VALUES
	(1, 311, 'user311', 0),
	(1, 312, 'user312', 1),
	(1, 313, 'user313', 2),
	(1, 314, 'user314', 3),
	(2, 321, 'user321', 0);
INSERT INTO dicehall.erasure_receipts VALUES
	('ecd6db557511304226420251f666ce2e496ca0813102555545f8cf5d48bee573', '25fe12ed519fd68c37d65514f00a419655eb5c54bb1f22f467366632d0f0f08b', '2026-12-31', 0);
INSERT INTO dicehall.erasures VALUES
	(-1689981302880129, 72, 0);
INSERT INTO dicehall.excluded VALUES
	(4194304, 811);
INSERT INTO dicehall.feats VALUES
	(4194304, 702, 'won:boxing', 1),
	(4194304, 12, 'won:bottom-to-top', 2),
	(4194304, 21, 'won:boxing', 3),
	(4194304, 31, 'won:four-six-eight', 4),
	(4194304, 42, 'won:kite', 5),
	(4194304, 42, 'sky-high', 5),
	(4194304, 51, 'slippery', 6),
	(4194304, 52, 'won:mongoose-and-cobra', 6),
	(4194304, 62, 'won:wrestling', 7),
	(4194304, 72, 'won:tortoise-and-hare', 8),
	(4194304, 72, 'power-nap', 8),
	(4194304, 231, 'won:boxing', 10),
	(4194304, 93, 'won:kite', 11),
	(4194304, 521, 'won:wrestling', 13),
	(4194304, 521, 'sleeper', 13),
	(4194304, 711, 'mind-reader', 15),
	(4194304, 712, 'won:wrestling', 15),
	(4194304, 712, 'last-legs', 15),
	(4194304, 712, 'mind-reader', 15),
	(4194304, 712, 'won:pro-wrestling', 15),
	(4194304, 811, 'won:boxing', 18);
INSERT INTO dicehall.forfeits VALUES
	(4194304, 'boxing', 1, 2);
INSERT INTO dicehall.forgotten_exclusions VALUES
	(4194304, 'ecd6db557511304226420251f666ce2e496ca0813102555545f8cf5d48bee573');
INSERT INTO dicehall.guilds VALUES
	(4194304, 1, 300, 1, 0, NULL, 1, 1, 0, 'UTC', 0, 0, 0, NULL, '', 1, 1);
INSERT INTO dicehall.histories VALUES
	(4194304, 701, 1),
	(4194304, 702, 1),
	(4194304, 11, 1),
	(4194304, 12, 1),
	(4194304, 21, 1),
	(4194304, 22, 1),
	(4194304, 31, 1),
	(4194304, 32, 1),
	(4194304, 41, 1),
	(4194304, 42, 1),
	(4194304, 51, 1),
	(4194304, 52, 1),
	(4194304, 61, 1),
	(4194304, 62, 1),
	(4194304, 71, 1),
	(4194304, 72, 1),
	(4194304, 81, 1),
	(4194304, 231, 1),
	(4194304, 232, 1),
	(4194304, 91, 1),
	(4194304, 92, 1),
	(4194304, 93, 1),
	(4194304, 311, 1),
	(4194304, 314, 1),
	(4194304, 521, 1),
	(4194304, 522, 1),
	(4194304, 611, 1),
	(4194304, 612, 1),
	(4194304, 711, 1),
	(4194304, 712, 1),
	(4194304, 811, 1);
INSERT INTO dicehall.home_posts VALUES
	(4194304, 'podium', 1798680594.039521, 0);
INSERT INTO dicehall.installation VALUES
	(24, 1);
INSERT INTO dicehall.invitations VALUES
	(1281575064349979368, '6793e7e251e98beb49322763b35317ae5e9bc88facd271a01e84e126fe841c14', '3c93bddc8c40354b0caa1bb75c8ba4e720216d7d8169e9e7de3ab4abe9c2bab2', 1798680577.904268),
	(50630298516954837, '8411f829152a9f1e1b6f032c27632868604b9441427d6397757e8c455d4e90a6', '5eeba549e11ba6d7c4e187fbb173e84ce03f586d9bb8749ad9d363e6397f5320', 1798680578.059897);
INSERT INTO dicehall.last_played VALUES
	(4194304, 701, 20818, 0),
	(4194304, 702, 20818, 0),
	(4194304, 11, 20818, 0),
	(4194304, 12, 20818, 0),
	(4194304, 21, 20818, 0),
	(4194304, 22, 20818, 0),
	(4194304, 31, 20818, 0),
	(4194304, 32, 20818, 0),
	(4194304, 41, 20818, 0),
	(4194304, 42, 20818, 0),
	(4194304, 51, 20818, 0),
	(4194304, 52, 20818, 0),
	(4194304, 61, 20818, 0),
	(4194304, 62, 20818, 0),
	(4194304, 71, 20818, 0),
	(4194304, 72, 20818, 0),
	(4194304, 81, 20818, 0),
	(4194304, 231, 20818, 0),
	(4194304, 232, 20818, 0),
	(4194304, 91, 20818, 0),
	(4194304, 92, 20818, 0),
	(4194304, 93, 20818, 0),
	(4194304, 311, 20818, 0),
	(4194304, 314, 20818, 0),
	(4194304, 521, 20818, 0),
	(4194304, 522, 20818, 0),
	(4194304, 611, 20818, 0),
	(4194304, 612, 20818, 0),
	(4194304, 711, 20818, 0),
	(4194304, 712, 20818, 0),
	(4194304, 741000, 20818, 0),
	(4194304, 741001, 20818, 0),
	(4194304, 741002, 20818, 0),
	(4194304, 741003, 20818, 0),
	(4194304, 811, 20818, 0);
INSERT INTO dicehall.live VALUES
	(14, 4194304, 1941608336690281218, 1588006175700418560, 3, 'playing', '{"scope":4194304,"game":"kite","house":true,"mode":"","seats":[{"user_id":141,"name":"user141","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":142,"name":"user142","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"e8560ea804758e2f208c62866bcc6c68b70a24895e439b42196780de2e1830d7","play":"d100:1 d100:2 d6:1 d10:7","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680576.033924, 0, 0),
	(13, 4194304, 2344417754924159119, 1588006174291132416, 3, 'playing', '{"scope":4194304,"game":"four-six-eight","house":true,"mode":"","seats":[{"user_id":131,"name":"user131","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":132,"name":"user132","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d5b73f46bb2f00a2b6695a6efca54b3987334612fa29685cfaaed07c8a123870","play":"d100:22 d100:34 d4:1 d6:6 d8:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680575.70038, 0, 0),
	(11, 4194304, 490138973028757663, 1588006172319809536, 3, 'playing', '{"scope":4194304,"game":"bottom-to-top","house":true,"mode":"","seats":[{"user_id":111,"name":"user111","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":112,"name":"user112","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"7d5bb1cdcf1d48de0035ddce6c4963fb0672d25fdb01451a6da0508fdd607884","play":"d100:53 d100:37 d4:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680575.225206, 0, 0),
	(12, 4194304, 1465920756420182103, 1588006173209001984, 3, 'playing', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":121,"name":"user121","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":122,"name":"user122","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d2aa2d98cc5e79837f0e04a114545191dc16ebef22d66f58cd1c632f99cd1be3","play":"d100:64 d100:24 d100:72","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680575.439241, 0, 0),
	(16, 4194304, 1682441933779347515, 1588006181153013760, 3, 'playing', '{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":161,"name":"user161","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":162,"name":"user162","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f7dc67464ec060b588a849102478c9d257222f40a413fb543f2c7bf467286bdb","play":"d100:52 d100:92 sleeper d100:32 d4:1 d100:47","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680577.331671, 0, 0),
	(17, 4194304, 2746934368297757141, 1588006182759432192, 3, 'playing', '{"scope":4194304,"game":"tortoise-and-hare","house":true,"mode":"","seats":[{"user_id":171,"name":"user171","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":172,"name":"user172","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"da646852ff686dba0323714477c10d772a35621aed0ccadb2b7f6835f7d5b5df","play":"d10:4 d10:2 d4:2","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680577.712309, 0, 0),
	(18, 4194304, 2986742167054287031, 1588006183556349952, 1, 'playing', '{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":181,"name":"user181","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"easy","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"e328e8583fde776532e80d5f83590dd5f66124d62f07daa7286d18e7d526b0c6","play":"d10:9 d10:10 cobra d10:7","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798680577.871702, 0, 0),
	(21, 4194304, 2890435737875790440, 1588006183594098688, 2, 'lobby', '{"scope":4194304,"game":"wrestling","house":false,"mode":"teams","seats":[{"user_id":211,"name":"user211","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 2, NULL, 'en-US', 0, NULL, NULL, 1798680577.899792, 0, 0),
	(22, 4194304, 1281575064349979368, 1588006183669596160, 1, 'lobby', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":221,"name":"user221","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":222,"name":"user222","level":"","team":1,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798680577.910922, 0, 0),
	(23, 4194304, 50630298516954837, 1588006184323907584, 1, 'lobby', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":1964800443260509976,"asker":1,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798680578.06617, 0, 0),
	(31, 4194304, 2756617593834501598, 1588006185502507009, 1, 'playing', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":312,"name":"user312","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":313,"name":"user313","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":3,"seed":"5fc240a77a03884a4522151d3521d599cacbdcf3403cfcdf77c9a338bde32b03","play":"d100:24 d100:94","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798680578.291335, 0, 0),
	(51, 4194304, 477863540445834446, 1588006185624141824, 4, 'playing', '{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":511,"name":"user511","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":512,"name":"user512","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"fed961b60730f6da6390c1549b9b29f7f4cd312d651c5277bb3e166f90348fee","play":"d10:5 d10:2 mongoose double","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"series":{"target":3,"score":[0,0],"doubling":"open"},"past_games":[]}', 4, NULL, 'en-US', 0, NULL, NULL, 1798680578.402763, 0, 0),
	(15, 4194304, 4326066031964684702, 1588006179290742784, 3, 'playing', '{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":151,"name":"user151","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":152,"name":"user152","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"db1aa2bc7b0ca508e2fad0b0cfe4b1a870c02b99d1466aeae80133f84543442f","play":"d10:9 d10:2 mongoose","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680576.890307, 0, 0),
	(1588006187985534976, 4194304, 110891649974196431, 1588006188404965376, 1, 'playing', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":613,"name":"user613","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":614,"name":"user614","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"9404962f2f7e9d5bccf1ba5cdaae193c262d6cf87ca6abadd43ce366aa63f8c9","play":"d100:68 d100:3","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798680578.955276, 0, 0),
	(72, 4194304, 3742902905548444332, 1588006191626190848, 3, 'playing', '{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":721,"name":"user721","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":722,"name":"user722","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"6f3c4918177822bb4cca95d9b6b2ca2f127769ad47f09d5942ff590662cd2780","play":"d100:77 d100:21","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"sleeper"]],"scouting":[["",""],["",""]]}', 3, NULL, 'en-US', 0, NULL, NULL, 1798680579.816686, 0, 0),
	(-2665551159607009128, 4194304, 2665551159607009128, 1588006195447201792, 2, 'playing', '{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true,"outfit":{"mask":"bandana","colours":"classic","build":"athlete","entrance":"ready","finisher":"blast"}},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"dora","outfit":{"mask":"jester","colours":"mint","build":"athlete","entrance":"ready","finisher":"rainbow"}}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f2eeeae55915931bc85ecee3cfd38991782f8d390862f749050ff6edbd80e2e5","play":"d100:62 d100:57 chop guard:slam d100:40 d4:2","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["sleeper"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}]}],"points":[30,20],"occasion":"career:dora","scouting":[["slam slam slam","slam slam"],["",""]],"turn_seconds":-1,"placing":"private","channel":73}', 2, NULL, 'en-US', -1, NULL, NULL, 1798680580.747917, 0, 0),
	(1588006240804405248, 4194304, 3355405082425370430, 1588006240913457152, 1, 'lobby', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":822,"name":"user822","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798680591.542219, 0, 0),
	(75, 4194304, 225634785857569730, 1588006196239925248, 7, 'playing', '{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":751000,"name":"user751000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":751001,"name":"user751001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751002,"name":"user751002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751003,"name":"user751003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"4c7d74d1167e01953143edface9ea2e532fd9f602f03b26870262c0d0b36d67d","play":"d100:6 d100:10 d100:33 d100:31","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"chop"]],"cheers":[[749,2]],"turn_seconds":300}', 7, NULL, 'en-US', 300, NULL, NULL, 1798680580.936945, 0, 0),
	(76, 4194304, 268939138726091270, 1588006238719836160, 1, 'lobby', '{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":761,"name":"user761","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"dora","outfit":{"mask":"jester","colours":"mint","build":"athlete","entrance":"ready","finisher":"rainbow"}},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"shark","outfit":{"mask":"shark","colours":"steel","build":"athlete","entrance":"leap","finisher":"tornado"}}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"turn_seconds":30}', 1, NULL, 'en-US', 30, NULL, NULL, 1798680591.028115, 0, 0);
INSERT INTO dicehall.logins VALUES
	(1798680573.509048, 0);
INSERT INTO dicehall.match_counts VALUES
	(4194304, 20818, 'bottom-to-top', 1),
	(4194304, 20818, 'four-six-eight', 1),
	(4194304, 20818, 'mongoose-and-cobra', 1),
	(4194304, 20818, 'tortoise-and-hare', 1),
	(4194304, 20818, 'kite', 2),
	(4194304, 20818, 'wrestling', 3),
	(4194304, 20818, 'pro-wrestling', 1),
	(4194304, 20818, 'rumble', 1),
	(4194304, 20818, 'boxing', 6);
INSERT INTO dicehall.match_threads VALUES
	(1588006240804405248, 4194304, 822, 1798680591.53836);
INSERT INTO dicehall.matches VALUES
	(1, 4082117125915694069, 4194304, 70, 1588006167185981440, 28, 'boxing', 'people', 1, 1798680574.303743, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":701,"name":"user701","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":702,"name":"user702","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"bc115697a7cc637f7830a2d42b0599fffa7dba2f6b3d0606c41f5cfb20f0732b","play":"d100:97 d100:8 d100:85 d100:15 d6:3 d100:7 d6:1 d100:53 d100:88 d100:41 d6:2 d100:12 d6:6 d100:44 d100:22 d6:1 d100:97 d100:13 d6:5 d100:59 d100:56 d100:31 d100:63 d100:37 d100:99 d100:5 d6:4 d100:16 d6:2 d100:70 d100:77 d100:87 d100:9 d6:5 d100:82 d100:100 d100:52 d100:33 d6:6","assisted":[],"fresh":37,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,2,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}', 1, 0),
	(2, 3196809742935762564, 4194304, 1, 1588006169312493568, 68, 'bottom-to-top', 'people', 1, 1798680575.131208, '{"scope":4194304,"game":"bottom-to-top","house":false,"mode":"","seats":[{"user_id":11,"name":"user11","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":12,"name":"user12","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3bdb58e1b86c205470ac33f905caf77b8e56459c571b2bb8989d8eb9cc4ea247","play":"d100:31 d100:73 d4:2 keep d6:6 d8:8 d10:10 d12:1 keep d20:16 keep d4:4 d6:2 keep d8:1 keep d10:6 keep d12:10 keep d20:18 keep d4:2 keep d6:4 keep d8:4 keep d10:1 keep d12:3 keep d20:9 keep d4:4 d6:5 keep d8:1 keep d10:10 d12:4 keep d20:19 keep d4:3 keep d6:6 d8:8 d10:2 keep d12:6 keep d20:17 keep d4:2 keep d6:6 d8:8 d10:4 keep d12:2 keep d20:2 keep d4:3 keep d6:6 d8:5 keep d10:5 keep d12:10 keep d20:17 keep d4:3 keep d6:1 keep d8:5 keep d10:8 keep d12:11 keep d20:13 keep d4:1 keep d6:3 keep d8:5 keep d10:1 keep d12:11 keep d20:10 keep d4:2 keep d6:2 keep d8:2 keep d10:4 keep d12:5 keep d20:3 keep d4:1 keep d6:1 keep d8:4 keep d10:1 keep d12:7 keep d20:14 keep","assisted":[],"fresh":122,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,2,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}', 1, 0),
	(3, 3821400857173226858, 4194304, 2, 1588006172470804480, 12, 'boxing', 'people', 1, 1798680575.353856, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":21,"name":"user21","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":22,"name":"user22","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"677ddb4930768c6186a4b25c7ff3d0d10515f60edfe300af7a07b8d5c5b1c41b","play":"d100:9 d100:37 d100:93 d100:78 d100:16 d6:4 d100:1 d6:6 d100:93 d100:9 d6:3 d100:27 d6:6 d100:4 d6:4 d100:11 d6:6 d100:97 d100:95 d100:78 d100:2 d6:6","assisted":[],"fresh":20,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,3,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0),
	(4, 4119348120375823576, 4194304, 3, 1588006173502603264, 5, 'four-six-eight', 'people', 1, 1798680575.60624, '{"scope":4194304,"game":"four-six-eight","house":false,"mode":"","seats":[{"user_id":31,"name":"user31","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":32,"name":"user32","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"6f5f9009b8d369f7a98b450a289ebd044647907251b805bc9f00521019b29b64","play":"d100:57 d100:26 d4:1 d6:6 d8:2 d4:1 d8:1 d4:3 d8:4 d4:1 d8:7 d4:3 d8:5 d4:4 d8:6 d8:6 d8:4 d8:2 d8:5 d8:3 d8:5 d8:1 d8:1 d8:8 d4:2 d6:5 d8:2 d4:1 d6:2 d8:4 d4:1 d6:1 d8:7 d4:4 d6:6 d8:6 d8:2 d8:5 d8:5 d8:8 d4:4 d6:2 d8:7 d6:4 d8:1 d6:2 d8:6","assisted":[],"fresh":40,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,4,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0),
	(11, 1938945509629083441, 4194304, 9, 1588006184357462016, 6, 'kite', 'people', 0, 1798680578.127474, '{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":5},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"7ca8ae86b2cf919c22d89e7822d1b7e52ed56925af30642720ac3e3a2da7c375","play":"d100:82 d100:86 d100:85 d6:1 d10:4","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[2],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,0,0,0],[1,1007,7,true,0,0,0]],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[[2,"first-win"]]},"feats":2,"sidelined":[2]}', 1, 0),
	(5, 804300202101161551, 4194304, 4, 1588006174597316608, 18, 'kite', 'people', 1, 1798680575.950435, '{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":41,"name":"user41","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":42,"name":"user42","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"00c1a464049623352ff9d4ef4cc8fdf936436ea80692ef8ee5f9e609dc840488","play":"d100:33 d100:73 d6:2 d10:4 d6:6 d10:2 d6:6 d10:7 d6:6 d10:4 d6:4 d10:9 d6:4 d10:4 d6:6 d10:4 d6:4 d10:10 d6:4 d10:10 d6:6 d10:4 d6:6 d10:7 d6:4 d10:5 d6:4 d10:5 d6:5 d10:10 d6:2 d10:6","assisted":[],"fresh":30,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,5,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[1,"sky-high"]]},"feats":2}', 1, 0),
	(12, 2717731194251811699, 4194304, 31, 1588006185074688000, 2, 'boxing', 'people', 0, 1798680578.25931, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":311,"name":"user311","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":314,"name":"user314","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":2,"seed":"898fc78bb4f51ba8966c0b53b7ebc6e1ffd5a68d6c159da3aeb61bbacdff347c","play":"d100:1 d100:35","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[1,993,-7,true,10,0,0]],"worth":0.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[]},"feats":2}', 1, 0),
	(6, 4601788123366746858, 4194304, 5, 1588006176002408448, 78, 'mongoose-and-cobra', 'people', 1, 1798680576.804755, '{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":51,"name":"user51","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":52,"name":"user52","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d04f0d35f72273fcc66f13ec8671ae8c54fb62916e00e3a272a8e47937d30c10","play":"d10:4 d10:7 mongoose d10:5 dodge d10:10 d4:2 d10:10 d10:5 d10:3 dodge d10:9 d4:3 d10:1 dodge d10:8 d4:1 d10:2 dodge d10:10 d4:1 d10:1 dodge d10:9 d4:3 d10:3 dodge d10:8 d4:2 d10:9 d10:1 dodge d10:10 d6:4 d10:2 dodge d10:6 d6:5 d10:10 d10:8 d10:2 dodge d10:9 d6:4 d10:8 d10:4 dodge d10:9 d4:2 d10:8 d10:2 dodge d10:3 d10:10 d10:3 dodge d10:6 d4:3 d10:2 dodge d10:1 d10:4 dodge d10:1 d10:2 dodge d10:4 d10:1 dodge d10:2 d10:1 dodge d10:8 d4:2 d10:2 dodge d10:2 d10:7 d10:7 d10:10 d10:9 d10:5 dodge d10:1 d10:6 d10:2 dodge d10:7 d6:1 d10:3 dodge d10:5 d10:2 dodge d10:4 d10:10 d10:4 dodge d10:5 d4:4 d10:4 dodge d10:7 d4:3 d10:7 d10:5 d10:6 d10:5 d10:5 dodge d10:3 d10:2 dodge d10:6 d4:3 d10:5 dodge d10:1 d10:1 dodge d10:9 d4:3","assisted":[],"fresh":119,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,6,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[0,"slippery"]]},"feats":2}', 1, 0),
	(7, 2452367039525447455, 4194304, 6, 1588006179655647232, 25, 'wrestling', 'people', 1, 1798680577.247783, '{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":61,"name":"user61","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":62,"name":"user62","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"be4cfe4996e646a9aa6f97a5f8986ab7946a39d2932a2f919caf38f60c903bb5","play":"d100:58 d100:67 d100:31 sleeper d4:4 d100:34 d100:34 sleeper d4:4 d100:33 d100:35 sleeper d4:4 d100:49 d100:15 sleeper d4:1 d100:69 d4:2 d100:31 d100:10 sleeper d4:2 d100:75 d4:2 d100:4 d100:62 d100:83 d100:86 d100:10 sleeper d4:3 d100:40 d100:10 sleeper d4:2 d100:50 d100:17 sleeper d4:3 d100:16 d100:38 sleeper d4:1 d100:77 d4:1 d100:87 d4:1 d100:80 d4:3 d100:36 d100:30 sleeper d4:4","assisted":[],"fresh":52,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,7,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}', 1, 0),
	(8, 170489402015181020, 4194304, 7, 1588006181413060608, 33, 'tortoise-and-hare', 'people', 1, 1798680577.632322, '{"scope":4194304,"game":"tortoise-and-hare","house":false,"mode":"","seats":[{"user_id":71,"name":"user71","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":72,"name":"user72","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"fa2acfaaf4b24a62ea3739233d97fc5ea0fd13198e07a527f3080997477da9aa","play":"d10:9 d10:7 d4:4 d8:6 d4:2 d8:1 d4:1 d4:4 d4:3 d4:1 d4:1 d8:3 d4:1 d8:6 d4:1 d8:1 d4:2 d4:4 d4:1 d4:1 d4:1 d8:4 d4:2 d8:6 d4:4 d8:6 d4:4 d8:8 d4:1 d8:8 d4:1 d8:5","assisted":[],"fresh":31,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,8,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[1,"power-nap"]]},"feats":2}', 1, 0),
	(9, 4420473195884495231, 4194304, 8, 1588006182902038528, 12, 'wrestling', 'computer', 0, 1798680577.850939, '{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":81,"name":"user81","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"perfect","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"259525171dda3d64272cb7f86c85fad889fa32b7ec7d969da23e001b6e6b1372","play":"d100:77 d100:52 d100:89 d100:46 slam d12:9 d100:94 d100:15 slam d12:8 d100:63 d100:88 d100:43 sleeper d4:2 d100:21 d100:34 slam d12:2 d100:35 sleeper d4:3 d100:35 d100:62 d100:23 sleeper d4:2 d100:87 d4:3 d100:17 d100:65 d100:3 sleeper d4:3 d100:9 d100:27 slam d12:6","assisted":[],"fresh":32,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[]},"feats":2}', 1, 0),
	(10, 1964800443260509976, 4194304, 23, 1588006183724122112, 13, 'boxing', 'people', 0, 1798680578.024588, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"a3820853b992884b906dedc9f31b8d2d2fa46f0e593a98ee6d28ad587ec31b0a","play":"d100:61 d100:35 d100:14 d6:6 d100:28 d6:1 d100:100 d100:44 d6:2 d100:51 d100:80 d100:29 d6:2 d100:37 d6:3 d100:20 d6:1 d100:12 d6:2 d100:91 d100:4 d6:6","assisted":[],"fresh":20,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,9,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0),
	(13, 4604241882436251241, 4194304, 52, 1588006185791913984, 45, 'wrestling', 'people', 0, 1798680578.777435, '{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":521,"name":"user521","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":522,"name":"user522","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f7bc763d5ee2554a046ed55acc04c26b612fc7a3a3f0dd4efaf5f58f6a345658","play":"d100:30 d100:30 d100:76 d100:23 sleeper d100:69 sleeper d100:7 d4:2 d100:44 sleeper d100:37 d4:3 d100:20 sleeper d100:42 d4:1 d100:35 sleeper d100:94 sleeper d100:61 sleeper d100:47 d4:4 d100:21 sleeper d100:97 sleeper d100:59 sleeper d100:91 sleeper d100:58 sleeper d100:13 d4:4 d100:98 d4:4 d100:60 d4:1 d100:22 sleeper d100:14 d4:4 d100:62 d4:3 d100:97 d4:2 d100:90 d4:2 d100:56 d4:2","assisted":[],"fresh":42,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,11,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[[0,"first-win"],[0,"sleeper"]]},"feats":2,"series":{"target":3,"score":[2,1],"doubling":"open"},"past_games":[{"series":{"target":3,"score":[0,0],"doubling":"open"},"seed":"e05e34673302875694152574a27f030bef8fe60184648d1ed6b9563446274748","play":"d100:28 d100:54 sleeper d100:88 sleeper d100:53 sleeper d100:78 sleeper d100:16 d4:2 d100:65 d4:2 d100:94 d4:1 d100:86 d4:3 d100:34 sleeper d100:29 d4:1 d100:46 sleeper d100:7 d4:2 d100:22 sleeper d100:16 d4:1 d100:36 sleeper d100:27 d4:3 d100:96 d4:3 d100:87 d4:2 d100:64 d4:2","assisted":[]},{"series":{"target":3,"score":[1,0],"doubling":"open"},"seed":"c4e258c1c86ae57e683148d700a160688df3bb3f59660959cee56a03d0b231ce","play":"d100:65 d100:30 sleeper d100:53 sleeper d100:75 sleeper d100:42 d4:4 d100:59 d4:2 d100:33 sleeper d100:42 sleeper d100:42 d4:1 d100:4 sleeper d100:5 d4:3 d100:13 sleeper d100:13 d4:4 d100:52 d4:2 d100:91 d4:3 d100:30 sleeper d100:34 d4:4 d100:17 sleeper d100:91 sleeper d100:1 d4:1 d100:34 sleeper d100:69 sleeper d100:9 d4:1 d100:61 d4:1 d100:75 d4:4 d100:74 d4:3 d100:41 sleeper d100:30 d4:4","assisted":[]},{"series":{"target":3,"score":[2,0],"doubling":"barred"},"seed":"251390b528221da037ad171685c1a5d8ea5c0b17eb0d8120a8635a3cbe91bf15","play":"d100:54 d100:8 sleeper d100:8 d4:3 d100:36 sleeper d100:2 d4:4 d100:63 d4:4 d100:95 d4:3 d100:77 d4:1 d100:8 sleeper d100:46 d4:1 d100:8 sleeper d100:77 sleeper d100:30 d4:2 d100:57 d4:3 d100:80 d4:1 d100:88 d4:2","assisted":[]}]}', 1, 0),
	(14, 673179941526974259, 4194304, 1588006187880677376, 1588006188304302080, 2, 'boxing', 'people', 0, 1798680579.050277, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":611,"name":"user611","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":612,"name":"user612","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"162ef1729f579aed46f96136f7a598ae2283f53b28852cbb017f69cbeec22e1f","play":"d100:68 d100:76","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[1,993,-7,true,11,0,0]],"worth":0.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[]},"feats":2}', 1, 0),
	(15, 2664554235017134959, 4194304, 71, 1588006191399698432, 51, 'pro-wrestling', 'people', 1, 1798680580.338742, '{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":711,"name":"user711","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":712,"name":"user712","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"aa383bc936dae75aa63b08308401c0e298866bfd9b40c237988967cd6a913b0b","play":"d100:49 d100:68 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 d100:82","assisted":[],"fresh":71,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,12,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[0,"mind-reader"],[1,"last-legs"],[1,"mind-reader"]]},"feats":2,"scouting":[["",""],["",""]]}', 1, 0),
	(16, 2983582421422472854, 0, 73, 1588006194331516928, 6, 'pro-wrestling', NULL, 0, 1798680580.569931, '{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"sam","outfit":{"mask":"bandana","colours":"sunset","build":"heavy","entrance":"flex","finisher":"blast"}}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"1fb03c576792c8fddee92ffdf0582feb48cd9a8a019d9cb0323d10fce0e96c7a","play":"d100:1 d100:35 slam guard:slam d12:11 slam guard:chop d100:4 d12:11 slam guard:chop d100:60 d12:12 d100:32 slam guard:slam d12:1 slam guard:chop d100:30 d12:5","assisted":[],"fresh":17,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["chop"],"when":"always","percent":100}]}],"points":[30,24],"occasion":"career:sam","scouting":[["",""],["",""]],"turn_seconds":-1,"placing":"private"}', 1, 0),
	(17, 1198626286763734735, 4194304, 74, 1588006195900186624, 25, 'rumble', NULL, 0, 1798680591.008363, '{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":741000,"name":"user741000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741001,"name":"user741001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741002,"name":"user741002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741003,"name":"user741003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"4b8305167a9565ee86ed5470f967615709d43591bfbd3193d86a727f096452e6","play":"d100:3 d100:39 d100:16 d100:78 slam slam slam slam d12:10 d12:1 d12:5 d12:11 slam slam slam slam d12:4 d12:12 d12:3 d12:6 slam slam slam slam d12:4 d12:9 d12:6 d12:2 slam slam slam d12:5 d12:9 d12:12 slam guard:slam d12:1 slam guard:slam d12:11 d100:43","assisted":[],"fresh":37,"absent":null,"title":null,"winners":[3],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"cheers":[[749,3]],"turn_seconds":300}', 1, 0),
	(18, 3631781823127988774, 4194304, 81, 1588006239000854528, 32, 'boxing', 'people', 0, 1798680591.360476, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":811,"name":"user811","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":-1979645681617372,"name":"","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"49413a8ed05618fc753ecc6dc4b20bd895e18ec6f578edf97c172d3682fa2210","play":"d100:31 d100:80 d100:20 d6:4 d100:97 d100:93 d100:20 d6:6 d100:11 d6:4 d100:55 d100:19 d6:5 d100:49 d100:60 d100:87 d100:79 d100:50 d100:71 d100:62 d100:27 d6:1 d100:43 d100:53 d100:73 d100:80 d100:82 d100:89 d100:51 d100:88 d100:88 d100:93 d100:99 d100:76 d100:38 d100:38 d6:3 d100:96 d100:6 d6:1","assisted":[],"fresh":38,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,13,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0);
INSERT INTO dicehall.mistakes VALUES
	(411, '60cf1c5e0099ea09', 0, 'kite', '{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:34 d100:3 d6:2 d10:4 d6:5 d10:7 d6:3 d10:4 d6:1 d10:8 d6:1 d10:6 d6:3 d10:3 d6:4 d10:6 d6:4 d10:3 d6:1 d10:2 d6:4 d10:3 d6:5 d10:8 d6:4 d10:4 d6:3 d10:1 d6:2 d10:8","chances":{"0":0.3215051454468984,"1":0.6784948541726055},"rating":690,"key":"60cf1c5e0099ea09","error":0.0,"series":null,"game_chance":0.0}', 1798752579.426131),
	(411, '535d1444128d0396', 0, 'bottom-to-top', '{"kind":"choice","game":"bottom-to-top","players":2,"house":true,"mode":"","teams":[],"steps":"d100:5 d100:58 d4:4 d6:5 keep d8:6 reroll d8:4 reroll d8:4 reroll d8:6 keep d10:7 reroll d10:4 reroll d10:9 keep d12:4 reroll d12:11 keep d20:14 reroll d20:15 keep d4:1 reroll d4:2 reroll d4:3 keep d6:2 reroll d6:3 reroll d6:1 reroll d6:3 reroll d6:2 d8:3 reroll d8:7 keep d10:6 reroll d10:5 reroll d10:2 reroll d10:10 d12:5 reroll d12:3 reroll d12:7 reroll d12:12 d20:9 reroll d20:7 reroll d20:9 reroll d20:2 reroll d20:19 d4:3 reroll d4:2 reroll d4:4 d6:6 d8:4 reroll d8:7 keep d10:8 keep d12:12 d20:19 keep d4:1 reroll d4:4 d6:6 d8:3 reroll d8:3 reroll d8:6 keep d10:7 reroll d10:4 reroll d10:10 d12:5 reroll d12:2 reroll d12:8","chances":{"keep":0.3188939392566681,"reroll":0.38472259044647217},"rating":1452,"key":"535d1444128d0396","error":0.0,"series":null,"game_chance":0.0}', 1798752579.488955),
	(411, '644b3dd5a967f0aa', 0, 'mongoose-and-cobra', '{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":true,"mode":"","teams":[],"steps":"d10:8 d10:4 mongoose d10:4 dodge d10:3 d10:8 d10:2 take d4:4 d10:2 dodge d10:8 d6:1 d10:9 d10:9 d10:8 d10:2 take d4:1 d10:8 d10:9 d10:8 d10:8 d10:9 d10:1 take d4:1 d10:1 dodge d10:7 d6:1 d10:2 dodge d10:7 d6:6 d10:9 d10:5 take d4:3 d10:5 d10:10 d10:6 d10:4 take d4:1 d10:10 d10:4 take d4:4 d10:7 d10:10 d10:2 dodge d10:4 d10:3","chances":{"dodge":0.7513126824652566,"take":0.7779577522011221},"rating":1619,"key":"644b3dd5a967f0aa","error":0.0,"series":null,"game_chance":0.0}', 1798752579.517492),
	(412, '60cf1c5e0099ea09', 0, 'kite', '{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:34 d100:3 d6:2 d10:4 d6:5 d10:7 d6:3 d10:4 d6:1 d10:8 d6:1 d10:6 d6:3 d10:3 d6:4 d10:6 d6:4 d10:3 d6:1 d10:2 d6:4 d10:3 d6:5 d10:8 d6:4 d10:4 d6:3 d10:1 d6:2 d10:8","chances":{"0":0.3215051454468984,"1":0.6784948541726055},"rating":690,"key":"60cf1c5e0099ea09","error":0.0,"series":null,"game_chance":0.0}', 1798752579.547592);
INSERT INTO dicehall.moderation_log VALUES
	(4194304, 1, 1798680574.416144, 701, 'end-season', 0, 0),
	(4194304, 2, 1798680591.074879, 773, 'suspend', 775, 0),
	(4194304, 3, 1798680591.410249, 773, 'exclude', 811, 0),
	(4194304, 4, 1798680591.427744, 773, 'exclude', -1, 0);
INSERT INTO dicehall.names VALUES
	(4194304, 701, 'user701'),
	(4194304, 702, 'user702'),
	(4194304, 11, 'user11'),
	(4194304, 12, 'user12'),
	(4194304, 21, 'user21'),
	(4194304, 22, 'user22'),
	(4194304, 31, 'user31'),
	(4194304, 32, 'user32'),
	(4194304, 41, 'user41'),
	(4194304, 42, 'user42'),
	(4194304, 51, 'user51'),
	(4194304, 52, 'user52'),
	(4194304, 61, 'user61'),
	(4194304, 62, 'user62'),
	(4194304, 71, 'user71'),
	(4194304, 72, 'user72'),
	(4194304, 81, 'user81'),
	(4194304, 231, 'user231'),
	(4194304, 232, 'user232'),
	(4194304, 91, 'user91'),
	(4194304, 92, 'user92'),
	(4194304, 93, 'user93'),
	(4194304, 311, 'user311'),
	(4194304, 314, 'user314'),
	(4194304, 521, 'user521'),
	(4194304, 522, 'user522'),
	(4194304, 611, 'user611'),
	(4194304, 612, 'user612'),
	(4194304, 411, 'user411'),
	(4194304, 711, 'user711'),
	(4194304, 712, 'user712'),
	(4194304, 741000, 'user741000'),
	(4194304, 741001, 'user741001'),
	(4194304, 741002, 'user741002'),
	(4194304, 741003, 'user741003'),
	(4194304, 811, 'user811');
INSERT INTO dicehall.offer_subscribers VALUES
	(4194304, 772, 77, 1798680591.059779, 656679549548077635);
INSERT INTO dicehall.offers VALUES
	(656679549548077635, 4194304, 77, 1588006238757584896, 771, 'user771', '', '', 0, 'pro-wrestling', 0, 1798682391.045287);
INSERT INTO dicehall.pairings VALUES
	(4194304, 'all', '', 702, 701, 1, 1, 1, 1, 1),
	(4194304, 'all', 'boxing', 702, 701, 1, 1, 1, 1, 0),
	(4194304, '2026-12', '', 702, 701, 1, 1, 1, 1, 0),
	(4194304, '2026-12', 'boxing', 702, 701, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 12, 11, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'bottom-to-top', 12, 11, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 12, 11, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'bottom-to-top', 12, 11, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 21, 22, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'boxing', 21, 22, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 21, 22, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 21, 22, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 31, 32, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'four-six-eight', 31, 32, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 31, 32, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'four-six-eight', 31, 32, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 42, 41, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'kite', 42, 41, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 42, 41, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'kite', 42, 41, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 52, 51, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'mongoose-and-cobra', 52, 51, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 52, 51, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'mongoose-and-cobra', 52, 51, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 62, 61, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'wrestling', 62, 61, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 62, 61, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'wrestling', 62, 61, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 72, 71, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'tortoise-and-hare', 72, 71, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 72, 71, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'tortoise-and-hare', 72, 71, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 231, 232, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'boxing', 231, 232, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 231, 232, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 231, 232, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 93, 91, 1, 1, 0, 1, 1),
	(4194304, 'all/2', '', 93, 92, 1, 1, 0, 1, 1),
	(4194304, 'all/2', 'kite', 93, 91, 1, 1, 0, 1, 0),
	(4194304, 'all/2', 'kite', 93, 92, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', '', 93, 91, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', '', 93, 92, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', 'kite', 93, 91, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', 'kite', 93, 92, 1, 1, 0, 1, 0),
	(4194304, 'all/2', '', 91, 92, 0, 0, 0, 0, 1),
	(4194304, 'all/2', '', 311, 314, 0, 1, 0, 0, 1),
	(4194304, 'all/2', 'boxing', 311, 314, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', '', 311, 314, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 311, 314, 0, 1, 0, 0, 0),
	(4194304, 'all/2', '', 521, 522, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'wrestling', 521, 522, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 521, 522, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'wrestling', 521, 522, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 611, 612, 0, 1, 0, 0, 1),
	(4194304, 'all/2', 'boxing', 611, 612, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', '', 611, 612, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 611, 612, 0, 1, 0, 0, 0),
	(4194304, 'all/2', '', 712, 711, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'pro-wrestling', 712, 711, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 712, 711, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'pro-wrestling', 712, 711, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 811, -1979645681617372, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 811, -1979645681617372, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 811, -1979645681617372, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'boxing', 811, -1979645681617372, 1, 1, 1, 1, 0);
INSERT INTO dicehall.pseudonym_key VALUES
	(1, '25fe12ed519fd68c37d65514f00a419655eb5c54bb1f22f467366632d0f0f08b');
INSERT INTO dicehall.puzzlers VALUES
	(413, 1041, 1, 1, 0);
INSERT INTO dicehall.puzzles VALUES
	(413, 1, 0, 'boxing', 'fresh', '0be7e346b87b1921', '{"kind":"doubling","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:49 d100:10 d100:15 d6:3 d100:77 d100:51 d6:1 d100:24 d6:4 d100:62 d100:23 d6:1 d100:75 d100:94 d100:11 d6:5 d100:37 d100:20 d6:1 d100:26 d6:6 d100:63 d100:71 double","chances":{"accept":0.6515859040904627,"fold":0.6087249937839403},"rating":1013,"key":"0be7e346b87b1921","error":0.0,"series":{"target":5,"score":[2,0],"doubling":"open"},"game_chance":0.3803143264845179}', 'accept', 41),
	(413, 2, 0, 'bottom-to-top', 'fresh', '540544d4bcc6f89f', '{"kind":"choice","game":"bottom-to-top","players":2,"house":true,"mode":"","teams":[],"steps":"d100:49 d100:75 d4:2 reroll d4:2 reroll d4:1 reroll d4:2 reroll d4:2 d6:5 keep d8:1 reroll d8:5 reroll d8:3 reroll d8:5 keep d10:3 reroll d10:1 reroll d10:3 reroll d10:10 d12:2 reroll d12:4 reroll d12:6 reroll d12:9 keep d20:20 d4:1 reroll d4:4 d6:1 reroll d6:4 reroll d6:6 d8:3 reroll d8:6 keep d10:4 reroll d10:6","chances":{"keep":0.4072251617908478,"reroll":0.47919023036956787},"rating":1045,"key":"540544d4bcc6f89f","error":0.0,"series":null,"game_chance":0.0}', NULL, 0);
INSERT INTO dicehall.recounts VALUES
	(4194304, 2, 742612534677154752);
INSERT INTO dicehall.registrations VALUES
	(1000, 0, 'd4336da73503adf61c7d2b34b61fd7a9ac7f34ac554b8403182691cf8d57b46c', '{"arena":1588006165101412352,"block":1588006165101412353,"unblock":1588006165101412354,"bottom-to-top":1588006165101412355,"box":1588006165101412356,"career":1588006165101412357,"daily":1588006165101412358,"find":1588006165101412359,"four-six-eight":1588006165101412360,"help":1588006165101412361,"kite":1588006165101412362,"leaderboard":1588006165101412363,"match":1588006165101412364,"play":1588006165101412365,"moderate":1588006165101412366,"mongoose-and-cobra":1588006165101412367,"privacy":1588006165101412368,"profile":1588006165101412369,"history":1588006165101412370,"puzzle":1588006165101412371,"rumble":1588006165101412372,"settings":1588006165101412373,"tortoise-and-hare":1588006165101412374,"tournament":1588006165101412375,"wrestle":1588006165101412376,"Challenge to a game":1588006165101412377}');
INSERT INTO dicehall.scouting VALUES
	(711, 4194304, 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper', 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper'),
	(712, 4194304, 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper', 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper'),
	(731, 0, 'slam slam slam', 'slam slam');
INSERT INTO dicehall.season_trophies VALUES
	(4194304, 702, 1, 1);
INSERT INTO dicehall.seasons VALUES
	(4194304, 2, 1, 1798680574.408827, 70, 1588006169132138496);
INSERT INTO dicehall.seats VALUES
	(1, 0, 4194304, 'people', '2026-12-31', 701, 0, 0, 0, -0.5691278759049937, 0, 0, 1, 1, 0),
	(1, 1, 4194304, 'people', '2026-12-31', 702, 1, 1, 0, 0.5691278759049938, 0, 0, 1, 1, 0),
	(2, 0, 4194304, 'people', '2026-12-31', 11, 0, 0, 0, -0.16584443300962448, 1.0551600679751707, 22, 1, 1, 0.000666201114654541),
	(2, 1, 4194304, 'people', '2026-12-31', 12, 1, 1, 0, 0.16584443300962448, 0.9720750600099564, 24, 1, 1, 0.0017213821411132812),
	(3, 0, 4194304, 'people', '2026-12-31', 21, 0, 1, 0, 0.5691278759049936, 0, 0, 1, 1, 0),
	(3, 1, 4194304, 'people', '2026-12-31', 22, 1, 0, 0, -0.5691278759049937, 0, 0, 1, 1, 0),
	(4, 0, 4194304, 'people', '2026-12-31', 31, 0, 1, 0, 0.2887165422311091, 0, 0, 1, 1, 0),
	(4, 1, 4194304, 'people', '2026-12-31', 32, 1, 0, 0, -0.2887165422311093, 0, 0, 1, 1, 0),
	(5, 0, 4194304, 'people', '2026-12-31', 41, 0, 0, 0, -0.6380481254321748, 0, 0, 1, 1, 0),
	(5, 1, 4194304, 'people', '2026-12-31', 42, 1, 1, 0, 0.6380481255857104, 0, 0, 1, 1, 0),
	(6, 0, 4194304, 'people', '2026-12-31', 51, 0, 0, 0, -0.3252653465249534, 0.09062034535001601, 21, 1, 1, 0.0009752673690721358),
	(6, 1, 4194304, 'people', '2026-12-31', 52, 1, 1, 0, 0.3252653465249544, 0, 8, 1, 1, 0),
	(7, 0, 4194304, 'people', '2026-12-31', 61, 1, 0, 0, -0.5186541080474854, 0.2964884042739868, 4, 1, 1, 0),
	(7, 1, 4194304, 'people', '2026-12-31', 62, 0, 1, 0, 0.5186541080474854, 0.3591880798339844, 6, 1, 1, 0),
	(8, 0, 4194304, 'people', '2026-12-31', 71, 0, 0, 0, -0.31271316125868837, 0, 0, 1, 1, 0),
	(8, 1, 4194304, 'people', '2026-12-31', 72, 1, 1, 0, 0.3127131612586882, 0, 0, 1, 1, 0),
	(9, 0, 4194304, 'computer', NULL, 81, 0, 0, 0, NULL, 0, 0, 1, 1, 0),
	(10, 0, 4194304, 'people', '2026-12-31', 231, 0, 1, 0, 0.4308721240950062, 0, 0, 1, 1, 0),
	(10, 1, 4194304, 'people', '2026-12-31', 232, 1, 0, 0, -0.4308721240950063, 0, 0, 1, 1, 0),
	(11, 0, 4194304, 'people', '2026-12-31', 91, 0, 0, 1, 0.20505839223344124, 0, 0, 1, 1, 0),
	(11, 1, 4194304, 'people', '2026-12-31', 92, 1, 0, 0, -0.2763202584917266, 0, 0, 1, 1, 0),
	(11, 2, 4194304, 'people', NULL, 93, 2, 1, 0, 0.0712618663176966, 0, 0, 1, 1, 0),
	(12, 0, 4194304, 'people', '2026-12-31', 311, 0, 1, 0, 0, 0, 0, 0, 1, 0),
	(12, 1, 4194304, 'people', '2026-12-31', 314, 1, 0, 1, 0, 0, 0, 1, 1, 0),
	(13, 0, 4194304, 'people', '2026-12-31', 521, 0, 1, 0, 0.9222082018852232, 0.016723166406154677, 20, 1, 1, 0.054119637608528115),
	(13, 1, 4194304, 'people', '2026-12-31', 522, 1, 0, 0, -0.9222082018852231, 0.02585015445947647, 19, 1, 1, 0.11813329309225079),
	(14, 0, 4194304, 'people', '2026-12-31', 611, 0, 1, 0, 0, 0, 0, 0, 1, 0),
	(14, 1, 4194304, 'people', '2026-12-31', 612, 1, 0, 1, 0, 0, 0, 1, 1, 0),
	(15, 0, 4194304, 'people', '2026-12-31', 711, 0, 0, 0, -0.375339699467924, 0, 0, 1, 1, 0),
	(15, 1, 4194304, 'people', '2026-12-31', 712, 1, 1, 0, 0.3753396994679238, 0, 0, 1, 1, 0),
	(16, 0, 0, 'computer', NULL, 731, 0, 1, 0, NULL, 0, 0, 1, 1, 0),
	(17, 0, 4194304, NULL, NULL, 741000, 0, 0, 0, NULL, 0, 0, 0, 1, 0),
	(17, 1, 4194304, NULL, NULL, 741001, 1, 0, 0, NULL, 0, 0, 0, 1, 0),
	(17, 2, 4194304, NULL, NULL, 741002, 2, 0, 0, NULL, 0, 0, 0, 1, 0),
	(17, 3, 4194304, NULL, NULL, 741003, 3, 1, 0, NULL, 0, 0, 1, 1, 0),
	(18, 0, 4194304, 'people', '2026-12-31', 811, 0, 1, 0, 0.5691278759049935, 0, 0, 1, 1, 0),
	(18, 1, 4194304, 'people', '2026-12-31', -1979645681617372, 1, 0, 0, -0.5691278759049937, 0, 0, 1, 1, 0);
INSERT INTO dicehall.sitters VALUES
	(111, 11, 1),
	(112, 11, 1),
	(121, 12, 1),
	(122, 12, 1),
	(131, 13, 1),
	(132, 13, 1),
	(141, 14, 1),
	(142, 14, 1),
	(151, 15, 1),
	(152, 15, 1),
	(161, 16, 1),
	(162, 16, 1),
	(171, 17, 1),
	(172, 17, 1),
	(181, 18, 1),
	(211, 21, 1),
	(221, 22, 1),
	(222, 22, 0),
	(231, 23, 0),
	(232, 23, 1),
	(312, 31, 1),
	(313, 31, 1),
	(511, 51, 1),
	(512, 51, 1),
	(613, 1588006187985534976, 1),
	(614, 1588006187985534976, 1),
	(721, 72, 1),
	(722, 72, 1),
	(731, -2665551159607009128, 1),
	(751000, 75, 1),
	(751001, 75, 1),
	(751002, 75, 1),
	(751003, 75, 1),
	(761, 76, 1),
	(822, 1588006240804405248, 1);
INSERT INTO dicehall.standings VALUES
	(4194304, 'all', '', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all', '', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049938, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all', 'boxing', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all', 'boxing', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049938, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12', '', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12', '', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049938, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12', 'boxing', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12', 'boxing', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049938, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.16584443300962448, 1, 1.0551600679751707, 22, 1, 0, 0, 0, 0, 0, 0, 0, 0.000666201114654541),
	(4194304, 'all/2', '', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.16584443300962448, 1, 0.9720750600099564, 24, 1, 0, 0, 0, 0, 1, 1, 1, 0.0017213821411132812),
	(4194304, 'all/2', 'bottom-to-top', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.16584443300962448, 1, 1.0551600679751707, 22, 1, 0, 0, 0, 0, 0, 0, 0, 0.000666201114654541),
	(4194304, 'all/2', 'bottom-to-top', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.16584443300962448, 1, 0.9720750600099564, 24, 1, 0, 0, 0, 0, 1, 1, 1, 0.0017213821411132812),
	(4194304, '2026-12/2', '', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.16584443300962448, 1, 1.0551600679751707, 22, 1, 0, 0, 0, 0, 0, 0, 0, 0.000666201114654541),
	(4194304, '2026-12/2', '', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.16584443300962448, 1, 0.9720750600099564, 24, 1, 0, 0, 0, 0, 1, 1, 1, 0.0017213821411132812),
	(4194304, '2026-12/2', 'bottom-to-top', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.16584443300962448, 1, 1.0551600679751707, 22, 1, 0, 0, 0, 0, 0, 0, 0, 0.000666201114654541),
	(4194304, '2026-12/2', 'bottom-to-top', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.16584443300962448, 1, 0.9720750600099564, 24, 1, 0, 0, 0, 0, 1, 1, 1, 0.0017213821411132812),
	(4194304, 'all/2', '', 21, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049936, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 22, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 21, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049936, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'boxing', 22, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 21, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049936, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 22, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 21, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049936, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 22, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 31, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.2887165422311091, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 32, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'four-six-eight', 31, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.2887165422311091, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'four-six-eight', 32, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 31, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.2887165422311091, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 32, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'four-six-eight', 31, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.2887165422311091, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'four-six-eight', 32, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 41, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 42, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857104, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'kite', 41, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'kite', 42, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857104, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 41, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 42, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857104, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'kite', 41, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'kite', 42, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857104, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 51, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3252653465249534, 1, 0.09062034535001601, 21, 1, 0, 0, 0, 0, 0, 0, 0, 0.0009752673690721358),
	(4194304, 'all/2', '', 52, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3252653465249544, 1, 0, 8, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'mongoose-and-cobra', 51, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3252653465249534, 1, 0.09062034535001601, 21, 1, 0, 0, 0, 0, 0, 0, 0, 0.0009752673690721358),
	(4194304, 'all/2', 'mongoose-and-cobra', 52, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3252653465249544, 1, 0, 8, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 51, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3252653465249534, 1, 0.09062034535001601, 21, 1, 0, 0, 0, 0, 0, 0, 0, 0.0009752673690721358),
	(4194304, '2026-12/2', '', 52, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3252653465249544, 1, 0, 8, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'mongoose-and-cobra', 51, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3252653465249534, 1, 0.09062034535001601, 21, 1, 0, 0, 0, 0, 0, 0, 0, 0.0009752673690721358),
	(4194304, '2026-12/2', 'mongoose-and-cobra', 52, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3252653465249544, 1, 0, 8, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 61, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5186541080474854, 1, 0.2964884042739868, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 62, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5186541080474854, 1, 0.3591880798339844, 6, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'wrestling', 61, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5186541080474854, 1, 0.2964884042739868, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'wrestling', 62, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5186541080474854, 1, 0.3591880798339844, 6, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 61, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5186541080474854, 1, 0.2964884042739868, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 62, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5186541080474854, 1, 0.3591880798339844, 6, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'wrestling', 61, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5186541080474854, 1, 0.2964884042739868, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'wrestling', 62, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5186541080474854, 1, 0.3591880798339844, 6, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 71, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.31271316125868837, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 72, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'tortoise-and-hare', 71, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.31271316125868837, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'tortoise-and-hare', 72, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 71, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.31271316125868837, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 72, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'tortoise-and-hare', 71, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.31271316125868837, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'tortoise-and-hare', 72, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0),
	(4194304, 'all/2', 'wrestling', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'wrestling', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0),
	(4194304, 'all/2', '', 231, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 232, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 231, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'boxing', 232, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 231, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 232, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 231, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 232, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 93, 1, 0, 1, 1, 1000, 50, 0, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'kite', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'kite', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'kite', 93, 1, 0, 1, 1, 1000, 50, 0, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 93, 1, 0, 1, 1, 1000, 50, 0, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'kite', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'kite', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'kite', 93, 1, 0, 1, 1, 1000, 50, 0, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 311, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 314, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 311, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 314, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 311, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 314, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 311, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 314, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.9222082018852232, 1, 0.016723166406154677, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.054119637608528115),
	(4194304, 'all/2', '', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.9222082018852231, 1, 0.02585015445947647, 19, 1, 0, 0, 0, 0, 0, 0, 0, 0.11813329309225079),
	(4194304, 'all/2', 'wrestling', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.9222082018852232, 1, 0.016723166406154677, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.054119637608528115),
	(4194304, 'all/2', 'wrestling', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.9222082018852231, 1, 0.02585015445947647, 19, 1, 0, 0, 0, 0, 0, 0, 0, 0.11813329309225079),
	(4194304, '2026-12/2', '', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.9222082018852232, 1, 0.016723166406154677, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.054119637608528115),
	(4194304, '2026-12/2', '', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.9222082018852231, 1, 0.02585015445947647, 19, 1, 0, 0, 0, 0, 0, 0, 0, 0.11813329309225079),
	(4194304, '2026-12/2', 'wrestling', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.9222082018852232, 1, 0.016723166406154677, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.054119637608528115),
	(4194304, '2026-12/2', 'wrestling', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.9222082018852231, 1, 0.02585015445947647, 19, 1, 0, 0, 0, 0, 0, 0, 0, 0.11813329309225079),
	(4194304, 'all/2', '', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 711, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.375339699467924, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 712, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3753396994679238, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'pro-wrestling', 711, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.375339699467924, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'pro-wrestling', 712, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3753396994679238, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 711, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.375339699467924, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 712, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3753396994679238, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'pro-wrestling', 711, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.375339699467924, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'pro-wrestling', 712, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3753396994679238, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 811, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049935, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'boxing', 811, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049935, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 811, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049935, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 811, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.5691278759049935, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', -1979645681617372, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', -1979645681617372, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', -1979645681617372, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', -1979645681617372, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.5691278759049937, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO dicehall.suspensions VALUES
	(4194304, 'bb560b3f9e7f9b602d582120737daee12a4720c5ad31a75b0b14e09f2274fdde', NULL);
INSERT INTO dicehall.tournaments VALUES
	(2, 4194304, 32, 1588006185435398144, 'kite', 1, 321, 'signup', 1798680578.33061, NULL, 1, 1, 0, 0, 1, NULL, ''),
	(1, 4194304, 31, 1588006184768503808, 'boxing', 0, 311, 'running', 1798680578.217031, NULL, 8, 8, 0, 0, 1, NULL, '');
INSERT INTO dicehall.ungraded VALUES
	(1),
	(2),
	(3),
	(4),
	(11),
	(5),
	(12),
	(6),
	(7),
	(8),
	(9),
	(10),
	(13),
	(14),
	(15),
	(18);
INSERT INTO dicehall.unlocked_items VALUES
	(702, 'mask', 'crown', 0),
	(702, 'colours', 'mint', 0),
	(12, 'mask', 'crown', 0),
	(12, 'colours', 'mint', 0),
	(21, 'mask', 'crown', 0),
	(21, 'colours', 'mint', 0),
	(31, 'mask', 'crown', 0),
	(31, 'colours', 'mint', 0),
	(42, 'mask', 'crown', 0),
	(42, 'colours', 'mint', 0),
	(52, 'mask', 'crown', 0),
	(52, 'colours', 'mint', 0),
	(62, 'mask', 'crown', 0),
	(62, 'colours', 'mint', 0),
	(72, 'mask', 'crown', 0),
	(72, 'colours', 'mint', 0),
	(231, 'colours', 'mint', 0),
	(93, 'colours', 'mint', 0),
	(521, 'colours', 'mint', 0),
	(712, 'mask', 'crown', 0),
	(712, 'colours', 'mint', 0),
	(712, 'epithet', 'brain', 0),
	(711, 'epithet', 'brain', 0),
	(731, 'colours', 'sunset', 1),
	(741003, 'epithet', 'survivor', 0),
	(811, 'colours', 'mint', 0);
INSERT INTO dicehall.unreadable VALUES
	(1493437442071712475, 4194304, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":821,"name":"user821","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}');
INSERT INTO dicehall.worn_items VALUES
	(731, 'mask', 'bandana');
SELECT pg_catalog.setval('dicehall.matches_seq_seq', 18, true);
SELECT pg_catalog.setval('dicehall.tournaments_id_seq', 2, true);
ALTER TABLE ONLY dicehall.arena_pairings
    ADD CONSTRAINT arena_pairings_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY dicehall.arena_players
    ADD CONSTRAINT arena_players_pkey PRIMARY KEY (arena_id, entry);
ALTER TABLE ONLY dicehall.arena_results
    ADD CONSTRAINT arena_results_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY dicehall.arena_schedules
    ADD CONSTRAINT arena_schedules_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY dicehall.arena_threads
    ADD CONSTRAINT arena_threads_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY dicehall.arenas
    ADD CONSTRAINT arenas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dicehall.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (user_id, blocked_id);
ALTER TABLE ONLY dicehall.bouts
    ADD CONSTRAINT bouts_match_id_key UNIQUE (match_id);
ALTER TABLE ONLY dicehall.bouts
    ADD CONSTRAINT bouts_pkey PRIMARY KEY (tournament_id, slot);
ALTER TABLE ONLY dicehall.career_results
    ADD CONSTRAINT career_results_pkey PRIMARY KEY (user_id, opponent);
ALTER TABLE ONLY dicehall.champion_roles
    ADD CONSTRAINT champion_roles_pkey PRIMARY KEY (guild_id, game);
ALTER TABLE ONLY dicehall.cheers
    ADD CONSTRAINT cheers_pkey PRIMARY KEY (user_id, seq);
ALTER TABLE ONLY dicehall.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (user_id, day);
ALTER TABLE ONLY dicehall.daily_entries
    ADD CONSTRAINT daily_entries_pkey PRIMARY KEY (guild_id, day, user_id);
ALTER TABLE ONLY dicehall.daily_forgotten
    ADD CONSTRAINT daily_forgotten_pkey PRIMARY KEY (day, id_group);
ALTER TABLE ONLY dicehall.daily_open_days
    ADD CONSTRAINT daily_open_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY dicehall.daily_questions
    ADD CONSTRAINT daily_questions_pkey PRIMARY KEY (day, number);
ALTER TABLE ONLY dicehall.daily_questions
    ADD CONSTRAINT daily_questions_question_key_key UNIQUE (question_key);
ALTER TABLE ONLY dicehall.daily_secret
    ADD CONSTRAINT daily_secret_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dicehall.daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (guild_id, user_id, period);
ALTER TABLE ONLY dicehall.debts
    ADD CONSTRAINT debts_pkey PRIMARY KEY (kind, subject);
ALTER TABLE ONLY dicehall.dodges
    ADD CONSTRAINT dodges_pkey PRIMARY KEY (guild_id, user_id, game, challenger_id);
ALTER TABLE ONLY dicehall.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, user_id);
ALTER TABLE ONLY dicehall.erasure_receipts
    ADD CONSTRAINT erasure_receipts_pkey PRIMARY KEY (pseudonym);
ALTER TABLE ONLY dicehall.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (alias);
ALTER TABLE ONLY dicehall.erasures
    ADD CONSTRAINT erasures_user_id_key UNIQUE (user_id);
ALTER TABLE ONLY dicehall.excluded
    ADD CONSTRAINT excluded_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY dicehall.feats
    ADD CONSTRAINT feats_pkey PRIMARY KEY (guild_id, user_id, feat, seq);
ALTER TABLE ONLY dicehall.forfeits
    ADD CONSTRAINT forfeits_pkey PRIMARY KEY (guild_id, game, won_at);
ALTER TABLE ONLY dicehall.forgotten_exclusions
    ADD CONSTRAINT forgotten_exclusions_pkey PRIMARY KEY (guild_id, pseudonym);
ALTER TABLE ONLY dicehall.guilds
    ADD CONSTRAINT guilds_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY dicehall.histories
    ADD CONSTRAINT histories_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY dicehall.home_posts
    ADD CONSTRAINT home_posts_pkey PRIMARY KEY (guild_id, kind);
ALTER TABLE ONLY dicehall.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (match_id, guest);
ALTER TABLE ONLY dicehall.last_played
    ADD CONSTRAINT last_played_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY dicehall.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY dicehall.live
    ADD CONSTRAINT live_pkey PRIMARY KEY (channel_id);
ALTER TABLE ONLY dicehall.match_counts
    ADD CONSTRAINT match_counts_pkey PRIMARY KEY (guild_id, day, game);
ALTER TABLE ONLY dicehall.match_threads
    ADD CONSTRAINT match_threads_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY dicehall.matches
    ADD CONSTRAINT matches_match_id_key UNIQUE (match_id);
ALTER TABLE ONLY dicehall.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY dicehall.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (user_id, question_key);
ALTER TABLE ONLY dicehall.moderation_log
    ADD CONSTRAINT moderation_log_pkey PRIMARY KEY (guild_id, number);
ALTER TABLE ONLY dicehall.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY dicehall.offer_subscribers
    ADD CONSTRAINT offer_subscribers_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY dicehall.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY dicehall.offers
    ADD CONSTRAINT offers_user_id_guild_id_key UNIQUE (user_id, guild_id);
ALTER TABLE ONLY dicehall.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (guild_id, period, game, user_id, rival_id);
ALTER TABLE ONLY dicehall.pseudonym_key
    ADD CONSTRAINT pseudonym_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dicehall.puzzlers
    ADD CONSTRAINT puzzlers_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY dicehall.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (user_id, number);
ALTER TABLE ONLY dicehall.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY dicehall.registrations
    ADD CONSTRAINT registrations_pkey PRIMARY KEY (application_id, guild_id);
ALTER TABLE ONLY dicehall.scouting
    ADD CONSTRAINT scouting_pkey PRIMARY KEY (user_id, guild_id);
ALTER TABLE ONLY dicehall.belts
    ADD CONSTRAINT season_belts_pkey PRIMARY KEY (guild_id, season, game);
ALTER TABLE ONLY dicehall.recounts
    ADD CONSTRAINT season_recounts_pkey PRIMARY KEY (guild_id, season);
ALTER TABLE ONLY dicehall.season_trophies
    ADD CONSTRAINT season_trophies_pkey PRIMARY KEY (guild_id, user_id, season);
ALTER TABLE ONLY dicehall.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (guild_id, number);
ALTER TABLE ONLY dicehall.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (seq, seat);
ALTER TABLE ONLY dicehall.sitters
    ADD CONSTRAINT sitters_pkey PRIMARY KEY (user_id, table_key);
ALTER TABLE ONLY dicehall.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (guild_id, period, game, user_id);
ALTER TABLE ONLY dicehall.suspensions
    ADD CONSTRAINT suspensions_pkey PRIMARY KEY (guild_id, pseudonym);
ALTER TABLE ONLY dicehall.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dicehall.ungraded
    ADD CONSTRAINT ungraded_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY dicehall.unlocked_items
    ADD CONSTRAINT unlocked_items_pkey PRIMARY KEY (user_id, category, item);
ALTER TABLE ONLY dicehall.worn_items
    ADD CONSTRAINT worn_items_pkey PRIMARY KEY (user_id, category);
CREATE INDEX arena_pairings_by_arena ON dicehall.arena_pairings USING btree (arena_id);
CREATE INDEX arena_players_by_user ON dicehall.arena_players USING btree (user_id);
CREATE INDEX arena_results_by_arena ON dicehall.arena_results USING btree (arena_id, thrown);
CREATE INDEX arena_threads_by_arena ON dicehall.arena_threads USING btree (arena_id);
CREATE INDEX arenas_by_channel ON dicehall.arenas USING btree (channel_id, starts_at);
CREATE INDEX arenas_by_host ON dicehall.arenas USING btree (host_id);
CREATE INDEX arenas_unclosed ON dicehall.arenas USING btree (id) WHERE (closed = 0);
CREATE INDEX belts_by_user ON dicehall.belts USING btree (user_id);
CREATE INDEX blocks_by_blocked ON dicehall.blocks USING btree (blocked_id);
CREATE INDEX bouts_by_channel ON dicehall.bouts USING btree (channel_id);
CREATE INDEX champion_roles_by_user ON dicehall.champion_roles USING btree (user_id);
CREATE INDEX cheers_by_match ON dicehall.cheers USING btree (seq);
CREATE INDEX daily_boards ON dicehall.daily_entries USING btree (guild_id, counted, day, user_id, score);
CREATE INDEX daily_entries_by_user ON dicehall.daily_entries USING btree (user_id);
CREATE INDEX daily_totals_by_points ON dicehall.daily_totals USING btree (guild_id, period, points DESC, days, user_id);
CREATE INDEX entrants_by_user ON dicehall.entrants USING btree (user_id);
CREATE INDEX feats_by_match ON dicehall.feats USING btree (seq);
CREATE INDEX invitations_by_pair ON dicehall.invitations USING btree (host, guest);
CREATE INDEX last_played_by_user ON dicehall.last_played USING btree (user_id);
CREATE INDEX live_by_belt ON dicehall.live USING btree (guild_id, belt) WHERE (belt IS NOT NULL);
CREATE INDEX live_by_match ON dicehall.live USING btree (match_id);
CREATE INDEX match_threads_by_guild ON dicehall.match_threads USING btree (guild_id);
CREATE INDEX match_threads_by_user ON dicehall.match_threads USING btree (user_id);
CREATE INDEX matches_by_guild ON dicehall.matches USING btree (guild_id, seq);
CREATE INDEX matches_voided ON dicehall.matches USING btree (guild_id, seq) WHERE (voided = 1);
CREATE INDEX moderation_log_by_moderator ON dicehall.moderation_log USING btree (moderator_id);
CREATE INDEX moderation_log_by_user ON dicehall.moderation_log USING btree (user_id);
CREATE INDEX names_by_user ON dicehall.names USING btree (user_id);
CREATE INDEX offer_subscribers_by_user ON dicehall.offer_subscribers USING btree (user_id);
CREATE INDEX offers_by_guild ON dicehall.offers USING btree (guild_id);
CREATE UNIQUE INDEX one_arena_a_channel ON dicehall.arenas USING btree (channel_id) WHERE (phase = ANY (ARRAY['waiting'::text, 'running'::text, 'overtime'::text]));
CREATE UNIQUE INDEX one_arena_a_night ON dicehall.arenas USING btree (guild_id, night);
CREATE UNIQUE INDEX one_tournament_a_channel ON dicehall.tournaments USING btree (channel_id) WHERE (phase = ANY (ARRAY['signup'::text, 'running'::text]));
CREATE INDEX pairings_by_rival ON dicehall.pairings USING btree (guild_id, period, game, rival_id, user_id);
CREATE INDEX scouting_by_guild ON dicehall.scouting USING btree (guild_id);
CREATE INDEX season_trophies_by_user ON dicehall.season_trophies USING btree (user_id);
CREATE INDEX seats_by_user ON dicehall.seats USING btree (user_id, guild_id, seq, kind, side, won);
CREATE INDEX seats_rated ON dicehall.seats USING btree (user_id, guild_id, rated_day) WHERE (rated_day IS NOT NULL);
CREATE INDEX seats_with_trophies ON dicehall.seats USING btree (user_id, guild_id) WHERE ((kind IS NULL) AND (counted = 1));
CREATE INDEX sitters_by_table ON dicehall.sitters USING btree (table_key);
CREATE INDEX standings_by_accuracy ON dicehall.standings USING btree (guild_id, period, game, ((round(((((1000)::double precision * (difficulty + (0.01)::double precision)) / ((difficulty + cost) + (0.02)::double precision)))::numeric))::bigint) DESC, user_id, difficulty, cost, graded) WHERE (((+ user_id) > 0) AND (graded >= 5));
CREATE INDEX standings_by_luck ON dicehall.standings USING btree (guild_id, period, game, ((round((((100)::double precision * luck))::numeric))::bigint) DESC, user_id, luck, reviewed) WHERE (((+ user_id) > 0) AND (reviewed > 0));
CREATE INDEX standings_by_rating ON dicehall.standings USING btree (guild_id, period, game, (
CASE
    WHEN (rated >= 10) THEN 1
    ELSE 0
END) DESC, ((round((mu)::numeric))::bigint) DESC, user_id, rated, mu) WHERE (((+ user_id) > 0) AND (rated > 0));
CREATE INDEX standings_by_streak ON dicehall.standings USING btree (guild_id, period, game, run DESC, best_run DESC, user_id, best_streak) WHERE (((+ user_id) > 0) AND (best_streak > 0));
CREATE INDEX standings_by_user ON dicehall.standings USING btree (user_id, guild_id, period);
CREATE INDEX standings_by_wins ON dicehall.standings USING btree (guild_id, period, game, ((round((((10)::double precision * points))::numeric))::bigint) DESC, wins DESC, ((- losses)) DESC, user_id, points, losses) WHERE (((+ user_id) > 0) AND ((wins + losses) > 0));
CREATE INDEX tournaments_by_champion ON dicehall.tournaments USING btree (champion_id);
CREATE INDEX tournaments_by_channel ON dicehall.tournaments USING btree (channel_id);
CREATE INDEX tournaments_by_host ON dicehall.tournaments USING btree (host_id);
CREATE INDEX tournaments_owed ON dicehall.tournaments USING btree (id) WHERE (shown < revision);
ALTER TABLE ONLY dicehall.arena_pairings
    ADD CONSTRAINT arena_pairings_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES dicehall.arenas(id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.arena_players
    ADD CONSTRAINT arena_players_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES dicehall.arenas(id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.arena_results
    ADD CONSTRAINT arena_results_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES dicehall.arenas(id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.arena_threads
    ADD CONSTRAINT arena_threads_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES dicehall.arenas(id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.bouts
    ADD CONSTRAINT bouts_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES dicehall.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.cheers
    ADD CONSTRAINT cheers_seq_fkey FOREIGN KEY (seq) REFERENCES dicehall.matches(seq) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.daily_totals
    ADD CONSTRAINT daily_totals_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.dodges
    ADD CONSTRAINT dodges_guild_id_challenger_id_fkey FOREIGN KEY (guild_id, challenger_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.dodges
    ADD CONSTRAINT dodges_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES dicehall.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.excluded
    ADD CONSTRAINT excluded_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.feats
    ADD CONSTRAINT feats_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.feats
    ADD CONSTRAINT feats_seq_fkey FOREIGN KEY (seq) REFERENCES dicehall.matches(seq) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.forfeits
    ADD CONSTRAINT forfeits_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.forgotten_exclusions
    ADD CONSTRAINT forgotten_exclusions_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.histories
    ADD CONSTRAINT histories_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.last_played
    ADD CONSTRAINT last_played_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.match_threads
    ADD CONSTRAINT match_threads_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.moderation_log
    ADD CONSTRAINT moderation_log_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.offer_subscribers
    ADD CONSTRAINT offer_subscribers_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.offers
    ADD CONSTRAINT offers_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.pairings
    ADD CONSTRAINT pairings_guild_id_period_game_rival_id_fkey FOREIGN KEY (guild_id, period, game, rival_id) REFERENCES dicehall.standings(guild_id, period, game, user_id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.pairings
    ADD CONSTRAINT pairings_guild_id_period_game_user_id_fkey FOREIGN KEY (guild_id, period, game, user_id) REFERENCES dicehall.standings(guild_id, period, game, user_id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.receipts
    ADD CONSTRAINT receipts_holder_fkey FOREIGN KEY (holder) REFERENCES dicehall.leases(holder) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.recounts
    ADD CONSTRAINT season_recounts_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.season_trophies
    ADD CONSTRAINT season_trophies_guild_id_user_id_fkey FOREIGN KEY (guild_id, user_id) REFERENCES dicehall.names(guild_id, user_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.seasons
    ADD CONSTRAINT seasons_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.seats
    ADD CONSTRAINT seats_seq_fkey FOREIGN KEY (seq) REFERENCES dicehall.matches(seq) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.sitters
    ADD CONSTRAINT sitters_table_key_fkey FOREIGN KEY (table_key) REFERENCES dicehall.live(channel_id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.suspensions
    ADD CONSTRAINT suspensions_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES dicehall.guilds(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY dicehall.ungraded
    ADD CONSTRAINT ungraded_seq_fkey FOREIGN KEY (seq) REFERENCES dicehall.matches(seq) ON DELETE CASCADE;
