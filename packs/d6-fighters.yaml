# `items`, and a drop's `item`, are keys of d6-items.yaml. Those marked `starter` make the starter fight.
ren:
  {
    type: d6Character,
    icon: swordswoman,
    sample: true,
    starter: true,
    name: { ja: レン, en: Ren },
    notes: { ja: "誰よりも速く動く剣士。", en: "A swordswoman who moves before anyone." },
    items: [weapon, sword, punch, kick, sandwich],
    system:
      {
        profile:
          {
            race: { ja: "人間", en: "Human" },
            age: "17",
            looks:
              { ja: "赤いマフラーをなびかせた剣士。", en: "A sword, and a red scarf that is always trailing behind." },
            story:
              {
                ja: "迷宮のいちばん奥を、誰よりも先に見たい。",
                en: "Wants to see the bottom of the labyrinth before anyone else does.",
              },
          },
        vigour: { value: 8 },
        parameters: { power: 4, speed: 5, stamina: 3, intellect: 2, special: 3 },
      },
  }
gou:
  {
    type: d6Character,
    icon: brawler,
    sample: true,
    starter: true,
    name: { ja: ゴウ, en: Gou },
    notes:
      {
        ja: "力5の格闘家。【パンチ】と【キック】のCri値が5になる。",
        en: "A brawler whose Power of 5 gives Punch and Kick a Cri value of 5.",
      },
    items: [hammer, punch, kick, sandwich],
    system:
      {
        profile:
          {
            race: { ja: "人間", en: "Human" },
            age: "24",
            looks: { ja: "岩のような肩。拳には包帯。", en: "Shoulders like boulders, and bandaged fists." },
            story:
              {
                ja: "本業はパン職人。迷宮へは、珍しい酵母を探しに来た。",
                en: "A baker by trade, down here in search of a rare yeast.",
              },
          },
        hp: { value: 15 },
        vigour: { value: 7 },
        parameters: { power: 5, speed: 2, stamina: 5, intellect: 2, special: 3 },
      },
  }
suzu:
  {
    type: d6Character,
    icon: archer,
    sample: true,
    starter: true,
    name: { ja: スズ, en: Suzu },
    notes: { ja: "後衛からクナイを投げる。観察も得意。", en: "Throws kunai from the back, and has a sharp eye." },
    items: [kunai, punch, kick, sandwich],
    system:
      {
        profile:
          {
            race: { ja: "獣人", en: "Beastfolk" },
            age: "15",
            looks: { ja: "猫の耳と、音の鳴らない鈴。", en: "A cat's ears, and a bell that never rings." },
            story:
              {
                ja: "迷宮で消えた姉の地図を、少しずつ描き足している。",
                en: "Is finishing the map that a lost sister began.",
              },
          },
        rank: back,
        ap: { value: 2 },
        vigour: { value: 7 },
        parameters: { power: 4, speed: 4, stamina: 3, intellect: 4, special: 2 },
      },
  }
mio:
  {
    type: d6Character,
    icon: mage,
    sample: true,
    starter: true,
    name: { ja: ミオ, en: Mio },
    notes: { ja: "特殊5の能力使い。ボムで一列を狙う。", en: "An adept with Special 5, who bombs whole ranks." },
    items: [bomb, punch, kick, sandwich],
    system:
      {
        profile:
          {
            race: { ja: "人間", en: "Human" },
            age: "16",
            looks: { ja: "少し焦げた三角帽子。", en: "A pointed hat, slightly scorched." },
            story:
              {
                ja: "花火師の家に生まれた。ボムの色にはこだわりがある。",
                en: "Born to a family of firework makers, and particular about the colour of a bomb.",
              },
          },
        rank: back,
        ap: { value: 5 },
        parameters: { power: 2, speed: 3, stamina: 3, intellect: 4, special: 5 },
      },
  }
