# `items`, and a drop's `item`, are keys of d100-items.yaml. Those marked `starter` make the starter fight.
aoi:
  {
    type: d100Character,
    icon: knight,
    sample: true,
    starter: true,
    name: { ja: アオイ, en: Aoi },
    notes: { ja: "剣と盾で前列を支える戦士。", en: "A warrior who holds the front with sword and shield." },
    items: [longsword, chain, roundShield],
    system:
      {
        profile:
          {
            race: { ja: "人間", en: "Human" },
            age: "19",
            looks:
              {
                ja: "青い房飾りの兜と、傷だらけの丸盾。",
                en: "A blue-plumed helm, and a round shield that is mostly dents.",
              },
            story:
              {
                ja: "村の自警団の出身。盾の傷は、どれが誰をかばったときのものか全部言える。",
                en: "Came up through a village watch, and can say whom each dent was meant for.",
              },
          },
        hp: { value: 26, max: 26 },
        warrior: 3,
        bonus: { resistance: 20 },
        stats: { strength: 18, dexterity: 14, agility: 17, knowledge: 8, experience: 3 },
      },
  }
hayate:
  {
    type: d100Character,
    icon: archer,
    sample: true,
    starter: true,
    name: { ja: ハヤテ, en: Hayate },
    notes:
      {
        ja: "中列から弓を射る盗賊。接敵したらダガーに持ち替える。",
        en: "A thief who shoots from the middle, and draws a dagger when engaged.",
      },
    items: [shortBow, dagger, leather],
    system:
      {
        profile:
          {
            race: { ja: "人間", en: "Human" },
            age: "22",
            looks:
              {
                ja: "緑の外套に、使い込んだ短弓。足音がしない。",
                en: "A green cloak, a well-worn bow, and no footsteps.",
              },
            story:
              {
                ja: "港町のスリだった。アオイの財布をすろうとして捕まり、それからずっと一緒にいる。",
                en: "Picked pockets in a port town until the pocket was Aoi's, and has tagged along since.",
              },
          },
        hp: { value: 18, max: 18 },
        thief: 3,
        rank: middle,
        bonus: { resistance: 20 },
        stats: { strength: 10, dexterity: 18, agility: 15, knowledge: 11, experience: 2 },
      },
  }
koharu:
  {
    type: d100Character,
    icon: priest,
    sample: true,
    starter: true,
    name: { ja: コハル, en: Koharu },
    notes: { ja: "前列でも戦える癒し手。", en: "A healer who can stand in the front." },
    items: [mace, chain, mend],
    system:
      {
        profile:
          {
            race: { ja: "ドワーフ", en: "Dwarf" },
            age: "41",
            looks:
              { ja: "法衣の上に鎖かたびら。よく通る声で笑う。", en: "Mail over vestments, and a laugh that carries." },
            story:
              {
                ja: "山の神殿から巡礼に出た。怪我人を見るたびに寄り道するので、まだ一つ目の聖地に着いていない。",
                en: "Set out on a pilgrimage, stops for everyone who is hurt, and has yet to reach the first shrine.",
              },
          },
        hp: { value: 22, max: 22 },
        mp: { value: 15, max: 15 },
        warrior: 2,
        bonus: { magic: 30, resistance: 35 },
        stats: { strength: 14, dexterity: 11, agility: 10, knowledge: 13, experience: 2 },
      },
  }
shion:
  {
    type: d100Character,
    icon: mage,
    sample: true,
    starter: true,
    name: { ja: シオン, en: Shion },
    notes:
      {
        ja: "後列の魔術師。戦闘スキルがないので、敵を近づけないこと。",
        en: "A mage of the back rank. Having no combat skill, best kept out of melee.",
      },
    items: [staff, manaBolt, fireBurst],
    system:
      {
        profile:
          {
            race: { ja: "エルフ", en: "Elf" },
            age: "112",
            looks:
              { ja: "大きすぎる帽子。袖はいつもインクで汚れている。", en: "A hat too large, and ink on both sleeves." },
            story:
              {
                ja: "学院の本を焦がして旅に出された。弁償が終わるまでは帰れない。",
                en: "Singed a book at the academy, and may return once it is paid for.",
              },
          },
        hp: { value: 14, max: 14 },
        mp: { value: 22, max: 22 },
        rank: back,
        bonus: { magic: 45, resistance: 35 },
        stats: { strength: 7, dexterity: 10, agility: 8, knowledge: 19, experience: 2 },
      },
  }
goblin:
  {
    type: d100Monster,
    icon: goblin,
    sample: true,
    starter: true,
    name: { ja: ゴブリン, en: Goblin },
    notes: { ja: "数で押してくる小鬼。", en: "A small raider that comes in numbers." },
    items: [mace],
    system:
      {
        spoils: { xp: 10, money: 15 },
        figure: { size: small },
        hp: { value: 14, max: 14 },
        fixed: { hit: 25, evasion: 20 },
        bonus: { defence: 1, resistance: 15 },
        stats: { strength: 12, dexterity: 9, agility: 10, knowledge: 4 },
      },
  }
