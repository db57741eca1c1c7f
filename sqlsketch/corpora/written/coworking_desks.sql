CREATE TABLE hub (id INTEGER PRIMARY KEY, name TEXT, city TEXT, desks INTEGER, desks_taken INTEGER, floor_sqm REAL, monthly_rent REAL, step_free INTEGER);
CREATE TABLE member (id INTEGER PRIMARY KEY, name TEXT, trade TEXT, hub_id INTEGER REFERENCES hub(id), joined DATE, left_on DATE, guest_passes INTEGER, invited_by INTEGER REFERENCES member(id));
CREATE TABLE room_hire (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES member(id), room TEXT, day DATE, attendees INTEGER, seats INTEGER, charge REAL, catering REAL);
INSERT INTO hub VALUES (1,'The Foundry','Glasgow',80,74,620,9000,1),(2,'Loft Nine','Dundee',30,30,210,2800,0),(3,'Canal Works','Glasgow',55,21,500,6100,1);
INSERT INTO member VALUES (1,'Asha Rao','designer',1,'2018-05-01',NULL,4,NULL),(2,'Ben Kerr','developer',2,'2021-02-15','2024-01-31',0,1),(3,'Cleo Dunn','writer',1,'2023-07-03',NULL,0,2);
INSERT INTO room_hire VALUES (1,1,'boardroom','2024-03-12',14,12,120,85),(2,2,'snug','2023-10-02',3,4,25,0),(3,3,'studio','2024-06-06',8,20,90,40);
