CREATE TABLE Box (Copse TEXT, Num INTEGER, Tree TEXT, Height_cm INTEGER, PRIMARY KEY (Copse, Num));
CREATE TABLE Visit (Copse TEXT, Day DATE, Checker TEXT, Dormice INTEGER, Nests INTEGER, PRIMARY KEY (Copse, Day));
INSERT INTO Box VALUES ('Briddles',1,'hazel',140),('Briddles',2,'holly',165),('Stag Wood',1,'hazel',120),('Stag Wood',2,'birch',180);
INSERT INTO Visit VALUES ('Briddles','2024-05-18','Una',3,5),('Briddles','2024-09-21','Fergus',9,8),('Stag Wood','2023-09-16','Una',0,2);
