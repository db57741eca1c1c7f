CREATE TABLE creators (creator_id INTEGER PRIMARY KEY, name TEXT, country TEXT, website TEXT);
INSERT INTO creators VALUES (1,'Dina Voss','Belgium','voss.example'),(2,'Raul Pinto','Chile',NULL),(3,'Aki Sato','Japan','aki.example');
CREATE TABLE comics (comic_id INTEGER PRIMARY KEY, title TEXT, writer_id INTEGER REFERENCES creators(creator_id), artist_id INTEGER REFERENCES creators(creator_id), genre TEXT, on_sale DATE, copies_sold INTEGER, signed TEXT);
INSERT INTO comics VALUES (1,'Star Janitor',1,2,'comedy','2019-05-01',42000,'yes'),(2,'The Hollow',3,3,'horror','2021-10-27',8500,'no'),(3,'Rust City',1,3,'crime','2023-02-08',15000,'no');
