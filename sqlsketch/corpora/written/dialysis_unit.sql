CREATE TABLE staff_list (sid INTEGER PRIMARY KEY, nurse_name TEXT, band INTEGER, team TEXT, years_service INTEGER);
CREATE TABLE machines (asset_no INTEGER PRIMARY KEY, brand TEXT, room INTEGER, install_year INTEGER, breakdowns INTEGER);
CREATE TABLE run_log (run_id INTEGER PRIMARY KEY, asset_no INTEGER REFERENCES machines(asset_no), sid INTEGER REFERENCES staff_list(sid), chair INTEGER, minutes INTEGER, alarms INTEGER, error_code INTEGER, run_date DATE);
INSERT INTO staff_list VALUES (1,'Joy Abara',6,'days',11),(2,'Neil Fox',5,'nights',2),(3,'Sara Malik',7,'days',17);
INSERT INTO machines VALUES (410,'Renova',1,2018,4),(411,'Renova',2,2021,0),(412,'Hemax',2,2021,1);
INSERT INTO run_log VALUES (1,410,1,3,240,2,17,'2024-09-02'),(2,411,2,8,210,0,NULL,'2024-09-03'),(3,410,1,4,255,5,22,'2024-10-01');
