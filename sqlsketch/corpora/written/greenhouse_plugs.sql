CREATE TABLE house (house_id INTEGER PRIMARY KEY, label TEXT, day_temp REAL, night_temp REAL, erected INTEGER);
CREATE TABLE variety (variety_id INTEGER PRIMARY KEY, name TEXT, genus TEXT, height INTEGER, pinch_height_target INTEGER, plug_price REAL);
CREATE TABLE tray_batch (batch_id INTEGER PRIMARY KEY, variety_id INTEGER REFERENCES variety(variety_id), house_id INTEGER REFERENCES house(house_id), shelf INTEGER, sown INTEGER, germinated INTEGER, sow_week INTEGER, ready_week INTEGER, moved_from TEXT, moved_to TEXT);
INSERT INTO house VALUES (1,'Alpha',22,16,1998),(2,'Bravo',18,8,2010),(3,'Delta',24,21,2021);
INSERT INTO variety VALUES (1,'Blue Moon','lobelia',15,6,0.22),(2,'Firecracker','salvia',40,12,0.35),(3,'Lemon Gem','tagetes',25,10,0.18);
INSERT INTO tray_batch VALUES (1,1,1,1,1200,1010,6,14,'mist unit','cold frame'),(2,2,3,3,600,600,8,15,'heat mat','mist unit'),(3,3,2,2,900,540,11,16,'cold frame','dispatch');
