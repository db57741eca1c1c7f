CREATE TABLE block (block_id INTEGER PRIMARY KEY, block_name TEXT, street TEXT, completed INTEGER, num_flats INTEGER);
CREATE TABLE flat (flat_id INTEGER PRIMARY KEY, block_id INTEGER REFERENCES block(block_id), occupier_first TEXT, occupier_last TEXT, floor INTEGER, floor_area_sqm REAL, radiators INTEGER);
CREATE TABLE reading (reading_id INTEGER PRIMARY KEY, flat_id INTEGER REFERENCES flat(flat_id), read_on DATE, opening_kwh INTEGER, closing_kwh INTEGER, flow_temp REAL, return_temp REAL, charge REAL, standing_charge_part REAL);
INSERT INTO block VALUES (1,'Tern House','Quay Road',2005,48),(2,'Ibis Court','Mill Lane',2018,90),(3,'Wren Tower','Quay Road',1972,120);
INSERT INTO flat VALUES (1,1,'Ada','Quinn',3,62,5),(2,2,'Bram','Smit',8,48,4),(3,3,'Cora','Ndlovu',12,75,7);
INSERT INTO reading VALUES (1,1,'2024-01-31',10400,11250,70,42,112,18),(2,2,'2024-02-29',3100,3480,65,55,61,18),(3,3,'2024-01-31',22000,22000,68,66,20,20);
