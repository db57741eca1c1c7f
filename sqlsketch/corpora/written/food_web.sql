CREATE TABLE animal (animal_id INTEGER PRIMARY KEY, name TEXT, class TEXT, habitat TEXT, mass_kg REAL, lifespan_yrs INTEGER, nocturnal INTEGER);
INSERT INTO animal VALUES (1,'fox','mammal','woodland',7,5,1),(2,'rabbit','mammal','grassland',1.8,3,0),(3,'owl','bird','woodland',0.5,6,1),(4,'frog','amphibian','pond',0.03,8,1);
CREATE TABLE predation (predator_id INTEGER REFERENCES animal(animal_id), prey_id INTEGER REFERENCES animal(animal_id), diet_pct INTEGER, season TEXT, PRIMARY KEY (predator_id, prey_id));
INSERT INTO predation VALUES (1,2,45,'winter'),(3,4,10,'spring'),(1,4,3,'spring');
