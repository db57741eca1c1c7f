CREATE TABLE paddock (pdk_id INTEGER PRIMARY KEY, pdk_name TEXT, hectares REAL, irrigated INTEGER);
CREATE TABLE cow (cow_id INTEGER PRIMARY KEY, cow_name TEXT, breed TEXT, born DATE, weight_kg INTEGER, in_calf INTEGER, pdk_id INTEGER REFERENCES paddock(pdk_id), dam_id INTEGER REFERENCES cow(cow_id));
CREATE TABLE milking (milking_id INTEGER PRIMARY KEY, cow_id INTEGER REFERENCES cow(cow_id), milked_on DATE, shift TEXT, litres REAL, fat_pct REAL, cell_count INTEGER);
CREATE TABLE feed_drop (drop_id INTEGER PRIMARY KEY, pdk_id INTEGER REFERENCES paddock(pdk_id), feed TEXT, tonnes REAL, cost_per_tonne REAL, dropped_on DATE);
INSERT INTO paddock VALUES (1,'Long Acre',12.5,1),(2,'Riverside',8,0),(3,'Top Field',15,0);
INSERT INTO cow VALUES (1,'Bramble','Holstein','2017-03-02',680,1,1,NULL),(2,'Clover','Jersey','2020-04-11',430,0,2,NULL),(3,'Maisie','Holstein','2021-02-20',610,1,1,1);
INSERT INTO milking VALUES (1,1,'2024-06-01','morning',18.5,3.8,120000),(2,2,'2024-06-01','evening',11,5.2,260000),(3,3,'2024-06-02','morning',16,4.0,90000);
INSERT INTO feed_drop VALUES (1,1,'silage',4,48,'2024-01-08'),(2,2,'hay',1.5,110,'2024-02-14'),(3,3,'barley',2,190,'2024-02-20');
