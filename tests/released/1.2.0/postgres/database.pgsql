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
	(1106740478740528363, 3518494028839479712, 2, 3, 'boxing', 1798622803.338537, 1587763859689570304, 1);
INSERT INTO dicehall.arena_players VALUES
	(3518494028839479712, 2, 613, 'user613', 1798622803.299896, 0, 0, 0, 0, 0, NULL, 0, NULL),
	(3518494028839479712, 3, 614, 'user614', 1798622803.31154, 0, 0, 0, 0, 0, NULL, 0, NULL),
	(3518494028839479712, 0, 611, 'user611', 1798622803.519962, 0, 1, 0, 0, 1, 1, 0, NULL),
	(3518494028839479712, 1, 612, 'user612', 1798622803.519962, 0, 0, 0, 0, 1, 0, 0, NULL);
INSERT INTO dicehall.arena_results VALUES
	(1048895312276339823, 3518494028839479712, 'boxing', 0, 1, 1, 1, 1);
INSERT INTO dicehall.arena_schedules VALUES
	(4194304, 62, 4, 1200, 'pro-wrestling wrestling mongoose-and-cobra bottom-to-top four-six-eight', 1, 45, 0, 15, 1798622803.540487);
INSERT INTO dicehall.arena_threads VALUES
	(1587763859584712704, 3518494028839479712, 1798622803.351953, 0, 1, 0, 0, 0),
	(1587763859689570304, 3518494028839479712, 1798622803.376782, 2, 3, 0, 0, 0);
INSERT INTO dicehall.arenas VALUES
	(3518494028839479712, 4194304, 61, 1587763859265945600, 'boxing', 1, 45, 611, 1798622803.252212, 0, 'running', 1798625503.298007, 0, 9, 9, NULL, 0);
INSERT INTO dicehall.belts VALUES
	(4194304, 1, 'boxing', 702, 0, 1798622797.689708, 1, 0),
	(4194304, 2, 'bottom-to-top', 12, 0, 1798622798.892685, 2, 0),
	(4194304, 2, 'boxing', 22, 0, 1798622799.265565, 3, 0),
	(4194304, 2, 'four-six-eight', 31, 0, 1798622799.481004, 4, 0),
	(4194304, 2, 'kite', 41, 0, 1798622799.935584, 5, 0),
	(4194304, 2, 'mongoose-and-cobra', 51, 0, 1798622800.877083, 6, 0),
	(4194304, 2, 'wrestling', 61, 0, 1798622801.227259, 7, 0),
	(4194304, 2, 'tortoise-and-hare', 71, 0, 1798622801.630597, 8, 0),
	(4194304, 2, 'pro-wrestling', 711, 0, 1798622804.74191, 16, 0);
INSERT INTO dicehall.blocks VALUES
	(773, 774, 'user774', NULL, 1798622825.653485);
INSERT INTO dicehall.bouts VALUES
	(1, 2, 2523825127522411582, 31, 1, 0),
	(1, 3, 761049644628739188, 31, NULL, 0);
INSERT INTO dicehall.career_results VALUES
	(731, 'sam', 3, 0, 550284686284081452, 0);
INSERT INTO dicehall.cheers VALUES
	(749, 18, 1);
INSERT INTO dicehall.daily_attempts VALUES
	(411, '2026-12-30', '0 accept dodge sleeper keep', '01001'),
	(412, '2026-12-30', '0', '0');
INSERT INTO dicehall.daily_entries VALUES
	(4194304, '2026-12-30', 411, 2, 1, 0, 2);
INSERT INTO dicehall.daily_open_days VALUES
	('2026-12-30');
INSERT INTO dicehall.daily_questions VALUES
	('2026-12-30', 0, '171309de32cec611', '{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:33 d100:43 d100:42 d6:1","chances":{"0":0.4098505489872457,"1":0.5901494510127543},"rating":809,"key":"171309de32cec611","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-30', 1, 'acdd146dc6d34f61', '{"kind":"doubling","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:64 d100:85 d6:4 d10:5 d6:5 d10:10 d6:3 d10:7 d6:2 d10:9 d6:1 d10:6 d6:1 d10:10 d6:1 d10:5 d6:6 d10:4 d6:5 d10:4 double","chances":{"accept":0.6488157127660799,"fold":0.6033192059423684},"rating":993,"key":"acdd146dc6d34f61","error":0.0,"series":{"target":5,"score":[1,3],"doubling":"open"},"game_chance":0.2976314252529998}'),
	('2026-12-30', 2, '0ab09791d08d3615', '{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":false,"mode":"","teams":[],"steps":"d10:6 d10:7 mongoose d10:8 d10:1 dodge d10:7 d6:4 d10:9 d10:4 take d4:1 d10:2 dodge d10:9 d6:3 d10:8 d10:8 d10:4 dodge d10:10 d6:5 d10:5 d10:7 d10:3 dodge d10:10 d6:6 d10:1 dodge d10:1 d10:5 d10:6 d10:4 dodge d10:6 d6:6 d10:4 dodge d10:5 d10:7 d10:7 d10:6 d10:5 take d4:4 d10:6 d10:6 d10:9 d10:1 take d4:2 d10:9 d10:2 take d4:1 d10:10 d10:2 take d4:3 d10:7 d10:1 take d4:4 d10:7 d10:10 d10:9 d10:5 take d4:1 d10:8 d10:8 d10:3 dodge d10:1 d10:6 d10:5","chances":{"dodge":0.7195504336049401,"take":0.7338249639168967},"rating":1253,"key":"0ab09791d08d3615","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-30', 3, 'a68047f3fab68bae', '{"kind":"choice","game":"wrestling","players":2,"house":true,"mode":"standard","teams":[],"steps":"d100:76 d100:39 elbow d100:64 elbow d100:89 elbow d100:70 elbow d100:39 d8:8 d100:3 d8:1 elbow d100:40 d8:4 elbow d100:81 elbow d100:3 d8:2 elbow d100:3 d8:1 elbow d100:11 d8:1 elbow d100:68 elbow d100:8 d8:4 elbow d100:85 elbow d100:74 elbow d100:58 elbow d100:54 elbow d100:47 d8:7 slam d100:91 chop d100:82 sleeper d100:90 chop d100:48 d4:2","chances":{"sleeper":0.15257123857736588,"slam":0.18830003440380094,"elbow":0.12469717860221863,"chop":0.11677755713462828},"rating":1565,"key":"a68047f3fab68bae","error":0.0,"series":null,"game_chance":0.0}'),
	('2026-12-30', 4, 'ecf669cccb9dbe45', '{"kind":"choice","game":"bottom-to-top","players":2,"house":true,"mode":"","teams":[],"steps":"d100:29 d100:56 d4:4 d6:2 reroll d6:4 reroll d6:2 reroll d6:5 keep d8:8 d10:1 reroll d10:7 reroll d10:4 reroll d10:1 reroll d10:5 d12:1 reroll d12:1 reroll d12:3 reroll d12:2 reroll d12:3 d20:10 reroll d20:8 reroll d20:12 keep d4:2 reroll d4:3 reroll d4:4 d6:6 d8:5 reroll d8:1 reroll d8:1 reroll d8:5 keep d10:3 reroll d10:4 reroll d10:8 keep d12:9 reroll d12:4 reroll d12:1 reroll d12:10 keep d20:15","chances":{"keep":0.8940530195832253,"reroll":0.8822435736656189},"rating":1769,"key":"ecf669cccb9dbe45","error":0.0,"series":null,"game_chance":0.0}');
INSERT INTO dicehall.daily_secret VALUES
	(1, '93b99f7ebddc698dfdaab63ce3a4684d87466bcee46d201f18154bda91b77666');
INSERT INTO dicehall.daily_totals VALUES
	(4194304, 411, 'all/2', 2, 1),
	(4194304, 411, '2026-12/2', 2, 1);
INSERT INTO dicehall.entrants VALUES
	(1, 311, 'user311', 0),
	(1, 312, 'user312', 1),
	(1, 313, 'user313', 2),
	(1, 314, 'user314', 3),
	(2, 321, 'user321', 0);
