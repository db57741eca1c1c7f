PRAGMA application_id = 1196642636;
CREATE TABLE traders (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, speciality TEXT, date_registered DATE);
CREATE TABLE stalls (id INTEGER PRIMARY KEY, trader_id INTEGER REFERENCES traders(id), name TEXT, aisle TEXT, rent REAL, covered INTEGER);
CREATE TABLE wares (id INTEGER PRIMARY KEY, stall_id INTEGER REFERENCES stalls(id), title TEXT, description TEXT, condition TEXT, asking_price REAL, sold_price REAL);
INSERT INTO traders VALUES (1,'Winnie','Clarke','kitchenware','2019-04-06'),(2,'Boris','Petrov','cameras','2022-10-01'),(3,'Fatou','Sow','textiles','2024-03-09');
INSERT INTO stalls VALUES (1,1,'Pots and Pans','north',35,1),(2,2,'Old Glass','south',50,1),(3,1,'Odds and Ends','north',20,0);
INSERT INTO wares VALUES (1,1,'Copper Kettle','antique with brass handle','good',45,38),(2,2,'Box Brownie','shutter still works','worn',30,NULL),(3,2,'Zoom Lens','boxed with caps','mint',120,120);
