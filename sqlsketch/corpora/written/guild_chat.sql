CREATE TABLE users (uid INTEGER PRIMARY KEY, username TEXT, class TEXT, level INTEGER, gold INTEGER, banned INTEGER);
INSERT INTO users VALUES (1,'grimble','wizard',42,9100,0),(2,'Thorna','paladin',57,22000,0),(3,'sneakz','rogue',13,150,1);
CREATE TABLE messages (mid INTEGER PRIMARY KEY, from_uid INTEGER REFERENCES users(uid), to_uid INTEGER REFERENCES users(uid), subject TEXT, sent_at TEXT, is_read INTEGER, reply_to INTEGER REFERENCES messages(mid));
INSERT INTO messages VALUES (1,2,1,'Raid tonight','2024-05-02 18:00:00',1,NULL),(2,1,2,'Count me in','2024-05-02 18:20:00',0,1),(3,3,1,'Cheap swords','2023-12-30 02:11:00',0,NULL);