goblin:
  {
    type: d6Monster,
    icon: goblin,
    sample: true,
    starter: true,
    name: { ja: ゴブリン, en: Goblin },
    notes: { ja: "何をやらせても並の敵。", en: "Middling at everything." },
    items: [weapon],
    system:
      {
        spoils: { money: 30 },
        figure: { size: small },
        hp: { value: 9, max: 9 },
        vigour: { value: 5 },
        parameters: { power: 3, speed: 3, stamina: 2, intellect: 2, special: 3 },
      },
  }
bat:
  {
    type: d6Monster,
    icon: bat,
    sample: true,
    starter: true,
    name: { ja: 大コウモリ, en: Giant bat },
    notes: { ja: "素早いが打たれ弱い。", en: "Quick but frail." },
    items: [bite],
    system:
      {
        spoils: { money: 10 },
        figure: { size: small },
        hp: { value: 7, max: 7 },
        vigour: { value: 5 },
        parameters: { power: 3, speed: 4, stamina: 1, intellect: 1, special: 3 },
      },
  }
golem:
  {
    type: d6Monster,
    icon: golem,
    sample: true,
    starter: true,
    name: { ja: ゴーレム, en: Golem },
    notes: { ja: "最後に動き、重い一撃を放つ。", en: "Acts last, and hits hard." },
    items: [hammer, kick],
    system:
      {
        spoils: { xp: 1 },
        drops: [{ name: { ja: ゴーレムの核, en: Golem core } }],
        figure: { size: large },
        hp: { value: 20, max: 20 },
        parameters: { power: 4, speed: 1, stamina: 5, intellect: 1, special: 3 },
      },
  }
slime:
  {
    type: d6Monster,
    icon: slime,
    sample: true,
    starter: true,
    name: { ja: 毒スライム, en: Venom slime },
    notes:
      { ja: "後衛から毒を吐く。火のダメージは2倍。", en: "Spits poison from the back. Fire does double damage to it." },
    items: [venom],
    system:
      {
        spoils: { money: 20 },
        figure: { size: small },
        rank: back,
        hp: { value: 10, max: 10 },
        vigour: { value: 4 },
        parameters: { power: 3, speed: 2, stamina: 2, intellect: 1, special: 3 },
        affinities: [{ element: { ja: 火, en: fire }, multiplier: 2 }],
      },
  }

# More monsters, from the weakest to the boss
rat:
  {
    type: d6Monster,
    icon: rat,
    sample: true,
    name: { ja: 迷宮ネズミ, en: Maze rat },
    notes: { ja: "群れで現れる最弱の敵。", en: "The weakest of foes, met in packs." },
    items: [feeble],
    system:
      {
        spoils: { money: 10 },
        figure: { size: small },
        hp: { value: 4, max: 4 },
        ap: { value: 1 },
        vigour: { value: 5 },
        parameters: { power: 3, speed: 4, stamina: 1, intellect: 1, special: 1 },
      },
  }
mushroom:
  {
    type: d6Monster,
    icon: mushroomGills,
    sample: true,
    name: { ja: おばけキノコ, en: Walking mushroom },
    notes: { ja: "一列に毒をまく。火のダメージは2倍。", en: "Poisons a whole rank. Fire does double damage to it." },
    items: [spores, feeble],
    system:
      {
        drops: [{ item: antidote }],
        figure: { size: small },
        rank: back,
        hp: { value: 9, max: 9 },
        ap: { value: 3 },
        vigour: { value: 4 },
        parameters: { power: 2, speed: 1, stamina: 3, intellect: 1, special: 3 },
        affinities: [{ element: { ja: 火, en: fire }, multiplier: 2 }],
      },
  }
harpy:
  {
    type: d6Monster,
    icon: harpy,
    sample: true,
    name: { ja: ハーピー, en: Harpy },
    notes:
      {
        ja: "後衛から羽根を降らせる。風は半減、雷は2倍。",
        en: "Rains feathers from the back. Wind does half, lightning double.",
      },
    items: [featherGun, gale, kick],
    system:
      {
        spoils: { money: 40 },
        rank: back,
        hp: { value: 9, max: 9 },
        ap: { value: 4 },
        vigour: { value: 7 },
        parameters: { power: 3, speed: 5, stamina: 2, intellect: 2, special: 4 },
        affinities:
          [{ element: { ja: 風, en: wind }, multiplier: 0.5 }, { element: { ja: 雷, en: lightning }, multiplier: 2 }],
      },
  }
