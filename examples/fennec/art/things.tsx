<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="things" tilewidth="24" tileheight="24" tilecount="16" columns="8">
 <image source="things.png" width="192" height="48" />
 <tile id="0" type="coin">
  <objectgroup draworder="index">
   <object id="1" x="6" y="12" width="12" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="120" />
   <frame tileid="1" duration="120" />
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
  </animation>
 </tile>
 <tile id="4" type="scarab">
  <objectgroup draworder="index">
   <object id="1" x="4" y="12" width="16" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
  </animation>
 </tile>
 <tile id="6" type="prickle">
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="14" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
 <tile id="8" type="key">
  <objectgroup draworder="index">
   <object id="1" x="4" y="10" width="16" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="300" />
   <frame tileid="9" duration="300" />
  </animation>
 </tile>
 <tile id="10" type="flag">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="12" type="sign">
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="13" />
</tileset>
