<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="props" tilewidth="64" tileheight="64" tilecount="5" columns="5">
 <image source="props.png" width="320" height="64" />
 <tile id="0" type="exit">
  <objectgroup draworder="index">
   <object id="1" x="14" y="24" width="36" height="40" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="300" />
   <frame tileid="1" duration="300" />
  </animation>
 </tile>
 <tile id="2" />
 <tile id="3" />
 <tile id="4" />
</tileset>
