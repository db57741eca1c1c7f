CREATE TABLE Pose (Pose_ID INTEGER PRIMARY KEY, Pose TEXT, Sanskrit_Name TEXT, Pose_Group TEXT, Pose_Level INTEGER, Counter_Pose_ID INTEGER REFERENCES Pose(Pose_ID));
CREATE TABLE Sequence (Sequence_ID INTEGER PRIMARY KEY, Sequence_Name TEXT, Author_Name TEXT, Level INTEGER, Pose_Count INTEGER, Total_Breaths INTEGER);
CREATE TABLE Sequence_Pose (Sequence_ID INTEGER REFERENCES Sequence(Sequence_ID), Pose_ID INTEGER REFERENCES Pose(Pose_ID), Position INTEGER, Breaths INTEGER, Prop TEXT, PRIMARY KEY (Sequence_ID, Position));
CREATE TABLE Practice (Practice_ID INTEGER PRIMARY KEY, Sequence_ID INTEGER REFERENCES Sequence(Sequence_ID), Yogi_Name TEXT, Practice_Date DATE, Group_Size INTEGER, Minutes INTEGER);
INSERT INTO Pose VALUES (1,'Child','Balasana','resting',1,NULL),(2,'Camel','Ustrasana','backbend',3,1),(3,'Tree','Vrksasana','balance',2,1);
INSERT INTO Sequence VALUES (1,'Morning Flow','Tara Singh',1,12,80),(2,'Open Heart','Jon Weiss',3,20,150),(3,'Wind Down','Tara Singh',1,6,90);
INSERT INTO Sequence_Pose VALUES (1,3,1,8,NULL),(2,2,1,5,'block'),(2,1,2,12,'bolster');
INSERT INTO Practice VALUES (1,1,'Jon Weiss','2024-03-01',8,25),(2,2,'Amy Roth','2024-04-12',1,55),(3,1,'Amy Roth','2023-10-09',14,30);
