CREATE TABLE folk (id INTEGER PRIMARY KEY, name TEXT, base TEXT);
CREATE TABLE parcels (sender INTEGER REFERENCES folk(id), receiver INTEGER REFERENCES folk(id), contents TEXT, kg REAL, posted DATE);
INSERT INTO folk VALUES (1,'Mum','Hexham'),(2,'Isla','Signy'),(3,'Piet','Rothera'),(4,'Uncle Raj','Slough');
INSERT INTO parcels VALUES (1,2,'fruitcake',2.4,'2023-10-02'),(4,2,'pickle',1.1,'2024-09-16'),(1,3,'sock',0.4,'2024-09-30'),(2,1,'sketch',0.2,'2024-03-11');
