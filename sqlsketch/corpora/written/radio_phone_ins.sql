CREATE TABLE host (host_id INTEGER PRIMARY KEY, host_name TEXT, gender TEXT, salary INTEGER);
CREATE TABLE slot (slot_id INTEGER PRIMARY KEY, host_id INTEGER REFERENCES host(host_id), slot_title TEXT, daypart TEXT, listeners INTEGER);
CREATE TABLE caller (caller_id INTEGER PRIMARY KEY, caller_name TEXT, town TEXT, age INTEGER);
CREATE TABLE phone_call (call_id INTEGER PRIMARY KEY, slot_id INTEGER REFERENCES slot(slot_id), caller_id INTEGER REFERENCES caller(caller_id), subject TEXT, seconds_on_air INTEGER, seconds_on_hold INTEGER, call_date DATE);
INSERT INTO host VALUES (1,'Val Penn','F',52000),(2,'Rik Stone','M',61000),(3,'Dee Okoro','F',38000);
INSERT INTO slot VALUES (1,1,'Early Word','morning',84000),(2,2,'Night Line','night',21000),(3,1,'Ask Val','afternoon',47000);
INSERT INTO caller VALUES (1,'Barry','Hull',71),(2,'Shona','Goole',34),(3,'Imran','Hull',46);
INSERT INTO phone_call VALUES (1,1,1,'potholes',140,600,'2024-02-05'),(2,2,1,'football',320,90,'2024-02-06'),(3,3,2,'gardening',200,410,'2023-08-14');
