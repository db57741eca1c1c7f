CREATE TABLE tent (tent_ref INTEGER PRIMARY KEY, tent_name TEXT, style TEXT, colour TEXT, length_m REAL, width_m REAL, heated INTEGER, made_year INTEGER, tears INTEGER, daily_price REAL);
CREATE TABLE hirer (hirer_ref INTEGER PRIMARY KEY, hirer_name TEXT, category TEXT, county TEXT, email TEXT, recommended_by INTEGER REFERENCES hirer(hirer_ref));
CREATE TABLE hire (hire_ref INTEGER PRIMARY KEY, tent_ref INTEGER REFERENCES tent(tent_ref), hirer_ref INTEGER REFERENCES hirer(hirer_ref), event TEXT, pitched DATE, days INTEGER, guests INTEGER, bond REAL, damage_cost REAL, refunded_on DATE);
INSERT INTO tent VALUES (1,'Majestic','clearspan','white',30,12,1,2021,0,650),(2,'Big Hat','tipi','tan',10,10,0,2016,3,280),(3,'Village','pole','white',18,9,0,2008,6,190);
INSERT INTO hirer VALUES (1,'Anna Reeve','private','Dorset','anna@example.org',NULL),(2,'Lyme Lifeboat Fund','charity','Dorset',NULL,1),(3,'Axe Cider','business','Devon','axe@example.org',2);
INSERT INTO hire VALUES (1,1,1,'wedding','2024-06-22',3,180,500,0,'2024-07-01'),(2,3,2,'fete','2023-08-12',1,250,200,60,'2023-08-30'),(3,2,3,'launch','2024-09-06',4,70,300,420,NULL);
