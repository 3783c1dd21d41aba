<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mills" tilewidth="16" tileheight="16" tilecount="2624" columns="32">
 <image source="mills.png" width="512" height="1312" />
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
 <tile id="963">
  <animation>
   <frame tileid="963" duration="200" />
   <frame tileid="1040" duration="200" />
   <frame tileid="1047" duration="200" />
   <frame tileid="1187" duration="200" />
  </animation>
 </tile>
 <tile id="964">
  <animation>
   <frame tileid="964" duration="200" />
   <frame tileid="1041" duration="200" />
   <frame tileid="1048" duration="200" />
   <frame tileid="1188" duration="200" />
  </animation>
 </tile>
 <tile id="965">
  <animation>
   <frame tileid="965" duration="200" />
   <frame tileid="1042" duration="200" />
   <frame tileid="1049" duration="200" />
   <frame tileid="1189" duration="200" />
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="966" duration="200" />
   <frame tileid="1043" duration="200" />
   <frame tileid="1050" duration="200" />
   <frame tileid="1190" duration="200" />
  </animation>
 </tile>
 <tile id="995">
  <animation>
   <frame tileid="995" duration="200" />
   <frame tileid="1072" duration="200" />
   <frame tileid="1079" duration="200" />
   <frame tileid="1219" duration="200" />
  </animation>
 </tile>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="200" />
   <frame tileid="1073" duration="200" />
   <frame tileid="1080" duration="200" />
   <frame tileid="1220" duration="200" />
  </animation>
 </tile>
 <tile id="997">
  <animation>
   <frame tileid="997" duration="200" />
   <frame tileid="1074" duration="200" />
   <frame tileid="1081" duration="200" />
   <frame tileid="1221" duration="200" />
  </animation>
 </tile>
 <tile id="998">
  <animation>
   <frame tileid="998" duration="200" />
   <frame tileid="1075" duration="200" />
   <frame tileid="1082" duration="200" />
   <frame tileid="1222" duration="200" />
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="200" />
   <frame tileid="1104" duration="200" />
   <frame tileid="1111" duration="200" />
   <frame tileid="1251" duration="200" />
  </animation>
 </tile>
 <tile id="1028">
  <animation>
   <frame tileid="1028" duration="200" />
   <frame tileid="1105" duration="200" />
   <frame tileid="1112" duration="200" />
   <frame tileid="1252" duration="200" />
  </animation>
 </tile>
 <tile id="1029">
  <animation>
   <frame tileid="1029" duration="200" />
   <frame tileid="1106" duration="200" />
   <frame tileid="1113" duration="200" />
   <frame tileid="1253" duration="200" />
  </animation>
 </tile>
 <tile id="1030">
  <animation>
   <frame tileid="1030" duration="200" />
   <frame tileid="1107" duration="200" />
   <frame tileid="1114" duration="200" />
   <frame tileid="1254" duration="200" />
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1059" duration="200" />
   <frame tileid="1136" duration="200" />
   <frame tileid="1143" duration="200" />
   <frame tileid="1283" duration="200" />
  </animation>
 </tile>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="200" />
   <frame tileid="1137" duration="200" />
   <frame tileid="1144" duration="200" />
   <frame tileid="1284" duration="200" />
  </animation>
 </tile>
 <tile id="1061">
  <animation>
   <frame tileid="1061" duration="200" />
   <frame tileid="1138" duration="200" />
   <frame tileid="1145" duration="200" />
   <frame tileid="1285" duration="200" />
  </animation>
 </tile>
 <tile id="1062">
  <animation>
   <frame tileid="1062" duration="200" />
   <frame tileid="1139" duration="200" />
   <frame tileid="1146" duration="200" />
   <frame tileid="1286" duration="200" />
  </animation>
 </tile>
 <tile id="1203">
  <animation>
   <frame tileid="1203" duration="200" />
   <frame tileid="1208" duration="200" />
   <frame tileid="1228" duration="200" />
   <frame tileid="1263" duration="200" />
  </animation>
 </tile>
 <tile id="1204">
  <animation>
   <frame tileid="1204" duration="200" />
   <frame tileid="1209" duration="200" />
   <frame tileid="1229" duration="200" />
   <frame tileid="1264" duration="200" />
  </animation>
 </tile>
 <tile id="1205">
  <animation>
   <frame tileid="1205" duration="200" />
   <frame tileid="1210" duration="200" />
   <frame tileid="1230" duration="200" />
   <frame tileid="1265" duration="200" />
  </animation>
 </tile>
 <tile id="1235">
  <animation>
   <frame tileid="1235" duration="200" />
   <frame tileid="1240" duration="200" />
   <frame tileid="1260" duration="200" />
   <frame tileid="1295" duration="200" />
  </animation>
 </tile>
 <tile id="1236">
  <animation>
   <frame tileid="1236" duration="200" />
   <frame tileid="1241" duration="200" />
   <frame tileid="1261" duration="200" />
   <frame tileid="1296" duration="200" />
  </animation>
 </tile>
 <tile id="1237">
  <animation>
   <frame tileid="1237" duration="200" />
   <frame tileid="1242" duration="200" />
   <frame tileid="1262" duration="200" />
   <frame tileid="1297" duration="200" />
  </animation>
 </tile>
 <tile id="1266">
  <animation>
   <frame tileid="1266" duration="200" />
   <frame tileid="1269" duration="200" />
   <frame tileid="1272" duration="200" />
   <frame tileid="1287" duration="200" />
  </animation>
 </tile>
 <tile id="1267">
  <animation>
   <frame tileid="1267" duration="200" />
   <frame tileid="1270" duration="200" />
   <frame tileid="1273" duration="200" />
   <frame tileid="1288" duration="200" />
  </animation>
 </tile>
 <tile id="1268">
  <animation>
   <frame tileid="1268" duration="200" />
   <frame tileid="1271" duration="200" />
   <frame tileid="1274" duration="200" />
   <frame tileid="1289" duration="200" />
  </animation>
 </tile>
 <tile id="1298">
  <animation>
   <frame tileid="1298" duration="200" />
   <frame tileid="1301" duration="200" />
   <frame tileid="1304" duration="200" />
   <frame tileid="1319" duration="200" />
  </animation>
 </tile>
 <tile id="1299">
  <animation>
   <frame tileid="1299" duration="200" />
   <frame tileid="1302" duration="200" />
   <frame tileid="1305" duration="200" />
   <frame tileid="1320" duration="200" />
  </animation>
 </tile>
 <tile id="1300">
  <animation>
   <frame tileid="1300" duration="200" />
   <frame tileid="1303" duration="200" />
   <frame tileid="1306" duration="200" />
   <frame tileid="1321" duration="200" />
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="200" />
   <frame tileid="1333" duration="200" />
   <frame tileid="1336" duration="200" />
   <frame tileid="1351" duration="200" />
  </animation>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1331" duration="200" />
   <frame tileid="1334" duration="200" />
   <frame tileid="1337" duration="200" />
   <frame tileid="1352" duration="200" />
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="200" />
   <frame tileid="1335" duration="200" />
   <frame tileid="1338" duration="200" />
   <frame tileid="1353" duration="200" />
  </animation>
 </tile>
 <tile id="2304">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2305">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2306">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2307">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2308">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2309">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2310">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2311">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2312">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2313">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2314">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2315">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2316">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2317">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2318">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2319">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2320">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2321">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2322">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2323">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2324">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2325">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2326">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2327">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2328">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2329">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2330">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2331">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2332">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2333">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2334">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2335">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2336">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2337">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2338">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2339">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2340">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2341">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2342">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2343">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2344">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2345">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2346">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2347">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2348">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2349">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2350">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2351">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2352">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2353">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2354">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2355">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2356">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2357">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2358">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2359">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2360">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2361">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2362">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2363">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2364">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2365">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2366">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2367">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2368">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2369">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2370">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2371">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2372">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2373">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2374">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2375">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2376">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2377">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2378">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2379">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2380">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2381">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2382">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2383">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2384">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2385">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2386">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2387">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2388">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2389">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2390">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2391">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2392">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2393">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2394">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2395">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2396">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2397">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2398">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2399">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2400">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2401">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2402">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2403">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2404">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2405">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2406">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2407">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2408">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2409">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2410">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2411">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2412">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2413">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2414">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2415">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2416">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2417">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2418">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2419">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2420">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2421">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2422">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2423">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2424">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2425">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2426">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2427">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2428">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2429">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2430">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2431">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2432">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2433">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2434">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2435">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2436">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2437">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2438">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2439">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2440">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2441">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2442">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2443">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2444">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2445">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2446">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2447">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2448">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2449">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2450">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2451">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2452">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2453">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2454">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2455">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2456">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2457">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2458">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2459">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2460">
  <properties>
   <property name="grip" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2464">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2465">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2466">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2467">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2468">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2469">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2470">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2471">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2472">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2473">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2474">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2475">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2476">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2477">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2478">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2479">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2480">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2481">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2482">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2483">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2484">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2485">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2486">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2487">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2488">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2489">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2490">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2491">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2492">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2493">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2494">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2495">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2496">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2497">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2498">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2499">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2500">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2501">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2502">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2503">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2504">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2505">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2506">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2507">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2508">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2509">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2510">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2511">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2512">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2513">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2514">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2515">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2516">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2517">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2518">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2519">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2520">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2521">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2522">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2523">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2524">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2525">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2526">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2527">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2528">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2529">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2530">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2531">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2532">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2533">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2534">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2535">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2536">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2537">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2538">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2539">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2540">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2541">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2542">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2543">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2544">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2545">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2546">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2547">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2548">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2549">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2550">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2551">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2552">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2553">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2554">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2555">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2556">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2557">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2558">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2559">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2560">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2561">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2562">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2563">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2564">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2565">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2566">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2567">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2568">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2569">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2570">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2571">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2572">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2573">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2574">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2575">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2576">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2577">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2578">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2579">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2580">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2581">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2582">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2583">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2584">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2585">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2586">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2587">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2588">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2589">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2590">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2591">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2592">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2593">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2594">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2595">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2596">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2597">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2598">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2599">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2600">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 0,8 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2601">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2602">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2603">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2604">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2605">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2606">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="8,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2607">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2608">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,16 8,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2609">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2610">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="stairs" x="0" y="0">
    <polygon points="16,16 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2611">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2612">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2613">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2614">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2615">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="0,0 16,8 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2616">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2617">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2618">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,0 0,8 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2619">
  <properties>
   <property name="belt" type="float" value="60" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" type="solid" x="0" y="0">
    <polygon points="16,8 0,16 0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2620">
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
   <wangcolor name="Earth" color="#b98456" tile="32" probability="1" />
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
   <wangcolor name="Roof" color="#a7b0c9" tile="352" probability="1" />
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
  <wangset name="Ice" type="mixed" tile="2391">
   <wangcolor name="Ice" color="#a7b0c9" tile="2304" probability="1" />
   <wangtile tileid="2304" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2305" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2306" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2307" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2308" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2309" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2310" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2311" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2312" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2313" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2314" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2315" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2316" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2317" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2318" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2319" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2320" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2321" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2322" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2323" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2324" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2325" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2326" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2327" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2328" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2329" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2330" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2331" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2332" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2333" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2334" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2335" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2336" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2337" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2338" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2339" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2340" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2341" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2342" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2343" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2344" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2345" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2346" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2347" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2348" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2349" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2350" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2351" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2352" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2353" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2354" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2355" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2356" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2357" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2358" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2359" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2360" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2361" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2362" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2363" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2364" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2365" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2366" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2367" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2368" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2369" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2370" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2371" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2372" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2373" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2374" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2375" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2376" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2377" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2378" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2379" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2380" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2381" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2382" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2383" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2384" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2385" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2387" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2388" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2389" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2390" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2391" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="2392" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="2393" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="2394" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Belt" type="mixed" tile="2551">
   <wangcolor name="Belt" color="#a7b0c9" tile="2464" probability="1" />
   <wangtile tileid="2464" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2465" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2466" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2467" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2468" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2469" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2470" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2471" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2472" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2473" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2474" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2475" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2476" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2477" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2478" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2479" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2480" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2481" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2482" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2483" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2484" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2485" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2486" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2487" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2488" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2489" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2490" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2491" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2492" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2493" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2494" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2495" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2496" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2497" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2498" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2499" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2500" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2501" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2502" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2503" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2504" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2505" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2506" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2507" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2508" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2509" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2510" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2511" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2512" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2513" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2514" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2515" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2516" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2517" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2518" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2519" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2520" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2521" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2522" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2523" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2524" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2525" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2526" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2527" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2528" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2529" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2530" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2531" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2532" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2533" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2534" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2535" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2536" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2537" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2538" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2539" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2540" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2541" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2542" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2543" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2544" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2545" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2546" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2547" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2548" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2549" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2550" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2551" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="2552" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="2553" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="2554" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
