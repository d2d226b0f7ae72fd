<?xml version="1.0" encoding="UTF-8"?>
<character location.name="table" location.x="50" location.y="75" posZ="0">
  <data name="character">
    <data name="image">
      <data type="image" name="imageIdentifier">none_icon</data>
    </data>
    <data name="common">
      <data name="name">旅の剣士 &amp; 犬</data>
      <data name="size">1</data>
    </data>
    <data name="detail">
      <data name="リソース">
        <data type="numberResource" currentValue="17" name="HP">21</data>
        <data type="numberResource" currentValue="" name="MP">6</data>
        <data type="numberResource" currentValue="3" name="矢">12</data>
      </data>
      <data name="能力">
        <data name="基本">
          <data name="器用度">25</data>
          <data name="敏捷度">10</data>
        </data>
        <data name="回避">{敏捷度}+5</data>
      </data>
      <data name="情報">
        <data type="note" name="説明">一行目
&lt;二行目&gt;</data>
        <data name="未記入"></data>
      </data>
      <data name="立ち絵位置">
        <data type="numberResource" currentValue="0" name="POS">11</data>
      </data>
    </data>
    <data name="buff">
      <data name="バフ/デバフ"><data type="numberResource" currentValue="速い" name="加速">3</data></data>
    </data>
  </data>
  <chat-palette dicebot="DiceBot">1d100+{器用度}+{合計}&gt;=50 命中
:矢-1 射る
//修正=2
//合計={修正}+3</chat-palette>
</character>
