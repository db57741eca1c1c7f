CREATE TABLE wines ("Wine" TEXT, "Colour" TEXT, "Region" TEXT, "Vintage" INTEGER, "Bottles" INTEGER, "Price ($)" REAL, "ABV %" REAL, "Tasting Notes" TEXT);
INSERT INTO wines VALUES ('Monte Alto','red','Rioja',2016,6,18,14,'cherry and oak'),('Les Cailloux','white','Loire',2021,2,24,12,NULL),('Black Gum','red','Barossa',2018,1,42,15,'pepper');
