CREATE TABLE base_game (game_slug TEXT PRIMARY KEY, game_title TEXT, dev_studio TEXT, engine TEXT, launch_yr INTEGER);
CREATE TABLE modder (uname TEXT PRIMARY KEY, cntry TEXT, signup DATE, kudos INTEGER, tips_usd REAL);
CREATE TABLE game_mod (mod_id INTEGER PRIMARY KEY, mod_title TEXT, game_slug TEXT REFERENCES base_game(game_slug), uname TEXT REFERENCES modder(uname), mod_cat TEXT, size_mb REAL, dl_count INTEGER, last_upd DATE);
CREATE TABLE mod_bug (bug_id INTEGER PRIMARY KEY, mod_id INTEGER REFERENCES game_mod(mod_id), bug_summary TEXT, os TEXT, bug_state TEXT, upvotes INTEGER);
INSERT INTO base_game VALUES ('frost','Frostholm','Big Elk','Unity',2016),('rail','Rail Baron','Tiny Cog','Godot',2021),('void','Void Runner','Big Elk','Unreal',2023);
INSERT INTO modder VALUES ('pixelpig','Poland','2017-02-11',5400,820),('marrow','Canada','2020-06-30',310,0),('tofu9','Vietnam','2023-01-04',1250,95);
INSERT INTO game_mod VALUES (1,'HD Trees','frost','pixelpig','graphics',2100,880000,'2022-05-01'),(2,'Better Signals','rail','tofu9','gameplay',3.5,41000,'2024-08-18'),(3,'HD Cockpit','void','pixelpig','graphics',640,9000,'2024-02-07');
INSERT INTO mod_bug VALUES (1,1,'crash on load','Linux','open',57),(2,1,'flickering leaves','Windows','fixed',12),(3,2,'crash when saving','Windows','open',3);