wisp:
  {
    type: d6Monster,
    icon: ifrit,
    sample: true,
    name: { ja: 火の精, en: Fire sprite },
    notes:
      { ja: "相手を炎上させる。火は無効、氷は2倍。", en: "Sets others burning. Fire does nothing to it, ice double." },
    items: [flame],
    system:
      {
        spoils: { money: 30 },
        figure: { size: small },
        rank: back,
        hp: { value: 8, max: 8 },
        ap: { value: 4 },
        vigour: { value: 5 },
        parameters: { power: 2, speed: 4, stamina: 1, intellect: 2, special: 4 },
        affinities: [{ element: { ja: 火, en: fire }, multiplier: 0 }, { element: { ja: 氷, en: ice }, multiplier: 2 }],
      },
  }
ghost:
  {
    type: d6Monster,
    icon: ghost,
    sample: true,
    name: { ja: さまよう亡霊, en: Restless ghost },
    notes: { ja: "声で行動を奪う。氷は半減。", en: "Its wail steals actions. Ice does half." },
    items: [wail, frost],
    system:
      {
        spoils: { xp: 1, money: 50 },
        rank: back,
        hp: { value: 10, max: 10 },
        ap: { value: 4 },
        vigour: { value: 5 },
        parameters: { power: 1, speed: 3, stamina: 2, intellect: 4, special: 4 },
        affinities: [{ element: { ja: 氷, en: ice }, multiplier: 0.5 }],
      },
  }
mimic:
  {
    type: d6Monster,
    icon: mimicChest,
    sample: true,
    name: { ja: ミミック, en: Mimic },
    notes: { ja: "宝箱に化けて待ち伏せる。火は1.5倍。", en: "Lies in wait as a chest. Fire does half as much again." },
    items: [bite, suplex],
    system:
      {
        spoils: { xp: 1, money: 500 },
        hp: { value: 16, max: 16 },
        ap: { value: 2 },
        vigour: { value: 6 },
        parameters: { power: 5, speed: 2, stamina: 4, intellect: 2, special: 2 },
        affinities: [{ element: { ja: 火, en: fire }, multiplier: 1.5 }],
      },
  }
blackKnight:
  {
    type: d6Monster,
    icon: blackKnightHelm,
    sample: true,
    name: { ja: 黒騎士, en: Black knight },
    notes:
      {
        ja: "1ターンに2回行動する中ボス。雷は1.5倍。",
        en: "A lesser boss with 2 actions a turn. Lightning does half as much again.",
      },
    items: [spear, weapon, kick],
    system:
      {
        spoils: { xp: 2, money: 600 },
        drops: [{ item: tonic }],
        figure: { size: large },
        actions: 2,
        hp: { value: 28, max: 28 },
        ap: { value: 4 },
        vigour: { value: 8 },
        parameters: { power: 4, speed: 3, stamina: 5, intellect: 3, special: 4 },
        affinities: [{ element: { ja: 雷, en: lightning }, multiplier: 1.5 }],
      },
  }
dragon:
  {
    type: d6Monster,
    icon: spikedDragonHead,
    sample: true,
    name: { ja: 迷宮の主, en: Lord of the maze },
    notes:
      {
        ja: "1ターンに3回行動するボス竜。火は半減、氷は2倍。",
        en: "A boss dragon with 3 actions a turn. Fire does half, ice double.",
      },
    items: [bite, tail, inferno],
    system:
      {
        spoils: { xp: 4, money: 3000 },
        drops: [{ name: { ja: 竜の鱗, en: Dragon scale } }],
        figure: { size: huge },
        actions: 3,
        hp: { value: 50, max: 50 },
        ap: { value: 3 },
        vigour: { value: 9 },
        parameters: { power: 4, speed: 3, stamina: 6, intellect: 4, special: 3 },
        affinities:
          [{ element: { ja: 火, en: fire }, multiplier: 0.5 }, { element: { ja: 氷, en: ice }, multiplier: 2 }],
      },
  }

