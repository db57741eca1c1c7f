CREATE TABLE banks (bank TEXT, family TEXT, sods INTEGER, cut DATE, stacked TEXT);
INSERT INTO banks VALUES ('Loch End','Macleod',3200,'2024-05-06','Y'),('High Moss','Morrison',5400,'2024-05-20','N'),('Shieling','Macleod',1800,'2023-04-29','Y'),('Black Pool','Nicolson',2600,'2024-06-01','N');
