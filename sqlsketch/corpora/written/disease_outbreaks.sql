CREATE TABLE diseases (disease_id INTEGER PRIMARY KEY, disease_name TEXT, pathogen_type TEXT, transmission TEXT, incubation_days INTEGER, has_vaccine INTEGER);
CREATE TABLE health_districts (district_id INTEGER PRIMARY KEY, district_name TEXT, population INTEGER, medical_officer TEXT, num_clinics INTEGER);
CREATE TABLE outbreaks (outbreak_id INTEGER PRIMARY KEY, disease_id INTEGER REFERENCES diseases(disease_id), district_id INTEGER REFERENCES health_districts(district_id), setting TEXT, declared_date DATE, ended_date DATE, cases INTEGER, deaths INTEGER);
INSERT INTO diseases VALUES (1,'measles','virus','airborne',12,1),(2,'cholera','bacterium','water',2,1),(3,'norovirus','virus','contact',1,0),(4,'listeriosis','bacterium','food',21,0);
INSERT INTO health_districts VALUES (1,'Upper Vale',210000,'Edith Mbeki',14),(2,'Saltmarsh',86000,'Jon Aker',5),(3,'Metro East',740000,'Lina Chow',38);
INSERT INTO outbreaks VALUES (1,1,3,'school','2023-03-06','2023-06-01',184,1),(2,2,2,'camp','2022-08-19','2022-10-02',620,17),(3,3,1,'care home','2024-11-25',NULL,43,0);
