CREATE TABLE cores (label TEXT, glacier TEXT, m REAL, drilled DATE, driller TEXT);
INSERT INTO cores VALUES ('K1','Kongsvegen',42.5,'2019-04-18','Sigrid'),('K2','Kongsvegen',88,'2022-05-02','Anil'),('H7','Holtedahl',125,'2022-04-21','Sigrid'),('A3','Austfonna',17.2,'2024-05-09','Noor');
