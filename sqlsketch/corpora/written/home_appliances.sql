CREATE TABLE appliances ("Appliance" TEXT, "Room" TEXT, "Make" TEXT, "Watts" INTEGER, "Hours/Day" REAL, "Purchase Price" REAL, "Bought" DATE, "Warranty Ends" DATE);
INSERT INTO appliances VALUES ('kettle','kitchen','Breville',3000,0.3,35,'2022-03-01','2024-03-01'),('dryer','utility','Bosch',2500,1,480,'2020-11-27','2025-11-27'),('television','lounge','Sony',120,4,700,'2023-06-10',NULL);
