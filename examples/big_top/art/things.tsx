<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="things" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="things.png" width="256" height="128" />
 <tile id="0" type="balloon">
  <objectgroup draworder="index">
   <object id="1" x="4" y="1" width="24" height="23" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="1" duration="220" />
   <frame tileid="2" duration="220" />
   <frame tileid="3" duration="220" />
  </animation>
 </tile>
 <tile id="4" type="balloon">
  <objectgroup draworder="index">
   <object id="1" x="4" y="1" width="24" height="23" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="220" />
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
 <tile id="8" type="balloon">
  <objectgroup draworder="index">
   <object id="1" x="4" y="1" width="24" height="23" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="220" />
   <frame tileid="9" duration="220" />
   <frame tileid="10" duration="220" />
   <frame tileid="11" duration="220" />
  </animation>
 </tile>
 <tile id="12" type="balloon">
  <objectgroup draworder="index">
   <object id="1" x="4" y="1" width="24" height="23" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
  </animation>
 </tile>
 <tile id="16" type="balloon">
  <objectgroup draworder="index">
   <object id="1" x="4" y="1" width="24" height="23" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="20" type="saw">
  <objectgroup draworder="index">
   <object id="1" x="9" y="14" width="14" height="18" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="60" />
   <frame tileid="21" duration="60" />
   <frame tileid="22" duration="60" />
   <frame tileid="23" duration="60" />
  </animation>
 </tile>
 <tile id="24" type="spring">
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="30" height="15" />
  </objectgroup>
 </tile>
</tileset>
