CREATE TABLE river (id INTEGER PRIMARY KEY, name TEXT, country TEXT, km REAL, navigable INTEGER, flows_into INTEGER REFERENCES river(id));
INSERT INTO river VALUES (1,'Danube','Austria',2850,1,NULL),(2,'Inn','Switzerland',518,0,1),(3,'Sava','Croatia',990,1,1),(4,'Salzach','Austria',225,0,2);
CREATE TABLE bridge (id INTEGER PRIMARY KEY, name TEXT, river_id INTEGER REFERENCES river(id), material TEXT, span_m REAL, opened DATE);
INSERT INTO bridge VALUES (1,'Chain Bridge',1,'iron',202,'1849-11-20'),(2,'Mozartsteg',4,'steel',60,'1903-03-29'),(3,'Old Crossing',2,'stone',35,'1950-06-01');
