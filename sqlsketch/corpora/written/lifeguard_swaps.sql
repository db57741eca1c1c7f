CREATE TABLE supervisor (sup_id INTEGER PRIMARY KEY, first_nm TEXT, last_nm TEXT, beach TEXT);
CREATE TABLE guard (guard_id INTEGER PRIMARY KEY, first_nm TEXT, last_nm TEXT, sup_id INTEGER REFERENCES supervisor(sup_id), season_no INTEGER, rescues INTEGER, assisted_rescues_logged INTEGER, contracted_hrs REAL, worked_hrs REAL, pay_rate REAL);
CREATE TABLE swap (swap_id INTEGER PRIMARY KEY, given_by INTEGER REFERENCES guard(guard_id), taken_by INTEGER REFERENCES guard(guard_id), tower INTEGER, from_hour INTEGER, until_hour INTEGER, reason TEXT, approved TEXT);
INSERT INTO supervisor VALUES (1,'Dawn','Pryor','North Sands'),(2,'Eli','Ross','Gull Cove'),(3,'Fran','Sayer','Pier Beach');
INSERT INTO guard VALUES (1,'Kai','Turner',1,3,12,5,320,344,15),(2,'Lola','Usman',2,1,2,6,200,180,13),(3,'Moe','Vega',1,6,31,9,360,360,17.5);
INSERT INTO swap VALUES (1,1,2,2,9,13,'exam','Y'),(2,2,3,4,12,19,'illness','Y'),(3,1,3,1,8,10,'holiday','N');
