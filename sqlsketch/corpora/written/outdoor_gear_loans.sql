CREATE TABLE members (member_id INTEGER PRIMARY KEY, fname TEXT, lname TEXT, faculty TEXT, age INTEGER);
CREATE TABLE gear (gear_id INTEGER PRIMARY KEY, description TEXT, category TEXT, colour TEXT, weight_kg REAL, deposit REAL);
CREATE TABLE outings (outing_id INTEGER PRIMARY KEY, destination TEXT, season TEXT, nights INTEGER);
CREATE TABLE loans (loan_id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(member_id), gear_id INTEGER REFERENCES gear(gear_id), outing_id INTEGER REFERENCES outings(outing_id), date_out DATE, date_back DATE);
INSERT INTO members VALUES (1,'Finn','Reid','Engineering',21),(2,'Asha','Patel','Law',24),(3,'Tess','Boyd','Medicine',19);
INSERT INTO gear VALUES (1,'two-man dome','tent','green',2.9,50),(2,'gas burner','stove','silver',0.4,10),(3,'65 litre pack','rucksack','red',1.8,20);
INSERT INTO outings VALUES (1,'Glencoe','winter',3),(2,'Dartmoor','summer',2),(3,'Skye','summer',6);
INSERT INTO loans VALUES (1,1,1,1,'2024-01-12','2024-01-17'),(2,1,2,1,'2024-01-12',NULL),(3,2,3,3,'2024-07-01','2024-07-09');
