CREATE TABLE carrier (carrier_cd INTEGER PRIMARY KEY, carrier_nm TEXT, free_days INTEGER, daily_storage_fee REAL);
CREATE TABLE yard_block (block_cd INTEGER PRIMARY KEY, block_nm TEXT, slots INTEGER, powered_yn TEXT);
CREATE TABLE container (cntr_id INTEGER PRIMARY KEY, cntr_no TEXT, carrier_cd INTEGER REFERENCES carrier(carrier_cd), block_cd INTEGER REFERENCES yard_block(block_cd), cntr_type TEXT, gross_kg INTEGER, hazmat_yn TEXT, dwell_days INTEGER, customs_cleared_dt DATE);
CREATE TABLE gate_move (move_id INTEGER PRIMARY KEY, cntr_id INTEGER REFERENCES container(cntr_id), haulier TEXT, direction TEXT, move_dt DATE, wait_mins INTEGER);
INSERT INTO carrier VALUES (1,'Nordline',5,40),(2,'Oceanic',7,35),(3,'Sunstar',4,55);
INSERT INTO yard_block VALUES (1,'Alpha',400,'N'),(2,'Bravo',120,'Y'),(3,'Delta',260,'N');
INSERT INTO container VALUES (1,'NRDU4401',1,1,'dry',18400,'N',3,'2024-10-02'),(2,'OCNU7730',2,2,'reefer',26900,'N',11,NULL),(3,'SUNU1188',3,3,'tank',24100,'Y',6,'2024-09-29');
INSERT INTO gate_move VALUES (1,1,'Baxter','inbound','2024-10-01',25),(2,3,'Redline','outbound','2024-10-04',80),(3,2,'Baxter','inbound','2024-09-23',42);
