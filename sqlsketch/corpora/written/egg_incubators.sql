CREATE TABLE supplier (sup_id INTEGER PRIMARY KEY, sup_name TEXT, sup_county TEXT, sup_hens INTEGER, sup_licence_no INTEGER);
CREATE TABLE setting (set_no INTEGER PRIMARY KEY, sup_id INTEGER REFERENCES supplier(sup_id), set_machine INTEGER, set_breed TEXT, set_eggs INTEGER, set_chicks INTEGER, set_date DATE, set_humidity REAL);
INSERT INTO supplier VALUES (1,'Brook Farm','Devon',900,4471),(2,'High Roost','Kent',350,5120),(3,'Elm Yard','Devon',120,6003);
INSERT INTO setting VALUES (1,1,2,'Sussex',180,151,'2024-03-02',55),(2,1,5,'Leghorn',240,210,'2024-04-11',52),(3,2,2,'Sussex',90,60,'2023-05-20',61);
