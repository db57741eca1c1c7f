CREATE TABLE maker (mk_init TEXT PRIMARY KEY, mk_name TEXT, craft TEXT, yrs_service INTEGER);
CREATE TABLE garment (gmt_tag TEXT PRIMARY KEY, gmt_desc TEXT, era TEXT, cloth TEXT, col TEXT, chest_in INTEGER, repl_value REAL, mk_init TEXT REFERENCES maker(mk_init));
CREATE TABLE prod (prod_no INTEGER PRIMARY KEY, play_title TEXT, playwright TEXT, dir_name TEXT, first_night DATE, cast_size INTEGER, wardrobe_budget REAL);
CREATE TABLE prod_garment (prod_no INTEGER REFERENCES prod(prod_no), gmt_tag TEXT REFERENCES garment(gmt_tag), worn_as TEXT, alter_hrs REAL, PRIMARY KEY (prod_no,gmt_tag));
INSERT INTO maker VALUES ('RB','Rosa Blum','tailor',22),('JO','Jide Oni','milliner',5),('EW','Effie Watt','dyer',13);
INSERT INTO garment VALUES ('G1','frock coat','Victorian','wool','black',42,650,'RB'),('G2','ball gown','Regency','silk','ivory',34,1400,'EW'),('G3','doublet','Tudor','velvet','crimson',40,900,'RB');
INSERT INTO prod VALUES (1,'Hamlet','Shakespeare','Anya Roth','2023-02-09',18,12000),(2,'The Seagull','Chekhov','Colm Hart','2024-05-16',10,7000),(3,'Twelfth Night','Shakespeare','Colm Hart','2024-11-28',14,9500);
INSERT INTO prod_garment VALUES (1,'G3','Laertes',3),(2,'G1','Dorn',1.5),(3,'G3','Orsino',6),(3,'G2','Olivia',0);
