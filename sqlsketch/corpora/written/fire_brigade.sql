CREATE TABLE fire_station (station_no INTEGER PRIMARY KEY, station_name TEXT, division TEXT, crewing TEXT, engines INTEGER, year_built INTEGER);
CREATE TABLE firefighter (service_no INTEGER PRIMARY KEY, forename TEXT, surname TEXT, rank TEXT, age INTEGER, height_cm INTEGER, station_no INTEGER REFERENCES fire_station(station_no));
CREATE TABLE incident (incident_no INTEGER PRIMARY KEY, incident_type TEXT, address TEXT, incident_date DATE, damage_estimate REAL, people_rescued INTEGER, injuries INTEGER);
CREATE TABLE turnout (incident_no INTEGER REFERENCES incident(incident_no), station_no INTEGER REFERENCES fire_station(station_no), response_minutes REAL, PRIMARY KEY (incident_no, station_no));
INSERT INTO fire_station VALUES (1,'Dockside','East','wholetime',4,1931),(2,'Heath End','West','volunteer',1,1988),(3,'Market Cross','East','wholetime',3,2010);
INSERT INTO firefighter VALUES (501,'Jack','Rourke','captain',47,183,1),(502,'Leah','Stone','lieutenant',35,170,3),(503,'Sami','Haddad','recruit',22,178,2);
INSERT INTO incident VALUES (1,'house fire','14 Alder Road','2024-01-27',180000,2,1),(2,'false alarm','3 Mill Street','2024-02-02',0,0,0),(3,'chemical spill','90 Wharf Road','2023-08-15',65000,0,4);
INSERT INTO turnout VALUES (1,1,5.5),(1,3,8),(2,2,13),(3,1,4);
