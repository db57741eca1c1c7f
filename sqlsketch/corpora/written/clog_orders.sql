CREATE TABLE book (who TEXT, wood TEXT, size INTEGER, pairs INTEGER, due DATE);
INSERT INTO book VALUES ('Maud','alder',5,1,'2025-02-14'),('Terrence','sycamore',11,2,'2025-03-01'),('Ffion','alder',6,8,'2025-03-20'),('Bo','birch',3,1,'2024-12-18');
