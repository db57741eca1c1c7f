CREATE TABLE drn (drn_id INTEGER PRIMARY KEY, drn_callsign TEXT, drn_generation INTEGER, drn_rotors INTEGER, drn_firmware INTEGER, drn_mass_g INTEGER);
CREATE TABLE raw (sortie_no INTEGER PRIMARY KEY, drn_id INTEGER REFERENCES drn(drn_id), site TEXT, tile INTEGER, channel INTEGER, images INTEGER, batteries INTEGER, operator TEXT, flown DATE);
INSERT INTO drn VALUES (1,'Kestrel',2,4,410,900),(2,'Osprey',3,6,502,4200),(3,'Wasp',3,4,502,249);
INSERT INTO raw VALUES (11,1,'Moor Farm',204,6,380,2,'Hana','2024-05-02'),(12,2,'Moor Farm',205,11,910,4,'Dev','2024-05-02'),(13,1,'Old Pit',318,6,150,1,'Hana','2024-07-19');
