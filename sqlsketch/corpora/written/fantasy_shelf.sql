CREATE TABLE authors (id INTEGER PRIMARY KEY, name TEXT, nationality TEXT, born INTEGER);
INSERT INTO authors VALUES (1,'Mara Quill','Irish',1961),(2,'Kenji Oda','Japanese',1978),(3,'Lou Ferris','Canadian',1990);
CREATE TABLE novels (id INTEGER PRIMARY KEY, title TEXT, author_id INTEGER REFERENCES authors(id), sequel_to INTEGER REFERENCES novels(id), pages INTEGER, stars REAL, finished_on DATE, format TEXT);
INSERT INTO novels VALUES (1,'Ash Crown',1,NULL,512,4.5,'2023-02-10','hardback'),(2,'Ember Throne',1,1,640,4,'2024-01-20','paperback'),(3,'Paper Dragons',2,NULL,288,NULL,NULL,'ebook');
