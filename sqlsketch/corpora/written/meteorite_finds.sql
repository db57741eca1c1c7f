CREATE TABLE meteorites (name TEXT, class TEXT, mass_kg REAL, country TEXT, year_found INTEGER, finder TEXT, seen_falling TEXT);
INSERT INTO meteorites VALUES ('Dry Creek','iron',1200,'Australia',1931,'Alf Dunn','N'),('Tamdra','chondrite',14.2,'Morocco',2008,NULL,'Y'),('Salar','pallasite',88,'Chile',1974,'Rosa Vidal','N');
