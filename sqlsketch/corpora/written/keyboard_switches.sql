CREATE TABLE brand (BrandId INTEGER PRIMARY KEY, Brand TEXT, LegalName TEXT, Country TEXT, BoardCount INTEGER);
CREATE TABLE switch (SwitchId INTEGER PRIMARY KEY, Switch TEXT, BrandId INTEGER REFERENCES brand(BrandId), SwitchType TEXT, Force INTEGER, StemColour TEXT, SwitchPrice REAL);
CREATE TABLE board (BoardId INTEGER PRIMARY KEY, Board TEXT, BoardName TEXT, BrandId INTEGER REFERENCES brand(BrandId), SwitchId INTEGER REFERENCES switch(SwitchId), Keys INTEGER, CaseColour TEXT, Price REAL, TopSpeed INTEGER);
CREATE TABLE typing_test (TestId INTEGER PRIMARY KEY, BoardId INTEGER REFERENCES board(BoardId), Typist TEXT, Speed INTEGER, KeysMissed INTEGER);
INSERT INTO brand VALUES (1,'Klak','Klak Devices GmbH','Germany',7),(2,'Tofu','Tofu Peripherals Inc','Taiwan',15),(3,'Northkey','Northkey Oy','Finland',2);
INSERT INTO switch VALUES (1,'Cloud',2,'linear',45,'white',0.4),(2,'Pebble',1,'tactile',62,'black',0.7),(3,'Cricket',2,'clicky',55,'green',0.3);
INSERT INTO board VALUES (1,'K65','Commuter',1,1,68,'black',129,141),(2,'T100','Ledger',2,2,104,'white',99,118),(3,'N40','Pocket',3,1,47,'black',180,97);
INSERT INTO typing_test VALUES (1,1,'Dana',112,4),(2,2,'Dana',98,9),(3,1,'Miko',141,2);
