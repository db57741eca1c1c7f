CREATE TABLE printmakers (pm_id INTEGER PRIMARY KEY, pm_first TEXT, pm_last TEXT, pm_born INTEGER, pm_nationality TEXT);
CREATE TABLE collectors (co_id INTEGER PRIMARY KEY, co_first TEXT, co_last TEXT, co_city TEXT);
CREATE TABLE prints (pr_id INTEGER PRIMARY KEY, title TEXT, pm_id INTEGER REFERENCES printmakers(pm_id), technique TEXT, state_no INTEGER, width_cm REAL, height_cm REAL, price REAL, framed_price_uplift REAL);
CREATE TABLE purchases (pu_id INTEGER PRIMARY KEY, pr_id INTEGER REFERENCES prints(pr_id), co_id INTEGER REFERENCES collectors(co_id), copies INTEGER, paid_each REAL, bought_on DATE);
INSERT INTO printmakers VALUES (1,'Aiko','Mori',1961,'Japanese'),(2,'Lars','Holm',1984,'Danish'),(3,'Rosa','Vidal',1949,'Chilean');
INSERT INTO collectors VALUES (1,'Neil','Abbot','Bath'),(2,'Zara','Khan','Leeds'),(3,'Otto','Brandt','Bonn');
INSERT INTO prints VALUES (1,'Night Heron',1,'woodcut',2,30,45,380,60),(2,'Dunes',2,'etching',1,50,35,220,75),(3,'Red Square',3,'linocut',3,40,40,150,40);
INSERT INTO purchases VALUES (1,1,2,1,350,'2024-01-20'),(2,2,1,3,220,'2023-10-02'),(3,3,2,2,140,'2024-05-11');
