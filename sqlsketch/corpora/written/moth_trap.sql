CREATE TABLE trap_counts (night DATE, garden TEXT, moth TEXT, number INTEGER, wingspan_mm INTEGER, lamp TEXT, migrant TEXT);
INSERT INTO trap_counts VALUES ('2024-06-20','Rectory','elephant hawk',3,60,'mercury','N'),('2024-08-02','Pond House','silver y',27,40,'actinic','Y'),('2023-07-11','Rectory','brimstone',8,33,'LED','N');