INSERT INTO dicehall.feats VALUES
	(4194304, 702, 'won:boxing', 1),
	(4194304, 12, 'won:bottom-to-top', 2),
	(4194304, 22, 'won:boxing', 3),
	(4194304, 22, 'last-legs', 3),
	(4194304, 31, 'won:four-six-eight', 4),
	(4194304, 31, 'avalanche', 4),
	(4194304, 41, 'won:kite', 5),
	(4194304, 51, 'won:mongoose-and-cobra', 6),
	(4194304, 52, 'slippery', 6),
	(4194304, 61, 'won:wrestling', 7),
	(4194304, 71, 'won:tortoise-and-hare', 8),
	(4194304, 81, 'outplayed:wrestling', 9),
	(4194304, 81, 'won:wrestling', 9),
	(4194304, 232, 'won:boxing', 10),
	(4194304, 93, 'won:kite', 12),
	(4194304, 521, 'won:wrestling', 14),
	(4194304, 711, 'mind-reader', 16),
	(4194304, 711, 'last-legs', 16),
	(4194304, 711, 'won:wrestling', 16),
	(4194304, 711, 'won:pro-wrestling', 16),
	(4194304, 712, 'mind-reader', 16);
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
	(4194304, 712, 1);
INSERT INTO dicehall.installation VALUES
	(24, 0);
INSERT INTO dicehall.invitations VALUES
	(536967257744541137, 'bc49444ae25211a2fee76e1295c8481cfd42b00dac8162eeeb45647c05c53875', '7a80cb61faaea2d293f192a61567146ef90d160a628d65cdbf667e6732ca7bad', 1798622801.961408),
	(3850150818965268803, 'd9cbea5c7dc4b78e15e1fc283baa417a0ecdfe0ce8b57bb02ae57124186be87a', '80ef7e1372a60b837107403a16199d310f363aa24d73cc6d928803cbf81a2862', 1798622802.335466);
INSERT INTO dicehall.last_played VALUES
	(4194304, 701, 20817, 0),
	(4194304, 702, 20817, 0),
	(4194304, 11, 20817, 0),
	(4194304, 12, 20817, 0),
	(4194304, 21, 20817, 0),
	(4194304, 22, 20817, 0),
	(4194304, 31, 20817, 0),
	(4194304, 32, 20817, 0),
	(4194304, 41, 20817, 0),
	(4194304, 42, 20817, 0),
	(4194304, 51, 20817, 0),
	(4194304, 52, 20817, 0),
	(4194304, 61, 20817, 0),
	(4194304, 62, 20817, 0),
	(4194304, 71, 20817, 0),
	(4194304, 72, 20817, 0),
	(4194304, 81, 20817, 0),
	(4194304, 231, 20817, 0),
	(4194304, 232, 20817, 0),
	(4194304, 91, 20817, 0),
	(4194304, 92, 20817, 0),
	(4194304, 93, 20817, 0),
	(4194304, 311, 20817, 0),
	(4194304, 314, 20817, 0),
	(4194304, 521, 20817, 0),
	(4194304, 522, 20817, 0),
	(4194304, 611, 20817, 0),
	(4194304, 612, 20817, 0),
	(4194304, 711, 20817, 0),
	(4194304, 712, 20817, 0),
	(4194304, 741000, 20817, 0),
	(4194304, 741001, 20817, 0),
	(4194304, 741002, 20817, 0),
	(4194304, 741003, 20817, 0);
