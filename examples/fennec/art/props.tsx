<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="props" tilewidth="64" tileheight="64" tilecount="4" columns="4">
 <image source="props.png" width="256" height="64" />
 <tile id="0" type="exit">
  <objectgroup draworder="index">
   <object id="1" x="22" y="32" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="1" type="door">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="16" height="48" />
  </objectgroup>
 </tile>
 <tile id="2" />
 <tile id="3" />
</tileset>
