-- A database as version 1.0.0 stored it, played by simulated users. Never edit it: add a dump for each new format.
PRAGMA application_id = 1147757413;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE belts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    defences INTEGER NOT NULL,
    won_at REAL NOT NULL, -- the holder's latest title match
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "belts" VALUES(1456074443980800017,'bottom-to-top',1456074443980800021,0,1767225600.0);
INSERT INTO "belts" VALUES(1456074443980800017,'boxing',1456074443980800022,0,1767225600.0);
INSERT INTO "belts" VALUES(1456074443980800017,'four-six-eight',1456074443980800022,0,1767225600.0);
INSERT INTO "belts" VALUES(1456074443980800017,'kite',1456074443980800022,0,1767225600.0);
INSERT INTO "belts" VALUES(1456074443980800017,'mongoose-and-cobra',1456074443980800022,0,1767225600.0);
INSERT INTO "belts" VALUES(1456074443980800017,'tortoise-and-hare',1456074443980800021,0,1767225600.0);
INSERT INTO "belts" VALUES(1456074443980800017,'wrestling',1456074443980800021,0,1767225600.0);
CREATE TABLE bouts (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    match_id INTEGER UNIQUE, -- NULL for a walkover that needed no match
    channel_id INTEGER,
    winner INTEGER, -- 0 for the better seed, 1 for the other; NULL while they play
    walkover INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, slot)
) WITHOUT ROWID;
INSERT INTO "bouts" VALUES(1,3,3645423837268652847,1456074444295372800,NULL,0);
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL, -- the order of signing up, and then the seed, from 0
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,1456074443980800021,'Player1',2);
INSERT INTO "entrants" VALUES(1,1456074443980800022,'Player2',0);
INSERT INTO "entrants" VALUES(1,1456074443980800023,'Player3',1);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL DEFAULT 0,
    turn_seconds INTEGER NOT NULL DEFAULT 120,
    show_odds INTEGER NOT NULL DEFAULT 1,
    reset_after INTEGER NOT NULL DEFAULT 0, -- standings count only matches with a higher seq
    removed_at REAL
);
INSERT INTO "guilds" VALUES(1456074443980800017,0,300,1,0,NULL);
CREATE TABLE live (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    phase TEXT NOT NULL,
    doc TEXT NOT NULL
);
INSERT INTO "live" VALUES(1456074443980800020,1456074443980800017,2943895944686721072,1456074444609945601,1,'lobby','{"game":"kite","house":false,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "live" VALUES(1456074444295372800,1456074443980800017,3645423837268652847,1456074444400230400,1,'playing','{"game":"boxing","house":0,"mode":"","seats":[{"user_id":1456074443980800023,"name":"Player3","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800021,"name":"Player1","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"level":"normal","tournament":1,"slot":3,"seed":"b201fa7aa91d9030a06fe5ac62088e840771fd9539a60ba507a3c1f67b8a79fb","play":"d100:10 d100:35","assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "live" VALUES(1456074444609945602,1456074443980800017,273745711429601732,1456074444609945604,3,'playing','{"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"0e861848ed8dd977c94fba7300a75fa49f21676e3bacd1c9135c880eece691e3","play":"d10:10 d10:6 cobra","assisted":[],"fresh":2,"absent":null,"moved":true,"title":{"holder":1,"defences":0}}');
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
);
INSERT INTO "matches" VALUES(1,3526863122543322131,1456074443980800017,1456074443980800020,1456074443980800029,19,'bottom-to-top','people',1,1767225600.0,'{"game":"bottom-to-top","house":true,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"4458d847701a79ca7c31ff86a23a7436f4f733274d4f1696903d464c36ea0a2d","play":"d100:85 d100:24 d4:3 reroll d4:4 d6:5 keep d8:6 reroll d8:2 reroll d8:7 keep d10:9 keep d12:11 keep d20:15 reroll d20:15 keep d4:2 reroll d4:3 keep d6:5 reroll d6:3 reroll d6:5 reroll d6:5 keep d8:1 reroll d8:7 keep d10:1 reroll d10:9 keep d12:4 reroll d12:1 reroll d12:1 reroll d12:1 reroll d12:11 d20:15 reroll d20:13 reroll d20:18 keep d4:4 d6:6 d8:7 keep d10:8 keep d12:2 reroll d12:2 reroll d12:12 d20:5 reroll d20:1 reroll d20:14 keep d4:2 keep d6:4 reroll d6:2 keep d8:6 reroll d8:4 reroll d8:6 keep d10:10 d12:2 reroll d12:4 reroll d12:6 reroll d12:9 keep d20:8 reroll d20:16 keep","assisted":[3,6,8,10,12,14,16,18,20,32,34,36,38,40,42,44,46,48,51,53,55,59,61,63,65,68,70,72,84,87,89,91,93,95,97],"fresh":84,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(2,1525261240429136490,1456074443980800017,1456074443980800020,1456074443980800049,38,'boxing','people',1,1767225600.0,'{"game":"boxing","house":false,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"c3a7d2f262b060483fa399d44c259435fbf51292798266d29169ffefb5bb0e52","play":"d100:61 d100:4 d100:46 d6:1 d100:49 d6:5 d100:90 d100:61 d100:76 d100:93 d100:77 d100:25 d6:3 d100:20 d6:2 d100:4 d6:4 d100:24 d6:1 d100:11 d6:3 d100:42 d6:2 d100:65 d100:47 d6:2 d100:54 d100:24 d6:2 d100:39 d100:26 d6:1 d100:22 d6:3 d100:56 d100:64 d100:3 d6:1 d100:50 d100:72 d100:61 d100:78 d100:74 d100:80 d100:72 d100:31 d6:1 d100:87 d100:28 d6:1 d100:47 d100:84 d100:30 d6:2","assisted":[],"fresh":52,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(3,3330270256880533618,1456074443980800017,1456074443980800020,1456074443980800088,40,'four-six-eight','people',1,1767225600.0,'{"game":"four-six-eight","house":true,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"c1c76810c4e53ca98fb6872b9187550f231b6590ebc31a6486386d6fcdff05b0","play":"d100:57 d100:88 d4:4 d6:2 d8:7 reroll d6:4 d8:6 stop d4:1 d6:5 d8:2 stop d4:2 d6:4 d8:2 stop d4:1 d6:5 d8:7 reroll d4:3 d6:5 d8:2 reroll d4:4 d6:6 d8:1 d4:2 d6:1 d8:4 reroll d4:3 d6:3 d8:6 stop d4:3 d6:3 d8:1 reroll d4:3 d6:5 d8:3 stop d4:4 d6:5 d8:1 reroll d6:2 d8:7 reroll d6:5 d8:6 stop d4:3 d6:4 d8:3 reroll d4:1 d6:4 d8:6 d4:2 d6:1 d8:1 reroll d4:1 d6:2 d8:8 d4:1 d6:3 d8:3 reroll d4:4 d6:3 d8:4 stop d4:1 d6:2 d8:6 reroll d4:1 d6:1 d8:7 d4:1 d6:3 d8:1 stop d4:4 d6:1 d8:2 stop d4:1 d6:1 d8:8 reroll d4:2 d6:6 stop d4:3 d6:5 d8:2 reroll d4:3 d6:6 d8:6","assisted":[],"fresh":101,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(4,264448877842330246,1456074443980800017,1456074443980800020,1456074443980800129,45,'kite','people',1,1767225600.0,'{"game":"kite","house":true,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"dc23a666dcf49886f63c9fd6d441ba24b03881ffd856b45566850fcf613c44c7","play":"d100:84 d100:90 d6:5 d10:10 d6:3 d10:6 d6:6 d10:4 d6:3 d10:8 d6:3 d10:7 d6:5 d10:3 d6:5 d10:6 d6:2 d10:5 d6:6 d10:3 d6:1 d10:1 d6:6 d10:5 d6:5 d10:3 d6:5 d10:6 d6:1 d10:7 d6:5 d10:5 d6:4 d10:4 d6:4 d10:4 d6:6 d10:3 d6:4 d10:1 d6:4 d10:6 d6:6 d10:8 d6:5 d10:10 d6:2 d10:1 d6:2 d10:8 d6:2 d10:7 d6:5 d10:7 d6:3 d10:1 d6:6 d10:1 d6:1 d10:9 d6:6 d10:8 d6:4 d10:10 d6:6 d10:9 d6:2 d10:4 d6:5 d10:1 d6:6 d10:8 d6:5 d10:2 d6:6 d10:4 d6:5 d10:8 d6:4 d10:7 d6:2 d10:8 d6:5 d10:4 d6:5 d10:4 d6:2 d10:10","assisted":[],"fresh":86,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(5,2642077479484657938,1456074443980800017,1456074443980800020,1456074443980800175,31,'mongoose-and-cobra','people',1,1767225600.0,'{"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"f368cb4278df1659ec0ded31a5de48962a8705833d50b19b0d617b2d4c40e0d9","play":"d10:6 d10:9 mongoose d10:5 d10:1 dodge d10:4 d10:3 take d4:3 d10:5 d10:8 d10:8 d10:7 d10:8 d10:6 d10:6 d10:5 dodge d10:6 d4:4 d10:5 take d4:3 d10:9 d10:4 take d4:2 d10:4 dodge d10:1 d10:6 d10:8 d10:10 d10:7 d10:5 d10:4 dodge d10:8 d4:4","assisted":[],"fresh":37,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(6,20034744254599194,1456074443980800017,1456074443980800020,1456074443980800207,32,'tortoise-and-hare','people',1,1767225600.0,'{"game":"tortoise-and-hare","house":true,"mode":"","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"eef582bf13a537d251627f496dfac4da0ac70b4f2b3e0bde964794178e0c4ea2","play":"d10:3 d10:2 d4:3 d8:8 d4:3 d8:8 d4:4 d8:1 d4:1 d4:2 d4:2 d4:4 d4:1 d4:1 d4:2 d4:2 d8:1 d4:1 d4:2 d4:2 d4:1 d4:2 d4:2 d4:1 d4:2 d8:5 d4:3 d8:8 d4:1 d8:1 d4:4 d4:4","assisted":[],"fresh":31,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(7,4402269942905554339,1456074443980800017,1456074443980800020,1456074443980800240,29,'wrestling','people',1,1767225600.0,'{"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"104e8014632cb1ade50bf6423d2d6ad5f23d868668ba7ec058ee291d75731875","play":"d100:85 d100:40 slam d100:53 sleeper d100:4 d4:3 d100:41 elbow d100:88 sleeper d100:15 d4:2 d100:32 chop d100:10 d4:3 chop d100:43 d4:1 chop d100:78 chop d100:66 d4:3 slam d100:47 sleeper d100:62 chop d100:93 sleeper d100:55 chop d100:14 d4:4 chop d100:73 sleeper d100:100 chop d100:3 d4:4 elbow d100:31 d8:2 slam d100:55 sleeper d100:69 elbow d100:2 d8:3 sleeper d100:43 d4:4 d100:11 sleeper d100:63 sleeper d100:64 sleeper d100:36 d4:1 d100:95 d4:4 d100:41 chop d100:35 d4:1 slam d100:52 chop d100:63 d4:3","assisted":[],"fresh":72,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(8,2086049276343203236,1456074443980800017,1456074443980800020,1456074443980800270,32,'wrestling','people',0,1767225600.0,'{"game":"wrestling","house":false,"mode":"teams","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800022,"name":"Player2","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800023,"name":"Player3","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"65158a8da7e40ec2e4146ef59c5d69c26caea5db4330c36eb7aefde231e7cb2f","play":"d100:29 d100:14 d100:65 d100:54 tag:2 d100:61 d100:47 sleeper d4:2 d100:69 d4:2 d100:28 tag:2 d100:50 d100:63 attack d100:61 d100:78 attack d100:57 d100:28 chop d4:1 attack d100:31 slam d12:7 d100:7 slam d12:12 d100:90 attack d100:74 d100:78 attack d100:79 d100:5 chop d4:3 tag:0 d100:9 d100:2 sleeper d4:4 d100:42 tag:2 d100:51 d100:79 attack d100:88 d100:46 elbow d8:6 attack d100:72 d100:59 attack d100:31 sleeper d4:1 d100:42 d100:35 slam d12:6","assisted":[15,18,23,25,31,34,39],"fresh":62,"absent":null,"moved":true,"title":null}');
INSERT INTO "matches" VALUES(9,51540351786775591,1456074443980800017,1456074443980800020,1456074443980800305,2,'wrestling',NULL,0,1767225600.0,'{"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":1456074443980800021,"name":"Player1","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":0,"name":"Easy Bot","level":"easy","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"cancelled","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"a8bf755a375bc4058b76f7eb907432b407f86bb9d139049819d7b9d998f2075a","play":"d100:99 d100:33","assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "matches" VALUES(10,3942113558702641308,1456074443980800017,1456074443980800020,1456074444085657601,3,'boxing','people',0,1767225600.025,'{"game":"boxing","house":false,"mode":"","seats":[{"user_id":-3819991751709699,"name":"Forgotten player","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":1456074443980800021,"name":"Player1","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"67e97a70a917312257e4df9826842d07c1b3db6662eccbdbd1ff632ec2603535","play":"d100:89 d100:61","assisted":[],"fresh":2,"absent":null,"moved":false,"title":null}');
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(1456074443980800017,1456074443980800021,'Player1');
INSERT INTO "names" VALUES(1456074443980800017,1456074443980800022,'Player2');
INSERT INTO "names" VALUES(1456074443980800017,1456074443980800023,'Player3');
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
    choices INTEGER NOT NULL,
    PRIMARY KEY (seq, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800017,'people','2026-01-01',1456074443980800021,0,1,0,1.19871713221073150634e-01,0.0,0);
INSERT INTO "seats" VALUES(1,1,1456074443980800017,'people','2026-01-01',1456074443980800022,1,0,0,-1.19871713221073150634e-01,3.79367738962173461914e-01,10);
INSERT INTO "seats" VALUES(2,0,1456074443980800017,'people','2026-01-01',1456074443980800021,0,0,0,-5.69127875904993696387e-01,0.0,0);
INSERT INTO "seats" VALUES(2,1,1456074443980800017,'people','2026-01-01',1456074443980800022,1,1,0,5.69127875904993696387e-01,0.0,0);
INSERT INTO "seats" VALUES(3,0,1456074443980800017,'people','2026-01-01',1456074443980800021,0,0,0,-0.369852798258282,1.6701626398113778027e-01,11);
INSERT INTO "seats" VALUES(3,1,1456074443980800017,'people','2026-01-01',1456074443980800022,1,1,0,3.69852798258281878496e-01,8.93642602737683144908e-02,12);
INSERT INTO "seats" VALUES(4,0,1456074443980800017,'people','2026-01-01',1456074443980800021,0,0,0,-4.99999999827779539884e-01,0.0,0);
INSERT INTO "seats" VALUES(4,1,1456074443980800017,'people','2026-01-01',1456074443980800022,1,1,0,5.00000000172220460115e-01,0.0,0);
INSERT INTO "seats" VALUES(5,0,1456074443980800017,'people','2026-01-01',1456074443980800021,0,0,0,-4.49664832149310189635e-01,2.10586500798594714045e-02,6);
INSERT INTO "seats" VALUES(5,1,1456074443980800017,'people','2026-01-01',1456074443980800022,1,1,0,4.4966483214930996759e-01,0.00403938389299463,2);
INSERT INTO "seats" VALUES(6,0,1456074443980800017,'people',NULL,1456074443980800021,0,1,0,5.10053228621114462804e-01,0.0,0);
INSERT INTO "seats" VALUES(6,1,1456074443980800017,'people',NULL,1456074443980800022,1,0,0,-5.10053228621114573826e-01,0.0,0);
INSERT INTO "seats" VALUES(7,0,1456074443980800017,'people',NULL,1456074443980800021,0,1,0,4.58869431912899083947e-01,1.52121894061565454681e-01,15);
INSERT INTO "seats" VALUES(7,1,1456074443980800017,'people',NULL,1456074443980800022,1,0,0,-4.58869431912899361503e-01,1.5892017781734463222e-01,12);
INSERT INTO "seats" VALUES(8,0,1456074443980800017,'people','2026-01-01',1456074443980800021,0,0,0,NULL,0.0,0);
INSERT INTO "seats" VALUES(8,1,1456074443980800017,'people','2026-01-01',1456074443980800022,1,1,0,NULL,0.0,0);
INSERT INTO "seats" VALUES(8,2,1456074443980800017,'people','2026-01-01',1456074443980800023,0,0,1,NULL,0.0,0);
INSERT INTO "seats" VALUES(9,0,1456074443980800017,NULL,NULL,1456074443980800021,0,0,0,NULL,0.0,0);
INSERT INTO "seats" VALUES(10,0,1456074443980800017,'people','2026-01-01',-3819991751709699,0,1,0,0.0,0.0,0);
INSERT INTO "seats" VALUES(10,1,1456074443980800017,'people','2026-01-01',1456074443980800021,1,0,1,0.0,0.0,0);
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
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','',-3819991751709699,1,0,1,1,1.00648879908451078786e+03,4.98839279066275267373e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','',1456074443980800021,3,6,0,2,9.76428757103310431333e+02,4.92111820065434741894e+01,7,-7.99851132385278718039e-01,8,3.40196808122562699416e-01,32,3,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','',1456074443980800022,5,3,1,4,1.02654198483465893335e+03,4.93809570811461426851e+01,6,7.99851132729718861114e-01,7,0.631691560946281,36,4,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','',1456074443980800023,0,1,0,0,9.90500917158469178485e+02,4.98802468552794735483e+01,1,0.0,0,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','bottom-to-top',1456074443980800021,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,1.19871713221073150634e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','bottom-to-top',1456074443980800022,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-1.19871713221073150634e-01,1,3.79367738962173461914e-01,10,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','boxing',-3819991751709699,1,0,1,1,1.00667694654240301584e+03,4.98840061614246934587e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','boxing',1456074443980800021,0,2,0,0,9.86552356684359665461e+02,4.97692227465623275844e+01,2,-5.69127875904993696387e-01,2,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','boxing',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','four-six-eight',1456074443980800021,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.369852798258282,1,1.6701626398113778027e-01,11,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','four-six-eight',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.69852798258281878496e-01,1,8.93642602737683144908e-02,12,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','kite',1456074443980800021,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.99999999827779539884e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','kite',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.00000000172220460115e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','mongoose-and-cobra',1456074443980800021,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.49664832149310189635e-01,1,2.10586500798594714045e-02,6,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','mongoose-and-cobra',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.4966483214930996759e-01,1,0.00403938389299463,2,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','tortoise-and-hare',1456074443980800021,1,0,1,1,1000.0,50.0,0,5.10053228621114462804e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','tortoise-and-hare',1456074443980800022,0,1,0,0,1000.0,50.0,0,-5.10053228621114573826e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','wrestling',1456074443980800021,1,1,0,1,1.00185116705722487037e+03,4.98804732552155556408e+01,1,4.58869431912899083947e-01,1,1.52121894061565454681e-01,15,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','wrestling',1456074443980800022,1,1,1,1,1.0074046682288994816e+03,49.9490875482309,1,-4.58869431912899361503e-01,1,1.5892017781734463222e-01,12,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'2026-01','wrestling',1456074443980800023,0,1,0,0,9.90744164713875647993e+02,4.98804732552155556408e+01,1,0.0,0,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','',-3819991751709699,1,0,1,1,1.00648879908451078786e+03,4.98839279066275267373e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','',1456074443980800021,3,6,0,2,9.76428757103310431333e+02,4.92111820065434741894e+01,7,-7.99851132385278718039e-01,8,3.40196808122562699416e-01,32,3,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','',1456074443980800022,5,3,1,4,1.02654198483465893335e+03,4.93809570811461426851e+01,6,7.99851132729718861114e-01,7,0.631691560946281,36,4,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','',1456074443980800023,0,1,0,0,9.90500917158469178485e+02,4.98802468552794735483e+01,1,0.0,0,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','bottom-to-top',1456074443980800021,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,1.19871713221073150634e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','bottom-to-top',1456074443980800022,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-1.19871713221073150634e-01,1,3.79367738962173461914e-01,10,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','boxing',-3819991751709699,1,0,1,1,1.00667694654240301584e+03,4.98840061614246934587e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','boxing',1456074443980800021,0,2,0,0,9.86552356684359665461e+02,4.97692227465623275844e+01,2,-5.69127875904993696387e-01,2,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','boxing',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','four-six-eight',1456074443980800021,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-0.369852798258282,1,1.6701626398113778027e-01,11,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','four-six-eight',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.69852798258281878496e-01,1,8.93642602737683144908e-02,12,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','kite',1456074443980800021,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.99999999827779539884e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','kite',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.00000000172220460115e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','mongoose-and-cobra',1456074443980800021,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.49664832149310189635e-01,1,2.10586500798594714045e-02,6,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','mongoose-and-cobra',1456074443980800022,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.4966483214930996759e-01,1,0.00403938389299463,2,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','tortoise-and-hare',1456074443980800021,1,0,1,1,1000.0,50.0,0,5.10053228621114462804e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','tortoise-and-hare',1456074443980800022,0,1,0,0,1000.0,50.0,0,-5.10053228621114573826e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','wrestling',1456074443980800021,1,1,0,1,1.00185116705722487037e+03,4.98804732552155556408e+01,1,4.58869431912899083947e-01,1,1.52121894061565454681e-01,15,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','wrestling',1456074443980800022,1,1,1,1,1.0074046682288994816e+03,49.9490875482309,1,-4.58869431912899361503e-01,1,1.5892017781734463222e-01,12,1,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800017,'all','wrestling',1456074443980800023,0,1,0,0,9.90744164713875647993e+02,4.98804732552155556408e+01,1,0.0,0,0.0,0,0,0,0,0,0);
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
INSERT INTO "tournaments" VALUES(1,1456074443980800017,1456074443980800020,1456074444190515206,'boxing',0,1456074443980800021,'running',1767225600.05,NULL);
CREATE TABLE unreadable (
    match_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    doc TEXT NOT NULL
);
CREATE INDEX matches_by_guild ON matches (guild_id);
CREATE INDEX seats_by_user ON seats (user_id, guild_id, seq, kind, side, won);
CREATE INDEX seats_rated ON seats (user_id, guild_id, rated_day) WHERE rated_day IS NOT NULL;
CREATE INDEX standings_by_user ON standings (user_id, guild_id, period);
CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel_id) WHERE phase IN ('signup', 'running');
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);
CREATE INDEX tournaments_by_champion ON tournaments (champion_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',10);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
COMMIT;
