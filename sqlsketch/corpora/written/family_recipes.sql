CREATE TABLE Recipes (RecipeID INTEGER PRIMARY KEY, Dish TEXT, Cuisine TEXT, PrepMins INTEGER, CookMins INTEGER, Serves INTEGER, Vegan TEXT, AdaptedFrom INTEGER REFERENCES Recipes(RecipeID));
INSERT INTO Recipes VALUES (1,'Lamb Tagine','Moroccan',25,150,6,'N',NULL),(2,'Squash Tagine','Moroccan',20,45,4,'Y',1),(3,'Tomato Soup','Italian',10,30,2,'Y',NULL);
CREATE TABLE Ingredients (IngredientID INTEGER PRIMARY KEY, Ingredient TEXT, Aisle TEXT, InPantry INTEGER);
INSERT INTO Ingredients VALUES (1,'onion','produce',1),(2,'cumin','spices',1),(3,'almond','baking',0);
CREATE TABLE Uses (RecipeID INTEGER REFERENCES Recipes(RecipeID), IngredientID INTEGER REFERENCES Ingredients(IngredientID), Grams INTEGER, PRIMARY KEY (RecipeID, IngredientID));
INSERT INTO Uses VALUES (1,1,300),(1,3,60),(2,2,8),(3,1,150);
