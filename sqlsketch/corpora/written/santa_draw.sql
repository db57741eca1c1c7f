CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, town TEXT);
CREATE TABLE gifts (giver INTEGER REFERENCES people(id), recipient INTEGER REFERENCES people(id), yr INTEGER, gift TEXT, spent REAL, PRIMARY KEY (giver, yr));
INSERT INTO people VALUES (1,'Gran','Whitby'),(2,'Leo','Derby'),(3,'Shona','Oban'),(4,'Kim','Derby');
INSERT INTO gifts VALUES (1,2,2023,'kazoo',6),(2,3,2023,'teapot',19.5),(3,1,2024,'slipper',15),(2,4,2024,'jigsaw',12);
