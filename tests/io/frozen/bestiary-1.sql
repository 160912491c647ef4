PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE bodies (key TEXT PRIMARY KEY NOT NULL, json TEXT NOT NULL);
INSERT INTO "bodies" VALUES('ka88871b181de350b4ba','{"format" : 1, "name" : "Pikes", "level" : 3.0, "hp" : 45, "ac" : 18, "initiative" : 9, "estimated" : ["ac", "initiative", "saves"], "traits" : ["human"], "perception" : 9, "saves" : [9, 9, 9], "source" : "Fens", "key" : "ka88871b181de350b4ba"}
');
INSERT INTO "bodies" VALUES('k190aee052df2a22b5bf','{"format" : 1, "name" : "Écorcheur", "level" : 4.0, "hp" : 62, "ac" : 20, "initiative" : 11, "estimated" : ["ac", "initiative", "saves"], "traits" : ["human", "outlaw"], "perception" : 11, "saves" : [11, 11, 11], "source" : "Roads", "key" : "k190aee052df2a22b5bf"}
');
INSERT INTO "bodies" VALUES('k846954e68222201d9f3','{"format" : 1, "name" : "Ærø Witch", "level" : 7.0, "hp" : 90, "ac" : 25, "initiative" : 15, "casts_spells" : true, "estimated" : ["ac", "initiative", "saves"], "traits" : ["fey"], "perception" : 15, "saves" : [15, 15, 15], "source" : "Fens", "key" : "k846954e68222201d9f3"}
');
INSERT INTO "bodies" VALUES('0dcb89f1-6dba-4f65-83dd-ee146ffffec6','{
  "format" : 1,
  "name" : "Watch Halberdier",
  "level" : 6.0,
  "hp" : 100,
  "ac" : 25,
  "initiative" : 13,
  "size" : "Medium",
  "traits" : ["humanoid"],
  "perception" : 13,
  "saves" : [16, 11, 14],
  "speed" : "20 feet",
  "source" : "Quick Troops",
  "key" : "0dcb89f1-6dba-4f65-83dd-ee146ffffec6",
  "strikes" : [
    {"name" : "Spear", "bonus" : 17, "damage" : "2d6+6 piercing"}
  ],
  "abilities" : [
    {"name" : "Lock Shields", "text" : "It has +1 AC while it stands next to an ally with a shield."},
    {"name" : "Take the Blow", "kind" : "reaction", "text" : "When an ally next to it is hit, it takes half of the damage in the ally’s place."}
  ]
}
');
INSERT INTO "bodies" VALUES('3652ad3c-f967-4fdf-b2af-7feb3a776bf6','{
  "format" : 1,
  "name" : "Watch Musketeer",
  "level" : 8.0,
  "hp" : 108,
  "ac" : 25,
  "initiative" : 17,
  "size" : "Medium",
  "traits" : ["humanoid"],
  "perception" : 17,
  "saves" : [14, 18, 16],
  "speed" : "25 feet",
  "source" : "Quick Troops",
  "key" : "3652ad3c-f967-4fdf-b2af-7feb3a776bf6",
  "strikes" : [
    {"name" : "War Bow", "ranged" : true, "bonus" : 21, "traits" : "range 100 feet", "damage" : "3d8+6 piercing"},
    {"name" : "Knife", "bonus" : 21, "damage" : "3d4+4 piercing"}
  ],
  "abilities" : [
    {"name" : "Loose Together", "text" : "Once a turn, its bow deals 1d6+1 more damage to a target that another archer has hit this round."}
  ]
}
');
INSERT INTO "bodies" VALUES('58f8f223-82be-41de-975d-ded59e1c3268','{
  "format" : 1,
  "name" : "Harbour Gun",
  "level" : 10.0,
  "hp" : 201,
  "ac" : 26,
  "initiative" : 17,
  "size" : "Large",
  "traits" : ["siege engine"],
  "perception" : 17,
  "saves" : [21, 17, 19],
  "speed" : "10 feet",
  "source" : "Quick Troops",
  "key" : "58f8f223-82be-41de-975d-ded59e1c3268",
  "strikes" : [
    {"name" : "Crew’s Mallets", "bonus" : 21, "damage" : "3d6+3 bludgeoning"}
  ],
  "abilities" : [
    {"name" : "Bombard", "kind" : "action", "actions" : 3, "text" : "All within 10 feet of a point 30 to 300 feet away take 7d6+12 bludgeoning damage (DC 29 basic Reflex save). It cannot bombard on its next turn."}
  ]
}
');
INSERT INTO "bodies" VALUES('f5966d64-9646-4725-b157-2ccc5ef57105','{
  "format" : 1,
  "name" : "Battle Mage",
  "family" : "5e",
  "level" : 0.25,
  "hp" : 9,
  "ac" : 10,
  "initiative" : 2,
  "casts_spells" : true,
  "estimated" : ["hp"],
  "size" : "Medium",
  "traits" : ["humanoid"],
  "perception" : 1,
  "senses" : "Smith & <Sons> Ærø 軍",
  "languages" : "Smith & <Sons> Ærø 軍",
  "skills" : "Smith & <Sons> Ærø 軍",
  "scores" : [8, 12, 10, 16, 11, 9],
  "gear" : "Smith & <Sons> Ærø 軍",
  "saves" : [-1, 1, -1, 3, 3, 3],
  "defenses" : "Smith & <Sons> Ærø 軍",
  "immunities" : "Smith & <Sons> Ærø 軍",
  "weaknesses" : "Smith & <Sons> Ærø 軍",
  "resistances" : "Smith & <Sons> Ærø 軍",
  "speed" : "30 feet",
  "notes" : "Smith & <Sons> Ærø 軍",
  "source" : "Quick Troops",
  "uuid" : "Smith & <Sons> Ærø 軍",
  "key" : "f5966d64-9646-4725-b157-2ccc5ef57105",
  "strikes" : [
    {"name" : "Cinder Dart", "ranged" : true, "bonus" : 4, "traits" : "range 60 feet", "damage" : "1d6+2 fire"},
    {"name" : "Staff", "bonus" : 4, "damage" : "1d4+1 bludgeoning", "text" : "Smith & <Sons> Ærø 軍"}
  ],
  "abilities" : [
    {"name" : "Sheet of Flame", "kind" : "action", "traits" : "Smith & <Sons> Ærø 軍", "text" : "Twice a battle, all within 10 feet of a point up to 90 feet away take 2d6+1 fire damage (DC 11 Dexterity save for half)."}
  ]
}
');
CREATE TABLE entries (key TEXT PRIMARY KEY NOT NULL, name TEXT, family INTEGER,  level REAL, hp INTEGER, ac INTEGER, casts_spells INTEGER, traits TEXT, source TEXT,  folded TEXT, digest TEXT, imported TEXT) WITHOUT ROWID;
INSERT INTO "entries" VALUES('0dcb89f1-6dba-4f65-83dd-ee146ffffec6','Watch Halberdier',0,6.0,100,25,0,'humanoid','Quick Troops','watch halberdier
humanoid','02ab080c2cf40952d3c217b128114e7e',NULL);
INSERT INTO "entries" VALUES('3652ad3c-f967-4fdf-b2af-7feb3a776bf6','Watch Musketeer',0,8.0,108,25,0,'humanoid','Quick Troops','watch musketeer
humanoid','1b146309c15c4ca3e6fa9e18dfe49b7f',NULL);
INSERT INTO "entries" VALUES('58f8f223-82be-41de-975d-ded59e1c3268','Harbour Gun',0,10.0,201,26,0,'siege engine','Quick Troops','harbour gun
siege engine','7ee9e2c2dd8c230744dba101543c30a8',NULL);
INSERT INTO "entries" VALUES('f5966d64-9646-4725-b157-2ccc5ef57105','Battle Mage',1,0.25,9,10,1,'humanoid','Quick Troops','battle mage
humanoid','60090a59b606b4a74de6e1c6b3368fac',NULL);
INSERT INTO "entries" VALUES('k190aee052df2a22b5bf','Écorcheur',0,4.0,62,20,0,'human
outlaw','Roads','ecorcheur
human outlaw','65c66773a14abec0346c34aca61839b4','65c66773a14abec0346c34aca61839b4');
INSERT INTO "entries" VALUES('k846954e68222201d9f3','Ærø Witch',0,7.0,90,25,1,'fey','Fens','aeroe witch
fey','4b2c79e2e1dd7521c84b26cb13ae5fb5','4b2c79e2e1dd7521c84b26cb13ae5fb5');
INSERT INTO "entries" VALUES('ka88871b181de350b4ba','Pikes',0,3.0,45,18,0,'human','Fens','pikes
human','74cac499af564de306d7abc420a76c5e','74cac499af564de306d7abc420a76c5e');
COMMIT;
