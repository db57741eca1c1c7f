CREATE TABLE binder (binderId INTEGER PRIMARY KEY, binderName TEXT, bench INTEGER, skillLevel INTEGER, apprentices INTEGER);
CREATE TABLE client (clientId INTEGER PRIMARY KEY, clientName TEXT, sector TEXT, postcode INTEGER);
CREATE TABLE job (jobNumber INTEGER PRIMARY KEY, binderId INTEGER REFERENCES binder(binderId), clientId INTEGER REFERENCES client(clientId), title TEXT, edition INTEGER, copies INTEGER, cover TEXT, price REAL);
INSERT INTO binder VALUES (1,'Ottilie Marr',2,3,1),(2,'Dan Voce',2,1,0),(3,'Hugh Sayer',5,3,2);
INSERT INTO client VALUES (1,'Gray Chambers','legal',2000),(2,'St Anne College','education',3053),(3,'Wren Press','publishing',2000);
INSERT INTO job VALUES (601,1,1,'Law Reports',4,12,'leather',960),(602,3,3,'Salt Poems',1,200,'cloth',2400),(603,1,3,'Salt Poems',2,150,'cloth',1800);
