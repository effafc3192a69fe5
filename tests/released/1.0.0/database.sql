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
INSERT INTO "belts" VALUES(4194304,'bottom-to-top',11,0,1.79818772416171789169e+09);
INSERT INTO "belts" VALUES(4194304,'boxing',22,0,1.79818772418139290808e+09);
INSERT INTO "belts" VALUES(4194304,'four-six-eight',32,0,1.79818772419139099117e+09);
INSERT INTO "belts" VALUES(4194304,'kite',42,0,1.7981877241983220577e+09);
INSERT INTO "belts" VALUES(4194304,'mongoose-and-cobra',52,0,1.79818772428033399586e+09);
INSERT INTO "belts" VALUES(4194304,'tortoise-and-hare',62,0,1.7981877243120350838e+09);
INSERT INTO "belts" VALUES(4194304,'wrestling',72,0,1798187724.3401);
CREATE TABLE bouts (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    match_id INTEGER UNIQUE, -- NULL for a walkover that needed no match
    channel_id INTEGER,
    winner INTEGER, -- 0 for the better seed, 1 for the other; NULL while they play
    walkover INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, slot)
) WITHOUT ROWID;
INSERT INTO "bouts" VALUES(1,2,3304835837135755017,31,0,0);
INSERT INTO "bouts" VALUES(1,3,2162409155930518220,31,NULL,0);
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
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL DEFAULT 0,
    turn_seconds INTEGER NOT NULL DEFAULT 120,
    show_odds INTEGER NOT NULL DEFAULT 1,
    reset_after INTEGER NOT NULL DEFAULT 0, -- standings count only matches with a higher seq
    removed_at REAL
);
INSERT INTO "guilds" VALUES(4194304,1,300,1,0,NULL);
CREATE TABLE live (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    phase TEXT NOT NULL,
    doc TEXT NOT NULL
);
INSERT INTO "live" VALUES(11,4194304,4533516813401387943,1585939002425344102,3,'playing','{"game":"bottom-to-top","house":true,"mode":"","seats":[{"user_id":111,"name":"user111","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":112,"name":"user112","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"21839b02a59699741df22216106e96b4ce9caf8f522535f2e7fc25989a1cec60","play":"d100:28 d100:84 d4:1","assisted":[],"fresh":2,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(12,4194304,432036692067311188,1585939002425344123,3,'playing','{"game":"boxing","house":false,"mode":"","seats":[{"user_id":121,"name":"user121","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":122,"name":"user122","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"87aff86ecf792fef723bd73f1dab913cf29121ca2ede1b8a4d8d069af7f9af9e","play":"d100:81 d100:88 d100:10 d6:2","assisted":[],"fresh":2,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(13,4194304,1602270264190754898,1585939002425344133,3,'playing','{"game":"four-six-eight","house":true,"mode":"","seats":[{"user_id":131,"name":"user131","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":132,"name":"user132","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"020d2038ec0bf0f57fac3b8b18926903cb2c3452b11b8b08c8d24c9bf1490674","play":"d100:52 d100:19 d4:4 d6:5 d8:1","assisted":[],"fresh":2,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(14,4194304,4549405613451060,1585939002425344141,3,'playing','{"game":"kite","house":true,"mode":"","seats":[{"user_id":141,"name":"user141","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":142,"name":"user142","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"842a6085c2fc1d0da22d40598071e8f9a4295653d6235fdcd433b421d81986f9","play":"d100:30 d100:81 d6:1 d10:8","assisted":[],"fresh":2,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(15,4194304,1945235852997571110,1585939002425344242,3,'playing','{"game":"mongoose-and-cobra","house":true,"mode":"","seats":[{"user_id":151,"name":"user151","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":152,"name":"user152","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"247e7188bbcce72a933a15156658667ed21ba8b3e4b207f6b69e7e72316b8e64","play":"d10:6 d10:6 d10:8 d10:5 mongoose","assisted":[],"fresh":4,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(16,4194304,3855848076346443835,1585939002425344281,3,'playing','{"game":"tortoise-and-hare","house":true,"mode":"","seats":[{"user_id":161,"name":"user161","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":162,"name":"user162","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"cd202cc5ae5c9d2108751b541645f33efa65687bb893c03f7579d4924306fef9","play":"d10:10 d10:4 d4:3","assisted":[],"fresh":2,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(17,4194304,1117246121473890102,1585939002425344315,3,'playing','{"game":"wrestling","house":true,"mode":"standard","seats":[{"user_id":171,"name":"user171","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":172,"name":"user172","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"eee9b8ce764a2d65975a5790af28fffff5f1be25c66068de66c1e35644f07b53","play":"d100:39 d100:1 sleeper d100:28 d4:3 d100:60 d4:4 d100:19","assisted":[],"fresh":2,"absent":null,"moved":true,"title":null}');
INSERT INTO "live" VALUES(18,4194304,1936438459840680069,1585939002425344329,1,'playing','{"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":181,"name":"user181","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":0,"name":"Easy Bot","level":"easy","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"7ef5c937d37a7fbeea06785dfede5f0c56b4f30b1fbf0a73b15537e4ccb60dba","play":"d10:8 d10:3","assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "live" VALUES(21,4194304,1957682881112742979,1585939002425344331,2,'lobby','{"game":"wrestling","house":false,"mode":"teams","seats":[{"user_id":211,"name":"user211","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":0,"name":"Normal Bot","level":"normal","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"lobby","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "live" VALUES(22,4194304,532448958830935281,1585939002425344334,1,'lobby','{"game":"boxing","house":false,"mode":"","seats":[{"user_id":221,"name":"user221","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":222,"name":"user222","level":"","team":1,"ready":false,"auto":false,"missed":0,"resigned":false}],"phase":"lobby","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "live" VALUES(23,4194304,1068479145658158489,1585939002425344364,1,'lobby','{"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":false,"auto":false,"missed":0,"resigned":false},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"lobby","by_invitation":true,"rematch_of":4411929540174788163,"level":"normal","tournament":0,"slot":0,"seed":"","play":null,"assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
INSERT INTO "live" VALUES(31,4194304,2162409155930518220,1585939002425344388,1,'playing','{"game":"boxing","house":0,"mode":"","seats":[{"user_id":312,"name":"user312","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":313,"name":"user313","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"playing","by_invitation":false,"rematch_of":0,"level":"normal","tournament":1,"slot":3,"seed":"1e83cca6c7b479bc370d1a2a19bc08f4714e8b0765d134a19731ccb58ab24d40","play":"d100:12 d100:59","assisted":[],"fresh":0,"absent":null,"moved":false,"title":null}');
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
INSERT INTO "matches" VALUES(1,1696595758801159047,4194304,1,1585939002425344016,85,'bottom-to-top','people',1,1.79818772416171789169e+09,'{"game":"bottom-to-top","house":false,"mode":"","seats":[{"user_id":11,"name":"user11","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":12,"name":"user12","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"f1d2685ab42a747b2cbf3c57c61de0c32c3230be119bce89d1ffb9a9aa1a2bbe","play":"d100:82 d100:38 d4:3 keep d6:1 keep d8:1 keep d10:3 keep d12:10 keep d20:17 keep d4:3 keep d6:3 keep d8:1 keep d10:1 keep d12:1 keep d20:15 keep d4:1 keep d6:1 keep d8:7 keep d10:6 keep d12:8 keep d20:6 keep d4:1 keep d6:2 keep d8:2 keep d10:9 keep d12:6 keep d20:4 keep d4:2 keep d6:3 keep d8:8 d10:4 keep d12:11 keep d20:12 keep d4:4 d6:4 keep d8:7 keep d10:7 keep d12:2 keep d20:5 keep d4:4 d6:5 keep d8:3 keep d10:5 keep d12:2 keep d20:8 keep d4:3 keep d6:3 keep d8:2 keep d10:9 keep d12:8 keep d20:8 keep d4:1 keep d6:3 keep d8:7 keep d10:3 keep d12:4 keep d20:5 keep d4:2 keep d6:6 d8:1 keep d10:10 d12:12 d20:17 keep d4:1 keep d6:6 d8:7 keep d10:2 keep d12:7 keep d20:18 keep d4:3 keep d6:3 keep d8:5 keep d10:10 d12:3 keep d20:10 keep d4:3 keep d6:5 keep d8:1 keep d10:7 keep d12:10 keep d20:6 keep","assisted":[],"fresh":149,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(2,3423565108307621651,4194304,2,1585939002425344106,16,'boxing','people',1,1.79818772418139290808e+09,'{"game":"boxing","house":false,"mode":"","seats":[{"user_id":21,"name":"user21","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":22,"name":"user22","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"87861f361aeb52b3dc22f394585d947769454ce39f2a5b709e42d341fa27c1c5","play":"d100:78 d100:11 d100:66 d100:98 d100:87 d100:58 d6:3 d100:52 d100:29 d6:4 d100:79 d100:81 d100:28 d6:1 d100:33 d6:6 d100:14 d6:3 d100:73 d100:52 d100:28 d6:3 d100:9 d6:6","assisted":[],"fresh":22,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(3,2968453181276691796,4194304,3,1585939002425344127,5,'four-six-eight','people',1,1.79818772419139099117e+09,'{"game":"four-six-eight","house":false,"mode":"","seats":[{"user_id":31,"name":"user31","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":32,"name":"user32","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"b48c736b6b6361fa292cb3ec3b37f2b15c84c0afefd1ce6a6a712a44e3673a79","play":"d100:81 d100:98 d4:2 d6:1 d8:6 d4:1 d6:3 d8:1 d4:3 d6:5 d8:1 d4:2 d6:4 d8:1 d4:2 d6:5 d8:3 d4:1 d6:3 d8:2 d4:3 d6:2 d8:8 d4:2 d6:1 d4:3 d6:1 d4:4 d6:2 d6:6 d4:4 d6:5 d8:4 d6:4 d8:5 d6:3 d8:6 d6:3 d8:1 d6:3 d8:5 d6:3 d8:7 d6:4 d8:2 d6:4 d8:4 d6:5 d8:2 d6:6 d8:8 d4:4 d6:5 d8:7 d6:4 d8:1 d6:1 d8:7","assisted":[],"fresh":51,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(4,1734916673266319110,4194304,4,1585939002425344137,3,'kite','people',1,1.7981877241983220577e+09,'{"game":"kite","house":false,"mode":"","seats":[{"user_id":41,"name":"user41","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":42,"name":"user42","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"3e3d2291f66b87b7db66b3e53426e22bd5f711ee9413538ebd9bac803789662c","play":"d100:72 d100:18 d6:5 d10:5","assisted":[],"fresh":2,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(5,635936682337121739,4194304,5,1585939002425344145,96,'mongoose-and-cobra','people',1,1.79818772428033399586e+09,'{"game":"mongoose-and-cobra","house":false,"mode":"","seats":[{"user_id":51,"name":"user51","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":52,"name":"user52","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"8bb3f172549628bb60d6eaaf38bbac94b45c57c5510daec60e851838abd4c19e","play":"d10:2 d10:1 mongoose d10:9 d10:8 d10:9 d10:4 dodge d10:8 d6:5 d10:8 d10:7 d10:8 d10:10 d10:7 d10:10 d10:9 d10:6 d10:3 dodge d10:10 d6:6 d10:5 d10:4 dodge d10:7 d4:2 d10:8 d10:10 d10:8 d10:5 d10:3 dodge d10:10 d4:3 d10:8 d10:3 dodge d10:6 d6:1 d10:8 d10:3 dodge d10:7 d4:4 d10:2 dodge d10:10 d4:1 d10:3 dodge d10:3 d10:6 d10:5 d10:9 d10:6 d10:6 d10:2 dodge d10:5 d10:4 dodge d10:7 d6:4 d10:5 d10:10 d10:9 d10:2 dodge d10:7 d4:2 d10:3 dodge d10:8 d4:1 d10:7 d10:6 d10:9 d10:7 d10:1 dodge d10:9 d4:1 d10:1 dodge d10:3 d10:1 dodge d10:10 d4:1 d10:3 dodge d10:7 d4:4 d10:6 d10:4 dodge d10:8 d6:6 d10:1 dodge d10:5 d10:4 dodge d10:5 d10:8 d10:6 d10:9 d10:5 dodge d10:1 d10:6 d10:4 dodge d10:10 d6:4 d10:7 d10:7 d10:8 d10:2 dodge d10:8 d4:1 d10:6 d10:3 dodge d10:3 d10:2 dodge d10:9 d6:3 d10:3 dodge d10:2 d10:1 dodge d10:1 d10:3 dodge d10:9 d6:2","assisted":[],"fresh":138,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(6,3367372561962655601,4194304,6,1585939002425344246,34,'tortoise-and-hare','people',1,1.7981877243120350838e+09,'{"game":"tortoise-and-hare","house":false,"mode":"","seats":[{"user_id":61,"name":"user61","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":62,"name":"user62","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"f4ce83bfa5fd0fa5fc57ebbe058c21192c743c7ebcadd6d77773d6991daaec59","play":"d10:10 d10:1 d4:1 d8:5 d4:4 d8:4 d4:2 d8:3 d4:3 d8:6 d4:1 d8:6 d4:1 d8:3 d4:2 d8:5 d4:1 d8:1 d4:3 d4:3 d4:3 d4:2 d4:3 d8:5 d4:3 d8:1 d4:1 d4:4 d4:3 d4:1 d4:3 d8:8 d4:1 d8:7","assisted":[],"fresh":33,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(7,4355247994330986627,4194304,7,1585939002425344285,29,'wrestling','people',1,1798187724.3401,'{"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":71,"name":"user71","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":72,"name":"user72","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"c2f57a5842af1ee59d4eba62044a07e5150ea6c8596c7b08d5260248e5ee1e08","play":"d100:69 d100:71 d100:21 sleeper d4:1 d100:34 d100:33 sleeper d4:1 d100:37 d100:71 d100:86 d100:35 sleeper d4:1 d100:80 d4:4 d100:55 d4:4 d100:88 d4:2 d100:10 d100:66 d100:53 d100:51 d100:80 d100:87 d100:56 d100:71 d100:66 d100:11 sleeper d4:1 d100:28 d100:5 sleeper d4:1 d100:98 d4:4 d100:62 d4:3 d100:37 d100:57 d100:71 d100:65 d100:40 sleeper d4:3 d100:38 d100:33 sleeper d4:2 d100:82 d4:4 d100:70 d4:3","assisted":[],"fresh":50,"absent":null,"moved":true,"title":{"holder":null,"defences":0}}');
INSERT INTO "matches" VALUES(8,2723183836821752838,4194304,8,1585939002425344319,9,'wrestling','computer',0,1.79818772435285305971e+09,'{"game":"wrestling","house":false,"mode":"standard","seats":[{"user_id":81,"name":"user81","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":0,"name":"Perfect Bot","level":"perfect","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"53b32836ce363a272049c39bb39886251b477002d073f8c95da647780aedc8d0","play":"d100:95 d100:60 d100:97 d100:100 d100:15 sleeper d4:3 d100:64 d4:3 d100:92 d4:1 d100:93 d4:3 d100:29 d100:51 d100:43 slam d12:10 d100:27 slam d12:6 d100:60 d100:98 d100:76 d100:33 slam d12:2 d100:96 d100:85 d100:67 d100:6 slam d12:10","assisted":[],"fresh":29,"absent":null,"moved":true,"title":null}');
INSERT INTO "matches" VALUES(9,4411929540174788163,4194304,23,1585939002425344336,27,'boxing','people',0,1.79818772438022708888e+09,'{"game":"boxing","house":false,"mode":"","seats":[{"user_id":231,"name":"user231","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":232,"name":"user232","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":true,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"b40a6f59de3909ba6b49100c2259dd79431942a9aa1337cc4c476ebc74c4fe34","play":"d100:3 d100:15 d100:59 d6:3 d100:55 d100:82 d100:51 d100:20 d6:6 d100:64 d100:9 d6:6 d100:10 d6:5 d100:46 d6:4 d100:89 d100:82 d100:43 d100:90 d100:6 d6:2 d100:83 d100:45 d100:86 d100:35 d100:28 d6:1 d100:53 d100:69 d100:29 d6:3 d100:1 d6:2 d100:93 d100:62 d100:13 d6:2 d100:38 d6:4","assisted":[],"fresh":38,"absent":null,"moved":true,"title":null}');
INSERT INTO "matches" VALUES(10,838528972451339542,4194304,9,1585939002425344366,7,'kite','people',0,1.79818772439031195637e+09,'{"game":"kite","house":false,"mode":"","seats":[{"user_id":91,"name":"user91","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":true},{"user_id":92,"name":"user92","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true},{"user_id":93,"name":"user93","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false}],"phase":"finished","by_invitation":false,"rematch_of":0,"level":"normal","tournament":0,"slot":0,"seed":"d19d9a5a7e9f5326a6f5b728984153ec57926c4808015021a6d3e34bfd99eafd","play":"d100:53 d100:72 d100:88 d6:5 d10:8","assisted":[],"fresh":5,"absent":null,"moved":true,"title":null}');
INSERT INTO "matches" VALUES(11,3304835837135755017,4194304,31,1585939002425344383,2,'boxing','people',0,1.79818772446647405626e+09,'{"game":"boxing","house":0,"mode":"","seats":[{"user_id":311,"name":"user311","level":"","team":0,"ready":true,"auto":false,"missed":0,"resigned":false},{"user_id":314,"name":"user314","level":"","team":1,"ready":true,"auto":false,"missed":0,"resigned":true}],"phase":"finished","by_invitation":false,"rematch_of":0,"level":"normal","tournament":1,"slot":2,"seed":"ae5cf1dca1c697e665cc7460c365c08308e0e410fd7e04cd0ca67e72839b04ac","play":"d100:24 d100:18","assisted":[],"fresh":2,"absent":null,"moved":false,"title":null}');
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
INSERT INTO "seats" VALUES(1,0,4194304,'people','2026-12-25',11,0,1,0,5.63826926991168875247e-02,1.36435108608202426694e+00,29);
INSERT INTO "seats" VALUES(1,1,4194304,'people','2026-12-25',12,1,0,0,-5.63826926991168875247e-02,1.55689760574387037195e+00,26);
INSERT INTO "seats" VALUES(2,0,4194304,'people','2026-12-25',21,0,0,0,-5.69127875904993696387e-01,0.0,0);
INSERT INTO "seats" VALUES(2,1,4194304,'people','2026-12-25',22,1,1,0,5.69127875904993696387e-01,0.0,0);
INSERT INTO "seats" VALUES(3,0,4194304,'people','2026-12-25',31,0,0,0,-2.88716542231109318805e-01,0.0,0);
INSERT INTO "seats" VALUES(3,1,4194304,'people','2026-12-25',32,1,1,0,2.88716542231109207783e-01,0.0,0);
INSERT INTO "seats" VALUES(4,0,4194304,'people','2026-12-25',41,0,0,0,-3.61951874414289109793e-01,0.0,0);
INSERT INTO "seats" VALUES(4,1,4194304,'people','2026-12-25',42,1,1,0,3.61951874567825182538e-01,0.0,0);
INSERT INTO "seats" VALUES(5,0,4194304,'people','2026-12-25',51,0,0,0,-7.27561064717558325654e-01,0.0,15);
INSERT INTO "seats" VALUES(5,1,4194304,'people','2026-12-25',52,1,1,0,7.27561064717559324854e-01,1.43446756519761686732e-01,13);
INSERT INTO "seats" VALUES(6,0,4194304,'people','2026-12-25',61,0,0,0,-3.12713161258688199239e-01,0.0,0);
INSERT INTO "seats" VALUES(6,1,4194304,'people','2026-12-25',62,1,1,0,3.12713161258688199239e-01,0.0,0);
INSERT INTO "seats" VALUES(7,0,4194304,'people','2026-12-25',71,1,0,0,-5.29318720102310180664e-01,0.198515385389328,3);
INSERT INTO "seats" VALUES(7,1,4194304,'people','2026-12-25',72,0,1,0,5.29318720102310180664e-01,2.71879673004150390625e-01,4);
INSERT INTO "seats" VALUES(8,0,4194304,'computer',NULL,81,0,0,0,NULL,0.0,0);
INSERT INTO "seats" VALUES(9,0,4194304,'people','2026-12-25',231,0,0,0,-4.30872124095006303612e-01,0.0,0);
INSERT INTO "seats" VALUES(9,1,4194304,'people','2026-12-25',232,1,1,0,4.30872124095006303612e-01,0.0,0);
INSERT INTO "seats" VALUES(10,0,4194304,'people','2026-12-25',91,0,0,1,2.05058392233441244556e-01,0.0,0);
INSERT INTO "seats" VALUES(10,1,4194304,'people','2026-12-25',92,1,0,1,0.0712618663176966,0.0,0);
INSERT INTO "seats" VALUES(10,2,4194304,'people','2026-12-25',93,2,1,0,-2.76320258491726589156e-01,0.0,0);
INSERT INTO "seats" VALUES(11,0,4194304,'people','2026-12-25',311,0,1,0,0.0,0.0,0);
INSERT INTO "seats" VALUES(11,1,4194304,'people','2026-12-25',314,1,0,1,0.0,0.0,0);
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
INSERT INTO "standings" VALUES(4194304,'2026-12','',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.63826926991168875247e-02,1,1.36435108608202426694e+00,29,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.63826926991168875247e-02,1,1.55689760574387037195e+00,26,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',31,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',32,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.27561064717558325654e-01,1,0.0,15,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.27561064717559324854e-01,1,1.43446756519761686732e-01,13,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',61,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',62,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.29318720102310180664e-01,1,0.198515385389328,3,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.29318720102310180664e-01,1,2.71879673004150390625e-01,4,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1);
INSERT INTO "standings" VALUES(4194304,'2026-12','',91,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',92,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',93,1,0,1,1,1.0074046682288994816e+03,49.9490875482309,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',311,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','bottom-to-top',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.63826926991168875247e-02,1,1.36435108608202426694e+00,29,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','bottom-to-top',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.63826926991168875247e-02,1,1.55689760574387037195e+00,26,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',311,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','boxing',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','four-six-eight',31,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','four-six-eight',32,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','kite',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','kite',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','kite',91,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','kite',92,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','kite',93,1,0,1,1,1.0074046682288994816e+03,49.9490875482309,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','mongoose-and-cobra',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.27561064717558325654e-01,1,0.0,15,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','mongoose-and-cobra',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.27561064717559324854e-01,1,1.43446756519761686732e-01,13,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','tortoise-and-hare',61,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','tortoise-and-hare',62,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','wrestling',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.29318720102310180664e-01,1,0.198515385389328,3,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','wrestling',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.29318720102310180664e-01,1,2.71879673004150390625e-01,4,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'2026-12','wrestling',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1);
INSERT INTO "standings" VALUES(4194304,'all','',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.63826926991168875247e-02,1,1.36435108608202426694e+00,29,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.63826926991168875247e-02,1,1.55689760574387037195e+00,26,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',31,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',32,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.27561064717558325654e-01,1,0.0,15,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.27561064717559324854e-01,1,1.43446756519761686732e-01,13,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',61,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',62,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.29318720102310180664e-01,1,0.198515385389328,3,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.29318720102310180664e-01,1,2.71879673004150390625e-01,4,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1);
INSERT INTO "standings" VALUES(4194304,'all','',91,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',92,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',93,1,0,1,1,1.0074046682288994816e+03,49.9490875482309,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',311,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','bottom-to-top',11,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.63826926991168875247e-02,1,1.36435108608202426694e+00,29,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','bottom-to-top',12,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.63826926991168875247e-02,1,1.55689760574387037195e+00,26,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',21,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',22,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.69127875904993696387e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',231,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',232,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,4.30872124095006303612e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',311,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','boxing',314,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,0.0,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','four-six-eight',31,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-2.88716542231109318805e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','four-six-eight',32,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,2.88716542231109207783e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','kite',41,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.61951874414289109793e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','kite',42,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.61951874567825182538e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','kite',91,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,2.05058392233441244556e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','kite',92,0,1,0,0,9.96297665885550259162e+02,4.98804732552155556408e+01,1,0.0712618663176966,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','kite',93,1,0,1,1,1.0074046682288994816e+03,49.9490875482309,1,-2.76320258491726589156e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','mongoose-and-cobra',51,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-7.27561064717558325654e-01,1,0.0,15,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','mongoose-and-cobra',52,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,7.27561064717559324854e-01,1,1.43446756519761686732e-01,13,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','tortoise-and-hare',61,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','tortoise-and-hare',62,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,3.12713161258688199239e-01,1,0.0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','wrestling',71,0,1,0,0,9.93198377921724386355e+02,4.98840278422513350164e+01,1,-5.29318720102310180664e-01,1,0.198515385389328,3,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','wrestling',72,1,0,1,1,1.00680162207827561364e+03,4.98840278422513350164e+01,1,5.29318720102310180664e-01,1,2.71879673004150390625e-01,4,1,0,0,0,0);
INSERT INTO "standings" VALUES(4194304,'all','wrestling',81,0,0,0,0,1000.0,50.0,0,0.0,0,0.0,0,0,0,0,0,1);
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
INSERT INTO "tournaments" VALUES(1,4194304,31,1585939002425344378,'boxing',0,311,'running',1.79818772439549803736e+09,NULL);
INSERT INTO "tournaments" VALUES(2,4194304,32,1585939002425344390,'kite',1,321,'signup',1.79818772454523491855e+09,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('matches',11);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
COMMIT;
