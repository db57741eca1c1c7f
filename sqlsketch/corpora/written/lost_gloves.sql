CREATE TABLE shelf (thing TEXT, colour TEXT, spot TEXT, found DATE, claimed INTEGER);
INSERT INTO shelf VALUES ('glove','green','porch','2024-01-14',0),('umbrella','black','vestry','2023-11-26',1),('glove','black','gallery','2024-02-04',0),('harmonica','silver','porch','2024-02-18',0);
