CREATE TABLE freezer (Item TEXT, Kind TEXT, Drawer TEXT, Portions INTEGER, "Kcal per Portion" INTEGER, "Frozen On" DATE, "Use By" DATE, Homemade TEXT);
INSERT INTO freezer VALUES ('lentil dal','meal','top',4,380,'2024-02-02','2024-08-02','Y'),('peas','vegetable','middle',10,60,'2023-11-10','2025-01-01','N'),('apple crumble','dessert','bottom',6,420,'2023-10-01',NULL,'Y');