wolf:
  {
    type: d100Monster,
    icon: wolf,
    sample: true,
    starter: true,
    name: { ja: オオカミ, en: Wolf },
    notes: { ja: "素早く、かわすのがうまい。", en: "Quick, and hard to hit." },
    items: [fangs],
    system:
      {
        spoils: { xp: 10 },
        drops: [{ name: { ja: 狼の毛皮, en: Wolf pelt } }],
        figure: { size: small },
        hp: { value: 12, max: 12 },
        fixed: { hit: 35, evasion: 35 },
        bonus: { resistance: 10 },
        stats: { strength: 9, dexterity: 12, agility: 14, knowledge: 1 },
      },
  }
orc:
  {
    type: d100Monster,
    icon: monster,
    sample: true,
    starter: true,
    name: { ja: オーク, en: Orc },
    notes: { ja: "鈍いが、一撃が重くしぶとい。", en: "Slow, tough and hard-hitting." },
    items: [battleAxe],
    system:
      {
        spoils: { xp: 30, money: 60 },
        drops: [{ item: potion }],
        hp: { value: 30, max: 30 },
        fixed: { hit: 40, evasion: 15 },
        bonus: { defence: 3, resistance: 20 },
        stats: { strength: 24, dexterity: 10, agility: 6, knowledge: 5, experience: 1 },
      },
  }
shaman:
  {
    type: d100Monster,
    icon: shaman,
    sample: true,
    starter: true,
    name: { ja: 呪術師, en: Shaman },
    notes: { ja: "仲間の後ろから石つぶてを飛ばす。", en: "Hurls stones from behind its band." },
    items: [staff, stoneShot],
    system:
      {
        spoils: { xp: 20, money: 40 },
        drops: [{ item: manaTonic }],
        hp: { value: 12, max: 12 },
        mp: { value: 10, max: 10 },
        rank: middle,
        fixed: { hit: 10, evasion: 15 },
        bonus: { magic: 30, resistance: 30 },
        stats: { strength: 6, dexterity: 9, agility: 9, knowledge: 12 },
      },
  }

# More monsters, from the weakest to the boss
rat:
  {
    type: d100Monster,
    icon: rat,
    sample: true,
    name: { ja: 大ネズミ, en: Giant rat },
    notes: { ja: "群れで出すと、同時行動の練習になる。", en: "A pack of them teaches simultaneous action." },
    items: [fangs],
    system:
      {
        spoils: { xp: 5 },
        figure: { size: small },
        hp: { value: 6, max: 6 },
        fixed: { hit: 15, evasion: 25 },
        bonus: { power: -2 },
        stats: { strength: 3, dexterity: 8, agility: 13, knowledge: 1 },
      },
  }
bandit:
  {
    type: d100Monster,
    icon: bandit,
    sample: true,
    name: { ja: 山賊の射手, en: Bandit archer },
    notes: { ja: "前列が崩れるまで弓を射続ける。", en: "Shoots until its front rank breaks." },
    items: [shortBow, shortSword, leather],
    system:
      {
        spoils: { xp: 15, money: 50 },
        drops: [{ item: dagger }],
        hp: { value: 15, max: 15 },
        rank: middle,
        fixed: { hit: 35, evasion: 25 },
        bonus: { resistance: 15 },
        stats: { strength: 11, dexterity: 14, agility: 12, knowledge: 8, experience: 1 },
      },
  }
skeleton:
  {
    type: d100Monster,
    icon: skeleton,
    sample: true,
    name: { ja: スケルトン, en: Skeleton },
    notes: { ja: "盾を構え、術者を守る。", en: "Carries a shield, and guards its master." },
    items: [shortSword, buckler],
    system:
      {
        spoils: { xp: 15, money: 25 },
        hp: { value: 13, max: 13 },
        fixed: { hit: 30, evasion: 20 },
        bonus: { defence: 2, resistance: 30 },
        stats: { strength: 12, dexterity: 10, agility: 11, knowledge: 0 },
      },
  }
merrow:
  {
    type: d100Monster,
    icon: fishMonster,
    sample: true,
    name: { ja: 半魚人, en: Merrow },
    notes:
      {
        ja: "水中戦向け。地形「水中」の例外に指定して使う。",
        en: "For fights underwater: exempt it from that terrain.",
      },
    items: [shortSpear, claws],
    system:
      {
        spoils: { xp: 25 },
        drops: [{ name: { ja: 真珠, en: Pearl } }],
        hp: { value: 18, max: 18 },
        fixed: { hit: 35, evasion: 30 },
        bonus: { defence: 2, resistance: 20 },
        stats: { strength: 15, dexterity: 12, agility: 12, knowledge: 6, experience: 1 },
      },
  }
