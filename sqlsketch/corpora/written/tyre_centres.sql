CREATE TABLE branches (id INTEGER PRIMARY KEY, town TEXT, manager TEXT, bays INTEGER, open_sunday INTEGER);
CREATE TABLE fitters (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, branch_id INTEGER REFERENCES branches(id), hired DATE);
CREATE TABLE tyres (id INTEGER PRIMARY KEY, pattern TEXT, brand TEXT, season TEXT, rim_inches INTEGER, buy_price REAL, on_hand INTEGER, reorder_at INTEGER);
CREATE TABLE fittings (id INTEGER PRIMARY KEY, fitter_id INTEGER REFERENCES fitters(id), tyre_id INTEGER REFERENCES tyres(id), plate TEXT, fitted_on DATE, quantity INTEGER, price REAL, payment TEXT);
INSERT INTO branches VALUES (1,'Derby','Al Finch',6,1),(2,'Stoke','Mo Khan',4,0),(3,'Crewe','Sue Platt',3,0);
INSERT INTO fitters VALUES (1,'Kyle','Dunn',1,'2019-02-11'),(2,'Asha','Roy',2,'2023-07-03'),(3,'Ben','Tate',3,'2021-10-18');
INSERT INTO tyres VALUES (1,'Primacy','Michelin','summer',17,82,24,10),(2,'Blizzak','Bridgestone','winter',16,74,3,8),(3,'Cinturato','Pirelli','all season',18,96,0,6);
INSERT INTO fittings VALUES (1,1,1,'AB12CDE','2024-05-04',4,125,'card'),(2,2,2,'YT68PLM','2024-11-20',2,110,'cash'),(3,3,3,'RK20WSX','2024-07-09',1,150,'fleet account');
