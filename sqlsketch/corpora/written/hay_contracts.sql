CREATE TABLE meadows (meadow_id INTEGER PRIMARY KEY, meadow TEXT, parish TEXT, acres REAL, reseeded INTEGER);
CREATE TABLE cuts (cut_id INTEGER PRIMARY KEY, meadow_id INTEGER REFERENCES meadows(meadow_id), season INTEGER, cut_no INTEGER, bales INTEGER, bales_sold INTEGER, moisture REAL, target_moisture_limit REAL);
CREATE TABLE buyers (buyer_id INTEGER PRIMARY KEY, first TEXT, last TEXT, keeps TEXT);
CREATE TABLE sales (sale_id INTEGER PRIMARY KEY, cut_id INTEGER REFERENCES cuts(cut_id), buyer_id INTEGER REFERENCES buyers(buyer_id), qty INTEGER, price_each REAL, haulage REAL);
INSERT INTO meadows VALUES (1,'Long Acre','Bampton',14,2015),(2,'Brookside','Clanfield',9,2021),(3,'Top Ley','Bampton',22,2008);
INSERT INTO cuts VALUES (1,1,2023,1,900,900,15,18),(2,2,2024,2,380,120,21,18),(3,3,2024,3,640,300,16,17);
INSERT INTO buyers VALUES (1,'Polly','Garner','horses'),(2,'Reg','Hobbs','cattle'),(3,'Sian','Rees','alpacas');
INSERT INTO sales VALUES (1,1,1,200,5.5,40),(2,2,2,120,3,0),(3,3,3,60,6,25);