# Monsters with talents and triggers
bramble:
  {
    type: d6Monster,
    icon: bramble,
    sample: true,
    name: { ja: 人食いイバラ, en: Hungry bramble },
    notes:
      {
        ja: "攻撃してきた相手をトゲで傷つける。火は2倍。",
        en: "Its thorns hurt whoever strikes it. Fire does double.",
      },
    items: [vine, thorns],
    system:
      {
        spoils: { money: 20 },
        drops: [{ item: salve }],
        hp: { value: 12, max: 12 },
        ap: { value: 1 },
        vigour: { value: 4 },
        parameters: { power: 4, speed: 1, stamina: 3, intellect: 1, special: 1 },
        affinities: [{ element: { ja: 火, en: fire }, multiplier: 2 }],
      },
  }
walkingBomb:
  {
    type: d6Monster,
    icon: walkingBomb,
    sample: true,
    name: { ja: 歩く爆弾, en: Walking bomb },
    notes: { ja: "弱いが、倒れると爆発する。", en: "Feeble, but it bursts when it falls." },
    items: [feeble, burst],
    system:
      {
        spoils: { xp: 1, money: 30 },
        figure: { size: small },
        hp: { value: 6, max: 6 },
        ap: { value: 1 },
        vigour: { value: 4 },
        parameters: { power: 3, speed: 3, stamina: 1, intellect: 1, special: 1 },
      },
  }
iceQueen:
  {
    type: d6Monster,
    icon: iceQueen,
    sample: true,
    name: { ja: 氷の女王, en: Ice queen },
    notes:
      {
        ja: "1ターンに2回行動するボス。吐息で麻痺させ、まなざしで精神値を削り、倒れると第二形態になる。氷は無効、火は1.5倍。",
        en: "A boss with 2 actions a turn. Her breath paralyses, her gaze costs Mind, and she rises in a second form. Ice does nothing, fire half as much again.",
      },
    items: [frostBreath, iceLance, coldGaze, secondWinter],
    system:
      {
        spoils: { xp: 3, money: 1000 },
        drops: [{ name: { ja: 溶けない雪の結晶, en: Unmelting snowflake } }],
        figure: { size: large },
        actions: 2,
        hp: { value: 30, max: 30 },
        ap: { value: 2, max: 2 },
        vigour: { value: 8 },
        parameters: { power: 4, speed: 4, stamina: 4, intellect: 5, special: 4 },
        affinities:
          [{ element: { ja: 氷, en: ice }, multiplier: 0 }, { element: { ja: 火, en: fire }, multiplier: 1.5 }],
      },
  }
winterQueen:
  {
    type: d6Monster,
    icon: winterQueen,
    sample: true,
    name: { ja: 吹雪の化身, en: Heart of winter },
    notes:
      {
        ja: "氷の女王の第二形態。1ターンに3回行動し、猛吹雪で全員を襲う。氷は無効、火は1.5倍。",
        en: "The ice queen's second form, with 3 actions a turn and a whiteout that strikes everyone. Ice does nothing, fire half as much again.",
      },
    items: [whiteout, iceLance],
    system:
      {
        figure: { size: huge },
        actions: 3,
        hp: { value: 30, max: 30 },
        ap: { value: 2, max: 2 },
        vigour: { value: 8 },
        parameters: { power: 4, speed: 4, stamina: 4, intellect: 3, special: 4 },
        affinities:
          [{ element: { ja: 氷, en: ice }, multiplier: 0 }, { element: { ja: 火, en: fire }, multiplier: 1.5 }],
      },
  }
