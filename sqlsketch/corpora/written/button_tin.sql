CREATE TABLE buttons (stuff TEXT, colour TEXT, mm INTEGER, holes INTEGER, qty INTEGER);
INSERT INTO buttons VALUES ('horn','brown',22,4,14),('shell','white',11,2,60),('bakelite','red',28,2,5),('glass','white',14,4,9);
