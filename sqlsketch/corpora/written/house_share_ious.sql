CREATE TABLE housemate (id INTEGER PRIMARY KEY, name TEXT, room TEXT, rent INTEGER, moved_in DATE, moved_out DATE);
INSERT INTO housemate VALUES (1,'Zoe','attic',520,'2022-09-01',NULL),(2,'Imran','basement',450,'2023-01-15',NULL),(3,'Finn','box room',380,'2021-06-01','2024-02-28');
CREATE TABLE loan (id INTEGER PRIMARY KEY, lender_id INTEGER REFERENCES housemate(id), borrower_id INTEGER REFERENCES housemate(id), reason TEXT, amount REAL, repaid REAL, lent_on DATE);
INSERT INTO loan VALUES (1,1,2,'pizza',14,14,'2024-01-12'),(2,1,3,'gas bill',60,20,'2023-12-03'),(3,2,1,'taxi',22,0,'2024-03-08');
