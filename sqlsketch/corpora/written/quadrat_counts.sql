CREATE TABLE plot (plot_no INTEGER PRIMARY KEY, meadow TEXT, ph REAL, grazed TEXT);
CREATE TABLE tally (plot_no INTEGER REFERENCES plot(plot_no), plant TEXT, stems INTEGER, PRIMARY KEY (plot_no, plant));
INSERT INTO plot VALUES (1,'Long Mead',6.8,'Y'),(2,'Long Mead',7.2,'N'),(3,'Wet Acre',5.4,'N'),(4,'Chalk Bank',8.0,'Y');
INSERT INTO tally VALUES (1,'cowslip',23),(1,'eyebright',40),(2,'cowslip',7),(3,'sneezewort',12);
