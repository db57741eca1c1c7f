CREATE TABLE daily_obs (obs_date DATE, tmin REAL, tmax REAL, rain_mm REAL, wind_kph INTEGER, sun_hrs REAL, sky TEXT, frost INTEGER);
INSERT INTO daily_obs VALUES ('2024-01-17',-6,2,0,8,5.5,'clear',1),('2024-07-19',17,31,0,12,13,'hazy',0),('2023-10-20',9,13,42,66,NULL,'overcast',0);
