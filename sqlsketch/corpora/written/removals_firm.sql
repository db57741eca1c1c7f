CREATE TABLE enquiry (enquiryId INTEGER PRIMARY KEY, customerName TEXT, leadSource TEXT, bedrooms INTEGER, quoteAmount REAL, outcome TEXT, surveyDate DATE);
CREATE TABLE town (townId INTEGER PRIMARY KEY, townName TEXT, permitNeeded INTEGER);
CREATE TABLE crew (crewId INTEGER PRIMARY KEY, crewName TEXT, foreman TEXT, porters INTEGER, vanTonnes REAL);
CREATE TABLE move (moveId INTEGER PRIMARY KEY, enquiryId INTEGER REFERENCES enquiry(enquiryId), crewId INTEGER REFERENCES crew(crewId), fromTownId INTEGER REFERENCES town(townId), toTownId INTEGER REFERENCES town(townId), moveDate DATE, miles INTEGER, packingIncluded INTEGER, stars INTEGER);
INSERT INTO enquiry VALUES (1,'Fiona Blake','website',3,1450,'won','2024-04-02'),(2,'Hassan Ali','referral',5,3200,'won','2024-05-11'),(3,'Will Tran','leaflet',1,420,'lost',NULL),(4,'Bev Cole','website',2,780,'won','2024-06-01');
INSERT INTO town VALUES (1,'Bath',1),(2,'York',1),(3,'Swindon',0);
INSERT INTO crew VALUES (1,'Red','Mick',3,7.5),(2,'Blue','Shona',4,18),(3,'Green','Taj',2,3.5);
INSERT INTO move VALUES (1,1,1,1,3,'2024-05-03',36,1,5),(2,2,2,3,2,'2024-06-21',215,1,3),(3,4,3,1,1,'2024-07-05',2,0,NULL);
