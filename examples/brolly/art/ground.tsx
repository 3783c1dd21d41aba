<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="ground" tilewidth="64" tileheight="64" tilecount="64" columns="8">
 <image source="ground.png" width="512" height="512" />
 <tile id="0" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="1" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="2" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="3" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="4" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="5" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="6" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="7" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="8" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="9" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="10" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="11" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="12" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="13" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="14" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="15" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="16" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="17" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="18" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="19" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="20" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="21" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="22" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="23" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="24" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="25" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="26" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="27" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="28" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="29" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="30" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="31" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="32" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="33" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="34" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="35" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="36" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="37" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="38" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="39" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="40" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="41" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="42" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="43" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="44" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="45" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="46" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="47" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 64,0 64,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="49" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 0,0 64,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="51" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="16" />
  </objectgroup>
 </tile>
 <tile id="52" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="16" />
  </objectgroup>
 </tile>
 <tile id="53" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="16" />
  </objectgroup>
 </tile>
 <tile id="54" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="6" y="36" width="52" height="28" />
  </objectgroup>
 </tile>
 <tile id="55" />
 <tile id="56" />
 <tile id="57" />
 <tile id="58" />
 <tile id="59" />
 <wangsets>
  <wangset name="Ground" type="mixed" tile="0">
   <wangcolor name="Ground" color="#66aa44" tile="0" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="22" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="26" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="27" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="29" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="30" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="33" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="35" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="37" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="38" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="43" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
