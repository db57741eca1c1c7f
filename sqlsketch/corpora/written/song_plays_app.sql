CREATE TABLE artists (id INTEGER PRIMARY KEY, name TEXT, origin TEXT, followers INTEGER);
CREATE TABLE songs (id INTEGER PRIMARY KEY, name TEXT, artist_id INTEGER REFERENCES artists(id), mood TEXT, seconds INTEGER, released DATE);
CREATE TABLE listeners (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, city TEXT, premium INTEGER);
CREATE TABLE plays (id INTEGER PRIMARY KEY, song_id INTEGER REFERENCES songs(id), listener_id INTEGER REFERENCES listeners(id), played_at DATE, platform TEXT, skipped INTEGER);
INSERT INTO artists VALUES (1,'Velvet Owls','Sweden',820000),(2,'Juno Ray','Jamaica',54000),(3,'Kilo','Korea',3100000);
INSERT INTO songs VALUES (1,'Glasshouse',1,'chill',244,'2019-05-10'),(2,'Sunup',2,'happy',181,'2024-03-01'),(3,'Overdrive',3,'party',203,'2024-08-16');
INSERT INTO listeners VALUES (1,'Tom',17,'Perth',0),(2,'Ines',34,'Lyon',1),(3,'Abe',58,'Perth',1);
INSERT INTO plays VALUES (1,1,2,'2024-09-01','android',0),(2,3,1,'2024-09-02','ios',1),(3,3,3,'2024-12-24','web',0);
