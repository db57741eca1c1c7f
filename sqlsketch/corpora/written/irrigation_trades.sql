CREATE TABLE farm (farm_id INTEGER PRIMARY KEY, farm_name TEXT, district TEXT, crop TEXT, hectares REAL, allocation_ml REAL, used_ml REAL);
CREATE TABLE broker (broker_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, licensed_year INTEGER);
CREATE TABLE water_trade (trade_id INTEGER PRIMARY KEY, seller_id INTEGER REFERENCES farm(farm_id), buyer_id INTEGER REFERENCES farm(farm_id), broker_id INTEGER REFERENCES broker(broker_id), volume REAL, evaporation_volume_loss REAL, unit_price REAL, quarter INTEGER);
INSERT INTO farm VALUES (1,'Redgum','Loddon','almonds',210,1400,1520),(2,'Willow Bend','Murray','rice',480,3000,2100),(3,'Kia Ora','Loddon','grapes',65,400,390);
INSERT INTO broker VALUES (1,'Gail','Norris',2004),(2,'Hamish','Tate',2016),(3,'Mei','Chong',2020);
INSERT INTO water_trade VALUES (1,2,1,1,200,6,140,1),(2,2,3,2,50,2,180,3),(3,3,1,1,20,1,95,4);
