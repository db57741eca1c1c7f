CREATE TABLE kites (name TEXT, shape TEXT, span_cm INTEGER, lines INTEGER, torn INTEGER);
INSERT INTO kites VALUES ('Magpie','delta',180,2,0),('Old Crate','box',90,1,1),('Samurai','rokkaku',150,1,0),('Whizzer','delta',220,4,1);
