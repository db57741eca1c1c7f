CREATE TABLE TBM (TBM_Name TEXT PRIMARY KEY, Maker TEXT, Dia_m REAL, Power_kW INTEGER, Wt_t INTEGER, Shield_Type TEXT);
CREATE TABLE Drive (Drive_Ref TEXT PRIMARY KEY, TBM_Name TEXT REFERENCES TBM(TBM_Name), From_Shaft TEXT, To_Shaft TEXT, Len_m INTEGER, Ground TEXT, Launch_Dt DATE, Breakthru_Dt DATE);
CREATE TABLE Crew (Crew_Cd TEXT PRIMARY KEY, Foreman TEXT, Headcount INTEGER, Contractor TEXT);
CREATE TABLE Drive_Crew_Shift (Shift_No INTEGER PRIMARY KEY, Drive_Ref TEXT REFERENCES Drive(Drive_Ref), Crew_Cd TEXT REFERENCES Crew(Crew_Cd), Shift_Kind TEXT, Adv_m REAL, Rings INTEGER, Down_Min INTEGER, Down_Cause TEXT);
INSERT INTO TBM VALUES ('Ada','Krupmann',7.1,1900,980,'earth pressure'),('Boudica','Krupmann',10.2,4200,2000,'slurry'),('Celia','Nishi',4.4,800,310,'open');
INSERT INTO Drive VALUES ('D1','Ada','Royal Oak','Canal Side',6400,'clay','2022-05-03','2023-10-09'),('D2','Boudica','East Portal','Royal Oak',2900,'chalk','2024-01-15',NULL),('D3','Ada','Canal Side','Gasworks',900,'gravel','2024-02-01','2024-06-20');
INSERT INTO Crew VALUES ('A','Sean Duffy',14,'Murrow'),('B','Marta Nowak',11,'Tunnelco'),('C','Idris Bello',16,'Murrow');
INSERT INTO Drive_Crew_Shift VALUES (1,'D1','A','day',19.2,12,0,NULL),(2,'D2','B','night',6,3,240,'cutter change'),(3,'D1','B','night',12.8,8,55,'conveyor');
