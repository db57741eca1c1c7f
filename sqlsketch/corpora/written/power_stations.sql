CREATE TABLE utility (utility_id INTEGER PRIMARY KEY, name TEXT, ownership TEXT, customers INTEGER, revenue_bn REAL, founded INTEGER);
CREATE TABLE plant (plant_id INTEGER PRIMARY KEY, name TEXT, fuel TEXT, region TEXT, capacity_mw INTEGER, num_units INTEGER, workforce INTEGER, utility_id INTEGER REFERENCES utility(utility_id));
CREATE TABLE annual_report (plant_id INTEGER REFERENCES plant(plant_id), year INTEGER, generation_gwh REAL, co2_tonnes REAL, shutdowns INTEGER, PRIMARY KEY (plant_id, year));
INSERT INTO utility VALUES (1,'Voltara','private',4200000,9.1,1990),(2,'National Electric','state',11000000,22.4,1947),(3,'Valley Power','cooperative',260000,0.6,1936);
INSERT INTO plant VALUES (1,'Ironbridge','coal','Midlands',2000,4,520,2),(2,'Point Sable','nuclear','Coast',3200,2,900,2),(3,'Kettle Falls','hydro','Highlands',450,6,60,3),(4,'Marsh End','gas','Coast',1300,3,110,1);
INSERT INTO annual_report VALUES (1,2022,6100,5400000,7),(2,2022,24000,0,1),(4,2023,5200,1900000,3),(3,2023,1400,0,0);
