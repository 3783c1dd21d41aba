<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="things" tilewidth="24" tileheight="24" tilecount="24" columns="8">
 <image source="things.png" width="192" height="72" />
 <tile id="0" type="berry">
  <objectgroup draworder="index">
   <object id="1" x="5" y="10" width="14" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
  </animation>
 </tile>
 <tile id="4" type="puff">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="20" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
  </animation>
 </tile>
 <tile id="8" />
 <tile id="9" type="toadstool">
  <objectgroup draworder="index">
   <object id="1" x="2" y="11" width="20" height="13" />
  </objectgroup>
 </tile>
 <tile id="12" type="flower">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="14" type="flyer">
  <objectgroup draworder="index">
   <object id="1" x="5" y="13" width="14" height="11" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="60" />
   <frame tileid="15" duration="60" />
  </animation>
 </tile>
 <tile id="16" type="sign">
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="17" />
 <tile id="19" />
</tileset>
