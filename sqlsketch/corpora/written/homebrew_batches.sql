CREATE TABLE brews (beer TEXT, style TEXT, hop TEXT, litres REAL, abv REAL, ibu INTEGER, brewed DATE, bottled DATE);
INSERT INTO brews VALUES ('Shed Light','lager','Saaz',23,4.4,22,'2024-01-13','2024-03-02'),('Coal Hole','stout','Fuggle',19,7.2,45,'2023-10-07','2023-11-04'),('Hop Bomb','IPA','Citra',10,6.5,70,'2024-05-25',NULL);
