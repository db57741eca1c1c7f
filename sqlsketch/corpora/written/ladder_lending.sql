CREATE TABLE neighbour (id INTEGER PRIMARY KEY, name TEXT, house_no INTEGER);
CREATE TABLE loan (lender INTEGER REFERENCES neighbour(id), borrower INTEGER REFERENCES neighbour(id), thing TEXT, lent_on DATE, returned INTEGER);
INSERT INTO neighbour VALUES (1,'Kim',4),(2,'Abdi',7),(3,'Rosa',12),(4,'Clive',15);
INSERT INTO loan VALUES (1,2,'ladder','2024-04-13',1),(1,3,'mattock','2024-05-25',0),(3,2,'wheelbarrow','2023-09-02',0),(2,1,'blowtorch','2024-05-04',1);