harpy:
  {
    type: d100Monster,
    icon: harpy,
    sample: true,
    name: { ja: ハーピー, en: Harpy },
    notes: { ja: "誰よりも先に動き、目をくらませてくる。", en: "Acts before anyone, and dazzles its prey." },
    items: [claws, blindness],
    system:
      {
        spoils: { xp: 20 },
        drops: [{ name: { ja: ハーピーの羽根, en: Harpy feather } }],
        hp: { value: 14, max: 14 },
        mp: { value: 6, max: 6 },
        fixed: { hit: 40, evasion: 50 },
        bonus: { magic: 25, resistance: 20 },
        stats: { strength: 8, dexterity: 15, agility: 21, knowledge: 6, experience: 1 },
      },
  }
necromancer:
  {
    type: d100Monster,
    icon: spectre,
    sample: true,
    name: { ja: 死霊術師, en: Necromancer },
    notes: { ja: "知識が高く、冒険者に先に宣言させる。", en: "Knows so much that the party must declare first." },
    items: [staff, robe, lightning, sleep],
    system:
      {
        spoils: { xp: 60, money: 300 },
        drops: [{ item: manaTonic }],
        hp: { value: 18, max: 18 },
        mp: { value: 24, max: 24 },
        rank: back,
        fixed: { hit: 15, evasion: 20 },
        bonus: { magic: 50, resistance: 45 },
        stats: { strength: 7, dexterity: 10, agility: 9, knowledge: 21, experience: 4 },
      },
  }
troll:
  {
    type: d100Monster,
    icon: troll,
    sample: true,
    name: { ja: トロール, en: Troll },
    notes: { ja: "皮膚が硬い。鎧を無視する魔法が有効。", en: "Thick-skinned: use spells that ignore armour." },
    items: [greatsword],
    system:
      {
        spoils: { xp: 80, money: 150 },
        figure: { size: large },
        hp: { value: 48, max: 48 },
        fixed: { hit: 50, evasion: 15 },
        bonus: { defence: 5, resistance: 25 },
        stats: { strength: 34, dexterity: 8, agility: 5, knowledge: 3, experience: 3 },
      },
  }
dragon:
  {
    type: d100Monster,
    icon: spikedDragonHead,
    sample: true,
    name: { ja: 若き火竜, en: Young fire dragon },
    notes:
      {
        ja: "ボス。大あご、かぎ爪、3回まで吐ける炎の息を使い分ける。",
        en: "A boss that picks between jaws, claws and three breaths of fire.",
      },
    items: [greatFangs, claws, breath],
    system:
      {
        spoils: { xp: 300, money: 3000 },
        drops: [{ name: { ja: 竜の鱗, en: Dragon scale } }],
        figure: { size: huge },
        hp: { value: 80, max: 80 },
        mp: { value: 15, max: 15 },
        fixed: { hit: 65, evasion: 30 },
        bonus: { defence: 7, magic: 45, resistance: 50 },
        stats: { strength: 40, dexterity: 14, agility: 13, knowledge: 16, experience: 6 },
      },
  }

# Monsters with talents and triggers
bat:
  {
    type: d100Monster,
    icon: bat,
    sample: true,
    name: { ja: 吸血コウモリ, en: Vampire bat },
    notes: { ja: "吸血鬼に呼ばれて飛んでくる。", en: "Comes when a vampire calls." },
    items: [fangs],
    system:
      {
        spoils: { xp: 5 },
        figure: { size: small },
        hp: { value: 5, max: 5 },
        fixed: { hit: 25, evasion: 30 },
        bonus: { resistance: 10 },
        stats: { strength: 3, dexterity: 12, agility: 16, knowledge: 1 },
      },
  }
vampire:
  {
    type: d100Monster,
    icon: vampire,
    sample: true,
    name: { ja: 吸血鬼, en: Vampire },
    notes:
      {
        ja: "2回行動するボス。血を吸い、再生し、HPが半分になるとコウモリを呼ぶ。銀は等倍、火は1.5倍で、それ以外は半減。",
        en: "A boss with 2 actions, who drains, regenerates, and calls bats at half HP. Silver does full damage, fire half as much again, and all else half.",
      },
    items: [drainingBite, undying, nightCall],
    system:
      {
        spoils: { xp: 150, money: 1200 },
        drops: [{ item: wardCloak }, { name: { ja: 伯爵の指輪, en: Count's ring } }],
        figure: { size: large },
        actions: 2,
        hp: { value: 44, max: 44 },
        fixed: { hit: 60, evasion: 20 },
        bonus: { defence: 1, resistance: 30 },
        stats: { strength: 36, dexterity: 15, agility: 13, knowledge: 17, experience: 5 },
        affinities:
          [
            { element: { ja: 銀、火, en: "silver, fire" }, multiplier: 0.5, unless: true },
            { element: { ja: 火, en: fire }, multiplier: 1.5 },
          ],
      },
  }
