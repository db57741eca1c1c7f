CREATE TABLE disaster (disaster_id INTEGER PRIMARY KEY, name TEXT, hazard TEXT, province TEXT, year INTEGER, death_toll INTEGER, displaced INTEGER);
CREATE TABLE shelter (shelter_id INTEGER PRIMARY KEY, name TEXT, capacity INTEGER, occupants INTEGER, has_generator INTEGER, disaster_id INTEGER REFERENCES disaster(disaster_id));
CREATE TABLE organisation (org_id INTEGER PRIMARY KEY, name TEXT, based_in TEXT, volunteers INTEGER);
CREATE TABLE consignment (consignment_id INTEGER PRIMARY KEY, org_id INTEGER REFERENCES organisation(org_id), shelter_id INTEGER REFERENCES shelter(shelter_id), supplies TEXT, tonnes REAL, sent_by TEXT, arrival_date DATE);
INSERT INTO disaster VALUES (1,'Cyclone Mara','storm','Costa Sur',2022,214,90000),(2,'Tolva Floods','flood','Tolva',2024,37,41000),(3,'Pine Ridge Fire','wildfire','Tolva',2021,9,6500);
INSERT INTO shelter VALUES (1,'Central Stadium',5000,5600,1,1),(2,'Hill School',400,310,0,2),(3,'Expo Hall',2200,1800,1,2);
INSERT INTO organisation VALUES (1,'Aid Bridge','Geneva',12000),(2,'Water Now','Nairobi',800),(3,'Helping Hands','Geneva',3100);
INSERT INTO consignment VALUES (1,1,1,'blankets',14,'truck','2022-02-10'),(2,2,2,'water',30,'boat','2024-05-06'),(3,1,3,'medicine',2.5,'helicopter','2024-05-04');
