CREATE TABLE tree_survey ("Tag" INTEGER, "Species" TEXT, "Park" TEXT, "Height (m)" REAL, "Girth (cm)" INTEGER, "Est. Age" INTEGER, "Protected" TEXT, "Last Inspected" DATE);
INSERT INTO tree_survey VALUES (101,'oak','Abbey Fields',27,720,450,'Y','2023-05-09'),(102,'yew','Castle Green',14,610,900,'Y','2021-10-01'),(103,'sycamore','Abbey Fields',31,340,120,'N',NULL);