INSERT INTO dicehall.live VALUES
	(12, 4194304, 2892982065489544482, 1587763842773942272, 3, 'playing', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":121,"name":"user121","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":122,"name":"user122","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3924cc1f60cf284410fd14b5a7d6d328601db9535396916a71707473bc5330f8","play":"d100:18 d100:96 d100:78","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622799.360736, 0, 0),
	(13, 4194304, 2131304495242602332, 1587763843679911936, 3, 'playing', '{"scope":4194304,"game":"four-six-eight","house":true,"mode":"","seats":[{"user_id":131,"name":"user131","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":132,"name":"user132","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"627e6574c1c03225d92bd5221ceb5d8492256ec237c98498534e5ab5b45c209e","play":"d100:52 d100:73 d4:2 d6:3 d8:4","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622799.588877, 0, 0),
	(14, 4194304, 391132285153578095, 1587763845626068992, 3, 'playing', '{"scope":4194304,"game":"kite","house":true,"mode":"","seats":[{"user_id":141,"name":"user141","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":142,"name":"user142","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"96b7a3b095e6739dc5873b585e36eaf59543f19b1713d45084c3fcfb787a378e","play":"d100:8 d100:65 d6:5 d10:1","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622800.043624, 0, 0),
	(11, 4194304, 2805069816424081811, 1587763841251409920, 3, 'playing', '{"scope":4194304,"game":"bottom-to-top","house":true,"mode":"","seats":[{"user_id":111,"name":"user111","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":112,"name":"user112","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"e58841ad7cc338ce0bbcf9dd1a3eb37c66244b15aa872def6a33e84df892112a","play":"d100:28 d100:47 d4:4 d6:5","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622798.995411, 0, 0),
	(17, 4194304, 2021517274005626781, 1587763852664111104, 3, 'playing', '{"scope":4194304,"game":"tortoise-and-hare","house":true,"mode":"","seats":[{"user_id":171,"name":"user171","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":172,"name":"user172","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"abeed4afe51068cc3a8b91594c714eb084fd98b8fa57cf7a4d38d6414fb4e2ed","play":"d10:8 d10:2 d4:2","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622801.733377, 0, 0),
	(15, 4194304, 3653295730000896238, 1587763849526771712, 3, 'playing', '{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":151,"name":"user151","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":152,"name":"user152","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d54f85d5e6cd95474b8cfd868ce9ee607f99738759cbd63c8538c4ab7d443cd2","play":"d10:2 d10:1 mongoose","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622800.973563, 0, 0),
	(16, 4194304, 4025432945087831846, 1587763850990583808, 3, 'playing', '{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":161,"name":"user161","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":162,"name":"user162","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"38e821a7232452bd0244dafc1c14098950a367e0794fd58856b9d22fcc5d9e4a","play":"d100:72 d100:56 sleeper d100:3 d4:3 d100:59 d4:4 d100:16","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622801.320165, 0, 0),
	(18, 4194304, 3562518409456419044, 1587763853645578240, 1, 'playing', '{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":181,"name":"user181","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"easy","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"cdfaa8b2023332ba0380c13d15ba59a0d048d3ea9e715455faa0ec242bda1d62","play":"d10:5 d10:1","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798622801.917294, 0, 0),
	(21, 4194304, 3369082020102943044, 1587763853704298496, 2, 'lobby', '{"scope":4194304,"game":"wrestling","house":false,"mode":"teams","seats":[{"user_id":211,"name":"user211","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 2, NULL, 'en-US', 0, NULL, NULL, 1798622801.954034, 0, 0),
	(22, 4194304, 536967257744541137, 1587763853817544704, 1, 'lobby', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":221,"name":"user221","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":222,"name":"user222","level":"","team":1,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798622801.970474, 0, 0),
	(23, 4194304, 3850150818965268803, 1587763855369437184, 1, 'lobby', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":false,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"lobby","by_invitation":true,"rematch_of":783770609452557562,"asker":1,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798622802.342183, 0, 0),
	(31, 4194304, 761049644628739188, 1587763857026187264, 1, 'playing', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":312,"name":"user312","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":313,"name":"user313","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":3,"seed":"4b4dc0620266de28028399cba87d75422516b35476ff08eb875d12316f70f868","play":"d100:62 d100:55","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798622802.702513, 0, 0),
	(51, 4194304, 1651914356100885962, 1587763857223319552, 4, 'playing', '{"scope":4194304,"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":511,"name":"user511","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":512,"name":"user512","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"cb148111f0cc296a084aeb93b773920eeb41f309584f9cdf4be2cc31e5b95c89","play":"d10:1 d10:8 mongoose double","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"series":{"target":3,"score":[0,0],"doubling":"open"},"past_games":[]}', 4, NULL, 'en-US', 0, NULL, NULL, 1798622802.811187, 0, 0),
	(1587763859689570304, 4194304, 1106740478740528363, 1587763860113195008, 1, 'playing', '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":613,"name":"user613","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":614,"name":"user614","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"5bcda114a1bca3232d4d64069194d732fea5b82452e6bb227fb230995444e072","play":"d100:33 d100:7","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, NULL, 'en-US', 0, NULL, NULL, 1798622803.393694, 0, 0),
	(72, 4194304, 3317168514602089077, 1587763863233757184, 3, 'playing', '{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":721,"name":"user721","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":722,"name":"user722","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"playing","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f9e2126290a57faf498d462849411341ed5a2d8f5bf2389207d879cb6557f73d","play":"d100:36 d100:90","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[1,"sleeper"]],"scouting":[["",""],["",""]]}', 3, NULL, 'en-US', 0, NULL, NULL, 1798622804.225836, 0, 0),
	(75, 4194304, 2067212302837899284, 1587763867834908672, 7, 'playing', '{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":751000,"name":"user751000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":751001,"name":"user751001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751002,"name":"user751002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":751003,"name":"user751003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"ad366cf040b02c14aef90634f966cd80ec67887f982b4d73ddc07e04ba22b0c0","play":"d100:71 d100:11 d100:54 d100:6","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"picks":[[0,"chop"]],"cheers":[[749,0]],"turn_seconds":300}', 7, NULL, 'en-US', 300, NULL, NULL, 1798622805.35244, 0, 0),
	(-2730015272490021153, 4194304, 2730015272490021153, 1587763867079933952, 2, 'playing', '{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true,"outfit":{"mask":"bandana","colours":"classic","build":"athlete","entrance":"ready","finisher":"blast"}},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"dora","outfit":{"mask":"jester","colours":"mint","build":"athlete","entrance":"ready","finisher":"rainbow"}}],"phase":"playing","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"630040aead2a09aa11b14f757dcca9303da9294e3034dbba64874f6654b86766","play":"d100:50 d100:41 chop guard:slam d100:28 d4:2","assisted":[],"fresh":2,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["sleeper"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}]}],"points":[30,20],"occasion":"career:dora","scouting":[["slam slam slam","slam slam"],["",""]],"turn_seconds":-1,"placing":"private","channel":73}', 2, NULL, 'en-US', -1, NULL, NULL, 1798622805.164965, 0, 0),
	(76, 4194304, 1334972578894085255, 1587763952983474176, 1, 'lobby', '{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":761,"name":"user761","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"gears","outfit":{"mask":"robot","colours":"steel","build":"giant","entrance":"point","finisher":"lightning"}},{"user_id":0,"name":"","level":"normal","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"taxman","outfit":{"mask":"ninja","colours":"steel","build":"heavy","entrance":"point","finisher":"blast"}}],"phase":"lobby","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"turn_seconds":30}', 1, NULL, 'en-US', 30, NULL, NULL, 1798622825.607874, 0, 0);
INSERT INTO dicehall.logins VALUES
	(1798622796.833466, 0);
INSERT INTO dicehall.match_counts VALUES
	(4194304, 20817, 'bottom-to-top', 1),
	(4194304, 20817, 'four-six-eight', 1),
	(4194304, 20817, 'mongoose-and-cobra', 1),
	(4194304, 20817, 'tortoise-and-hare', 1),
	(4194304, 20817, 'kite', 2),
	(4194304, 20817, 'wrestling', 3),
	(4194304, 20817, 'boxing', 5),
	(4194304, 20817, 'pro-wrestling', 1),
	(4194304, 20817, 'rumble', 1);
INSERT INTO dicehall.matches VALUES
	(1, 1623684830409532080, 4194304, 70, 1587763834741850112, 15, 'boxing', 'people', 1, 1798622797.689708, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":701,"name":"user701","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":702,"name":"user702","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"789759c3a4fdc270b0be4872bf4ad3461786b6648fd3a3b0b554db3e9e561fad","play":"d100:20 d100:51 d100:42 d6:3 d100:93 d100:21 d6:2 d100:21 d6:1 d100:18 d6:1 d100:66 d100:86 d100:3 d6:2 d100:21 d6:5 d100:8 d6:4 d100:39 d6:6 d100:41 d6:1 d100:87 d100:25 d6:5","assisted":[],"fresh":24,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,2,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}', 1, 0),
	(2, 1851971638522750200, 4194304, 1, 1587763836746727424, 90, 'bottom-to-top', 'people', 1, 1798622798.892685, '{"scope":4194304,"game":"bottom-to-top","house":false,"mode":"","seats":[{"user_id":11,"name":"user11","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":12,"name":"user12","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"b32e9982bfa5fe25fc55d5a595903ad7c849f5e5dde0c71ed8724a58cf2b2116","play":"d100:93 d100:96 d4:2 keep d6:3 keep d8:5 keep d10:3 keep d12:2 keep d20:7 keep d4:1 keep d6:5 keep d8:2 keep d10:7 keep d12:9 keep d20:20 d4:3 keep d6:4 keep d8:4 keep d10:3 keep d12:7 keep d20:4 keep d4:1 keep d6:1 keep d8:1 keep d10:1 keep d12:5 keep d20:2 keep d4:2 keep d6:1 keep d8:3 keep d10:7 keep d12:9 keep d20:15 keep d4:1 keep d6:4 keep d8:4 keep d10:1 keep d12:7 keep d20:18 keep d4:3 keep d6:2 keep d8:6 keep d10:4 keep d12:6 keep d20:9 keep d4:4 d6:5 keep d8:2 keep d10:1 keep d12:2 keep d20:16 keep d4:4 d6:5 keep d8:6 keep d10:2 keep d12:11 keep d20:6 keep d4:2 keep d6:4 keep d8:5 keep d10:4 keep d12:8 keep d20:19 keep d4:3 keep d6:3 keep d8:7 keep d10:5 keep d12:9 keep d20:7 keep d4:1 keep d6:2 keep d8:1 keep d10:2 keep d12:3 keep d20:5 keep d4:1 keep d6:1 keep d8:5 keep d10:2 keep d12:7 keep d20:14 keep","assisted":[],"fresh":154,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,2,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}', 1, 0),
	(3, 1843033630707871434, 4194304, 2, 1587763841398210560, 32, 'boxing', 'people', 1, 1798622799.265565, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":21,"name":"user21","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":22,"name":"user22","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"7582cde29430148b979aa2b9c247989d7e39d39734284bb4088ad978faeb1f7f","play":"d100:34 d100:92 d100:98 d100:31 d6:6 d100:42 d6:2 d100:67 d100:93 d100:9 d6:2 d100:32 d6:1 d100:99 d100:90 d100:35 d6:5 d100:2 d6:4 d100:68 d100:63 d100:55 d100:55 d100:71 d100:59 d100:5 d6:5 d100:60 d6:3 d100:89 d100:94 d100:44 d6:2 d100:60 d100:86 d100:99 d100:62 d100:37 d6:3 d100:98 d100:87 d100:16 d6:6","assisted":[],"fresh":41,"absent":null,"title":{"holder":null,"defences":0},"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,3,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"won","dodges":0,"achievements":[[1,"first-win"],[1,"last-legs"]]},"feats":2}', 1, 0),
	(4, 4563088295366798690, 4194304, 3, 1587763843096903680, 4, 'four-six-eight', 'people', 1, 1798622799.481004, '{"scope":4194304,"game":"four-six-eight","house":false,"mode":"","seats":[{"user_id":31,"name":"user31","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":32,"name":"user32","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f49b726ab799a49326cba88f4eeb26ae81ad871adcff046ffe7187d81ff40981","play":"d100:90 d100:87 d4:2 d6:4 d8:6 d4:3 d6:1 d8:6 d4:2 d6:3 d8:2 d4:3 d6:3 d8:3 d4:2 d6:3 d8:5 d4:2 d6:6 d8:5 d4:3 d8:4 d4:3 d8:5 d4:2 d8:1 d4:4 d8:5 d8:6 d8:5 d8:7","assisted":[],"fresh":2,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"],[0,"avalanche"]]},"feats":2,"sidelined":[1]}', 1, 0),
	(5, 290249074836902369, 4194304, 4, 1587763844078370816, 24, 'kite', 'people', 1, 1798622799.935584, '{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":41,"name":"user41","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":42,"name":"user42","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"8e034bb0a0160fc9c878af4e08e64239cb969ed80ddbd28890bdd023c827681a","play":"d100:90 d100:24 d6:2 d10:4 d6:2 d10:7 d6:2 d10:10 d6:6 d10:8 d6:1 d10:4 d6:4 d10:1 d6:5 d10:2 d6:3 d10:10 d6:1 d10:3 d6:4 d10:3 d6:4 d10:2 d6:6 d10:8 d6:6 d10:7 d6:5 d10:1 d6:4 d10:7 d6:5 d10:4 d6:4 d10:5 d6:1 d10:6 d6:1 d10:4 d6:4 d10:2 d6:5 d10:7 d6:5 d10:10","assisted":[],"fresh":44,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,4,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0),
	(6, 1061560706909623278, 4194304, 5, 1587763845940641792, 89, 'mongoose-and-cobra', 'people', 1, 1798622800.877083, '{"scope":4194304,"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":51,"name":"user51","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":52,"name":"user52","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"ad404151af38ceeb35bccbc16e11ff8cf8f7cdd680911c78d222b71ac563dda0","play":"d10:5 d10:9 mongoose d10:9 d10:7 d10:9 d10:1 dodge d10:8 d6:2 d10:1 dodge d10:1 d10:2 dodge d10:10 d6:4 d10:1 dodge d10:2 d10:5 d10:10 d10:1 dodge d10:7 d6:1 d10:5 d10:4 dodge d10:6 d4:1 d10:8 d10:4 dodge d10:6 d6:4 d10:7 d10:3 dodge d10:5 d4:3 d10:7 d10:3 dodge d10:1 d10:10 d10:3 dodge d10:6 d4:2 d10:2 dodge d10:6 d4:2 d10:6 d10:1 dodge d10:5 d10:2 dodge d10:7 d6:6 d10:4 dodge d10:3 d10:1 dodge d10:7 d6:6 d10:5 d10:4 dodge d10:10 d4:3 d10:5 dodge d10:1 d10:3 dodge d10:9 d4:3 d10:10 d10:4 dodge d10:2 d10:7 d10:1 dodge d10:6 d4:2 d10:1 dodge d10:5 d4:1 d10:5 dodge d10:7 d4:2 d10:6 d10:4 dodge d10:2 d10:9 d10:2 dodge d10:9 d4:1 d10:2 dodge d10:4 d10:9 d10:5 d10:8 d10:7 d10:8 d10:5 d10:7 d10:7 d10:8 d10:10 d10:3 dodge d10:3 d10:4 dodge d10:10 d4:2 d10:9 d10:3 dodge d10:10 d6:5 d10:1 dodge d10:10 d6:4","assisted":[],"fresh":133,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,5,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"],[1,"slippery"]]},"feats":2}', 1, 0),
	(7, 4575342214999657971, 4194304, 6, 1587763849912647680, 15, 'wrestling', 'people', 1, 1798622801.227259, '{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":61,"name":"user61","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":62,"name":"user62","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3eea61f7c79e8f9c77ce707309dcb8934ce065806a55fa30b5cdda432a7687e5","play":"d100:46 d100:30 d100:38 sleeper d4:3 d100:68 d4:4 d100:75 d4:2 d100:29 d100:53 d100:48 sleeper d4:2 d100:77 d4:2 d100:91 d4:2 d100:89 d4:3 d100:5 d100:10 sleeper d4:3 d100:44 d100:47 sleeper d4:1 d100:6 d100:8 sleeper d4:3 d100:79 d4:2 d100:49 d100:18 sleeper d4:4","assisted":[],"fresh":36,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,6,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0),
	(8, 3313129103066115744, 4194304, 7, 1587763851267407872, 30, 'tortoise-and-hare', 'people', 1, 1798622801.630597, '{"scope":4194304,"game":"tortoise-and-hare","house":false,"mode":"","seats":[{"user_id":71,"name":"user71","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":72,"name":"user72","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"9f1203cee1d723cefd6359dd8ef918098d0fdb30811d97452316c1c79dfaac93","play":"d10:2 d10:5 d4:1 d8:8 d4:2 d8:4 d4:3 d8:1 d4:3 d4:4 d4:2 d4:1 d4:4 d8:4 d4:4 d8:3 d4:3 d8:2 d4:3 d8:5 d4:3 d8:5 d4:4 d8:4 d4:1 d8:6 d4:3 d8:4 d4:3 d8:5","assisted":[],"fresh":29,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,7,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"]]},"feats":2}', 1, 0),
	(9, 2359245893748507202, 4194304, 8, 1587763852945129472, 10, 'wrestling', 'computer', 0, 1798622801.888744, '{"scope":4194304,"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":81,"name":"user81","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"perfect","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"3ba1b3c504ba3fac99de30a08a2c5ed914e42e014bd984c239d7c195b0b2e00a","play":"d100:74 d100:49 d100:79 d100:2 slam d12:7 d100:82 d100:37 slam d12:2 d100:38 sleeper d4:1 d100:61 d4:2 d100:58 d4:4 d100:21 d100:20 slam d12:7 d100:24 sleeper d4:3 d100:65 d4:3 d100:56 d4:3 d100:98 d4:3 d100:29 d100:88 d100:55 d100:35 sleeper d4:1","assisted":[],"fresh":34,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[]},"feats":2}', 1, 0),
	(10, 783770609452557562, 4194304, 23, 1587763853897236480, 35, 'boxing', 'people', 0, 1798622802.288059, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"dcf435486d838bc4f56615dfc2bc0bc9cab7d89f5bf9df7787e7168562213402","play":"d100:47 d100:49 d100:50 d6:1 d100:94 d100:32 d6:2 d100:32 d6:5 d100:21 d6:2 d100:48 d100:65 d100:49 d100:33 d6:6 d100:57 d100:93 d100:67 d100:37 d100:38 d6:1 d100:89 d100:95 d100:73 d100:13 d6:3 d100:44 d100:22 d6:1 d100:7 d6:2 d100:80 d100:67 d100:43 d100:57 d100:44 d100:92 d100:98 d100:75 d100:17 d6:3 d100:66 d100:60 d100:33 d100:31 d6:3","assisted":[],"fresh":45,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,8,0,0],[1,1007,7,true,1,0,1]],"worth":1.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[[1,"first-win"]]},"feats":2}', 1, 0),
	(11, 4144899276833177416, 4194304, 9, 1587763855415574528, 6, 'kite', NULL, 0, 1798622802.417035, '{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"cancelled","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"d051757500e0588297b42cb030d476e7f70b66d846572cdb98f6449f1da587c1","play":"d100:76 d100:64 d100:22 d6:2 d10:2","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2}', 1, 0),
	(12, 4152996458249249810, 4194304, 9, 1587763855738535936, 6, 'kite', 'people', 0, 1798622802.481963, '{"scope":4194304,"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":5},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"e0653c26acc325ec0cb73ab03a0ad1f6314412157426d5b5b9ae8e078a78f7ea","play":"d100:32 d100:43 d100:28 d6:1 d10:3","assisted":[],"fresh":3,"absent":null,"title":null,"winners":[2],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,0,0,0],[1,1007,7,true,0,0,0]],"worth":1.0,"too_far_ahead":false,"score":[],"belt":"","dodges":0,"achievements":[[2,"first-win"]]},"feats":2,"sidelined":[2]}', 1, 0),
	(13, 2523825127522411582, 4194304, 31, 1587763856610951168, 2, 'boxing', 'people', 0, 1798622802.651406, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":311,"name":"user311","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2},{"user_id":314,"name":"user314","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":1,"slot":2,"seed":"908380e121d418c15e1448d877c4b40c5bca42c533135d89a381a2282e19c7c7","play":"d100:73 d100:54","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,993,-7,true,9,0,0]],"worth":0.0,"too_far_ahead":false,"score":[0,1],"belt":"","dodges":0,"achievements":[]},"feats":2}', 1, 0),
	(14, 1348501770293346409, 4194304, 52, 1587763857403674624, 42, 'wrestling', 'people', 0, 1798622803.187354, '{"scope":4194304,"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":521,"name":"user521","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":522,"name":"user522","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"f83f7b2ae58f3376163b13f2ef62f1ec2470d60fbb5cd2960679296dec880344","play":"d100:6 d100:5 sleeper d100:42 d4:4 d100:46 sleeper d100:86 sleeper d100:31 d4:2 d100:21 sleeper d100:89 sleeper d100:41 d4:2 d100:33 sleeper d100:8 d4:2 d100:7 sleeper d100:33 d4:4 d100:8 sleeper d100:41 d4:1 d100:61 d4:1 d100:37 sleeper d100:99 sleeper d100:77 sleeper d100:9 d4:3 d100:44 sleeper d100:20 d4:3 d100:10 sleeper d100:68 sleeper d100:65 sleeper d100:17 d4:4 d100:77 d4:4","assisted":[],"fresh":48,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,10,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[[0,"first-win"]]},"feats":2,"series":{"target":3,"score":[2,0],"doubling":"barred"},"past_games":[{"series":{"target":3,"score":[0,0],"doubling":"open"},"seed":"fae409c0ebbcba4d763448854b89978ec549026396944a862649a610bc1694ee","play":"d100:98 d100:70 sleeper d100:45 d4:4 d100:51 d4:3 d100:95 d4:2 d100:16 sleeper d100:1 d4:3 d100:63 d4:4 d100:72 d4:2 d100:6 sleeper d100:34 d4:1 d100:35 sleeper d100:64 sleeper d100:40 d4:3 d100:95 d4:4 d100:30 sleeper d100:74 sleeper d100:9 d4:3","assisted":[]},{"series":{"target":3,"score":[1,0],"doubling":"open"},"seed":"556aa354b27f35c26c7f826432cf2e2a07d27699c372e9b665311e1235f9b39b","play":"d100:13 d100:19 sleeper d100:88 sleeper d100:45 d4:3 d100:78 d4:3 d100:3 sleeper d100:3 d4:2 d100:84 d4:2 d100:11 sleeper d100:94 sleeper d100:54 sleeper d100:25 d4:1 d100:4 sleeper d100:42 d4:2 d100:67 d4:4 d100:32 sleeper d100:75 sleeper d100:68 sleeper d100:30 d4:2 d100:49 sleeper d100:78 sleeper d100:36 d4:1 d100:83 d4:2 d100:56 d4:3 d100:80 d4:1 d100:8 sleeper d100:99 sleeper d100:91 sleeper d100:49 d4:2 d100:70 d4:1 d100:40 sleeper d100:5 d4:3 d100:100 d4:3","assisted":[]}]}', 1, 0),
	(15, 1048895312276339823, 4194304, 1587763859584712704, 1587763859903479808, 2, 'boxing', 'people', 0, 1798622803.481565, '{"scope":4194304,"game":"boxing","house":false,"mode":"","seats":[{"user_id":611,"name":"user611","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false},{"user_id":612,"name":"user612","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true,"acted":false,"resigned_at":2}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"e4bba7d52adebdf2f639f29c0826c95fcf49ee55c2b03e5890517b022ecaec35","play":"d100:2 d100:13","assisted":[],"fresh":0,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[1,993,-7,true,10,0,0]],"worth":0.0,"too_far_ahead":false,"score":[1,0],"belt":"","dodges":0,"achievements":[]},"feats":2}', 1, 0),
	(16, 1400882779098343214, 4194304, 71, 1587763862998876160, 51, 'pro-wrestling', 'people', 1, 1798622804.74191, '{"scope":4194304,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":711,"name":"user711","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":712,"name":"user712","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"6def958610115054a2b9903fad90d91305763b4a26d966ce34880a4bd4af37cc","play":"d100:91 d100:38 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:2 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:3 sleeper guard:sleeper d4:4 sleeper guard:sleeper d4:1 sleeper guard:sleeper d4:4 d100:85","assisted":[],"fresh":71,"absent":null,"title":{"holder":null,"defences":0},"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":{"movements":[[0,1007,7,true,1,0,1],[1,993,-7,true,11,0,0]],"worth":1.0,"too_far_ahead":false,"score":[1,0],"belt":"won","dodges":0,"achievements":[[0,"first-win"],[0,"last-legs"],[0,"mind-reader"],[1,"mind-reader"]]},"feats":2,"scouting":[["",""],["",""]]}', 1, 0),
	(17, 550284686284081452, 0, 73, 1587763865947471872, 6, 'pro-wrestling', NULL, 0, 1798622804.988295, '{"scope":null,"game":"pro-wrestling","house":false,"mode":"","seats":[{"user_id":731,"name":"user731","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":0,"name":"","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":false,"character":"sam","outfit":{"mask":"bandana","colours":"sunset","build":"heavy","entrance":"flex","finisher":"blast"}}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"efde3855afc54598a063d47cd10693d749816b3f894eecc984dad100c75f2681","play":"d100:45 d100:6 slam guard:chop d100:84 slam guard:slam d12:12 slam guard:chop d100:50 d12:11 slam guard:chop d100:20 d12:4 d100:36 slam guard:slam d12:10","assisted":[],"fresh":17,"absent":null,"title":null,"winners":[0],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"computers":[null,{"attack":[{"action":"favourite","moves":["slam"],"when":"always","percent":100}],"guard":[{"action":"favourite","moves":["chop"],"when":"always","percent":100}]}],"points":[30,24],"occasion":"career:sam","scouting":[["",""],["",""]],"turn_seconds":-1,"placing":"private"}', 1, 0),
	(18, 2967237557935548458, 4194304, 74, 1587763867486781440, 36, 'rumble', NULL, 0, 1798622825.551783, '{"scope":4194304,"game":"rumble","house":false,"mode":"","seats":[{"user_id":741000,"name":"user741000","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741001,"name":"user741001","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741002,"name":"user741002","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true},{"user_id":741003,"name":"user741003","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false,"acted":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"asker":null,"level":"normal","tournament":0,"slot":0,"seed":"917e0fb52627621d1215245badef9c889721be3a056420f46aebfef2bb6d2402","play":"d100:26 d100:51 d100:49 d100:21 slam slam slam slam d12:1 d12:12 d12:6 d12:8 slam slam slam slam d12:3 d12:5 d12:3 d12:1 slam slam slam slam d12:9 d12:12 d12:2 d12:1 slam slam slam d12:1 d12:3 d12:5 slam slam slam d12:4 d12:1 d12:9 slam guard:slam d12:11 slam guard:slam d12:6 slam guard:slam d12:3 d100:40 slam guard:slam d12:2 slam guard:slam d12:11 d100:10 slam guard:slam d12:11","assisted":[],"fresh":57,"absent":null,"title":null,"winners":[1],"unrated":false,"declined_by":null,"sent_through":null,"conceded":false,"changes":null,"feats":2,"cheers":[[749,1]],"turn_seconds":300}', 1, 0);
INSERT INTO dicehall.mistakes VALUES
	(411, '171309de32cec611', 0, 'boxing', '{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:33 d100:43 d100:42 d6:1","chances":{"0":0.4098505489872457,"1":0.5901494510127543},"rating":809,"key":"171309de32cec611","error":0.0,"series":null,"game_chance":0.0}', 1798694803.889051),
	(411, '0ab09791d08d3615', 0, 'mongoose-and-cobra', '{"kind":"choice","game":"mongoose-and-cobra","players":2,"house":false,"mode":"","teams":[],"steps":"d10:6 d10:7 mongoose d10:8 d10:1 dodge d10:7 d6:4 d10:9 d10:4 take d4:1 d10:2 dodge d10:9 d6:3 d10:8 d10:8 d10:4 dodge d10:10 d6:5 d10:5 d10:7 d10:3 dodge d10:10 d6:6 d10:1 dodge d10:1 d10:5 d10:6 d10:4 dodge d10:6 d6:6 d10:4 dodge d10:5 d10:7 d10:7 d10:6 d10:5 take d4:4 d10:6 d10:6 d10:9 d10:1 take d4:2 d10:9 d10:2 take d4:1 d10:10 d10:2 take d4:3 d10:7 d10:1 take d4:4 d10:7 d10:10 d10:9 d10:5 take d4:1 d10:8 d10:8 d10:3 dodge d10:1 d10:6 d10:5","chances":{"dodge":0.7195504336049401,"take":0.7338249639168967},"rating":1253,"key":"0ab09791d08d3615","error":0.0,"series":null,"game_chance":0.0}', 1798694803.930373),
	(411, 'a68047f3fab68bae', 0, 'wrestling', '{"kind":"choice","game":"wrestling","players":2,"house":true,"mode":"standard","teams":[],"steps":"d100:76 d100:39 elbow d100:64 elbow d100:89 elbow d100:70 elbow d100:39 d8:8 d100:3 d8:1 elbow d100:40 d8:4 elbow d100:81 elbow d100:3 d8:2 elbow d100:3 d8:1 elbow d100:11 d8:1 elbow d100:68 elbow d100:8 d8:4 elbow d100:85 elbow d100:74 elbow d100:58 elbow d100:54 elbow d100:47 d8:7 slam d100:91 chop d100:82 sleeper d100:90 chop d100:48 d4:2","chances":{"sleeper":0.15257123857736588,"slam":0.18830003440380094,"elbow":0.12469717860221863,"chop":0.11677755713462828},"rating":1565,"key":"a68047f3fab68bae","error":0.0,"series":null,"game_chance":0.0}', 1798694803.960385),
	(412, '171309de32cec611', 0, 'boxing', '{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:33 d100:43 d100:42 d6:1","chances":{"0":0.4098505489872457,"1":0.5901494510127543},"rating":809,"key":"171309de32cec611","error":0.0,"series":null,"game_chance":0.0}', 1798694804.016788);
INSERT INTO dicehall.moderation_log VALUES
	(4194304, 1, 1798622797.839071, 701, 'end-season', 0, 0),
	(4194304, 2, 1798622802.419868, 91, 'cancel', 0, 4144899276833177416),
	(4194304, 3, 1798622825.67825, 773, 'suspend', 775, 0);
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
	(4194304, 741003, 'user741003');
INSERT INTO dicehall.offer_subscribers VALUES
	(4194304, 772, 77, 0, 0);
INSERT INTO dicehall.offers VALUES
	(2014219086751468211, 4194304, 77, 1587763953050583040, 771, 'user771', '', '', 0, 'pro-wrestling', 0, 1798624625.628447);
INSERT INTO dicehall.pairings VALUES
	(4194304, 'all', '', 702, 701, 1, 1, 1, 1, 1),
	(4194304, 'all', 'boxing', 702, 701, 1, 1, 1, 1, 0),
	(4194304, '2026-12', '', 702, 701, 1, 1, 1, 1, 0),
	(4194304, '2026-12', 'boxing', 702, 701, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 12, 11, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'bottom-to-top', 12, 11, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 12, 11, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'bottom-to-top', 12, 11, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 22, 21, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'boxing', 22, 21, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 22, 21, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 22, 21, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 31, 32, 1, 1, 0, 1, 1),
	(4194304, 'all/2', 'four-six-eight', 31, 32, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', '', 31, 32, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', 'four-six-eight', 31, 32, 1, 1, 0, 1, 0),
	(4194304, 'all/2', '', 41, 42, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'kite', 41, 42, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 41, 42, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'kite', 41, 42, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 51, 52, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'mongoose-and-cobra', 51, 52, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 51, 52, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'mongoose-and-cobra', 51, 52, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 61, 62, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'wrestling', 61, 62, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 61, 62, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'wrestling', 61, 62, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 71, 72, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'tortoise-and-hare', 71, 72, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 71, 72, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'tortoise-and-hare', 71, 72, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 232, 231, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'boxing', 232, 231, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 232, 231, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 232, 231, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 93, 91, 1, 1, 0, 1, 1),
	(4194304, 'all/2', '', 93, 92, 1, 1, 0, 1, 1),
	(4194304, 'all/2', 'kite', 93, 91, 1, 1, 0, 1, 0),
	(4194304, 'all/2', 'kite', 93, 92, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', '', 93, 91, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', '', 93, 92, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', 'kite', 93, 91, 1, 1, 0, 1, 0),
	(4194304, '2026-12/2', 'kite', 93, 92, 1, 1, 0, 1, 0),
	(4194304, 'all/2', '', 91, 92, 0, 0, 0, 0, 1),
	(4194304, 'all/2', '', 314, 311, 0, 1, 0, 0, 1),
	(4194304, 'all/2', 'boxing', 314, 311, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', '', 314, 311, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 314, 311, 0, 1, 0, 0, 0),
	(4194304, 'all/2', '', 521, 522, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'wrestling', 521, 522, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 521, 522, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'wrestling', 521, 522, 1, 1, 1, 1, 0),
	(4194304, 'all/2', '', 611, 612, 0, 1, 0, 0, 1),
	(4194304, 'all/2', 'boxing', 611, 612, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', '', 611, 612, 0, 1, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 611, 612, 0, 1, 0, 0, 0),
	(4194304, 'all/2', '', 711, 712, 1, 1, 1, 1, 1),
	(4194304, 'all/2', 'pro-wrestling', 711, 712, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 711, 712, 1, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'pro-wrestling', 711, 712, 1, 1, 1, 1, 0);
INSERT INTO dicehall.pseudonym_key VALUES
	(1, 'dc5a4d3167253c537e042cbd698eef1bb8adce86b79132290c3513bd3bffa514');
INSERT INTO dicehall.puzzlers VALUES
	(413, 1042, 1, 1, 0);
INSERT INTO dicehall.puzzles VALUES
	(413, 1, 0, 'boxing', 'fresh', 'be25606dd4fb3778', '{"kind":"lead","game":"boxing","players":2,"house":false,"mode":"","teams":[],"steps":"d100:24 d100:61 d100:64 d100:48 d6:3 d100:75 d100:96 d100:76 d100:93 d100:46 d6:5 d100:34 d6:2 d100:49 d100:94 d100:24 d6:5 d100:34 d6:1 d100:58 d100:50 d100:54 d100:23 d6:3 d100:18 d6:6 d100:11 d6:3 d100:41 d6:4 d100:58 d100:43 d6:1 d100:46 d100:66 d100:77 d100:80 d100:72 d100:54 d6:4 d100:59","chances":{"0":0.7754629629629634,"1":0.22453703703703665},"rating":1019,"key":"be25606dd4fb3778","error":0.0,"series":null,"game_chance":0.0}', '0', 42),
	(413, 2, 0, 'kite', 'fresh', 'ab4a80c9184e190c', '{"kind":"lead","game":"kite","players":2,"house":true,"mode":"","teams":[],"steps":"d100:22 d100:78 d6:4 d10:10 d6:4 d10:9 d6:6 d10:9 d6:1 d10:9 d6:5 d10:3 d6:6 d10:4 d6:3 d10:8 d6:3 d10:10 d6:1 d10:8 d6:2 d10:7 d6:3 d10:5 d6:5 d10:5 d6:1 d10:3 d6:4 d10:6 d6:5 d10:4 d6:2 d10:8 d6:2 d10:9 d6:4 d10:3 d6:3 d10:1 d6:2 d10:7 d6:6 d10:10 d6:1 d10:4 d6:3 d10:4 d6:3 d10:10 d6:3 d10:9 d6:3 d10:2 d6:2 d10:10 d6:3 d10:4 d6:3 d10:1 d6:6 d10:9 d6:1 d10:10 d6:3 d10:4 d6:5 d10:6 d6:3 d10:1 d6:4 d10:5 d6:6 d10:4 d6:2 d10:2 d6:1 d10:2 d6:2 d10:7 d6:5 d10:5 d6:1 d10:7 d6:3 d10:4 d6:4 d10:6","chances":{"0":0.4678075431755421,"1":0.5321924564579208},"rating":988,"key":"ab4a80c9184e190c","error":0.0,"series":null,"game_chance":0.0}', NULL, 0);
INSERT INTO dicehall.registrations VALUES
	(1000, 0, 'd4336da73503adf61c7d2b34b61fd7a9ac7f34ac554b8403182691cf8d57b46c', '{"arena":1587763832065884160,"block":1587763832065884161,"unblock":1587763832065884162,"bottom-to-top":1587763832065884163,"box":1587763832065884164,"career":1587763832065884165,"daily":1587763832065884166,"find":1587763832065884167,"four-six-eight":1587763832065884168,"help":1587763832065884169,"kite":1587763832065884170,"leaderboard":1587763832065884171,"match":1587763832065884172,"play":1587763832065884173,"moderate":1587763832065884174,"mongoose-and-cobra":1587763832065884175,"privacy":1587763832065884176,"profile":1587763832065884177,"history":1587763832065884178,"puzzle":1587763832065884179,"rumble":1587763832065884180,"settings":1587763832065884181,"tortoise-and-hare":1587763832065884182,"tournament":1587763832065884183,"wrestle":1587763832065884184,"Challenge to a game":1587763832065884185}');
INSERT INTO dicehall.scouting VALUES
	(711, 4194304, 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper', 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper'),
	(712, 4194304, 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper', 'sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper sleeper'),
	(731, 0, 'slam slam slam', 'slam slam');
INSERT INTO dicehall.season_trophies VALUES
	(4194304, 702, 1, 1);
INSERT INTO dicehall.seasons VALUES
	(4194304, 2, 1, 1798622797.819548, 70, 1587763836801253376);
INSERT INTO dicehall.seats VALUES
	(1, 0, 4194304, 'people', '2026-12-30', 701, 0, 0, 0, -0.4308721240950063, 0, 0, 1, 1, 0),
	(1, 1, 4194304, 'people', '2026-12-30', 702, 1, 1, 0, 0.4308721240950062, 0, 0, 1, 1, 0),
	(2, 0, 4194304, 'people', '2026-12-30', 11, 0, 0, 0, 0.09910819306969643, 2.237013373426305, 33, 1, 1, 0.0029053613543510437),
	(2, 1, 4194304, 'people', '2026-12-30', 12, 1, 1, 0, -0.09910819306969643, 1.8889756174758077, 36, 1, 1, 4.6193599700927734e-05),
	(3, 0, 4194304, 'people', '2026-12-30', 21, 0, 0, 0, -0.4308721240950063, 0, 0, 1, 1, 0),
	(3, 1, 4194304, 'people', '2026-12-30', 22, 1, 1, 0, 0.4308721240950063, 0, 0, 1, 1, 0),
	(4, 0, 4194304, 'people', NULL, 31, 0, 1, 0, 0.2887165422311092, 0, 0, 1, 1, 0),
	(4, 1, 4194304, 'people', NULL, 32, 1, 0, 0, -0.2887165422311093, 0, 0, 1, 1, 0),
	(5, 0, 4194304, 'people', '2026-12-30', 41, 0, 1, 0, 0.6380481255857107, 0, 0, 1, 1, 0),
	(5, 1, 4194304, 'people', '2026-12-30', 42, 1, 0, 0, -0.6380481254321748, 0, 0, 1, 1, 0),
	(6, 0, 4194304, 'people', '2026-12-30', 51, 0, 1, 0, 0.7617844842868982, 0.17767017601201318, 14, 1, 1, 0),
	(6, 1, 4194304, 'people', '2026-12-30', 52, 1, 0, 0, -0.761784484286897, 0, 16, 1, 1, 0),
	(7, 0, 4194304, 'people', '2026-12-30', 61, 0, 1, 0, 0.47342972457408905, 0.10580325126647949, 3, 1, 1, 0),
	(7, 1, 4194304, 'people', '2026-12-30', 62, 1, 0, 0, -0.47342972457408905, 0.08832795917987823, 2, 1, 1, 0),
	(8, 0, 4194304, 'people', '2026-12-30', 71, 0, 1, 0, 0.3127131612586882, 0, 0, 1, 1, 0),
	(8, 1, 4194304, 'people', '2026-12-30', 72, 1, 0, 0, -0.3127131612586881, 0, 0, 1, 1, 0),
	(9, 0, 4194304, 'computer', NULL, 81, 0, 1, 0, NULL, 0, 0, 1, 1, 0),
	(10, 0, 4194304, 'people', '2026-12-30', 231, 0, 0, 0, -0.4308721240950063, 0, 0, 1, 1, 0),
	(10, 1, 4194304, 'people', '2026-12-30', 232, 1, 1, 0, 0.4308721240950062, 0, 0, 1, 1, 0),
	(11, 0, 4194304, NULL, NULL, 91, 0, 0, 0, NULL, 0, 0, 0, 1, 0),
	(11, 1, 4194304, NULL, NULL, 92, 1, 0, 0, NULL, 0, 0, 0, 1, 0),
	(11, 2, 4194304, NULL, NULL, 93, 2, 0, 0, NULL, 0, 0, 0, 1, 0),
	(12, 0, 4194304, 'people', '2026-12-30', 91, 0, 0, 1, 0.0712618663176966, 0, 0, 1, 1, 0),
	(12, 1, 4194304, 'people', '2026-12-30', 92, 1, 0, 0, -0.2763202584917266, 0, 0, 1, 1, 0),
	(12, 2, 4194304, 'people', NULL, 93, 2, 1, 0, 0.20505839223344124, 0, 0, 1, 1, 0),
	(13, 0, 4194304, 'people', '2026-12-30', 311, 0, 0, 1, 0, 0, 0, 1, 1, 0),
	(13, 1, 4194304, 'people', '2026-12-30', 314, 1, 1, 0, 0, 0, 0, 0, 1, 0),
	(14, 0, 4194304, 'people', '2026-12-30', 521, 0, 1, 0, 1.4794044286012649, 0.05155114829540253, 20, 1, 1, 0.04993556737899768),
	(14, 1, 4194304, 'people', '2026-12-30', 522, 1, 0, 0, -1.4794044286012649, 0.037814337015151994, 18, 1, 1, 0.15687161237001404),
	(15, 0, 4194304, 'people', '2026-12-30', 611, 0, 1, 0, 0, 0, 0, 0, 1, 0),
	(15, 1, 4194304, 'people', '2026-12-30', 612, 1, 0, 1, 0, 0, 0, 1, 1, 0),
	(16, 0, 4194304, 'people', '2026-12-30', 711, 0, 1, 0, 0.40641036876166836, 0, 0, 1, 1, 0),
	(16, 1, 4194304, 'people', '2026-12-30', 712, 1, 0, 0, -0.4064103687616685, 0, 0, 1, 1, 0),
	(17, 0, 0, 'computer', NULL, 731, 0, 1, 0, NULL, 0, 0, 1, 1, 0),
	(18, 0, 4194304, NULL, NULL, 741000, 0, 0, 0, NULL, 0, 0, 0, 1, 0),
	(18, 1, 4194304, NULL, NULL, 741001, 1, 1, 0, NULL, 0, 0, 1, 1, 0),
	(18, 2, 4194304, NULL, NULL, 741002, 2, 0, 0, NULL, 0, 0, 0, 1, 0),
	(18, 3, 4194304, NULL, NULL, 741003, 3, 0, 0, NULL, 0, 0, 0, 1, 0);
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
	(613, 1587763859689570304, 1),
	(614, 1587763859689570304, 1),
	(721, 72, 1),
	(722, 72, 1),
	(731, -2730015272490021153, 1),
	(751000, 75, 1),
	(751001, 75, 1),
	(751002, 75, 1),
	(751003, 75, 1),
	(761, 76, 1);
INSERT INTO dicehall.standings VALUES
	(4194304, 'all', '', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all', '', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all', 'boxing', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all', 'boxing', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12', '', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12', '', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12', 'boxing', 701, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12', 'boxing', 702, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.09910819306969643, 1, 2.237013373426305, 33, 1, 0, 0, 0, 0, 0, 0, 0, 0.0029053613543510437),
	(4194304, 'all/2', '', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, -0.09910819306969643, 1, 1.8889756174758077, 36, 1, 0, 0, 0, 0, 1, 1, 1, 4.6193599700927734e-05),
	(4194304, 'all/2', 'bottom-to-top', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.09910819306969643, 1, 2.237013373426305, 33, 1, 0, 0, 0, 0, 0, 0, 0, 0.0029053613543510437),
	(4194304, 'all/2', 'bottom-to-top', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, -0.09910819306969643, 1, 1.8889756174758077, 36, 1, 0, 0, 0, 0, 1, 1, 1, 4.6193599700927734e-05),
	(4194304, '2026-12/2', '', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.09910819306969643, 1, 2.237013373426305, 33, 1, 0, 0, 0, 0, 0, 0, 0, 0.0029053613543510437),
	(4194304, '2026-12/2', '', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, -0.09910819306969643, 1, 1.8889756174758077, 36, 1, 0, 0, 0, 0, 1, 1, 1, 4.6193599700927734e-05),
	(4194304, '2026-12/2', 'bottom-to-top', 11, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.09910819306969643, 1, 2.237013373426305, 33, 1, 0, 0, 0, 0, 0, 0, 0, 0.0029053613543510437),
	(4194304, '2026-12/2', 'bottom-to-top', 12, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, -0.09910819306969643, 1, 1.8889756174758077, 36, 1, 0, 0, 0, 0, 1, 1, 1, 4.6193599700927734e-05),
	(4194304, 'all/2', '', 21, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 22, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'boxing', 21, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 22, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 21, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 22, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 21, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 22, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 31, 1, 0, 1, 1, 1000, 50, 0, 0.2887165422311092, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 32, 0, 1, 0, 0, 1000, 50, 0, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'four-six-eight', 31, 1, 0, 1, 1, 1000, 50, 0, 0.2887165422311092, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'four-six-eight', 32, 0, 1, 0, 0, 1000, 50, 0, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 31, 1, 0, 1, 1, 1000, 50, 0, 0.2887165422311092, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 32, 0, 1, 0, 0, 1000, 50, 0, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'four-six-eight', 31, 1, 0, 1, 1, 1000, 50, 0, 0.2887165422311092, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'four-six-eight', 32, 0, 1, 0, 0, 1000, 50, 0, -0.2887165422311093, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 41, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857107, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 42, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'kite', 41, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857107, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'kite', 42, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 41, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857107, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 42, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'kite', 41, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.6380481255857107, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'kite', 42, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.6380481254321748, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 51, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.7617844842868982, 1, 0.17767017601201318, 14, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 52, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.761784484286897, 1, 0, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'mongoose-and-cobra', 51, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.7617844842868982, 1, 0.17767017601201318, 14, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'mongoose-and-cobra', 52, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.761784484286897, 1, 0, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 51, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.7617844842868982, 1, 0.17767017601201318, 14, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 52, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.761784484286897, 1, 0, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'mongoose-and-cobra', 51, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.7617844842868982, 1, 0.17767017601201318, 14, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'mongoose-and-cobra', 52, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.761784484286897, 1, 0, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 61, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.47342972457408905, 1, 0.10580325126647949, 3, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 62, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.47342972457408905, 1, 0.08832795917987823, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'wrestling', 61, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.47342972457408905, 1, 0.10580325126647949, 3, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'wrestling', 62, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.47342972457408905, 1, 0.08832795917987823, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 61, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.47342972457408905, 1, 0.10580325126647949, 3, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 62, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.47342972457408905, 1, 0.08832795917987823, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'wrestling', 61, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.47342972457408905, 1, 0.10580325126647949, 3, 1, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'wrestling', 62, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.47342972457408905, 1, 0.08832795917987823, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 71, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 72, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3127131612586881, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'tortoise-and-hare', 71, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'tortoise-and-hare', 72, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3127131612586881, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 71, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 72, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3127131612586881, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'tortoise-and-hare', 71, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.3127131612586882, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'tortoise-and-hare', 72, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.3127131612586881, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'wrestling', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'wrestling', 81, 0, 0, 0, 0, 1000, 50, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 231, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 232, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'boxing', 231, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 232, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 231, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 232, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'boxing', 231, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4308721240950063, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 232, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.4308721240950062, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 93, 1, 0, 1, 1, 1000, 50, 0, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'kite', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'kite', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'kite', 93, 1, 0, 1, 1, 1000, 50, 0, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 93, 1, 0, 1, 1, 1000, 50, 0, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'kite', 91, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0.0712618663176966, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'kite', 92, 0, 1, 0, 0, 1006.8016220782756, 49.884027842251335, 1, -0.2763202584917266, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'kite', 93, 1, 0, 1, 1, 1000, 50, 0, 0.20505839223344124, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 311, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 314, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 311, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 314, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 311, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 314, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 311, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 314, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 1.4794044286012649, 1, 0.05155114829540253, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.04993556737899768),
	(4194304, 'all/2', '', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -1.4794044286012649, 1, 0.037814337015151994, 18, 1, 0, 0, 0, 0, 0, 0, 0, 0.15687161237001404),
	(4194304, 'all/2', 'wrestling', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 1.4794044286012649, 1, 0.05155114829540253, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.04993556737899768),
	(4194304, 'all/2', 'wrestling', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -1.4794044286012649, 1, 0.037814337015151994, 18, 1, 0, 0, 0, 0, 0, 0, 0, 0.15687161237001404),
	(4194304, '2026-12/2', '', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 1.4794044286012649, 1, 0.05155114829540253, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.04993556737899768),
	(4194304, '2026-12/2', '', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -1.4794044286012649, 1, 0.037814337015151994, 18, 1, 0, 0, 0, 0, 0, 0, 0, 0.15687161237001404),
	(4194304, '2026-12/2', 'wrestling', 521, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 1.4794044286012649, 1, 0.05155114829540253, 20, 1, 0, 0, 0, 0, 1, 1, 1, 0.04993556737899768),
	(4194304, '2026-12/2', 'wrestling', 522, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -1.4794044286012649, 1, 0.037814337015151994, 18, 1, 0, 0, 0, 0, 0, 0, 0, 0.15687161237001404),
	(4194304, 'all/2', '', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'boxing', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 611, 0, 0, 0, 0, 1000, 50, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'boxing', 612, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', '', 711, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.40641036876166836, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', '', 712, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4064103687616685, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, 'all/2', 'pro-wrestling', 711, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.40641036876166836, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, 'all/2', 'pro-wrestling', 712, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4064103687616685, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', '', 711, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.40641036876166836, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', '', 712, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4064103687616685, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	(4194304, '2026-12/2', 'pro-wrestling', 711, 1, 0, 1, 1, 1006.8016220782756, 49.884027842251335, 1, 0.40641036876166836, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0),
	(4194304, '2026-12/2', 'pro-wrestling', 712, 0, 1, 0, 0, 993.1983779217244, 49.884027842251335, 1, -0.4064103687616685, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO dicehall.suspensions VALUES
	(4194304, '2202b901834b259e28737777a725fe2b419834cdb3649e1aed0d35e6c0a27342', NULL);
INSERT INTO dicehall.tournaments VALUES
	(2, 4194304, 32, 1587763856996827136, 'kite', 1, 321, 'signup', 1798622802.724429, NULL, 1, 1, 0, 0, 1, NULL, ''),
	(1, 4194304, 31, 1587763856204103680, 'boxing', 0, 311, 'running', 1798622802.604337, NULL, 8, 8, 0, 0, 1, NULL, '');
INSERT INTO dicehall.unlocked_items VALUES
	(702, 'mask', 'crown', 0),
	(702, 'colours', 'mint', 0),
	(12, 'mask', 'crown', 0),
	(12, 'colours', 'mint', 0),
	(22, 'mask', 'crown', 0),
	(22, 'colours', 'mint', 0),
	(31, 'mask', 'crown', 0),
	(31, 'colours', 'mint', 0),
	(41, 'mask', 'crown', 0),
	(41, 'colours', 'mint', 0),
	(51, 'mask', 'crown', 0),
	(51, 'colours', 'mint', 0),
	(61, 'mask', 'crown', 0),
	(61, 'colours', 'mint', 0),
	(71, 'mask', 'crown', 0),
	(71, 'colours', 'mint', 0),
	(232, 'colours', 'mint', 0),
	(93, 'colours', 'mint', 0),
	(521, 'colours', 'mint', 0),
	(711, 'mask', 'crown', 0),
	(711, 'colours', 'mint', 0),
	(712, 'epithet', 'brain', 0),
	(711, 'epithet', 'brain', 0),
	(731, 'colours', 'sunset', 1),
	(741001, 'epithet', 'survivor', 0);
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
