CREATE TABLE entries (bib INTEGER PRIMARY KEY, fullName TEXT, studio TEXT, age INTEGER, heat INTEGER, style TEXT);
CREATE TABLE judges (badge INTEGER PRIMARY KEY, fullName TEXT, studio TEXT, age INTEGER, heat INTEGER, style TEXT);
CREATE TABLE marks (markId INTEGER PRIMARY KEY, dancerBib INTEGER REFERENCES entries(bib), judgeBadge INTEGER REFERENCES judges(badge), round INTEGER, points INTEGER, faults INTEGER);
INSERT INTO entries VALUES (21,'Mia Torres','Starlight',24,1,'tango'),(22,'Ben Cole','Footwork',31,1,'jive'),(23,'Ada Lin','Starlight',19,2,'tango');
INSERT INTO judges VALUES (1,'Greta Voss','Footwork',58,1,'jive'),(2,'Paul Ede','Regent',64,2,'tango'),(3,'Ines Mora','Regent',45,2,'waltz');
INSERT INTO marks VALUES (1,21,1,1,8,0),(2,21,2,2,9,1),(3,22,1,1,6,3);
