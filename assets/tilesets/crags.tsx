<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crags" tilewidth="16" tileheight="16" tilecount="1568" columns="32">
 <image source="crags.png" width="512" height="784" />
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" type="ladder" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" type="ladder" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="3" y="9" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="3" y="9" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="0" y="3" width="7" height="10" />
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="0" y="3" width="7" height="10" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="3" y="0" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="3" y="0" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="9" y="3" width="7" height="10" />
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="9" y="3" width="7" height="10" />
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="4" y="4" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index" id="2">
   <object id="1" type="hazard" x="4" y="4" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="80">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="113">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="114">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="115">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="116">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="117">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="118">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="119">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="120">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="121">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="122">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="123">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="124">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="125">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="126">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="127">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="128">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="129">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="130">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="131">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="132">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="133">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="139">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="140">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="141">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="142">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="143">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="144">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="161">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="162">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="163">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="164">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="166">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="167">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="171">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="172">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="173">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="176">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="177">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="178">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="179">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="180">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="181">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="182">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="183">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="184">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="185">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="195">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="196">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="197">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="198">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="199">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="200">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="201">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="202">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="203">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="204">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="205">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="206">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="207">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="208">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="209">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="210">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="211">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="212">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="213">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="214">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="215">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="216">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="217">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="218">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="219">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="220">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="221">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="222">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="223">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="224">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="225">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="244">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="280">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="281">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="282">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="283">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="284">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="285">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="286">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="287">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="288">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="300">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="301">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="302">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="303">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="304">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="305">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="306">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="307">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="308">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="319">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="324">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="325">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="334">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="335">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="337">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="338">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="339">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="340">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="343">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="344">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="345">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="347">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="348">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="352">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="354">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="357">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="358">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="365">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="372">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="373">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="374">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="375">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="376">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="377">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="378">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="379">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="380">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="385">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="392">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="393">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="394">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="395">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="396">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="397">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="398">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="399">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="401">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="413">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="415">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="416">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="417">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="418">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="419">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="421">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="422">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="423">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="424">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="425">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="426">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="427">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="428">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="435">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="436">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="438">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="439">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="440">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="446">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="451">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="452">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="455">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="459">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="461">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="466">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="467">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="471">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="475">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="476">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="477">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="478">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="479">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="499">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="502">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="503">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="504">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="505">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="506">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="618" duration="200" />
   <frame tileid="620" duration="200" />
   <frame tileid="622" duration="200" />
   <frame tileid="624" duration="200" />
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="200" />
   <frame tileid="621" duration="200" />
   <frame tileid="623" duration="200" />
   <frame tileid="625" duration="200" />
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="200" />
   <frame tileid="1021" duration="200" />
   <frame tileid="1057" duration="200" />
   <frame tileid="1067" duration="200" />
  </animation>
 </tile>
 <tile id="1011">
  <animation>
   <frame tileid="1011" duration="200" />
   <frame tileid="1022" duration="200" />
   <frame tileid="1058" duration="200" />
   <frame tileid="1068" duration="200" />
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="200" />
   <frame tileid="1053" duration="200" />
   <frame tileid="1089" duration="200" />
   <frame tileid="1099" duration="200" />
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="200" />
   <frame tileid="1054" duration="200" />
   <frame tileid="1090" duration="200" />
   <frame tileid="1100" duration="200" />
  </animation>
 </tile>
 <tile id="1248">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1249">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1250">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1251">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1252">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1253">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1254">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1255">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1256">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1257">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1258">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1259">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1260">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1261">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1262">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1263">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1264">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1265">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1266">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1267">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1268">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1269">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1270">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1271">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1272">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1273">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1274">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1275">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1276">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1277">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1278">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1279">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1280">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1281">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1282">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1283">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1284">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1285">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1286">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1287">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1288">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1289">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1290">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1291">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1292">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1293">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1294">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1295">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1296">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1297">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1298">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1299">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1300">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1301">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1302">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1303">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1304">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1305">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1306">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1307">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1308">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1309">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1310">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1311">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1312">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1313">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1314">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1315">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1316">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1317">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1318">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1319">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1320">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1321">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1322">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1323">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1324">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1325">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1326">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1327">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1328">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1329">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1330">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1331">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1332">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1333">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1334">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1335">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1336">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1337">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1338">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1339">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1340">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1341">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1342">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1343">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1344">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1345">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1346">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1347">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1348">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1349">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1350">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1351">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1352">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1353">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1354">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1355">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1356">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1357">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1358">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1359">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1360">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1361">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1362">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1363">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1364">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1365">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1366">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1367">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1368">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1369">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1370">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1371">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1372">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1373">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1374">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1375">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1376">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1377">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1378">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1379">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1380">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1381">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1382">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1383">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1384">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1385">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1386">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1387">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1388">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1389">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1390">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1391">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1392">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1393">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1394">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1395">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1396">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1397">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1398">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1399">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1400">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1401">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1402">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1403">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1404">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1408">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1409">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1410">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1411">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1412">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1413">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1414">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1415">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1416">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1417">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1418">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1419">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1420">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1421">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1422">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1423">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1424">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1425">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1426">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1427">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1428">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1429">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1430">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1431">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1432">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1433">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1434">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1435">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1436">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1437">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1438">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1439">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1440">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1441">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1442">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1443">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1444">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1445">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1446">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1447">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1448">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1449">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1450">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1451">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1452">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1453">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1454">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1455">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1456">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1457">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1458">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1459">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1460">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1461">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1462">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1463">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1464">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1465">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1466">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1467">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1468">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1469">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1470">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1471">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1472">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1473">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1474">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1475">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1476">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1477">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1478">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1479">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1480">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1481">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1482">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1483">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1484">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1485">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1486">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1487">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1488">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1489">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1490">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1491">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1492">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1493">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1494">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1495">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1496">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1497">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1498">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1499">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1500">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1501">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1502">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1503">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1504">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1505">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1506">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1507">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1508">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1509">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1510">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1511">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1512">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1513">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1514">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1515">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1516">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1517">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1518">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1519">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1520">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1521">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1522">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1523">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1524">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1525">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1526">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1527">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1528">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1529">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1530">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1531">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1532">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1533">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1534">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1535">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1536">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1537">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1538">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1539">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1540">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1541">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1542">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1543">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1544">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1545">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1546">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1547">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1548">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1549">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1550">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1551">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1552">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1553">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1554">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1555">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1556">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1557">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1558">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1559">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1560">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1561">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1562">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1563">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1564">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Earth" type="mixed" tile="119">
   <wangcolor name="Earth" color="#33785a" tile="32" probability="1" />
   <wangtile tileid="32" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="34" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="35" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="36" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="37" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="38" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="39" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="47" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="48" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="49" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="51" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="52" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="53" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="55" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="57" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="58" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="60" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="61" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="62" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="63" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="64" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="65" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="66" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="67" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="68" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="69" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="70" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="71" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="72" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="73" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="74" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="76" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="77" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="78" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="79" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="80" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="81" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="82" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="84" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="85" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="86" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="87" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="89" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="92" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="93" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="94" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="95" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="96" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="98" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="99" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="100" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="101" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="102" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="103" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="107" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="108" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="109" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="110" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="111" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="112" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="113" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="115" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="118" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="121" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Masonry" type="mixed" tile="279">
   <wangcolor name="Masonry" color="#a7b0c9" tile="192" probability="1" />
   <wangtile tileid="192" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="194" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="195" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="196" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="197" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="198" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="199" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="200" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="201" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="202" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="203" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="204" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="206" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="207" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="208" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="209" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="210" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="211" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="212" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="213" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="214" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="215" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="216" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="217" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="218" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="219" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="220" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="221" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="222" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="223" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="224" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="225" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="226" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="227" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="228" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="229" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="230" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="231" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="232" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="233" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="234" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="236" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="237" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="238" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="239" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="240" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="241" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="242" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="243" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="244" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="245" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="246" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="247" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="248" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="249" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="250" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="251" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="252" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="253" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="254" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="255" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="256" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="259" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="260" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="261" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="262" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="263" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="264" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="265" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="266" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="267" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="268" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="269" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="270" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="271" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="272" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="273" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="274" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="275" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="277" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="278" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="279" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="280" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="281" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="282" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Roof" type="mixed" tile="439">
   <wangcolor name="Roof" color="#66a865" tile="352" probability="1" />
   <wangtile tileid="352" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="353" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="354" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="355" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="356" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="357" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="358" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="359" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="360" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="361" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="362" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="363" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="364" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="365" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="366" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="367" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="368" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="369" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="370" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="371" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="372" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="373" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="374" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="375" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="376" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="377" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="378" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="379" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="381" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="382" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="383" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="384" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="385" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="386" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="387" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="388" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="389" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="390" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="391" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="393" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="394" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="395" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="396" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="397" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="398" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="399" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="400" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="401" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="402" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="403" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="405" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="406" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="407" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="408" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="409" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="410" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="411" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="412" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="413" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="414" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="415" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="416" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="419" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="420" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="421" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="422" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="423" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="424" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="425" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="426" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="427" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="428" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="429" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="430" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="431" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="432" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="433" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="434" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="435" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="436" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="437" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="438" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="439" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="440" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="441" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="442" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Ice" type="mixed" tile="1335">
   <wangcolor name="Ice" color="#a7b0c9" tile="1248" probability="1" />
   <wangtile tileid="1248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1254" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1255" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1256" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1257" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1258" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1259" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1260" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1261" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1262" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1263" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1264" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1265" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1266" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1267" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1268" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1269" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1270" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1271" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1272" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1273" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1274" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1275" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1276" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1277" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1278" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1279" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1280" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1281" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1282" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1283" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1284" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1285" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1286" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1287" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1288" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1289" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1290" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1291" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1292" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1293" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1294" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1295" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1296" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1297" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1298" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1299" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1300" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1301" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1302" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1303" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1304" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1305" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1306" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1307" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1308" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1309" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1310" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1311" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1312" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1313" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1314" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1315" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1316" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1317" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1318" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1319" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1320" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1321" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1322" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1323" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1324" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1325" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1326" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1327" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1328" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1329" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1330" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1331" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1332" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1333" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1334" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1335" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1336" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1337" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1338" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Belt" type="mixed" tile="1495">
   <wangcolor name="Belt" color="#a7b0c9" tile="1408" probability="1" />
   <wangtile tileid="1408" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1409" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1410" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1411" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1412" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1413" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1414" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1415" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1416" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1417" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1418" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1419" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1420" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1421" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1422" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1423" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1424" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1425" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1426" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1427" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1428" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1429" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1430" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1431" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1432" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1433" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1434" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1435" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1436" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1437" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1438" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1439" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1440" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1441" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1442" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1443" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1444" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1445" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1446" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1447" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1448" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1449" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1450" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1451" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1452" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1453" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1454" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1455" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1456" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1457" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1458" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1459" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1460" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1461" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1462" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1463" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1464" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1465" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1466" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1467" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1468" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1469" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1470" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1471" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1472" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1473" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1474" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1475" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1476" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1477" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1478" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1479" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1480" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1481" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1482" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1483" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1484" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1485" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1486" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1487" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1488" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1489" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1490" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1491" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1492" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1493" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1494" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1495" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1496" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1497" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1498" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
