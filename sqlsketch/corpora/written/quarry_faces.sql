CREATE TABLE QUARRY (Qry_ID INTEGER PRIMARY KEY, Qry_Name TEXT, County TEXT, Num_Faces INTEGER, Tot_Tonnes REAL);
CREATE TABLE STONE (Stone_Code TEXT PRIMARY KEY, Stone TEXT, Stone_Class TEXT, Hardness INTEGER);
CREATE TABLE FACE (Face_ID INTEGER PRIMARY KEY, Face TEXT, Qry_ID INTEGER REFERENCES QUARRY(Qry_ID), Stone_Code TEXT REFERENCES STONE(Stone_Code), Face_Height REAL, Blocks_Cut INTEGER);
CREATE TABLE BLOCK (Block_ID INTEGER PRIMARY KEY, Face_ID INTEGER REFERENCES FACE(Face_ID), Block_Height REAL, Tonnes REAL, Block_Class TEXT, Buyer TEXT, Buyer_County TEXT);
INSERT INTO QUARRY VALUES (1,'Crow Nest','Dorset',3,88000),(2,'High Moor','Cumbria',2,41000),(3,'Deep Dene','Devon',1,9000);
INSERT INTO STONE VALUES ('LS','limestone','sedimentary',3),('SL','slate','metamorphic',5),('GR','granite','igneous',7);
INSERT INTO FACE VALUES (1,'North Wall',1,'LS',18,640),(2,'Long Bench',2,'SL',32,210),(3,'Sump End',2,'GR',11,75);
INSERT INTO BLOCK VALUES (1,1,1.4,9,'premium','Mason Bros','Kent'),(2,2,0.9,4,'standard','Roofline','Dorset'),(3,1,2.1,15,'standard','Mason Bros','Kent');
