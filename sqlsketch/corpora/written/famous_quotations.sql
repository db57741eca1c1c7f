PRAGMA application_id = 1196642636;
CREATE TABLE speakers (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, profession TEXT, birth_year INTEGER);
CREATE TABLE quotes (id INTEGER PRIMARY KEY, speaker_id INTEGER REFERENCES speakers(id), body TEXT, year INTEGER, likes INTEGER, verified INTEGER);
CREATE TABLE collections (id INTEGER PRIMARY KEY, title TEXT, description TEXT, date DATE);
CREATE TABLE collections_quotes (collection_id INTEGER REFERENCES collections(id), quote_id INTEGER REFERENCES quotes(id));
INSERT INTO speakers VALUES (1,'Edith','Marlow','poet',1871),(2,'Anton','Reiss','physicist',1902),(3,'Grace','Obi','senator',1948);
INSERT INTO quotes VALUES (1,1,'Courage is a quiet habit',1910,540,1),(2,2,'Time is the only honest witness',1955,1200,0),(3,1,'Love keeps no ledger',1921,310,1);
INSERT INTO collections VALUES (1,'Monday Fuel','motivation for the week','2024-01-08'),(2,'For Toasts','lines for speeches','2023-06-02'),(3,'Big Ideas','science and wonder','2024-04-22');
INSERT INTO collections_quotes VALUES (1,1),(2,3),(1,2);
