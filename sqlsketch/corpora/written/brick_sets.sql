CREATE TABLE "My Sets" ("Set No" INTEGER, "Set Name" TEXT, "Theme" TEXT, "Pieces" INTEGER, "Paid (£)" REAL, "Value (£)" REAL, "Sealed?" TEXT, "Date Bought" DATE);
INSERT INTO "My Sets" VALUES (6080,'Border Keep','Castle',674,45,210,'N','2019-12-01'),(10497,'Star Cruiser','Space',1254,90,85,'Y','2023-03-18'),(60110,'Fire Station','City',919,70,95,'N','2022-07-07');
