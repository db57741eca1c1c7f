CREATE TABLE member (id INTEGER PRIMARY KEY, name TEXT, kids INTEGER, drives TEXT);
CREATE TABLE sit (sitter INTEGER REFERENCES member(id), sat_for INTEGER REFERENCES member(id), eve DATE, hrs REAL, rate INTEGER);
INSERT INTO member VALUES (1,'Hana',2,'Y'),(2,'Doug',1,'N'),(3,'Marisol',3,'Y'),(4,'Ewan',2,'N');
INSERT INTO sit VALUES (1,2,'2024-02-14',4,2),(3,1,'2024-03-22',2.5,2),(1,3,'2023-12-31',7,4),(2,3,'2024-03-09',3,2);
