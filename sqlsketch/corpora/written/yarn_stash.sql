CREATE TABLE stash ("Yarn Name" TEXT, "Fibre" TEXT, "Shade" TEXT, "Skeins" INTEGER, "Metres per Skein" INTEGER, "Unit Price ($)" REAL, "Machine Washable" TEXT, "Saved For" TEXT);
INSERT INTO stash VALUES ('Cloud Nine','alpaca','grey',5,200,12.5,'no','cardigan'),('Tough Toes','wool','green',2,420,9,'yes','socks'),('Breeze','cotton','blue',8,125,4,'yes',NULL);
