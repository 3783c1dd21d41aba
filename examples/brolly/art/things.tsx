<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="things" tilewidth="128" tileheight="128" tilecount="24" columns="8">
 <image source="things.png" width="1024" height="384" />
 <tile id="0" type="snail">
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="96" height="80" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="600" />
   <frame tileid="1" duration="600" />
  </animation>
 </tile>
 <tile id="2" type="walker">
  <objectgroup draworder="index">
   <object id="1" x="44" y="86" width="40" height="42" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="90" />
   <frame tileid="3" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="5" duration="90" />
  </animation>
 </tile>
 <tile id="6" type="flyer">
  <objectgroup draworder="index">
   <object id="1" x="44" y="86" width="40" height="42" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="9" duration="90" />
  </animation>
 </tile>
 <tile id="10" type="heart">
  <objectgroup draworder="index">
   <object id="1" x="44" y="88" width="40" height="40" />
  </objectgroup>
  <animation>
   <frame tileid="10" duration="400" />
   <frame tileid="11" duration="400" />
  </animation>
 </tile>
 <tile id="12" type="umbrella">
  <objectgroup draworder="index">
   <object id="1" x="28" y="48" width="72" height="80" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
  </animation>
 </tile>
 <tile id="16" type="portal">
  <objectgroup draworder="index">
   <object id="1" x="32" y="24" width="64" height="104" />
  </objectgroup>
 </tile>
 <tile id="17" type="exit">
  <objectgroup draworder="index">
   <object id="1" x="40" y="24" width="48" height="104" />
  </objectgroup>
 </tile>
 <tile id="18" />
 <tile id="19" />
</tileset>
