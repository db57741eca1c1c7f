CREATE TABLE agencies (agency_id INTEGER PRIMARY KEY, agency TEXT, headquarters TEXT, num_lobbyists INTEGER);
CREATE TABLE clients (client_id INTEGER PRIMARY KEY, agency_id INTEGER REFERENCES agencies(agency_id), company TEXT, industry TEXT, retainer INTEGER);
CREATE TABLE deputies (deputy_id INTEGER PRIMARY KEY, name TEXT, party TEXT, first_elected INTEGER, majority INTEGER);
CREATE TABLE gifts (gift_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(client_id), deputy_id INTEGER REFERENCES deputies(deputy_id), form TEXT, worth REAL, declared_on DATE);
INSERT INTO agencies VALUES (1,'Corridor Partners','Northport',22),(2,'Eastwing','Belmont',6),(3,'Civitas Row','Northport',11);
INSERT INTO clients VALUES (1,1,'Petrolux','oil',240000),(2,1,'Luckybet','gambling',90000),(3,2,'Farmright','agriculture',35000);
INSERT INTO deputies VALUES (1,'Irene Falk','Liberal',2005,8200),(2,'Tomas Berg','Green',2019,640),(3,'Nell Shore','Labour',2011,3100);
INSERT INTO gifts VALUES (1,1,1,'dinner',180,'2023-05-09'),(2,2,1,'tickets',950,'2024-03-16'),(3,3,3,'hamper',75,'2023-12-18');
