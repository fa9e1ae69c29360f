BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE deals (
	"match" TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	points JSON NOT NULL, 
	scopas JSON NOT NULL, 
	record JSON NOT NULL, 
	PRIMARY KEY ("match", number), 
	FOREIGN KEY("match") REFERENCES matches (id)
);
INSERT INTO "deals" VALUES('559d0923f670ef3dd556bf30',1,'{"cards":[1,0],"diamonds":[0,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,1]}','[[1,3]]','{"dealer":1,"deck":["8H","10C","3D","6D","6C","1C","9S","5H","7H","10D","3S","7C","8S","2D","7D","2H","4D","9H","4C","6H","6S","1D","2S","10S","7S","2C","9C","5C","4H","8C","3C","9D","5S","8D","1S","10H","4S","3H","5D","1H"],"moves":[{"seat":0,"card":"8H","take":[]},{"seat":1,"card":"6D","take":[]},{"seat":0,"card":"3D","take":[]},{"seat":1,"card":"6C","take":["6D"]},{"seat":0,"card":"10C","take":["10D"]},{"seat":1,"card":"1C","take":[]},{"seat":0,"card":"7C","take":["7H"]},{"seat":1,"card":"2H","take":[]},{"seat":0,"card":"8S","take":["8H"]},{"seat":1,"card":"2D","take":["2H"]},{"seat":0,"card":"3S","take":["3D"]},{"seat":1,"card":"7D","take":[]},{"seat":0,"card":"4D","take":[]},{"seat":1,"card":"1D","take":["1C"]},{"seat":0,"card":"9H","take":["9S"]},{"seat":1,"card":"6H","take":[]},{"seat":0,"card":"4C","take":["4D"]},{"seat":1,"card":"6S","take":["6H"]},{"seat":0,"card":"10S","take":[]},{"seat":1,"card":"2C","take":[]},{"seat":0,"card":"7S","take":["7D"]},{"seat":1,"card":"9C","take":[]},{"seat":0,"card":"2S","take":["2C"]},{"seat":1,"card":"5C","take":["5H"]},{"seat":0,"card":"4H","take":[]},{"seat":1,"card":"8D","take":[]},{"seat":0,"card":"3C","take":[]},{"seat":1,"card":"9D","take":["9C"]},{"seat":0,"card":"8C","take":["8D"]},{"seat":1,"card":"5S","take":[]},{"seat":0,"card":"1S","take":[]},{"seat":1,"card":"5D","take":["5S"]},{"seat":0,"card":"4S","take":["4H"]},{"seat":1,"card":"1H","take":["1S"]},{"seat":0,"card":"10H","take":["10S"]},{"seat":1,"card":"3H","take":["3C"]}],"points":{"cards":[1,0],"diamonds":[0,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,1]},"shuffle":{"seed":"2805ab03e89d3366668a696c9cad802292142f954d99643ff46037f9df45415c","commit":"acc279b850f19afe54e5f311308a358f3a1e94ef29af675bcc6ede8d36278152","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('c61b636516b43248b02f30db',1,'{"cards":[0,1],"diamonds":[0,0],"settebello":[0,1],"sevens":[0,1],"scopas":[1,0]}','[[0,10]]','{"dealer":0,"deck":["3S","7D","5H","4H","2H","8H","2C","6D","8C","10S","4C","10C","9D","6C","1C","5S","4D","8D","9C","2D","8S","9H","1S","1D","6H","10H","4S","7H","5C","3H","5D","3D","7S","2S","9S","7C","1H","6S","10D","3C"],"moves":[{"seat":1,"card":"5H","take":["5S"]},{"seat":2,"card":"2H","take":[]},{"seat":3,"card":"8C","take":["2H","6C"]},{"seat":0,"card":"10S","take":["1C","9D"]},{"seat":1,"card":"3S","take":[]},{"seat":2,"card":"4H","take":[]},{"seat":3,"card":"6D","take":[]},{"seat":0,"card":"10C","take":["4H","6D"]},{"seat":1,"card":"7D","take":[]},{"seat":2,"card":"8H","take":[]},{"seat":3,"card":"2C","take":[]},{"seat":0,"card":"4C","take":[]},{"seat":1,"card":"9C","take":["2C","7D"]},{"seat":2,"card":"8S","take":["8H"]},{"seat":3,"card":"6H","take":[]},{"seat":0,"card":"7H","take":["3S","4C"]},{"seat":1,"card":"8D","take":[]},{"seat":2,"card":"9H","take":[]},{"seat":3,"card":"1D","take":[]},{"seat":0,"card":"4S","take":[]},{"seat":1,"card":"4D","take":["4S"]},{"seat":2,"card":"2D","take":[]},{"seat":3,"card":"1S","take":["1D"]},{"seat":0,"card":"10H","take":["2D","8D"]},{"seat":1,"card":"3H","take":[]},{"seat":2,"card":"3D","take":["3H"]},{"seat":3,"card":"9S","take":["9H"]},{"seat":0,"card":"3C","take":[]},{"seat":1,"card":"5C","take":[]},{"seat":2,"card":"7S","take":[]},{"seat":3,"card":"7C","take":["7S"]},{"seat":0,"card":"6S","take":["6H"]},{"seat":1,"card":"5D","take":["5C"]},{"seat":2,"card":"2S","take":[]},{"seat":3,"card":"1H","take":[]},{"seat":0,"card":"10D","take":[]}],"points":{"cards":[0,1],"diamonds":[0,0],"settebello":[0,1],"sevens":[0,1],"scopas":[1,0]},"shuffle":{"seed":"68e7c34181c5df0fe078b0249d21fb6b961f5e05024a5ebaaee7dab3d9530cc6","commit":"98b78ec855f828802df5f9a7df14f041efc2873d9563b7f58825841cf87eaf70","cuts":["","","",""],"attempt":0}}');
INSERT INTO "deals" VALUES('7eea30417352b4998f1690ad',1,'{"cards":[0,1],"diamonds":[1,0],"settebello":[1,0],"sevens":[0,1],"scopas":[0,0]}','[]','{"dealer":0,"deck":["4D","5S","8D","1H","9H","7D","4S","3S","5D","2C","10H","9S","3C","6D","8S","4C","1D","2D","5C","10D","3D","6H","10S","7S","5H","9D","6C","10C","7H","7C","6S","1C","8H","4H","2S","1S","9C","2H","3H","8C"],"moves":[{"seat":1,"card":"5S","take":["5D"]},{"seat":0,"card":"7D","take":["3S","4S"]},{"seat":1,"card":"4D","take":[]},{"seat":0,"card":"9H","take":[]},{"seat":1,"card":"8D","take":[]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"10H","take":["2C","8D"]},{"seat":0,"card":"6D","take":[]},{"seat":1,"card":"9S","take":["9H"]},{"seat":0,"card":"4C","take":["4D"]},{"seat":1,"card":"3C","take":[]},{"seat":0,"card":"8S","take":[]},{"seat":1,"card":"1D","take":["1H"]},{"seat":0,"card":"3D","take":["3C"]},{"seat":1,"card":"5C","take":[]},{"seat":0,"card":"6H","take":["6D"]},{"seat":1,"card":"2D","take":[]},{"seat":0,"card":"10D","take":["2D","8S"]},{"seat":1,"card":"10S","take":[]},{"seat":0,"card":"6C","take":[]},{"seat":1,"card":"7S","take":[]},{"seat":0,"card":"10C","take":["10S"]},{"seat":1,"card":"5H","take":["5C"]},{"seat":0,"card":"9D","take":[]},{"seat":1,"card":"7H","take":["7S"]},{"seat":0,"card":"4H","take":[]},{"seat":1,"card":"6S","take":["6C"]},{"seat":0,"card":"8H","take":[]},{"seat":1,"card":"7C","take":[]},{"seat":0,"card":"1C","take":[]},{"seat":1,"card":"1S","take":["1C"]},{"seat":0,"card":"8C","take":["8H"]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"2H","take":["2S"]},{"seat":1,"card":"9C","take":["9D"]},{"seat":0,"card":"3H","take":[]}],"points":{"cards":[0,1],"diamonds":[1,0],"settebello":[1,0],"sevens":[0,1],"scopas":[0,0]},"shuffle":{"seed":"28074c15b933338c1ae418e94a0c7b96a39bb5e338603dee9843f7deee6f920f","commit":"2ca015851eeb2c677d294d6c4e2486d8eb35e91db77be9bd9ee8b690da5043a1","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('7eea30417352b4998f1690ad',2,'{"cards":[1,0],"diamonds":[1,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,1]}','[[1,2]]','{"dealer":1,"deck":["4D","5D","1D","1H","1C","5H","9H","3D","7H","8H","4S","3S","7C","2H","6S","9S","2D","5C","9C","6D","4C","3H","6H","10D","8S","7D","8D","10H","10S","5S","6C","4H","10C","9D","7S","8C","3C","2S","2C","1S"],"moves":[{"seat":0,"card":"5D","take":[]},{"seat":1,"card":"1C","take":[]},{"seat":0,"card":"4D","take":["1C","3D"]},{"seat":1,"card":"1H","take":[]},{"seat":0,"card":"1D","take":["1H"]},{"seat":1,"card":"5H","take":["5D"]},{"seat":0,"card":"3S","take":[]},{"seat":1,"card":"9S","take":["9H"]},{"seat":0,"card":"4S","take":[]},{"seat":1,"card":"2H","take":[]},{"seat":0,"card":"7C","take":["7H"]},{"seat":1,"card":"6S","take":["2H","4S"]},{"seat":0,"card":"2D","take":[]},{"seat":1,"card":"3H","take":["3S"]},{"seat":0,"card":"9C","take":[]},{"seat":1,"card":"6D","take":[]},{"seat":0,"card":"5C","take":[]},{"seat":1,"card":"4C","take":[]},{"seat":0,"card":"10D","take":["4C","6D"]},{"seat":1,"card":"10H","take":["2D","8H"]},{"seat":0,"card":"6H","take":[]},{"seat":1,"card":"8D","take":[]},{"seat":0,"card":"8S","take":["8D"]},{"seat":1,"card":"7D","take":[]},{"seat":0,"card":"6C","take":["6H"]},{"seat":1,"card":"4H","take":[]},{"seat":0,"card":"10S","take":[]},{"seat":1,"card":"10C","take":["10S"]},{"seat":0,"card":"5S","take":["5C"]},{"seat":1,"card":"9D","take":["9C"]},{"seat":0,"card":"3C","take":[]},{"seat":1,"card":"1S","take":[]},{"seat":0,"card":"7S","take":["7D"]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"8C","take":["1S","3C","4H"]},{"seat":1,"card":"2C","take":["2S"]}],"points":{"cards":[1,0],"diamonds":[1,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,1]},"shuffle":{"seed":"e9f1405b60d59ac6934abc010d64a6229186a548353c528edf7ca33d05fede2c","commit":"b63bc6367b984d92e6c8cdf694ba3925da7cb6799990cac1c6c40f762f4cd2dc","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('fe497cdb7a1dd1f337154bc5',1,'{"cards":[1,0],"diamonds":[0,0],"settebello":[0,1],"sevens":[0,0],"scopas":[0,0]}','[]','{"dealer":1,"deck":["1D","8S","9H","6S","9D","4S","2C","9S","5S","5D","10S","10C","8H","4C","7S","8C","1H","9C","7C","7D","6C","8D","6D","2H","3S","10D","2D","2S","1S","10H","5C","7H","1C","4H","4D","3H","3D","5H","6H","3C"],"moves":[{"seat":0,"card":"8S","take":[]},{"seat":1,"card":"6S","take":[]},{"seat":0,"card":"1D","take":[]},{"seat":1,"card":"9D","take":["9S"]},{"seat":0,"card":"9H","take":["1D","2C","6S"]},{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"10S","take":["5D","5S"]},{"seat":1,"card":"7S","take":[]},{"seat":0,"card":"8H","take":["8S"]},{"seat":1,"card":"8C","take":[]},{"seat":0,"card":"10C","take":[]},{"seat":1,"card":"4C","take":["4S"]},{"seat":0,"card":"7C","take":["7S"]},{"seat":1,"card":"7D","take":[]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"8D","take":["8C"]},{"seat":0,"card":"9C","take":[]},{"seat":1,"card":"6C","take":[]},{"seat":0,"card":"3S","take":[]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"6D","take":["6C"]},{"seat":1,"card":"2D","take":["2S"]},{"seat":0,"card":"2H","take":[]},{"seat":1,"card":"10D","take":["10C"]},{"seat":0,"card":"5C","take":["2H","3S"]},{"seat":1,"card":"1C","take":["1H"]},{"seat":0,"card":"10H","take":[]},{"seat":1,"card":"4H","take":[]},{"seat":0,"card":"1S","take":[]},{"seat":1,"card":"7H","take":["7D"]},{"seat":0,"card":"4D","take":["4H"]},{"seat":1,"card":"3C","take":[]},{"seat":0,"card":"3H","take":["3C"]},{"seat":1,"card":"6H","take":[]},{"seat":0,"card":"3D","take":[]},{"seat":1,"card":"5H","take":[]}],"points":{"cards":[1,0],"diamonds":[0,0],"settebello":[0,1],"sevens":[0,0],"scopas":[0,0]},"shuffle":{"seed":"0d19d73ca2de9b612a3eb93bca43cfd50ab69d1d86294e2ebdab4b7f113fc421","commit":"c34e6b0ab171109d5dddc7314f6623f657d29ac9cbea0bae075589c7ceea5915","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('fe497cdb7a1dd1f337154bc5',2,'{"cards":[0,0],"diamonds":[0,0],"settebello":[1,0],"sevens":[0,0],"scopas":[1,1]}','[[1,7],[0,5]]','{"dealer":0,"deck":["4S","2C","8C","9S","1H","3D","6H","2H","10S","5D","3H","2S","4H","10H","1S","7C","5C","7S","9C","8D","8H","4C","3C","7D","2D","8S","7H","3S","10D","1C","1D","9D","6D","4D","9H","5H","6S","5S","6C","10C"],"moves":[{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"3D","take":[]},{"seat":1,"card":"8C","take":["2H","6H"]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"2C","take":[]},{"seat":0,"card":"9S","take":["2C","3D","4S"]},{"seat":1,"card":"4H","take":[]},{"seat":0,"card":"7C","take":[]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"1S","take":["1H"]},{"seat":1,"card":"3H","take":[]},{"seat":0,"card":"10H","take":["10S"]},{"seat":1,"card":"5C","take":["5D"]},{"seat":0,"card":"8H","take":[]},{"seat":1,"card":"9C","take":["2S","7C"]},{"seat":0,"card":"8D","take":["8H"]},{"seat":1,"card":"7S","take":["3H","4H"]},{"seat":0,"card":"4C","take":[]},{"seat":1,"card":"7D","take":[]},{"seat":0,"card":"3S","take":[]},{"seat":1,"card":"2D","take":[]},{"seat":0,"card":"7H","take":["7D"]},{"seat":1,"card":"3C","take":["3S"]},{"seat":0,"card":"8S","take":[]},{"seat":1,"card":"10D","take":["2D","8S"]},{"seat":0,"card":"6D","take":[]},{"seat":1,"card":"1D","take":[]},{"seat":0,"card":"4D","take":["4C"]},{"seat":1,"card":"1C","take":["1D"]},{"seat":0,"card":"9D","take":[]},{"seat":1,"card":"5H","take":[]},{"seat":0,"card":"6C","take":["6D"]},{"seat":1,"card":"9H","take":["9D"]},{"seat":0,"card":"5S","take":["5H"]},{"seat":1,"card":"6S","take":[]},{"seat":0,"card":"10C","take":[]}],"points":{"cards":[0,0],"diamonds":[0,0],"settebello":[1,0],"sevens":[0,0],"scopas":[1,1]},"shuffle":{"seed":"3d3578a0c0d0050d0302f3c3c23d4c3d4a204e4d2b4538a77c3523dc8baf6080","commit":"c0fdb25d2351d1476db75d6232612bd35bd5258297abc63fdcbf50a97c9acea8","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('a3f9fa0929c63bdf8f043263',1,'{"cards":[1,0],"diamonds":[1,0],"settebello":[0,1],"sevens":[0,1],"scopas":[0,0]}','[]','{"dealer":1,"deck":["1D","8S","9H","6S","9D","4S","2C","9S","5S","5D","10S","10C","8H","4C","7S","8C","1H","9C","7C","7D","6C","8D","6D","2H","3S","10D","2D","2S","1S","10H","5C","7H","1C","4H","4D","3H","3D","5H","6H","3C"],"moves":[{"seat":0,"card":"8S","take":[]},{"seat":1,"card":"6S","take":[]},{"seat":0,"card":"1D","take":[]},{"seat":1,"card":"9D","take":["9S"]},{"seat":0,"card":"9H","take":["1D","2C","6S"]},{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"10S","take":["5D","5S"]},{"seat":1,"card":"7S","take":[]},{"seat":0,"card":"10C","take":[]},{"seat":1,"card":"4C","take":["4S"]},{"seat":0,"card":"8H","take":["8S"]},{"seat":1,"card":"8C","take":[]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"6C","take":[]},{"seat":0,"card":"9C","take":["1H","8C"]},{"seat":1,"card":"7D","take":["7S"]},{"seat":0,"card":"7C","take":[]},{"seat":1,"card":"8D","take":[]},{"seat":0,"card":"6D","take":["6C"]},{"seat":1,"card":"2D","take":[]},{"seat":0,"card":"3S","take":[]},{"seat":1,"card":"10D","take":["10C"]},{"seat":0,"card":"2H","take":["2D"]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"10H","take":["2S","8D"]},{"seat":1,"card":"4H","take":[]},{"seat":0,"card":"1S","take":[]},{"seat":1,"card":"7H","take":["7C"]},{"seat":0,"card":"5C","take":["1S","4H"]},{"seat":1,"card":"1C","take":[]},{"seat":0,"card":"3D","take":["3S"]},{"seat":1,"card":"6H","take":[]},{"seat":0,"card":"3H","take":[]},{"seat":1,"card":"3C","take":["3H"]},{"seat":0,"card":"4D","take":[]},{"seat":1,"card":"5H","take":["1C","4D"]}],"points":{"cards":[1,0],"diamonds":[1,0],"settebello":[0,1],"sevens":[0,1],"scopas":[0,0]},"shuffle":{"seed":"0d19d73ca2de9b612a3eb93bca43cfd50ab69d1d86294e2ebdab4b7f113fc421","commit":"c34e6b0ab171109d5dddc7314f6623f657d29ac9cbea0bae075589c7ceea5915","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('a3f9fa0929c63bdf8f043263',2,'{"cards":[0,1],"diamonds":[0,0],"settebello":[0,1],"sevens":[0,1],"scopas":[0,1]}','[[1,5]]','{"dealer":0,"deck":["4S","2C","8C","9S","1H","3D","6H","2H","10S","5D","3H","2S","4H","10H","1S","7C","5C","7S","9C","8D","8H","4C","3C","7D","2D","8S","7H","3S","10D","1C","1D","9D","6D","4D","9H","5H","6S","5S","6C","10C"],"moves":[{"seat":1,"card":"8C","take":["2H","6H"]},{"seat":0,"card":"3D","take":[]},{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"2C","take":[]},{"seat":0,"card":"9S","take":["1H","3D","5D"]},{"seat":1,"card":"2S","take":["2C"]},{"seat":0,"card":"1S","take":[]},{"seat":1,"card":"3H","take":[]},{"seat":0,"card":"7C","take":["3H","4S"]},{"seat":1,"card":"4H","take":[]},{"seat":0,"card":"10H","take":["10S"]},{"seat":1,"card":"5C","take":["1S","4H"]},{"seat":0,"card":"4C","take":[]},{"seat":1,"card":"9C","take":[]},{"seat":0,"card":"8H","take":[]},{"seat":1,"card":"7S","take":[]},{"seat":0,"card":"8D","take":["8H"]},{"seat":1,"card":"7D","take":["7S"]},{"seat":0,"card":"7H","take":[]},{"seat":1,"card":"2D","take":[]},{"seat":0,"card":"8S","take":[]},{"seat":1,"card":"3C","take":[]},{"seat":0,"card":"3S","take":["3C"]},{"seat":1,"card":"1C","take":[]},{"seat":0,"card":"4D","take":["4C"]},{"seat":1,"card":"10D","take":["1C","2D","7H"]},{"seat":0,"card":"9D","take":["9C"]},{"seat":1,"card":"1D","take":[]},{"seat":0,"card":"6D","take":[]},{"seat":1,"card":"5H","take":[]},{"seat":0,"card":"5S","take":["5H"]},{"seat":1,"card":"6S","take":["6D"]},{"seat":0,"card":"6C","take":[]},{"seat":1,"card":"9H","take":["1D","8S"]},{"seat":0,"card":"10C","take":[]}],"points":{"cards":[0,1],"diamonds":[0,0],"settebello":[0,1],"sevens":[0,1],"scopas":[0,1]},"shuffle":{"seed":"3d3578a0c0d0050d0302f3c3c23d4c3d4a204e4d2b4538a77c3523dc8baf6080","commit":"c0fdb25d2351d1476db75d6232612bd35bd5258297abc63fdcbf50a97c9acea8","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('288417bd0c9899e37bc30fde',1,'{"cards":[1,0],"diamonds":[1,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,0]}','[]','{"dealer":0,"deck":["5D","6H","6S","5H","9C","7H","7S","1S","3D","10C","10D","4C","7D","2C","7C","1D","2H","6D","5C","8C","6C","4D","4S","2S","9H","3S","1H","10S","3H","8S","9S","5S","3C","8H","10H","9D","8D","4H","2D","1C"],"moves":[{"seat":1,"card":"6H","take":[]},{"seat":0,"card":"7H","take":["7S"]},{"seat":1,"card":"5D","take":[]},{"seat":0,"card":"9C","take":["3D","6H"]},{"seat":1,"card":"6S","take":["1S","5D"]},{"seat":0,"card":"5H","take":[]},{"seat":1,"card":"7D","take":[]},{"seat":0,"card":"2C","take":[]},{"seat":1,"card":"10D","take":["10C"]},{"seat":0,"card":"1D","take":[]},{"seat":1,"card":"4C","take":[]},{"seat":0,"card":"7C","take":["7D"]},{"seat":1,"card":"2H","take":["2C"]},{"seat":0,"card":"6C","take":["1D","5H"]},{"seat":1,"card":"6D","take":[]},{"seat":0,"card":"8C","take":[]},{"seat":1,"card":"5C","take":[]},{"seat":0,"card":"4D","take":["4C"]},{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"10S","take":["4S","6D"]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"9H","take":["1H","8C"]},{"seat":0,"card":"3S","take":[]},{"seat":1,"card":"3H","take":["3S"]},{"seat":0,"card":"8H","take":[]},{"seat":1,"card":"9S","take":[]},{"seat":0,"card":"3C","take":[]},{"seat":1,"card":"8S","take":["8H"]},{"seat":0,"card":"5S","take":["5C"]},{"seat":1,"card":"10H","take":[]},{"seat":0,"card":"1C","take":[]},{"seat":1,"card":"9D","take":["9S"]},{"seat":0,"card":"4H","take":["1C","3C"]},{"seat":1,"card":"8D","take":[]},{"seat":0,"card":"2D","take":["2S"]}],"points":{"cards":[1,0],"diamonds":[1,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,0]},"shuffle":{"seed":"146eca88390ef2c110b3e000ca5fac5d34ec9ceb3a10293059508d0da011433c","commit":"a5bb7b9045518d66c18bbb1cc90af6dbc7fd7b7af8baa3eef8a3394ed583ca1a","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('81b0126135dbc2b63543deeb',1,'{"cards":[1,0],"diamonds":[1,0],"settebello":[0,1],"sevens":[0,0],"scopas":[0,0]}','[]','{"dealer":1,"deck":["8C","5C","9H","8S","9S","7H","9C","4C","2S","5D","6H","4D","10S","3H","3S","1D","8D","2H","3C","5S","7D","4S","10C","10H","6D","6C","7C","1S","10D","3D","1C","1H","7S","9D","2C","2D","6S","8H","4H","5H"],"moves":[{"seat":0,"card":"8C","take":[]},{"seat":1,"card":"8S","take":["8C"]},{"seat":0,"card":"5C","take":["5D"]},{"seat":1,"card":"9S","take":["9C"]},{"seat":0,"card":"9H","take":[]},{"seat":1,"card":"7H","take":[]},{"seat":0,"card":"6H","take":["2S","4C"]},{"seat":1,"card":"3H","take":[]},{"seat":0,"card":"10S","take":["3H","7H"]},{"seat":1,"card":"1D","take":[]},{"seat":0,"card":"4D","take":[]},{"seat":1,"card":"3S","take":[]},{"seat":0,"card":"2H","take":[]},{"seat":1,"card":"4S","take":["4D"]},{"seat":0,"card":"8D","take":[]},{"seat":1,"card":"5S","take":["2H","3S"]},{"seat":0,"card":"3C","take":[]},{"seat":1,"card":"7D","take":[]},{"seat":0,"card":"6D","take":[]},{"seat":1,"card":"7C","take":["7D"]},{"seat":0,"card":"10C","take":["1D","9H"]},{"seat":1,"card":"6C","take":["6D"]},{"seat":0,"card":"10H","take":[]},{"seat":1,"card":"1S","take":[]},{"seat":0,"card":"3D","take":["3C"]},{"seat":1,"card":"7S","take":[]},{"seat":0,"card":"1C","take":["1S"]},{"seat":1,"card":"9D","take":[]},{"seat":0,"card":"10D","take":["10H"]},{"seat":1,"card":"1H","take":[]},{"seat":0,"card":"2C","take":[]},{"seat":1,"card":"8H","take":["8D"]},{"seat":0,"card":"6S","take":[]},{"seat":1,"card":"5H","take":[]},{"seat":0,"card":"2D","take":["2C"]},{"seat":1,"card":"4H","take":[]}],"points":{"cards":[1,0],"diamonds":[1,0],"settebello":[0,1],"sevens":[0,0],"scopas":[0,0]},"shuffle":{"seed":"3d133051eae48dad255c6dd3908f07cd48acd4228e378d5b4195dbf4b1c08c35","commit":"649ba42ba80aab351f8f28d61bc6e204f25c33ed56b663ec3ec086d185facd19","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('a4f10e69786f3272a5f3ac1b',1,'{"cards":[1,0],"diamonds":[1,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,1]}','[[1,6]]','{"dealer":1,"deck":["7D","1S","1D","2S","4S","5C","5D","6S","3S","5S","5H","9C","7C","6C","2C","6D","8S","10C","1H","4C","1C","7H","2D","4H","9S","4D","3H","10D","3C","6H","9D","8C","8D","2H","10H","8H","3D","7S","10S","9H"],"moves":[{"seat":0,"card":"1S","take":[]},{"seat":1,"card":"5C","take":["5S"]},{"seat":0,"card":"1D","take":["1S"]},{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"7D","take":["3S","4S"]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"7C","take":["2S","5D"]},{"seat":1,"card":"6D","take":["6S"]},{"seat":0,"card":"9C","take":[]},{"seat":1,"card":"2C","take":[]},{"seat":0,"card":"5H","take":[]},{"seat":1,"card":"6C","take":[]},{"seat":0,"card":"1H","take":[]},{"seat":1,"card":"1C","take":["1H"]},{"seat":0,"card":"10C","take":[]},{"seat":1,"card":"4C","take":[]},{"seat":0,"card":"8S","take":["2C","6C"]},{"seat":1,"card":"7H","take":[]},{"seat":0,"card":"9S","take":["9C"]},{"seat":1,"card":"3H","take":[]},{"seat":0,"card":"4H","take":["4C"]},{"seat":1,"card":"10D","take":["10C"]},{"seat":0,"card":"2D","take":[]},{"seat":1,"card":"4D","take":[]},{"seat":0,"card":"9D","take":["2D","7H"]},{"seat":1,"card":"8D","take":["3H","5H"]},{"seat":0,"card":"3C","take":[]},{"seat":1,"card":"8C","take":[]},{"seat":0,"card":"6H","take":[]},{"seat":1,"card":"2H","take":[]},{"seat":0,"card":"3D","take":["3C"]},{"seat":1,"card":"7S","take":[]},{"seat":0,"card":"8H","take":["8C"]},{"seat":1,"card":"10S","take":["4D","6H"]},{"seat":0,"card":"10H","take":[]},{"seat":1,"card":"9H","take":["2H","7S"]}],"points":{"cards":[1,0],"diamonds":[1,0],"settebello":[1,0],"sevens":[1,0],"scopas":[0,1]},"shuffle":{"seed":"ed2f256968be548a8f790fc236ce16a867996efd5bb67a6f14632965b0b683b8","commit":"02329fd7656067957d3296bf3b57cf8a1ead616f8f26e34729dc40b108657c80","cuts":["",""],"attempt":0}}');
INSERT INTO "deals" VALUES('1dd469245a5d50a8d2d267c2',1,'{"cards":[0,0],"diamonds":[0,1],"settebello":[0,1],"sevens":[1,0],"scopas":[0,1]}','[[1,8]]','{"dealer":1,"deck":["8D","7S","9C","10D","4S","6D","7H","5C","1H","1C","4C","3H","9S","10C","3D","2S","7C","9D","2C","5S","1S","3S","4D","10S","8C","8H","8S","5D","10H","6S","6C","2D","7D","4H","1D","6H","9H","2H","3C","5H"],"moves":[{"seat":0,"card":"9C","take":["1H","1C","7H"]},{"seat":1,"card":"10D","take":[]},{"seat":0,"card":"8D","take":[]},{"seat":1,"card":"4S","take":[]},{"seat":0,"card":"7S","take":[]},{"seat":1,"card":"6D","take":[]},{"seat":0,"card":"4C","take":["4S"]},{"seat":1,"card":"10C","take":["10D"]},{"seat":0,"card":"9S","take":[]},{"seat":1,"card":"2S","take":[]},{"seat":0,"card":"3H","take":[]},{"seat":1,"card":"3D","take":["3H"]},{"seat":0,"card":"7C","take":["7S"]},{"seat":1,"card":"5S","take":["5C"]},{"seat":0,"card":"9D","take":["9S"]},{"seat":1,"card":"1S","take":[]},{"seat":0,"card":"2C","take":["2S"]},{"seat":1,"card":"3S","take":[]},{"seat":0,"card":"10S","take":["1S","3S","6D"]},{"seat":1,"card":"8H","take":["8D"]},{"seat":0,"card":"4D","take":[]},{"seat":1,"card":"8S","take":[]},{"seat":0,"card":"8C","take":["8S"]},{"seat":1,"card":"5D","take":[]},{"seat":0,"card":"6C","take":[]},{"seat":1,"card":"4H","take":["4D"]},{"seat":0,"card":"6S","take":["6C"]},{"seat":1,"card":"2D","take":[]},{"seat":0,"card":"10H","take":[]},{"seat":1,"card":"7D","take":["2D","5D"]},{"seat":0,"card":"9H","take":[]},{"seat":1,"card":"3C","take":[]},{"seat":0,"card":"6H","take":[]},{"seat":1,"card":"2H","take":[]},{"seat":0,"card":"1D","take":[]},{"seat":1,"card":"5H","take":["2H","3C"]}],"points":{"cards":[0,0],"diamonds":[0,1],"settebello":[0,1],"sevens":[1,0],"scopas":[0,1]},"shuffle":{"seed":"25e966946ecbb5fc0c9f0be104953780e3f1b79cfda75222ca1b72fc12de4f30","commit":"54badedcdf6957f10055da6613a02964e29d886a95c3ea1223097ff08238008a","cuts":["",""],"attempt":0}}');
CREATE TABLE log (
	room TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	player TEXT, 
	command TEXT, 
	move TEXT, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (room, seq)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('4D34RG2QY',1,'7bcc339117853135',NULL,NULL,1.79827228896292734151e+09);
INSERT INTO "log" VALUES('4D34RG2QY',2,'e077c603152b273e','23292f3d150f401087d495a3b84972c0',NULL,1.79827228898516178136e+09);
INSERT INTO "log" VALUES('4D34RG2QY',3,'7bcc339117853135','8b41090e80074dc09d8bb83d48b7a39e',NULL,1.79827228901974296576e+09);
INSERT INTO "log" VALUES('4D34RG2QY',4,'7bcc339117853135','50e1e71220254950be484645e2e6a9c2','1S',1.79827228903361368184e+09);
INSERT INTO "log" VALUES('4D34RG2QY',5,'e077c603152b273e','c6264d29fb974989b375a942d8079231','5C 5S',1.79827228904100966454e+09);
INSERT INTO "log" VALUES('4D34RG2QY',6,'7bcc339117853135','ac55ae7a5a5a49f4857eb866385dbabb','1D 1S',1.79827228904598164557e+09);
INSERT INTO "log" VALUES('4D34RG2QY',7,'e077c603152b273e','c5c5180331a84c71a6daba17a71803ce','4S',1.79827228905315899846e+09);
INSERT INTO "log" VALUES('4D34RG2QY',8,'7bcc339117853135','85ee30b1b1174b8b9ab49a969e0ced00','7D 3S 4S',1.7982722890586993694e+09);
INSERT INTO "log" VALUES('4D34RG2QY',9,'e077c603152b273e','bcb271ecdde74650ba802ca604ae8eda','2S',1.79827228906551408764e+09);
INSERT INTO "log" VALUES('4D34RG2QY',10,'7bcc339117853135','526f56dd836a4917a131c4457abed605','7C 2S 5D',1.79827228907081556317e+09);
INSERT INTO "log" VALUES('4D34RG2QY',11,'e077c603152b273e','75bd1f2ef1544d7abe9e23e4892940fa','6D 6S',1.79827228907822012898e+09);
INSERT INTO "log" VALUES('4D34RG2QY',12,'7bcc339117853135','d08a2fc3880542389d384afa7922295f','9C',1.79827228908426356313e+09);
INSERT INTO "log" VALUES('4D34RG2QY',13,'e077c603152b273e','ec1124361c384f509e04ebed835c45f5','2C',1.7982722890922749042e+09);
INSERT INTO "log" VALUES('4D34RG2QY',14,'7bcc339117853135','fd1dc530e66b429aba152be0f01237fc','5H',1.7982722890981702804e+09);
INSERT INTO "log" VALUES('4D34RG2QY',15,'e077c603152b273e','2e0b0122fc6c4721945bfd70be2b3f43','6C',1.79827228910993742938e+09);
INSERT INTO "log" VALUES('4D34RG2QY',16,'7bcc339117853135','161ffb7e69a84a23985fa3288366e75b','1H',1.79827228912092328075e+09);
INSERT INTO "log" VALUES('4D34RG2QY',17,'e077c603152b273e','267953f85be749b1848c3e8d8b43bd86','1C 1H',1.7982722891420798301e+09);
INSERT INTO "log" VALUES('4D34RG2QY',18,'7bcc339117853135','835d94b983e14b82862046283bc44104','10C',1.79827228915415263175e+09);
INSERT INTO "log" VALUES('4D34RG2QY',19,'e077c603152b273e','23863c38ac9d4718ac0f9ae8a436e6ab','4C',1.79827228916823506359e+09);
INSERT INTO "log" VALUES('4D34RG2QY',20,'7bcc339117853135','b754790095394b59ab07cbf0edd388d7','8S 2C 6C',1.7982722891770555973e+09);
INSERT INTO "log" VALUES('4D34RG2QY',21,'e077c603152b273e','f7aeb5df356c4494943bd19681aa9a7f','7H',1.79827228918980622294e+09);
INSERT INTO "log" VALUES('4D34RG2QY',22,'7bcc339117853135','ede94f128e654af0aebe72d0f1b50a8a','9S 9C',1.79827228920243096348e+09);
INSERT INTO "log" VALUES('4D34RG2QY',23,'e077c603152b273e','cd62967a77ef48ce90291fbeb9f13253','3H',1.79827228921747922897e+09);
INSERT INTO "log" VALUES('4D34RG2QY',24,'7bcc339117853135','cf14ed2edab04f4595f1556800e97d9c','4H 4C',1.79827228922750210768e+09);
INSERT INTO "log" VALUES('4D34RG2QY',25,'e077c603152b273e','7f21629d47e94c9fbb2c28da36c7340c','10D 10C',1.79827228924242901808e+09);
INSERT INTO "log" VALUES('4D34RG2QY',26,'7bcc339117853135','04ca1cfe6aa84cba842d0ca02d34f2c4','2D',1.79827228925423836703e+09);
INSERT INTO "log" VALUES('4D34RG2QY',27,'e077c603152b273e','19ced9f8ad104c5187c682140154c633','4D',1.79827228926973342899e+09);
INSERT INTO "log" VALUES('4D34RG2QY',28,'7bcc339117853135','76ff0d0622cd4b27ad22c5eed79f42f2','9D 2D 7H',1.79827228927996134763e+09);
INSERT INTO "log" VALUES('4D34RG2QY',29,'e077c603152b273e','19213f9142d749a29197e85f93b812a0','8D 3H 5H',1798272289.29506);
INSERT INTO "log" VALUES('4D34RG2QY',30,'7bcc339117853135','503d08a8dccf4f0cb51649385e49b9a9','3C',1.79827228930552101139e+09);
INSERT INTO "log" VALUES('4D34RG2QY',31,'e077c603152b273e','0be923d8259f4531a20c6b8701bb6a10','8C',1.79827228931830477719e+09);
INSERT INTO "log" VALUES('4D34RG2QY',32,'7bcc339117853135','8d6b7a9c9b7a4874808b830f42877bc8','6H',1.79827228932923746107e+09);
INSERT INTO "log" VALUES('4D34RG2QY',33,'e077c603152b273e','a9f9a812ed6f4125a3c3d7443a0b81bb','2H',1.79827228934387278553e+09);
INSERT INTO "log" VALUES('4D34RG2QY',34,'7bcc339117853135','a14f784b4193472abebc3db4da642464','3D 3C',1.79827228935658669476e+09);
INSERT INTO "log" VALUES('4D34RG2QY',35,'e077c603152b273e','0529b3e93b424ecba4d03895fb9f9a72','7S',1.7982722893691265583e+09);
INSERT INTO "log" VALUES('4D34RG2QY',36,'7bcc339117853135','67c1f616d9204e90910028fed1c2a66a','8H 8C',1.79827228938378167149e+09);
INSERT INTO "log" VALUES('4D34RG2QY',37,'e077c603152b273e','f22f5fef738049b5a146f0b366640b85','10S 4D 6H',1.79827228939870810506e+09);
INSERT INTO "log" VALUES('4D34RG2QY',38,'7bcc339117853135','ef3e45439757473cacca75923b36a9e0','10H',1.79827228940919518467e+09);
INSERT INTO "log" VALUES('4D34RG2QY',39,'e077c603152b273e','e1495b02f9fb4a9085f565808a2cc796',NULL,1.79827228942291688926e+09);
INSERT INTO "log" VALUES('4USZGSVRA',1,'14b194e038553008',NULL,NULL,1.7982722853728628159e+09);
INSERT INTO "log" VALUES('4USZGSVRA',2,'0bad50b461462263','b3ddaeb34d08438fb60eeeaf3b43585f',NULL,1.79827228539233899108e+09);
INSERT INTO "log" VALUES('4USZGSVRA',3,'14b194e038553008','3f52b4382faa435dbbd8080612393d85',NULL,1.79827228540746545792e+09);
INSERT INTO "log" VALUES('4USZGSVRA',4,'0bad50b461462263','4c01f6f0746f4f1f94ae2dd009d9f2f3','6H',1.79827228543339228631e+09);
INSERT INTO "log" VALUES('4USZGSVRA',5,'14b194e038553008','3dfb60d6d13e465f99ce4ae629e7438d','7H 7S',1.7982722854411489963e+09);
INSERT INTO "log" VALUES('4USZGSVRA',6,'0bad50b461462263','9d7d270fd0954298a58141633d2d0cc1','5D',1.7982722854506454468e+09);
INSERT INTO "log" VALUES('4USZGSVRA',7,'14b194e038553008','f5b3473dcf7646aaa53500b0db171397','9C 3D 6H',1.79827228545711302761e+09);
INSERT INTO "log" VALUES('4USZGSVRA',8,'0bad50b461462263','0ed347296e064cb58ffc5c6426f0f30a','6S 1S 5D',1.79827228546547436714e+09);
INSERT INTO "log" VALUES('4USZGSVRA',9,'14b194e038553008','22596e5422f141558166626e64c67f22','5H',1.79827228547165417671e+09);
INSERT INTO "log" VALUES('4USZGSVRA',10,'0bad50b461462263','f8997c8e51cd4e4a979afd11d4405590','7D',1.79827228548311305049e+09);
INSERT INTO "log" VALUES('4USZGSVRA',11,'14b194e038553008','31233acee49a402890a334db7ce4ecee','2C',1.79827228548942565913e+09);
INSERT INTO "log" VALUES('4USZGSVRA',12,'0bad50b461462263','b710102939ca4f648bfcc436a449a936','10D 10C',1798272285.50318);
INSERT INTO "log" VALUES('4USZGSVRA',13,'14b194e038553008','f6ca0fa75d4143638273b88b54dd51a6','1D',1.79827228550989151002e+09);
INSERT INTO "log" VALUES('4USZGSVRA',14,'0bad50b461462263','5727261cfb12455fa1e7b710b46c81c7','4C',1.7982722883151955604e+09);
INSERT INTO "log" VALUES('4USZGSVRA',15,'14b194e038553008','37a4d21fc48241a5a1cc71f094bd3c2f','7C 7D',1.79827228832110238079e+09);
INSERT INTO "log" VALUES('4USZGSVRA',16,'0bad50b461462263','10469068e47948c6817b5dce54150372','2H 2C',1.79827228832942914967e+09);
INSERT INTO "log" VALUES('4USZGSVRA',17,'14b194e038553008','0b932f6c282242f7b0c081700e4662cc','6C 1D 5H',1.79827228833600258825e+09);
INSERT INTO "log" VALUES('4USZGSVRA',18,'0bad50b461462263','ba1b3ff305224090bd2eb5d457acba9c','6D',1.79827228834534478185e+09);
INSERT INTO "log" VALUES('4USZGSVRA',19,'14b194e038553008','b5d92539e2264862bf1c060266bf1581','8C',1.798272288352256298e+09);
INSERT INTO "log" VALUES('4USZGSVRA',20,'0bad50b461462263','259abc70ff9842b8b49ba9935c00e6cc','5C',1.79827228836288070682e+09);
INSERT INTO "log" VALUES('4USZGSVRA',21,'14b194e038553008','8a092376ea5b41699f1608b8762a086d','4D 4C',1.79827228837000441556e+09);
INSERT INTO "log" VALUES('4USZGSVRA',22,'0bad50b461462263','934d7d5b363a488aa8ecf98c406d8fbc','4S',1.79827228837983059883e+09);
INSERT INTO "log" VALUES('4USZGSVRA',23,'14b194e038553008','9759e82b550b4e2db723de4ddf20229d','10S 4S 6D',1.79827228838838815692e+09);
INSERT INTO "log" VALUES('4USZGSVRA',24,'0bad50b461462263','96722da99b094b7991189d58a897cd29','2S',1.7982722883978905678e+09);
INSERT INTO "log" VALUES('4USZGSVRA',25,'14b194e038553008','3d3e388b1cf74207bd0cf338a4ec9b6a','1H',1.7982722884035215378e+09);
INSERT INTO "log" VALUES('4USZGSVRA',26,'0bad50b461462263','90a6c175804649f5928dfd967fd0f8a4','9H 1H 8C',1.79827228841355586056e+09);
INSERT INTO "log" VALUES('4USZGSVRA',27,'14b194e038553008','a9d2fa040b264b05a64574efddd4ed0f','3S',1.79827228842234158523e+09);
INSERT INTO "log" VALUES('4USZGSVRA',28,'0bad50b461462263','deb1efb4d21d468f9ac2edf0e3695b5f','3H 3S',1.79827228843178510671e+09);
INSERT INTO "log" VALUES('4USZGSVRA',29,'14b194e038553008','9dda45888c834dd1a9d6622547583afc','8H',1.79827228843977475168e+09);
INSERT INTO "log" VALUES('4USZGSVRA',30,'0bad50b461462263','b8b25db1f4cf47b8a34ed49088a64284','9S',1.79827228844983458516e+09);
INSERT INTO "log" VALUES('4USZGSVRA',31,'14b194e038553008','c55d3a5d2dbe4f0a8c7a20a4a3434262','3C',1.79827228845614314083e+09);
INSERT INTO "log" VALUES('4USZGSVRA',32,'0bad50b461462263','420a6f64e80a47b193c8f8f9431dcc12','8S 8H',1.79827228846422481536e+09);
INSERT INTO "log" VALUES('4USZGSVRA',33,'14b194e038553008','0543968111a24885bebe4b4d23ea45d2','5S 5C',1.79827228846982240676e+09);
INSERT INTO "log" VALUES('4USZGSVRA',34,'0bad50b461462263','291b140269a24d18853908dad2329a62','10H',1.79827228847931671141e+09);
INSERT INTO "log" VALUES('4USZGSVRA',35,'14b194e038553008','787f4d187214468a907f617147b57714','1C',1.79827228848635792737e+09);
INSERT INTO "log" VALUES('4USZGSVRA',36,'0bad50b461462263','c8c6e532a5b44ab5b727a648dfa576df','9D 9S',1.79827228849749326707e+09);
INSERT INTO "log" VALUES('4USZGSVRA',37,'14b194e038553008','fb11ecf18cde43bc82b4c1caa9c6110d','4H 1C 3C',1.79827228850762081148e+09);
INSERT INTO "log" VALUES('4USZGSVRA',38,'0bad50b461462263','81e33f5ada9a4c4a91b3b3570c5b2094','8D',1.79827228851813244818e+09);
INSERT INTO "log" VALUES('4USZGSVRA',39,'14b194e038553008','4d990ffafba64465a93605212ec75751',NULL,1.79827228852481126788e+09);
INSERT INTO "log" VALUES('5WAQR67P9',1,'61350ea0e47c4031',NULL,NULL,1.79827228892809247969e+09);
INSERT INTO "log" VALUES('5WAQR67P9',2,'61350ea0e47c4031','888bf844368f4158ae66ca7b5a10b52d',NULL,1.79827228893313074108e+09);
INSERT INTO "log" VALUES('5WAQR67P9',3,'61350ea0e47c4031','c16ca1843cd4486cb36bb13693856fbe',NULL,1.79827228893997669218e+09);
INSERT INTO "log" VALUES('5WAQR67P9',4,NULL,NULL,'5H',1.79827228894432783129e+09);
INSERT INTO "log" VALUES('5WAQR67P9',5,'61350ea0e47c4031','6e088493f2e44288aa783de02031d9eb',NULL,1.7982722889525671005e+09);
INSERT INTO "log" VALUES('7QJX57865',1,'0bad50b461462263',NULL,NULL,1.79827228943232798573e+09);
INSERT INTO "log" VALUES('7QJX57865',2,'bec782cdd465b971','7ff467293cc747af9678a6e000a8d56d',NULL,1.79827228944153809549e+09);
INSERT INTO "log" VALUES('7QJX57865',3,'0bad50b461462263','db8c4044b1b94c1fa19e52ed903bbc8e',NULL,1.79827228944618105893e+09);
INSERT INTO "log" VALUES('7QJX57865',4,'0bad50b461462263','6135e100c1a94cbc98fd55a1a8ef54ee',NULL,1.79827229046739697458e+09);
INSERT INTO "log" VALUES('7QJX57865',5,'0bad50b461462263','ee55055d1ced47629899d13c3c155fa5','9C 1H 1C 7H',1.79827229047801685334e+09);
INSERT INTO "log" VALUES('7QJX57865',6,NULL,NULL,'10D',1.79827229048004770279e+09);
INSERT INTO "log" VALUES('7QJX57865',7,'0bad50b461462263','a6f392522dc5491481a98574dae047ec','8D',1.79827229049332380297e+09);
INSERT INTO "log" VALUES('7QJX57865',8,NULL,NULL,'4S',1.798272290495696783e+09);
INSERT INTO "log" VALUES('7QJX57865',9,'0bad50b461462263','5b10863324224e7d9a7a21eeb1ea2279','7S',1.79827229051066136361e+09);
INSERT INTO "log" VALUES('7QJX57865',10,NULL,NULL,'6D',1.79827229051315784459e+09);
INSERT INTO "log" VALUES('7QJX57865',11,'0bad50b461462263','f211010824ea4b8a97f2bca4663b8aa6','4C 4S',1.79827229052125740055e+09);
INSERT INTO "log" VALUES('7QJX57865',12,NULL,NULL,'10C 10D',1.79827229052647495277e+09);
INSERT INTO "log" VALUES('7QJX57865',13,'0bad50b461462263','3552222788b74cabb4767e7b2f03b93e','9S',1.79827229053802824017e+09);
INSERT INTO "log" VALUES('7QJX57865',14,NULL,NULL,'2S',1.79827229054006147387e+09);
INSERT INTO "log" VALUES('7QJX57865',15,'0bad50b461462263','aae7a1415ea541db98026ea3fb3286fc','3H',1.79827229054837894441e+09);
INSERT INTO "log" VALUES('7QJX57865',16,NULL,NULL,'3D 3H',1.79827229055286216732e+09);
INSERT INTO "log" VALUES('7QJX57865',17,'0bad50b461462263','a41d4baba2fe41c0a7a5225037fdc24d','7C 7S',1.79827229056072235109e+09);
INSERT INTO "log" VALUES('7QJX57865',18,NULL,NULL,'5S 5C',1.7982722905629892349e+09);
INSERT INTO "log" VALUES('7QJX57865',19,'0bad50b461462263','d35638cd0a154cab98eb0f2a264b6960','9D 9S',1.79827229057098770138e+09);
INSERT INTO "log" VALUES('7QJX57865',20,NULL,NULL,'1S',1.79827229057379245759e+09);
INSERT INTO "log" VALUES('7QJX57865',21,'0bad50b461462263','8bbb5b13b25d41f8a024a64a3d2b6315','2C 2S',1.79827229058174586301e+09);
INSERT INTO "log" VALUES('7QJX57865',22,NULL,NULL,'3S',1.79827229058366131787e+09);
INSERT INTO "log" VALUES('7QJX57865',23,'0bad50b461462263','f738d1ebb5874156b6d69adb6c47f849','10S 1S 3S 6D',1.79827229059221315385e+09);
INSERT INTO "log" VALUES('7QJX57865',24,NULL,NULL,'8H 8D',1.79827229059441757205e+09);
INSERT INTO "log" VALUES('7QJX57865',25,'0bad50b461462263','dcef7d826d2a4c5abb89a93faa7d6bfc','4D',1.79827229060290169713e+09);
INSERT INTO "log" VALUES('7QJX57865',26,NULL,NULL,'8S',1.7982722906106126308e+09);
INSERT INTO "log" VALUES('7QJX57865',27,'0bad50b461462263','2372ec218964483b811a6939a665d905','8C 8S',1.79827229061932039261e+09);
INSERT INTO "log" VALUES('7QJX57865',28,NULL,NULL,'5D',1.79827229062144231799e+09);
INSERT INTO "log" VALUES('7QJX57865',29,'0bad50b461462263','c50fafa949f747f8b992b40ca8da128f','6C',1.79827229062909698482e+09);
INSERT INTO "log" VALUES('7QJX57865',30,NULL,NULL,'4H 4D',1.79827229063127183908e+09);
INSERT INTO "log" VALUES('7QJX57865',31,'0bad50b461462263','a550aef1df924cc7b7bc6a260ffbeb28','6S 6C',1.79827229063947582245e+09);
INSERT INTO "log" VALUES('7QJX57865',32,NULL,NULL,'2D',1.79827229064252424239e+09);
INSERT INTO "log" VALUES('7QJX57865',33,'0bad50b461462263','89ba786a67d04ce5ad9eb763d42c8820','10H',1.79827229065030956261e+09);
INSERT INTO "log" VALUES('7QJX57865',34,NULL,NULL,'7D 2D 5D',1.79827229065511679647e+09);
INSERT INTO "log" VALUES('7QJX57865',35,'0bad50b461462263','5da2a1b62bab41be88829e183308cd4b','9H',1.79827229067002129555e+09);
INSERT INTO "log" VALUES('7QJX57865',36,NULL,NULL,'3C',1.79827229067832493778e+09);
INSERT INTO "log" VALUES('7QJX57865',37,'0bad50b461462263','946202e5850c401c94e8036bcf3389e3','6H',1.79827229069047784797e+09);
INSERT INTO "log" VALUES('7QJX57865',38,NULL,NULL,'2H',1.79827229069661116605e+09);
INSERT INTO "log" VALUES('7QJX57865',39,'0bad50b461462263','cd0dd23575674b138a7d45840d71057e','1D',1.79827229074189186091e+09);
INSERT INTO "log" VALUES('7QJX57865',40,NULL,NULL,NULL,1.79827229074992465973e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',1,'14b194e038553008',NULL,NULL,1.79827228551603770251e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',2,'a8db83198ddc474c','f413aae434c749e88301016d9e87d27d',NULL,1.79827228552080798144e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',3,'14b194e038553008','76864a249c06462386f2e479602c9743',NULL,1.79827228552472758293e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',4,'14b194e038553008','470e1ff39ed843938df6a6fe02ccec71','8H',1.79827228553705906872e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',5,'a8db83198ddc474c','4f8b74f14ed848e4ab32c5701dfee959','6D',1.79827228554631137844e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',6,'14b194e038553008','8f757e7405ee45678f5d503448350110','3D',1.7982722855527470112e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',7,'a8db83198ddc474c','547ce1b60f964504ace218846e550009','6C 6D',1.79827228556193041805e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',8,'14b194e038553008','3710a79424104bed9079d30a630f4203','10C 10D',1798272285.56791);
INSERT INTO "log" VALUES('F4E8XX9NC',9,'a8db83198ddc474c','b225a29066954f1a9467452bb41674b5','1C',1.79827228557635855673e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',10,'14b194e038553008','ffd7bccc07df41c9bec162858f1958de','7C 7H',1.79827228558262062077e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',11,'a8db83198ddc474c','d48a646ed84e4141b12ca67176bf5561','2H',1.79827228559102082249e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',12,'14b194e038553008','2da4fae5c814459f8b3f24a96e6e21fb','8S 8H',1.79827228559764409066e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',13,'a8db83198ddc474c','3a860def304b4b5d8a28592aca6cedb4','2D 2H',1.79827228560668420792e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',14,'14b194e038553008','2130ef39c793433b8023ab9692693eef','3S 3D',1.79827228561569571496e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',15,'a8db83198ddc474c','4490c797287d437dba6d248e38e4fe84','7D',1.79827228562680029866e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',16,'14b194e038553008','df1cfbf67b4c4fafa034ac388ee42461','4D',1.79827228563443970678e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',17,'a8db83198ddc474c','004255db629a40c6b930fb082668098c','1D 1C',1.79827228564562296864e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',18,'14b194e038553008','31450a0dda2942aaaffb1e536d5f4108','9H 9S',1.79827228565208268162e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',19,'a8db83198ddc474c','483c2d7f80084835bc1d4911e2136e51','6H',1.79827228566114401819e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',20,'14b194e038553008','fc4cca18847c41788ddb4d3380c8ab3c','4C 4D',1.7982722856691594124e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',21,'a8db83198ddc474c','5cd71c11799f4f63ad7a142658641868','6S 6H',1.7982722856765260696e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',22,'14b194e038553008','1f3e1c3ff51c4b5a8c417848547dc3b5','10S',1.798272285680713892e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',23,'a8db83198ddc474c','61e40aca4db940ab9abc21cde62a3f95','2C',1.79827228568610811235e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',24,'14b194e038553008','460d10e6348f4a78a03bbe131e651845','7S 7D',1.79827228568990898135e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',25,'a8db83198ddc474c','7e2c7e846e694dd79fea919181d039e1','9C',1.79827228569606971742e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',26,'14b194e038553008','0cf42be2ddd34f98a0deae068f5e47a9','2S 2C',1.79827228570025753973e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',27,'a8db83198ddc474c','a273a9b8663b438f8ee3bd912fb4943d','5C 5H',1.7982722857065792084e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',28,'14b194e038553008','5486a5e728f6465fbac6749ceaa8cf69','4H',1.79827228571092081069e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',29,'a8db83198ddc474c','6fa30745157f49d9bf555aaa08289efc','8D',1.798272285716325283e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',30,'14b194e038553008','5c2236a157d940f9b9cdd9e9bd75a541','3C',1.79827228572012662883e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',31,'a8db83198ddc474c','e35ca881f1f24c209d22a8c543369bef','9D 9C',1.79827228572580790516e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',32,'14b194e038553008','e920e2ca408f44ca8f10f21cf942278c','8C 8D',1.79827228573021459575e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',33,'a8db83198ddc474c','f754ff4556bc4e32b0f7830e6ccba832','5S',1.79827228573596239091e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',34,'14b194e038553008','7d1e3ee6164c4fcfacb424098e4341c8','1S',1.79827228574073743824e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',35,'a8db83198ddc474c','b8c980fe36144f0faa64840166d230f3','5D 5S',1.79827228574759793284e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',36,'14b194e038553008','13c4dd0fb4694d8cbfefd09eab5c2c8c','4S 4H',1.79827228575219440461e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',37,'a8db83198ddc474c','217ada96f615413791a3689223cb01bb','1H 1S',1.79827228575785541533e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',38,'14b194e038553008','c6b7ee6970834479a9622d1d23f5211c','10H 10S',1.79827228576214337351e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',39,'a8db83198ddc474c','29e57ac6e55548879bfbae647652d3da',NULL,1.79827228576801109315e+09);
INSERT INTO "log" VALUES('F4E8XX9NC',40,NULL,NULL,NULL,1.79827228577343964572e+09);
INSERT INTO "log" VALUES('FBCY2REDD',1,'96c223089ebfcf42',NULL,NULL,1.79827228581545138356e+09);
INSERT INTO "log" VALUES('FBCY2REDD',2,'61350ea0e47c4031','ca965063f62a4621b2987b7bc16c3016',NULL,1.79827228582372403145e+09);
INSERT INTO "log" VALUES('FBCY2REDD',3,'96c223089ebfcf42','f3f7d088ae3648f0a371b35ce508461e',NULL,1.79827228582728719714e+09);
INSERT INTO "log" VALUES('FBCY2REDD',4,'96c223089ebfcf42','8d87b538f18347688ff51b687e00d5de',NULL,1.79827228583113217356e+09);
INSERT INTO "log" VALUES('FBCY2REDD',5,'96c223089ebfcf42','1232e9a433b346d6adc879948f51147e',NULL,1.7982722858352591991e+09);
INSERT INTO "log" VALUES('FBCY2REDD',6,'61350ea0e47c4031','8ec9e271210f4b649bde6369e9bfea1d','5H 5S',1.79827228585048389431e+09);
INSERT INTO "log" VALUES('FBCY2REDD',7,NULL,NULL,'2H',1.79827228585222911837e+09);
INSERT INTO "log" VALUES('FBCY2REDD',8,NULL,NULL,'8C 2H 6C',1.79827228585481286053e+09);
INSERT INTO "log" VALUES('FBCY2REDD',9,'96c223089ebfcf42','f965233653554333beda5ecfb8b1639c','10S 1C 9D',1.79827228586091160769e+09);
INSERT INTO "log" VALUES('FBCY2REDD',10,'61350ea0e47c4031','b54a822c26ec4d42866e1075bdfe5c68','3S',1.79827228586817479136e+09);
INSERT INTO "log" VALUES('FBCY2REDD',11,NULL,NULL,'4H',1.79827228587006950379e+09);
INSERT INTO "log" VALUES('FBCY2REDD',12,NULL,NULL,'6D',1.79827228587286782265e+09);
INSERT INTO "log" VALUES('FBCY2REDD',13,'96c223089ebfcf42','5ca2bfd7bd0449fa85bee699f0ff7ba1','10C 4H 6D',1.79827228590596628187e+09);
INSERT INTO "log" VALUES('FBCY2REDD',14,'61350ea0e47c4031','4870b73c46af4f09ba18c6a9238e9167','7D',1.79827228591575145723e+09);
INSERT INTO "log" VALUES('FBCY2REDD',15,NULL,NULL,'8H',1.79827228591808438301e+09);
INSERT INTO "log" VALUES('FBCY2REDD',16,NULL,NULL,'2C',1.79827228592097473143e+09);
INSERT INTO "log" VALUES('FBCY2REDD',17,'96c223089ebfcf42','a2dc5b31209c440896f7967f8081322a','4C',1.7982722859252939224e+09);
INSERT INTO "log" VALUES('FBCY2REDD',18,'61350ea0e47c4031','593c9c3cd132477cb2dafb97ef4fa7e8','9C 2C 7D',1.79827228593455600742e+09);
INSERT INTO "log" VALUES('FBCY2REDD',19,NULL,NULL,'8S 8H',1.79827228593692398073e+09);
INSERT INTO "log" VALUES('FBCY2REDD',20,NULL,NULL,'6H',1.79827228594033455841e+09);
INSERT INTO "log" VALUES('FBCY2REDD',21,'96c223089ebfcf42','2ee3d85b2510432bbc101878c584734a','7H 3S 4C',1.79827228595488381387e+09);
INSERT INTO "log" VALUES('FBCY2REDD',22,'61350ea0e47c4031','074d0bbb0fcc494aa418d48821550127','8D',1.79827228596461486821e+09);
INSERT INTO "log" VALUES('FBCY2REDD',23,NULL,NULL,'9H',1.79827228596713876726e+09);
INSERT INTO "log" VALUES('FBCY2REDD',24,NULL,NULL,'1D',1.79827228597701454159e+09);
INSERT INTO "log" VALUES('FBCY2REDD',25,'96c223089ebfcf42','d70933cc68094d739ca0b539482af9c5','4S',1.79827228599229240412e+09);
INSERT INTO "log" VALUES('FBCY2REDD',26,'61350ea0e47c4031','008b652285fe4e60859081517700387e','4D 4S',1.79827228600981807709e+09);
INSERT INTO "log" VALUES('FBCY2REDD',27,NULL,NULL,'2D',1.79827228601357865336e+09);
INSERT INTO "log" VALUES('FBCY2REDD',28,NULL,NULL,'1S 1D',1.79827228601767802242e+09);
INSERT INTO "log" VALUES('FBCY2REDD',29,'96c223089ebfcf42','6b0d958b0ca54a4d913286de1c7ba2d7','10H 2D 8D',1.79827228602556610107e+09);
INSERT INTO "log" VALUES('FBCY2REDD',30,'61350ea0e47c4031','d82c04c3cfa442ca98fe98b94051226d','3H',1.79827228603900098795e+09);
INSERT INTO "log" VALUES('FBCY2REDD',31,NULL,NULL,'3D 3H',1.7982722860417318344e+09);
INSERT INTO "log" VALUES('FBCY2REDD',32,NULL,NULL,'9S 9H',1.79827228604590940472e+09);
INSERT INTO "log" VALUES('FBCY2REDD',33,'96c223089ebfcf42','75b3e11eb0aa417fb76b1f73f2b6d4bf','3C',1.79827228605406212813e+09);
INSERT INTO "log" VALUES('FBCY2REDD',34,'61350ea0e47c4031','7f9e866c116b4b70b65bc7d09550b0bf','5C',1.79827228606246662138e+09);
INSERT INTO "log" VALUES('FBCY2REDD',35,NULL,NULL,'7S',1.79827228606409454344e+09);
INSERT INTO "log" VALUES('FBCY2REDD',36,NULL,NULL,'7C 7S',1.79827228606683373448e+09);
INSERT INTO "log" VALUES('FBCY2REDD',37,'96c223089ebfcf42','d6e389279f814d5aaea5fc68cd4c1743','6S 6H',1.79827228607025337223e+09);
INSERT INTO "log" VALUES('FBCY2REDD',38,'61350ea0e47c4031','bf9e8347a0e44355a6b404980cb9137c','5D 5C',1.798272286080732584e+09);
INSERT INTO "log" VALUES('FBCY2REDD',39,NULL,NULL,'2S',1.79827228608222317689e+09);
INSERT INTO "log" VALUES('FBCY2REDD',40,NULL,NULL,'1H',1.79827228608529114724e+09);
INSERT INTO "log" VALUES('FBCY2REDD',41,'96c223089ebfcf42','fb16254a74314a21bd8f17ee327f6656',NULL,1.79827228609180474281e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',1,'96c223089ebfcf42',NULL,NULL,1.79827228853326225284e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',2,'d5948f57f196c7f2','5fbc7697755f4a1e9e15bb19064a7112',NULL,1.79827228853759789467e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',3,'96c223089ebfcf42','2ce346d661ac41dcaeb75b54a6b5b7e9',NULL,1.7982722885410861969e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',4,'96c223089ebfcf42','051b738dabb24f42b0351848595e1bee','8C',1.79827228855530571937e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',5,'d5948f57f196c7f2','5ea3542eb7fb4a9c8e4c1f2000e47369','8S 8C',1.79827228856515598299e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',6,'96c223089ebfcf42','058adab580634717a9c41fca53bb3e71','5C 5D',1.7982722885718066692e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',7,'d5948f57f196c7f2','8a6d805030b747da9030d4573d09428c','9S 9C',1.79827228858506822585e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',8,'96c223089ebfcf42','eb79a5cebacc4d0299758bac385aa6da','9H',1.798272288593044281e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',9,'d5948f57f196c7f2','d49a7af0ac97402b96f6ce9c87db1763','7H',1.79827228861376285555e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',10,'96c223089ebfcf42','bd89eae2fc8d4ea19cee7cd4bad0f7fd','6H 2S 4C',1.7982722886222043037e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',11,'d5948f57f196c7f2','e1eae443ed5945b0a0970fd9df508730','3H',1.7982722886338849068e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',12,'96c223089ebfcf42','6afea8d20f464cfda5880dbba5a1fa74','10S 3H 7H',1.79827228864602088921e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',13,'d5948f57f196c7f2','50b09aa755584bb893f23b69bb2b8f31','1D',1.79827228866626524922e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',14,'96c223089ebfcf42','8d95c539f0b1468eaa3b882c6ec843a7','4D',1.7982722886748447418e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',15,'d5948f57f196c7f2','a1b9274743db44ae807c2ae82674b82f','3S',1.79827228870186495773e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',16,'96c223089ebfcf42','786f78f0d8db41bab79a517030b4a1f1','2H',1.79827228871695542333e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',17,'d5948f57f196c7f2','0076d034981947c4a34063bbfaee4d47','4S 4D',1.79827228872934174542e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',18,'96c223089ebfcf42','0fb34b79ed954ced9cf96d6aeacf54a5','8D',1.79827228873672509195e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',19,'d5948f57f196c7f2','2db86540405e4539af9da62577952bd1','5S 2H 3S',1.79827228874577116964e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',20,'96c223089ebfcf42','86fa8b05798a4b8d9fd0ae416ff2b6df','3C',1.79827228875242638586e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',21,'d5948f57f196c7f2','ee5256a71d2a47de9fc826113777e219','7D',1.7982722887618427277e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',22,'96c223089ebfcf42','5cf6c191457a410ca6b5418cb5fade33','6D',1.79827228876881551741e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',23,'d5948f57f196c7f2','8ae8c889d2764ec298219a102f689165','7C 7D',1.79827228877797150614e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',24,'96c223089ebfcf42','06bf0a8fd6dc49b99070673f253060b9','10C 1D 9H',1.79827228878500771517e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',25,'d5948f57f196c7f2','e76edc980443460e857c157fb3c0a8e0','6C 6D',1.7982722887947566509e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',26,'96c223089ebfcf42','7562649e0fdf4f2eaeb3f3b41f6a3e5b','10H',1.79827228880188918114e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',27,'d5948f57f196c7f2','a920e1c914534f49b6ad0cd66343a5e4','1S',1.79827228881200814249e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',28,'96c223089ebfcf42','8f54ae87e9104299b9052db9e2de6eb0','3D 3C',1.79827228881912660595e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',29,'d5948f57f196c7f2','efa4fe6e250a4c25be851e86543de568','7S',1.79827228882871484761e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',30,'96c223089ebfcf42','5b72235fcdd64ba98775ea7e92467250','1C 1S',1.79827228883562612537e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',31,'d5948f57f196c7f2','0e87e525a5d9422d832f2ca8db7cdc68','9D',1.79827228884499192235e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',32,'96c223089ebfcf42','0acc5effded347c7808dcbadef2762bf','10D 10H',1.798272288852111578e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',33,'d5948f57f196c7f2','2e1a87d8c0154a97a82cbe4f3ead2a99','1H',1.79827228886484766006e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',34,'d5948f57f196c7f2',NULL,NULL,1.79827228887334108348e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',35,'96c223089ebfcf42','6ca0dc6e255d4471a40cf59c4918e96a','2C',1.79827228889675259588e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',36,NULL,NULL,'8H 8D',1.79827228889891934391e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',37,'96c223089ebfcf42','ef1f1f9df5a8493da2c6b0693febe3cc','6S',1.79827228890584087366e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',38,NULL,NULL,'5H',1.79827228890796542168e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',39,'96c223089ebfcf42','614f63bcb77843e799d22a64f3014420','2D 2C',1.79827228891404652597e+09);
INSERT INTO "log" VALUES('KZM9SM2KY',40,NULL,NULL,NULL,1.79827228891546058659e+09);
INSERT INTO "log" VALUES('TJX2FXMRC',1,'96c223089ebfcf42',NULL,NULL,1.79827229076230978967e+09);
INSERT INTO "log" VALUES('TJX2FXMRC',2,'a8db83198ddc474c','944bbdfd0dfa4bbda339919c82318ed4',NULL,1.79827229076711630822e+09);
INSERT INTO "log" VALUES('TJX2FXMRC',3,'61350ea0e47c4031','33a6955d5b2141269600edade5c2e15d',NULL,1.79827229077117228504e+09);
INSERT INTO "log" VALUES('TJX2FXMRC',4,'96c223089ebfcf42','6ab157aa4b364f19b8e35b9c478e2525',NULL,1.79827229077484631539e+09);
INSERT INTO "log" VALUES('TJX2FXMRC',5,'a8db83198ddc474c','31c17a2f0ce946749f5ce88421d024dc',NULL,1.79827229078000092512e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',1,'14b194e038553008',NULL,NULL,1.79827228609783983234e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',2,'447bde05bcdf3ada','3259034fedd64b25ad3755147a80a0b7',NULL,1.79827228610130095479e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',3,'14b194e038553008','a4ade7f3844e4acbb49ef73ace9d15a0',NULL,1.79827228610430836681e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',4,'447bde05bcdf3ada','f10b49e0807c4d67a1809c88798579d1','5S 5D',1.79827228611603760722e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',5,'14b194e038553008','77de828a0625422b80025a01237e23b3','7D 3S 4S',1.79827228612110090258e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',6,'447bde05bcdf3ada','8745c62307d74fe39411bd2896ad1739','4D',1.79827228612743496892e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',7,'14b194e038553008','749267a1ab1640a084649c9403942ba6','9H',1.79827228613185429568e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',8,'447bde05bcdf3ada','7160f4332cd3415b8dcba34c0084bdfb','8D',1.79827228613802051543e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',9,'14b194e038553008','ac437e835e524261b38827a3ccf2b03b','1H',1.79827228614239048956e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',10,'447bde05bcdf3ada','c9c24c203a4d44d4830cfaba11fddb96','10H 2C 8D',1.79827228614859390256e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',11,'14b194e038553008','c845dc0a15724055b68f2b287dfe0412','6D',1.79827228615302276608e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',12,'447bde05bcdf3ada','835f6d8c9a9f4a8a998a97088f60610a','9S 9H',1.79827228615898728368e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',13,'14b194e038553008','302c7d58c13e4dcb8039394406439528','4C 4D',1.79827228616355276101e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',14,'447bde05bcdf3ada','6e261ee95f164391b7631b2e26fb3aae','3C',1.79827228616988587378e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',15,'14b194e038553008','c22c7345b9f04174ae65e794249ca6ab','8S',1.79827228617469787592e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',16,'447bde05bcdf3ada','7f6bcc1203ef40b8af71d963dacdaebe','1D 1H',1.79827228618128323557e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',17,'14b194e038553008','88f10ca812dd46c7ae888995c81baba2','3D 3C',1.79827228618603873256e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',18,'447bde05bcdf3ada','44cf7792d818469cbde38b8588a40df6','5C',1.79827228619268369678e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',19,'14b194e038553008','bc9b8e2cc60747ada1c332c13f63d84b','6H 6D',1.79827228619772768025e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',20,'447bde05bcdf3ada','cb3873de3c7748098d5fafc5ff04e159','2D',1.79827228620510673525e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',21,'14b194e038553008','3691a2c24a7f4eb59b1eac10cc28cd34','10D 2D 8S',1.79827228621062111847e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',22,'447bde05bcdf3ada','59ab1c913e304fc6a70e23e4843f2521','10S',1798272286.21793);
INSERT INTO "log" VALUES('WDWMXGQNN',23,'14b194e038553008','8509ac6e48994fea9d25ebc6f32d8f2c','6C',1.79827228622303342819e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',24,'447bde05bcdf3ada','3f43ff037f544b4a8465341c5f39c4d5','7S',1.79827228623063397412e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',25,'14b194e038553008','20b9d703016e4273b8b74372e54f1ea1','10C 10S',1.79827228623653268815e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',26,'447bde05bcdf3ada','358f1daf59bb4a7eb3348e79d570089c','5H 5C',1.79827228624505949024e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',27,'14b194e038553008','7181508a1ff74673a4f9bdd6613f967a','9D',1.7982722862512578964e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',28,'447bde05bcdf3ada','f49a77d8f7a2495ea4639248b1d7c122','7H 7S',1.79827228625906300539e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',29,'14b194e038553008','87f692fbde9e4ccd9872f85e7fb3db90','4H',1.7982722862647190094e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',30,'447bde05bcdf3ada','af27688da83d480b98ebc6b4f78f1efb','6S 6C',1.79827228627330613138e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',31,'14b194e038553008','66cecc58ff7b4b2e8ef7f076dc688406','8H',1798272286.27977);
INSERT INTO "log" VALUES('WDWMXGQNN',32,'447bde05bcdf3ada','1be3d441e5f64376a4869267e8ac772d','7C',1.79827228628765654568e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',33,'14b194e038553008','6b1b11aeca8f4faf96c5abe9ff3bfa9f','1C',1.79827228629341292383e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',34,'447bde05bcdf3ada','0f2e0f8efaa44a6a808dd2835aef938f','1S 1C',1.79827228630117273329e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',35,'14b194e038553008','31c2f4aac1e64b589bb7397e248f80cb','8C 8H',1.79827228630780673029e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',36,'447bde05bcdf3ada','72c4549213b648a1be0b6a5bc6728de0','2S',1.7982722863210337162e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',37,'14b194e038553008','1a127239ae814f219cc178a97d2366b6','2H 2S',1.79827228633310675625e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',38,'447bde05bcdf3ada','1c0aa2398def4303a30422dc175411b9','9C 9D',1.79827228634808659554e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',39,'14b194e038553008','5376573434b747bf9bd38e0b6a3bb237',NULL,1.798272286361408472e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',40,'14b194e038553008','f410008033bf4e7894fc426032dafa2f',NULL,1.79827228636986899378e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',41,'447bde05bcdf3ada','c3196b859d1f4dec9d3ec3ca59791682',NULL,1.7982722863746213913e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',42,'14b194e038553008','9e3d34026ef64513b379fea20cb8973b','5D',1.79827228638189911841e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',43,'447bde05bcdf3ada','19e42d801dda4399a37a3adeebd7041f','1C',1.79827228639116716386e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',44,'14b194e038553008','24995ad4cd3147568975d2ec16c5dee6','4D 1C 3D',1.79827228639819645884e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',45,'447bde05bcdf3ada','eb24edd94e9a4123a3c51fb2e5af391d','1H',1.79827228640831565859e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',46,'14b194e038553008','417b9f1eb40e4175b90cf89551877e20','1D 1H',1.7982722864159388542e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',47,'447bde05bcdf3ada','b933d6fef78940a4957d76b280fa7bf0','5H 5D',1.79827228642544555666e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',48,'14b194e038553008','d3ad468b313c4f4b868dfd2b9d55e686','3S',1.79827228643231391913e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',49,'447bde05bcdf3ada','f62b960309024756b987ed60e064f5a8','9S 9H',1.79827228644070506095e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',50,'14b194e038553008','99e77a943d4546f090990626852e5a4d','4S',1.79827228644692516329e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',51,'447bde05bcdf3ada','397a4ace1d4c445cb1c82bce987e6119','2H',1.79827228645542359355e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',52,'14b194e038553008','1101d45aab2f4baebe9b7525168ee451','7C 7H',1.79827228646149301534e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',53,'447bde05bcdf3ada','086389a561ad449ba7b6c7138e3090d8','6S 2H 4S',1.79827228647046518327e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',54,'14b194e038553008','137d6715be9d492782314065d5c5e43d','2D',1.79827228647680974009e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',55,'447bde05bcdf3ada','48e184b7c74a4950af9c14f7feb396c5','3H 3S',1.79827228648524808886e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',56,'14b194e038553008','e6cd412984cc41e89f43c33c724a9904','9C',1.79827228649164390567e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',57,'447bde05bcdf3ada','3894bebf97854e6588bc455040044bb4','6D',1.79827228650057578088e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',58,'14b194e038553008','b6b02257ece5472ea339d9f5ebac110e','5C',1.79827228650752210612e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',59,'447bde05bcdf3ada','985c893af1bb4f2d8a3631a359256df2','4C',1.79827228651714372638e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',60,'14b194e038553008','4631eeb21a2444d68c587449a03dbad1','10D 4C 6D',1.79827228652373838422e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',61,'447bde05bcdf3ada','38a679ca4b0842f98bd5008876971ad9','10H 2D 8H',1.79827228653276348108e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',62,'14b194e038553008','3008eb44152446c0a77ea37067ab803b','6H',1.7982722865398430824e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',63,'447bde05bcdf3ada','e796bf2c52f34a868289f5369614458e','8D',1.79827228654930186277e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',64,'14b194e038553008','c9537b71d1b64113a6988d4613dd7d97','8S 8D',1.79827228655600357054e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',65,'447bde05bcdf3ada','6621f963ea084c06afabd3fa71e6c307','7D',1.79827228656436705588e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',66,'14b194e038553008','23cf00bbded24f63a5b94737037ef0cc','6C 6H',1.79827228657247734067e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',67,'447bde05bcdf3ada','07fe2d2794dd44b28a8bbbd14a22fc84','4H',1.79827228658222460747e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',68,'14b194e038553008','120f1c9ae1dc4e35a29042c203cf1149','10S',1.79827228658878111831e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',69,'447bde05bcdf3ada','ed8411eb92494fd39fa30427596e75eb','10C 10S',1.79827228659797406194e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',70,'14b194e038553008','a49c370e9c1f49d8997ea06ff44598f9','5S 5C',1.79827228660467052455e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',71,'447bde05bcdf3ada','4a3c71d39b6b4da4a6760a5fa369c951','9D 9C',1.79827228661419177054e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',72,'14b194e038553008','0a493e30908a43379366e643d3c5ca0c','3C',1.79827228662052297598e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',73,'447bde05bcdf3ada','b2c75011315f4be1a55728204168a311','1S',1.79827228662947916984e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',74,'14b194e038553008','b39603615b69425593557283824cf563','7S 7D',1.7982722866350085736e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',75,'447bde05bcdf3ada','6ea2108ff7f545edaabfeaaadb68bc37','2S',1.7982722866431472301e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',76,'14b194e038553008','2c04e81cc37a4011a9a56afc99a7387d','8C 1S 3C 4H',1.79827228664952278132e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',77,'447bde05bcdf3ada','68105029a6ca4f78965646e1e5e22cf5',NULL,1.79827228665758728984e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',78,'14b194e038553008','fb78ea91b60d49f4ae9c0f27503b039b',NULL,1.79827228666580510134e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',79,'447bde05bcdf3ada','2f195437b0464c5188b1a7de9d197ff7',NULL,1798272286.66958);
INSERT INTO "log" VALUES('WDWMXGQNN',80,'14b194e038553008','52b5d9b3653245808dde08ba837be1b9','8S',1.79827228668117833137e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',81,'447bde05bcdf3ada','4a4b1e974d7f42db956a9fedbe4dcb5b','6S',1.79827228669000220304e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',82,'14b194e038553008','91bbff5b078341a18d9b857815bbae53','1D',1.79827228669573664665e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',83,'447bde05bcdf3ada','1d8f8c53eba2476fb7dc6dc5110e1c7b','9D 9S',1.79827228670337820048e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',84,'14b194e038553008','9a04d4fc5cc74d86823af27f57c88bd2','9H 1D 2C 6S',1798272286.70948);
INSERT INTO "log" VALUES('WDWMXGQNN',85,'447bde05bcdf3ada','a4bb61537532491391d2f807ade88c9c','4S',1.79827228671796727176e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',86,'c42c61d5fe8cbb38','12ef64d603464229b37232695e74be4e',NULL,1.79827228672878742217e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',87,'14b194e038553008','29ad493016bf4f52b006a8a01a17156f',NULL,1.79827228673408603672e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',88,'14b194e038553008','d3208f0c886a4b91867f0c491678558b','10S 5D 5S',1.79827228675102519989e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',89,'c42c61d5fe8cbb38','e6e3582831104a82932ab13ad5da20a5','7S',1.79827228676142859462e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',90,'14b194e038553008','2e263db7b8434744ab3f2eba4b518409','8H 8S',1.79827228676903605464e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',91,'c42c61d5fe8cbb38','f935e305184f438e90fbb4dbf32ea81d','8C',1.79827228678009629252e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',92,'14b194e038553008','86a1fe1f5ec84b8ca479caa8d8ae4471','10C',1.79827228678895330426e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',93,'c42c61d5fe8cbb38','6472140e031a4849b7e0f1daa3e5ec99','4C 4S',1.79827228679986143109e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',94,'385f44f09575859d','751aefbbe42548bba5624edbc738b3c1',NULL,1.7982722868077270985e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',95,'14b194e038553008','cd09094354874da981168dde471dc9c6',NULL,1.79827228681312942509e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',96,'14b194e038553008','4bf92504173d4018b36127640737438a','7C 7S',1.79827228682901096344e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',97,'385f44f09575859d','e9897af247d641469f3a5cb1d2a9641b','7D',1.79827228683912014963e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',98,'14b194e038553008','10eba54836a142028d7b485c7ccfb37d','1H',1.79827228684762120249e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',99,'385f44f09575859d','658ebd27b0754a2ba6d070899798013e','8D 8C',1.79827228685982751848e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',100,'14b194e038553008','388bd1df2aec43ee95ac115fd9519a37','9C',1.79827228686774444584e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',101,'385f44f09575859d','fe4b55f5ef54425fb2839daa19143ca6','6C',1.79827228687873792644e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',102,'14b194e038553008','cc2abb5295a04754ac864b8d4e57f344','3S',1.79827228688670158387e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',103,'385f44f09575859d','479681059e1a4d40ac354f93e1d730f8','2S',1.798272286897354126e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',104,'14b194e038553008','006fa777e9cc40b1b4adf8d6c2223ceb','6D 6C',1.798272286905728817e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',105,'385f44f09575859d','30a089aeb6424ecfb1d6d0788ac4d75b','2D 2S',1.79827228691625308986e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',106,'14b194e038553008','09e49894d7de496dbc0ed20ebc5a23fd','2H',1.79827228692443919183e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',107,'385f44f09575859d','2aca60f2f123460dbb594dc3fc591290','10D 10C',1798272286.93465);
INSERT INTO "log" VALUES('WDWMXGQNN',108,'14b194e038553008','0531dd92bc4345fdbc04a432a8b76088','5C 2H 3S',1.79827228694319510458e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',109,'385f44f09575859d','29ba2f2f14db406895a18853741b6c07','1C 1H',1.79827228695674824713e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',110,'14b194e038553008','fd3fe6819815429d838af9841168a0f4','10H',1.7982722869656872749e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',111,'385f44f09575859d','1301e7e4502649bdb80f9b435025be07','4H',1.79827228697832822799e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',112,'14b194e038553008','a0c8aa1576d34667910f0a2814b0ef17','1S',1.79827228698764657972e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',113,'385f44f09575859d','bd5127209e8a47e38fc3ad9e2ecfcbcf','7H 7D',1.79827228700818753243e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',114,'14b194e038553008','ce991bc12aad480f87b4c05d55a34fb5','4D 4H',1.7982722870230755806e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',115,'385f44f09575859d','148e46c7f155401c8defcda93a884d5e','3C',1.79827228704076409336e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',116,'14b194e038553008','08f052dac57b42b49298ff1c98edd629','3H 3C',1.79827228705005192754e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',117,'385f44f09575859d','67823b8f386f4ea08313d3b67251aa15','6H',1.79827228706174564363e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',118,'14b194e038553008','56bc1ebcc21848fb9182894c0ccebf3b','3D',1.79827228707109713556e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',119,'385f44f09575859d','31623717b0ef44dc8dce5e2eab382f06',NULL,1.79827228708401346208e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',120,'14b194e038553008','d859a663b226461b9b2ed5c80005c7dd',NULL,1.79827228709370374676e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',121,'385f44f09575859d','e35f9525bbd94d6d9ad1a6452e60c587',NULL,1.79827228709903073314e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',122,'385f44f09575859d','4d8eaacbeb4a4a45b2b869f4109f900e','4S',1.79827228711081123354e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',123,'14b194e038553008','ea9d8eabea79439da9b14b1c766d5f06','3D',1.79827228712098574634e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',124,'385f44f09575859d','f3996eaeae294dd3ab4e7fc4eb26afce','8C 2H 6H',1.79827228713183164595e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',125,'14b194e038553008','d228b421d6ca4400b4d40b0806a73364','1H',1.79827228714569425579e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',126,'385f44f09575859d','694c52b75482464f9318b9df8d264a6d','2C',1.79827228715763902658e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',127,'14b194e038553008','7cb51eebb524470b8b6ea3bee42859bd','9S 2C 3D 4S',1.79827228716484045986e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',128,'385f44f09575859d','45e2c55b3e53467fac9cf9a798c43a60','4H',1.7982722871775107384e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',129,'14b194e038553008','ee43277ca15a42ddaba27c8bc988d15f','7C',1.79827228718520951275e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',130,'385f44f09575859d','6f7ced6adcb54ba98473b49d500a60d8','2S',1.7982722871977391243e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',131,'14b194e038553008','4f85043091bc40bd8a24316b508e3283','1S 1H',1.79827228720766019815e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',132,'385f44f09575859d','18fcf61d79e04a0b8fd6fb34ec362bb3','3H',1.79827228722557687758e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',133,'14b194e038553008','ab3c7bf3ac6a4e03a372d2fc3be0d5b5','10H 10S',1.79827228723638343809e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',134,'385f44f09575859d','0b9ad95b2e264acea529acbe3537e5f7','5C 5D',1.7982722872526082993e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',135,'14b194e038553008','7ca3c5b748434c14945e94b4ec307de4','8H',1.7982722872638819217e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',136,'385f44f09575859d','0c26798d490e440483438364f2086378','9C 2S 7C',1.79827228727951788905e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',137,'14b194e038553008','7143baea6fbb4ee9a1cc84c0914fe898','8D 8H',1.79827228728949832913e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',138,'385f44f09575859d','7838950ef6f34438b6a7467ff7c3dc6e','7S 3H 4H',1.79827228730480241777e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',139,'14b194e038553008','cd38c74b959a42959d0052ee1cbdc1c6','4C',1.79827228731762599946e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',140,'385f44f09575859d','a9b8566518264139b67eeb8ae41e6e56','7D',1.79827228733415985101e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',141,'14b194e038553008','234526c13b7f4059ba0fa7c3cb9fd067','3S',1.79827228734463787076e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',142,'385f44f09575859d','0aa6d4f7eca64da89bf6365be9f4b06c','2D',1.79827228735791635515e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',143,'14b194e038553008','657441fd98ca4fa5830bbd704cf99c47','7H 7D',1.79827228736694240572e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',144,'385f44f09575859d','6f30d739825f46c78fe617c8347480b5','3C 3S',1.79827228737989163395e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',145,'14b194e038553008','5306b889f7584232bf5389d058e67f79','8S',1.79827228738936567304e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',146,'385f44f09575859d','a2654e4a9c7e4e3a97e21b4dc69223e0','10D 2D 8S',1.79827228740267372128e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',147,'14b194e038553008','3c8f3481e82b4d0691ffbd1ae833f1bd','6D',1.79827228741345429424e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',148,'385f44f09575859d','e9b2c3213dee4572a22754430d941ad8','1D',1.79827228742725753782e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',149,'14b194e038553008','c08f48ebcbf34e93808d2fd94648101d','4D 4C',1.79827228743699741361e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',150,'385f44f09575859d','5cc38b309e084be0b54ded9be13be2df','1C 1D',1.79827228745025801664e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',151,'14b194e038553008','40883ca8a108425f83faf1e18c178230','9D',1798272287.45857);
INSERT INTO "log" VALUES('WDWMXGQNN',152,'385f44f09575859d','278b10651f964595859c04da3112fa73','5H',1.79827228746960973738e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',153,'14b194e038553008','fcb2dfc0fc7642cfb5ea8e95a46cc513','6C 6D',1.79827228747761416437e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',154,'385f44f09575859d','18e5522a86ee4ecfb816981011b2ab7a','9H 9D',1.7982722874916965962e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',155,'14b194e038553008','9f7ca143f2e34ccaac04b2adf4621ce3','5S 5H',1.79827228750096488e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',156,'385f44f09575859d','d3da604858234666846855aa79aa0740','6S',1.79827228751581692694e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',157,'14b194e038553008','82d7a287f35942619556c0a9e5dfd211',NULL,1.79827228752474570271e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',158,'14b194e038553008','b7621dd2ae16476280dffe5ea836601b',NULL,1.79827228753787708281e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',159,'385f44f09575859d','bac9b0982a534a7d9cb675e0afd25e03',NULL,1.79827228754431152346e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',160,'385f44f09575859d','840a40e1dc88484aac41df64012df7a7','8S',1.79827228756419134139e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',161,'14b194e038553008','f48e0d9a70804d3a98b9e19e63ac0a17','6S',1.79827228757086229329e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',162,'385f44f09575859d','4edbd0a8108c450fa0e19551f9fe05c4','1D',1.79827228758115625385e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',163,'14b194e038553008','96861c55036d43e7b9036b968bb2541f','9D 9S',1.79827228758859539031e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',164,'385f44f09575859d','74b6e05045604bab9ac2155d260c6baf','9H 1D 2C 6S',1.79827228760775947574e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',165,'14b194e038553008','7b21685696a943e9b0911283d92efdfb','4S',1.79827228764255261416e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',166,'385f44f09575859d','6ed6622d7bde4aaa8fa13f4ba918b9eb','10S 5D 5S',1.79827228765426325803e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',167,'14b194e038553008','0ed7b924daf9414e9c2f9b8b4d79c2d4','7S',1.79827228766229867931e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',168,'385f44f09575859d','2ad99516c32a477f973f3ae019288253','10C',1.79827228767321825025e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',169,'14b194e038553008','25c1b6e47b3a47508166acc3481f5baa','4C 4S',1.7982722876807646751e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',170,'385f44f09575859d','3e019b7e39c5464cae62b36878d525a4','8H 8S',1.79827228769201135638e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',171,'14b194e038553008','de3332e92b034cd9a0457df4e8f02216','8C',1.7982722877004253864e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',172,'385f44f09575859d','9219dca85e324607acd8cebbfef512d9','1H',1.79827228771252584462e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',173,'14b194e038553008','1feabc5becb84df38e5d46e75ba0f245','6C',1.79827228772103548054e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',174,'385f44f09575859d','2db54d7877a34a328b14e2890c6903bb','9C 1H 8C',1.79827228772995328896e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',175,'14b194e038553008','45cdbae6bede4b7ba72fa659a23f13d2','7D 7S',1.79827228773737335205e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',176,'385f44f09575859d','8ff6e3de0cd24581a3ddc35afdf51ce3','7C',1.79827228774775171272e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',177,'14b194e038553008','63bb8785c5d14498bda3e781bd250a62','8D',1.79827228775520181654e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',178,'385f44f09575859d','96eedbf8e8f748b2aac02b80b8fe8189','6D 6C',1.79827228776339483259e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',179,'14b194e038553008','676caccab43a4c56a9573ed65fe07d55','2D',1.7982722877694368363e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',180,'385f44f09575859d','9841aad14da940029f033eaf4bea0758','3S',1.79827228778202342983e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',181,'14b194e038553008','b70fc7d82fa14a6594b84c689b715fb5','10D 10C',1.79827228779123306275e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',182,'385f44f09575859d','33186a3cbbae40ca894c4b12775ece42','2H 2D',1.79827228780409908298e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',183,'14b194e038553008','1748eb708a3d44e5b2c6eba7f1e36170','2S',1.79827228781160902973e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',184,'385f44f09575859d','2e55c2ca2aea434dac3098d2b14dbe4a','10H 2S 8D',1.7982722878227550983e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',185,'14b194e038553008','f52bfcfb1d7f491098e51488cd76ae01','4H',1.7982722878305149078e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',186,'385f44f09575859d','480ffbd252d14cca8fe10f683cb86b06','1S',1.79827228784114480017e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',187,'14b194e038553008','d2a793753bd0425b81beb8192a6d06ae','7H 7C',1.79827228784969782825e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',188,'385f44f09575859d','023f092696004d2fb31385acb285ac40','5C 1S 4H',1.79827228785886454589e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',189,'14b194e038553008','e3787c50331c4f05aec315b2e22ae07f','1C',1.79827228786480545997e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',190,'385f44f09575859d','4b6c642f256345ebafd63c757cf775ad','3D 3S',1798272287.87408);
INSERT INTO "log" VALUES('WDWMXGQNN',191,'14b194e038553008','70a51c5533d94bdbb6ba640f345c0e0d','6H',1.79827228788033580781e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',192,'385f44f09575859d','ed62b082ef3247b3bb8f7f3d28d768ef','3H',1.79827228789002943037e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',193,'14b194e038553008','4793f812397b40c1b21590d499c898c6','3C 3H',1.79827228789800810816e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',194,'385f44f09575859d','c34c63cc9f7b4447998d655123e353e7','4D',1.79827228790864372251e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',195,'14b194e038553008','3fa38672f8bc44d5b732baae09a0986d',NULL,1.79827228791627264023e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',196,'14b194e038553008','fbe3062df80640809d2580d7746f1764',NULL,1.79827228792499184614e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',197,'385f44f09575859d','b9425b2b582148c7911b922ce249904e',NULL,1.79827228792895340916e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',198,'14b194e038553008','b916720f06744345b8ae0608da9adf80','8C 2H 6H',1.7982722879364862442e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',199,'385f44f09575859d','c56fdacbdf984b098b99839e01693295','3D',1.79827228794714236255e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',200,'14b194e038553008','c5b729f20d8e469c9819ee6cb1d08723','4S',1.79827228795512199409e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',201,'385f44f09575859d','653bf1f80fa146f28e1ecf9836fd861b','1H',1.79827228796549654001e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',202,'14b194e038553008','740ae81e262b48f0ba5b6f812ad20e5e','2C',1.7982722879731709957e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',203,'385f44f09575859d','bdecb5b882c74a22a38dac39311884db','9S 1H 3D 5D',1.79827228798385286333e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',204,'14b194e038553008','f36f5db0dc414ce9b676e11d6fe6fd3c','2S 2C',1.7982722879939165116e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',205,'385f44f09575859d','7cf537b9556c4e1ca6131eb223bb11a4','1S',1.79827228800577545164e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',206,'14b194e038553008','371fa9d86f244727938af8e24e1dc31c','3H',1.7982722880149869919e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',207,'385f44f09575859d','51f2dbf7cf61453da20a41ac8e78f2b8','7C 3H 4S',1.79827228802783036236e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',208,'14b194e038553008','23b7e420704d42809dfcc0f06444afbf','4H',1.79827228803495478624e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',209,'385f44f09575859d','18d7e9b7b3dc439896c110cc6e6228ed','10H 10S',1.79827228804664039606e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',210,'14b194e038553008','257cccb7bad447a79607294429f0048b','5C 1S 4H',1.79827228805496549604e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',211,'385f44f09575859d','b920052decaa43d4bcc23784bea83d91','4C',1.79827228806425189972e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',212,'14b194e038553008','74382b2673d54de7b285774fb4c4eaeb','9C',1.79827228807861518857e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',213,'385f44f09575859d','6cb86f257bb443ecaa03a90fd805c604','8H',1.79827228809140706065e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',214,'14b194e038553008','8cbb4c07878b4e92841626479cbbd7c1','7S',1.79827228810015177728e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',215,'385f44f09575859d','463ea984e8b94c74883683bf74c184c6','8D 8H',1.79827228811141538625e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',216,'14b194e038553008','2e3e13c9dd6c43e99a649643cd589b8d','7D 7S',1.79827228811954140663e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',217,'385f44f09575859d','605cf9891d1d466cb5d6d7c077823747','7H',1.79827228812977766994e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',218,'14b194e038553008','b16a4cc92cd14d89bc547e5ebe0459fa','2D',1.79827228813836765284e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',219,'385f44f09575859d','4f06ba7b68e347079c6b697695a05a95','8S',1.79827228814911913869e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',220,'14b194e038553008','ceb8ed78450848c0a8340a62aeab5472','3C',1.79827228815694737436e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',221,'385f44f09575859d','5c6ef90569894d5392505ec077cc39d0','3S 3C',1.79827228816718316076e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',222,'14b194e038553008','573c22bcc4f44dc19838d0d7b75edf78','1C',1.79827228817568802836e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',223,'385f44f09575859d','06ab1849fa2642259a920f19f712f1aa','4D 4C',1.79827228818733310701e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',224,'14b194e038553008','9b797cf94f9e4e7ab8320da88b555e91','10D 1C 2D 7H',1.79827228819323205947e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',225,'385f44f09575859d','8524828bb3ea4212aa4e31d449c8de28','9D 9C',1.79827228820141863828e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',226,'14b194e038553008','bf1478c343d445f7b6c5bba38baee43c','1D',1.7982722882089440823e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',227,'385f44f09575859d','443760baf5794f868dcc1f8788fd815f','6D',1.79827228822168135643e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',228,'14b194e038553008','373d2e35b684445cbf9001b6a1ab6162','5H',1.7982722882380471229e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',229,'385f44f09575859d','32e0393588e14bcda686776b2519c135','5S 5H',1.79827228825611615181e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',230,'14b194e038553008','09c9a176fcdf4380831a0a3e7dc4fa80','6S 6D',1.79827228826942610738e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',231,'385f44f09575859d','1597301997084b569c346d681ecdf54b','6C',1.79827228827979159354e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',232,'14b194e038553008','a7dd39c5a9f84fd6ad0b1ad749042888','9H 1D 8S',1.79827228828745174405e+09);
INSERT INTO "log" VALUES('WDWMXGQNN',233,'385f44f09575859d','33fc0aaf6a8549c89eba21d8110c501f',NULL,1.79827228829778456688e+09);
CREATE TABLE match_seats (
	"match" TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	player TEXT, 
	bot TEXT, 
	bot_name TEXT, 
	started_at DOUBLE NOT NULL, 
	preset TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY ("match", seat), 
	FOREIGN KEY("match") REFERENCES matches (id), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "match_seats" VALUES('288417bd0c9899e37bc30fde',0,0,'14b194e038553008',NULL,NULL,1.79827228540746545792e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('288417bd0c9899e37bc30fde',1,1,'0bad50b461462263',NULL,NULL,1.79827228540746545792e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('559d0923f670ef3dd556bf30',0,0,'14b194e038553008',NULL,NULL,1.79827228552472758293e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('559d0923f670ef3dd556bf30',1,1,'a8db83198ddc474c',NULL,NULL,1.79827228552472758293e+09,'scopa','left');
INSERT INTO "match_seats" VALUES('c61b636516b43248b02f30db',0,0,'96c223089ebfcf42',NULL,NULL,1.7982722858352591991e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('c61b636516b43248b02f30db',1,1,'61350ea0e47c4031',NULL,NULL,1.7982722858352591991e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('c61b636516b43248b02f30db',2,0,NULL,'beginner','Smeraldina',1.7982722858352591991e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('c61b636516b43248b02f30db',3,1,NULL,'beginner','Gianduia',1.7982722858352591991e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('7eea30417352b4998f1690ad',0,0,'14b194e038553008',NULL,NULL,1.79827228610430836681e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('7eea30417352b4998f1690ad',1,1,'447bde05bcdf3ada',NULL,NULL,1.79827228610430836681e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('fe497cdb7a1dd1f337154bc5',0,0,'14b194e038553008',NULL,NULL,1798272286.66958,'scopa','won');
INSERT INTO "match_seats" VALUES('fe497cdb7a1dd1f337154bc5',1,1,'385f44f09575859d',NULL,NULL,1798272286.66958,'scopa','lost');
INSERT INTO "match_seats" VALUES('a3f9fa0929c63bdf8f043263',0,0,'385f44f09575859d',NULL,NULL,1.79827228754431152346e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('a3f9fa0929c63bdf8f043263',1,1,'14b194e038553008',NULL,NULL,1.79827228754431152346e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('81b0126135dbc2b63543deeb',0,0,'96c223089ebfcf42',NULL,NULL,1.7982722885410861969e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('81b0126135dbc2b63543deeb',1,1,'d5948f57f196c7f2',NULL,NULL,1.7982722885410861969e+09,'scopa','left');
INSERT INTO "match_seats" VALUES('08f9782ffe74e9153ba94ee7',0,0,'61350ea0e47c4031',NULL,NULL,1.79827228893997669218e+09,'scopa','abandoned');
INSERT INTO "match_seats" VALUES('08f9782ffe74e9153ba94ee7',1,1,NULL,'beginner','Brighella',1.79827228893997669218e+09,'scopa','abandoned');
INSERT INTO "match_seats" VALUES('a4f10e69786f3272a5f3ac1b',0,0,'7bcc339117853135',NULL,NULL,1.79827228901974296576e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('a4f10e69786f3272a5f3ac1b',1,1,'e077c603152b273e',NULL,NULL,1.79827228901974296576e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('1dd469245a5d50a8d2d267c2',0,0,'0bad50b461462263',NULL,NULL,1.79827228944618105893e+09,'scopa','lost');
INSERT INTO "match_seats" VALUES('1dd469245a5d50a8d2d267c2',1,1,'bec782cdd465b971',NULL,NULL,1.79827228944618105893e+09,'scopa','won');
INSERT INTO "match_seats" VALUES('b9afb3a92215fe10ce500510',0,0,'96c223089ebfcf42',NULL,NULL,1.79827229077484631539e+09,'scopa','unfinished');
INSERT INTO "match_seats" VALUES('b9afb3a92215fe10ce500510',1,1,'a8db83198ddc474c',NULL,NULL,1.79827229077484631539e+09,'scopa','left');
INSERT INTO "match_seats" VALUES('b9afb3a92215fe10ce500510',2,2,'61350ea0e47c4031',NULL,NULL,1.79827229077484631539e+09,'scopa','unfinished');
CREATE TABLE matches (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	rules JSON NOT NULL, 
	winner INTEGER, 
	swap_of TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('288417bd0c9899e37bc30fde','4USZGSVRA',1.79827228540746545792e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',0,NULL);
INSERT INTO "matches" VALUES('559d0923f670ef3dd556bf30','F4E8XX9NC',1.79827228552472758293e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',0,NULL);
INSERT INTO "matches" VALUES('c61b636516b43248b02f30db','FBCY2REDD',1.7982722858352591991e+09,'finished','{"preset":"scopa","players":4,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',1,NULL);
INSERT INTO "matches" VALUES('7eea30417352b4998f1690ad','WDWMXGQNN',1.79827228610430836681e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',0,NULL);
INSERT INTO "matches" VALUES('fe497cdb7a1dd1f337154bc5','WDWMXGQNN',1798272286.66958,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',0,NULL);
INSERT INTO "matches" VALUES('a3f9fa0929c63bdf8f043263','WDWMXGQNN',1.79827228754431152346e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',1,'fe497cdb7a1dd1f337154bc5');
INSERT INTO "matches" VALUES('81b0126135dbc2b63543deeb','KZM9SM2KY',1.7982722885410861969e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',0,NULL);
INSERT INTO "matches" VALUES('08f9782ffe74e9153ba94ee7','5WAQR67P9',1.79827228893997669218e+09,'abandoned','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',NULL,NULL);
INSERT INTO "matches" VALUES('a4f10e69786f3272a5f3ac1b','4D34RG2QY',1.79827228901974296576e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',0,NULL);
INSERT INTO "matches" VALUES('1dd469245a5d50a8d2d267c2','7QJX57865',1.79827228944618105893e+09,'finished','{"preset":"scopa","players":2,"sides":2,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',1,NULL);
INSERT INTO "matches" VALUES('b9afb3a92215fe10ce500510','TJX2FXMRC',1.79827229077484631539e+09,'playing','{"preset":"scopa","players":3,"sides":3,"target":1,"fourth_point":"sevens","last_scopa":true,"redeal_kings":false,"fewest_cards":false,"napola":false,"re_bello":false}',NULL,NULL);
CREATE TABLE notes (
	"match" TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	what TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	ply INTEGER NOT NULL, 
	PRIMARY KEY ("match", seq, place), 
	FOREIGN KEY("match") REFERENCES matches (id)
);
INSERT INTO "notes" VALUES('559d0923f670ef3dd556bf30',39,0,'left',1,35);
INSERT INTO "notes" VALUES('fe497cdb7a1dd1f337154bc5',87,0,'reclaimed',1,6);
INSERT INTO "notes" VALUES('fe497cdb7a1dd1f337154bc5',95,0,'reclaimed',1,12);
INSERT INTO "notes" VALUES('81b0126135dbc2b63543deeb',34,0,'left',1,30);
INSERT INTO "notes" VALUES('08f9782ffe74e9153ba94ee7',5,0,'abandoned',0,1);
INSERT INTO "notes" VALUES('1dd469245a5d50a8d2d267c2',4,0,'covered',1,0);
INSERT INTO "notes" VALUES('b9afb3a92215fe10ce500510',5,0,'left',1,0);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('14b194e038553008','Ada',1.79827228525365614888e+09);
INSERT INTO "players" VALUES('a8db83198ddc474c','Bea',1.79827228526171207425e+09);
INSERT INTO "players" VALUES('96c223089ebfcf42','Carla',1.79827228526801586152e+09);
INSERT INTO "players" VALUES('61350ea0e47c4031','Dario',1.7982722852744011879e+09);
INSERT INTO "players" VALUES('d5948f57f196c7f2','',1.79827228528059315684e+09);
INSERT INTO "players" VALUES('447bde05bcdf3ada','Marco',1.7982722852973806858e+09);
INSERT INTO "players" VALUES('c42c61d5fe8cbb38','Phone',1.79827228531304955487e+09);
INSERT INTO "players" VALUES('385f44f09575859d','Tablet',1.79827228533057308199e+09);
INSERT INTO "players" VALUES('0bad50b461462263','Gina',1.7982722853415458202e+09);
INSERT INTO "players" VALUES('bec782cdd465b971','Ugo',1.79827228535068035127e+09);
INSERT INTO "players" VALUES('7bcc339117853135','Nino',1.79827228535818672179e+09);
INSERT INTO "players" VALUES('e077c603152b273e','Olga',1798272285.36374);
CREATE TABLE presence (
	room TEXT NOT NULL, 
	player TEXT NOT NULL, 
	server TEXT NOT NULL, 
	PRIMARY KEY (room, player, server)
);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (code)
);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	running BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tallies (
	owner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	name TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	hits INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	PRIMARY KEY (owner, scope, name)
);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','cards',1,1,1,1);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','diamonds',1,0,0,0);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','king_sweeps',1,0,0,0);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','matches',1,1,1,1);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','scopas',1,0,0,0);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','settebello',1,1,1,1);
INSERT INTO "tallies" VALUES('14b194e038553008','bots','sevens',1,1,1,1);
INSERT INTO "tallies" VALUES('F4E8XX9NC','room','14b194e038553008',1,1,1,1);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','cards',1,1,1,1);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','diamonds',1,0,0,0);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','king_sweeps',1,0,0,0);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','matches',1,1,1,1);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','scopas',1,0,0,0);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','settebello',1,1,1,1);
INSERT INTO "tallies" VALUES('61350ea0e47c4031','bots','sevens',1,1,1,1);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','cards',2,1,1,1);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','diamonds',2,1,1,1);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','king_sweeps',2,1,0,1);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','matches',2,1,1,1);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','scopas',2,1,0,1);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','settebello',2,0,0,0);
INSERT INTO "tallies" VALUES('96c223089ebfcf42','bots','sevens',2,0,0,0);
INSERT INTO "tallies" VALUES('FBCY2REDD','room','61350ea0e47c4031',1,1,1,1);
INSERT INTO "tallies" VALUES('FBCY2REDD','room','96c223089ebfcf42',1,0,0,0);
INSERT INTO "tallies" VALUES('14b194e038553008','opponent','447bde05bcdf3ada',1,1,1,1);
INSERT INTO "tallies" VALUES('14b194e038553008','people','cards',5,3,3,3);
INSERT INTO "tallies" VALUES('14b194e038553008','people','diamonds',5,3,1,1);
INSERT INTO "tallies" VALUES('14b194e038553008','people','king_sweeps',5,0,0,0);
INSERT INTO "tallies" VALUES('14b194e038553008','people','matches',3,3,3,3);
INSERT INTO "tallies" VALUES('14b194e038553008','people','scopas',5,1,0,1);
INSERT INTO "tallies" VALUES('14b194e038553008','people','settebello',5,4,3,3);
INSERT INTO "tallies" VALUES('14b194e038553008','people','sevens',5,2,1,1);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','opponent','14b194e038553008',1,0,0,0);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','cards',2,1,1,1);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','diamonds',2,0,0,0);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','king_sweeps',2,0,0,0);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','matches',1,0,0,0);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','scopas',2,1,1,1);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','settebello',2,0,0,0);
INSERT INTO "tallies" VALUES('447bde05bcdf3ada','people','sevens',2,1,1,1);
INSERT INTO "tallies" VALUES('WDWMXGQNN','room','14b194e038553008',2,2,2,2);
INSERT INTO "tallies" VALUES('WDWMXGQNN','room','447bde05bcdf3ada',1,0,0,0);
INSERT INTO "tallies" VALUES('14b194e038553008','opponent','385f44f09575859d',1,1,1,1);
INSERT INTO "tallies" VALUES('385f44f09575859d','opponent','14b194e038553008',1,0,0,0);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','cards',2,0,0,0);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','diamonds',2,0,0,0);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','king_sweeps',2,0,0,0);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','matches',1,0,0,0);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','scopas',2,1,1,1);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','settebello',2,1,1,1);
INSERT INTO "tallies" VALUES('385f44f09575859d','people','sevens',2,0,0,0);
INSERT INTO "tallies" VALUES('WDWMXGQNN','room','385f44f09575859d',1,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','opponent','14b194e038553008',1,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','cards',2,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','diamonds',2,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','king_sweeps',2,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','matches',2,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','scopas',2,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','settebello',2,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','people','sevens',2,1,1,1);
INSERT INTO "tallies" VALUES('14b194e038553008','opponent','0bad50b461462263',1,1,1,1);
INSERT INTO "tallies" VALUES('4USZGSVRA','room','0bad50b461462263',1,0,0,0);
INSERT INTO "tallies" VALUES('4USZGSVRA','room','14b194e038553008',1,1,1,1);
INSERT INTO "tallies" VALUES('KZM9SM2KY','room','96c223089ebfcf42',1,1,1,1);
INSERT INTO "tallies" VALUES('4D34RG2QY','room','7bcc339117853135',1,1,1,1);
INSERT INTO "tallies" VALUES('4D34RG2QY','room','e077c603152b273e',1,0,0,0);
INSERT INTO "tallies" VALUES('7bcc339117853135','opponent','e077c603152b273e',1,1,1,1);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','cards',1,1,1,1);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','diamonds',1,1,1,1);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','king_sweeps',1,0,0,0);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','matches',1,1,1,1);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','scopas',1,0,0,0);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','settebello',1,1,1,1);
INSERT INTO "tallies" VALUES('7bcc339117853135','people','sevens',1,1,1,1);
INSERT INTO "tallies" VALUES('e077c603152b273e','opponent','7bcc339117853135',1,0,0,0);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','cards',1,0,0,0);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','diamonds',1,0,0,0);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','king_sweeps',1,0,0,0);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','matches',1,0,0,0);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','scopas',1,1,1,1);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','settebello',1,0,0,0);
INSERT INTO "tallies" VALUES('e077c603152b273e','people','sevens',1,0,0,0);
INSERT INTO "tallies" VALUES('0bad50b461462263','opponent','bec782cdd465b971',1,0,0,0);
INSERT INTO "tallies" VALUES('7QJX57865','room','0bad50b461462263',1,0,0,0);
INSERT INTO "tallies" VALUES('7QJX57865','room','bec782cdd465b971',1,1,1,1);
INSERT INTO "tallies" VALUES('bec782cdd465b971','opponent','0bad50b461462263',1,1,1,1);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','cards',1,0,0,0);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','diamonds',1,1,1,1);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','king_sweeps',1,0,0,0);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','matches',1,1,1,1);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','scopas',1,1,1,1);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','settebello',1,1,1,1);
INSERT INTO "tallies" VALUES('bec782cdd465b971','people','sevens',1,0,0,0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id)
);
CREATE UNIQUE INDEX ix_log_command ON log (player, room, command);
CREATE INDEX ix_matches_room ON matches (room, started_at, id);
CREATE INDEX ix_matches_swap_of ON matches (swap_of);
CREATE INDEX ix_presence_server ON presence (server);
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_tallies_most_tried ON tallies (owner, scope, tries, name);
CREATE INDEX ix_match_seats_player ON match_seats (player, started_at, "match");
CREATE INDEX ix_match_seats_preset ON match_seats (player, preset, started_at, "match");
CREATE INDEX ix_match_seats_result ON match_seats (player, result, started_at, "match");
CREATE INDEX ix_tokens_expires_at ON tokens (expires_at);
CREATE INDEX ix_tokens_player ON tokens (player);
COMMIT;
