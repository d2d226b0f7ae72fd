# The key of an entry fixes its document id: never rename one. A text given as {ja, en} follows the pack's language.
# `sample` marks numbers that the rule page does not give. A trigger's `monster` is a key of d6-fighters.yaml.
punch:
  {
    type: d6Attack,
    icon: punch,
    name: { ja: パンチ, en: Punch },
    notes:
      {
        ja: "冒険者なら誰でも使える。ダメージレベルは原文どおり。DBダイス1個と近距離はハウスルール。",
        en: "Every adventurer has it. Its damage level is the page's. One DB die and melee range are house rulings.",
      },
    system: { skill: punch, level: 2 },
  }
kick:
  {
    type: d6Attack,
    icon: kick,
    name: { ja: キック, en: Kick },
    notes:
      {
        ja: "冒険者なら誰でも使える。ダメージレベルは原文どおり。DBダイス1個と近距離はハウスルール。",
        en: "Every adventurer has it. Its damage level is the page's. One DB die and melee range are house rulings.",
      },
    system: { skill: kick, level: 3 },
  }
weapon:
  {
    type: d6Attack,
    icon: d100Weapon,
    name: { ja: ふつうの武器, en: Ordinary weapon },
    notes:
      {
        ja: "名前を変えて好きな武器に。ダメージレベルは原文どおり。DBダイス1個と近距離はハウスルール。",
        en: "Rename it to any weapon. Its damage level is the page's. One DB die and melee range are house rulings.",
      },
    system: { skill: weapon, level: 4 },
  }
kunai:
  {
    type: d6Attack,
    icon: kunai,
    sample: true,
    name: { ja: クナイ, en: Kunai },
    notes:
      {
        ja: "後衛から何本も投げる。ダメージレベルは原文どおり。",
        en: "Thrown by the handful from the back. Its damage level is the page's.",
      },
    system: { skill: weapon, level: 2, bonusDice: 3, range: ranged },
  }
sword:
  {
    type: d6Attack,
    icon: d6Attack,
    sample: true,
    name: { ja: ソード, en: Sword },
    notes:
      { ja: "剣の能力。ダメージレベルは原文どおり。", en: "The ability of the blade. Its damage level is the page's." },
    system: { skill: ability, level: 5, bonusDice: 2 },
  }
bomb:
  {
    type: d6Attack,
    icon: bomb,
    sample: true,
    name: { ja: ボム, en: Bomb },
    notes:
      {
        ja: "一列をまとめて吹き飛ばす。ダメージレベルは原文どおり。",
        en: "Blasts a whole rank. Its damage level is the page's.",
      },
    system: { skill: ability, level: 5, range: area, elements: { ja: 火, en: fire } },
  }
hammer:
  {
    type: d6Attack,
    icon: hammer,
    sample: true,
    name: { ja: ハンマー, en: Hammer },
    notes:
      { ja: "重い一撃の能力。ダメージレベルは原文どおり。", en: "One crushing blow. Its damage level is the page's." },
    system: { skill: ability, level: 6 },
  }
bite:
  {
    type: d6Attack,
    icon: fangs,
    sample: true,
    name: { ja: かみつき, en: Bite },
    notes: { ja: "獣の攻撃。原文にはない。", en: "A beast's attack. It is not on the page." },
    system: { skill: weapon, level: 3 },
  }
venom:
  {
    type: d6Attack,
    icon: status-poisoned,
    sample: true,
    name: { ja: 毒液, en: Venom },
    notes: { ja: "【毒】を3ターン付与する。原文にはない。", en: "Poisons for 3 turns. It is not on the page." },
    system: { skill: weapon, level: 1, range: ranged, status: poisoned, rounds: 3 },
  }
sandwich:
  {
    type: d6Remedy,
    icon: sandwich,
    name: { ja: サンドイッチ, en: Sandwich },
    notes:
      {
        ja: "1d4+1回復。回復レベルは原文どおり、値段はサンプル。",
        en: "Heals 1d4+1. Its healing level is the page's, and its price a sample.",
      },
    system: { level: 3, price: 200 },
  }

# The other attacks that the page names
feeble:
  {
    type: d6Attack,
    icon: stone,
    sample: true,
    name: { ja: ごく弱い攻撃, en: Feeble attack },
    notes:
      {
        ja: "小石や体当たりなど。ダメージレベルは原文どおり。",
        en: "A pebble or a shove. Its damage level is the page's.",
      },
    system: { skill: weapon, level: 1 },
  }
featherGun:
  {
    type: d6Attack,
    icon: feather,
    sample: true,
    name: { ja: フェザーガン, en: Feather Gun },
    notes:
      {
        ja: "羽根を連射する。ダメージレベルは原文どおり。",
        en: "A volley of feathers. Its damage level is the page's.",
      },
    system: { skill: ability, level: 2, bonusDice: 4, range: ranged, elements: { ja: 風, en: wind } },
  }
ability:
  {
    type: d6Attack,
    icon: rollingEnergy,
    sample: true,
    name: { ja: ふつうの能力, en: Ordinary ability },
    notes:
      {
        ja: "名前を変えて好きな能力に。ダメージレベルは原文どおり。",
        en: "Rename it to any ability. Its damage level is the page's.",
      },
    system: { skill: ability, level: 4 },
  }
cutter:
  {
    type: d6Attack,
    icon: boomerang,
    sample: true,
    name: { ja: カッター, en: Cutter },
    notes: { ja: "刃を飛ばす。ダメージレベルは原文どおり。", en: "A flying blade. Its damage level is the page's." },
    system: { skill: ability, level: 5, range: ranged },
  }
stick:
  {
    type: d6Attack,
    icon: bo,
    sample: true,
    name: { ja: スティック, en: Stick },
    notes:
      {
        ja: "棒で連打する。ダメージレベルは原文どおり。",
        en: "A flurry with a staff. Its damage level is the page's.",
      },
    system: { skill: ability, level: 5, bonusDice: 2 },
  }
spear:
  {
    type: d6Attack,
    icon: barbedSpear,
    sample: true,
    name: { ja: スピア, en: Spear },
    notes: { ja: "鋭く突く。ダメージレベルは原文どおり。", en: "A sharp thrust. Its damage level is the page's." },
    system: { skill: ability, level: 5, bonusDice: 2 },
  }
suplex:
  {
    type: d6Attack,
    icon: muscleUp,
    sample: true,
    name: { ja: スープレックス, en: Suplex },
    notes:
      {
        ja: "つかんで投げ落とす。ダメージレベルは原文どおり。",
        en: "A grab and a throw. Its damage level is the page's.",
      },
    system: { skill: ability, level: 6 },
  }
keraunos:
  {
    type: d6Attack,
    icon: heavyLightning,
    sample: true,
    name: { ja: ケラウノス, en: Keraunos },
    notes:
      {
        ja: "雷の武器。武器であることとダメージレベルは原文どおり。",
        en: "A thunderbolt. That it is a weapon, and its damage level, are the page's.",
      },
    system: { skill: weapon, level: 9, bonusDice: 3, range: ranged, elements: { ja: 雷, en: lightning } },
  }

# Attacks of our own
flame:
  {
    type: d6Attack,
    icon: fire,
    sample: true,
    name: { ja: 火炎, en: Flame },
    notes:
      {
        ja: "【炎上】を2ターン付与する。原文にはない。",
        en: "Sets the target burning for 2 turns. It is not on the page.",
      },
    system: { skill: ability, level: 3, range: ranged, elements: { ja: 火, en: fire }, status: burning, rounds: 2 },
  }
frost:
  {
    type: d6Attack,
    icon: iceBolt,
    sample: true,
    name: { ja: 氷のつぶて, en: Ice shard },
    notes: { ja: "火の魔物によく効く。原文にはない。", en: "Good against creatures of fire. It is not on the page." },
    system: { skill: ability, level: 4, range: ranged, elements: { ja: 氷, en: ice } },
  }
gale:
  {
    type: d6Attack,
    icon: tornado,
    sample: true,
    name: { ja: 突風, en: Gale },
    notes: { ja: "敵全体を打つ。原文にはない。", en: "Strikes every enemy. It is not on the page." },
    system: { skill: ability, level: 2, range: all, elements: { ja: 風, en: wind } },
  }
spores:
  {
    type: d6Attack,
    icon: poisonGas,
    sample: true,
    name: { ja: 毒の胞子, en: Spores },
    notes:
      { ja: "一列に【毒】を2ターン付与する。原文にはない。", en: "Poisons a rank for 2 turns. It is not on the page." },
    system: { skill: ability, level: 1, bonusDice: 0, range: area, status: poisoned, rounds: 2 },
  }
wail:
  {
    type: d6Attack,
    icon: musicalNotes,
    sample: true,
    name: { ja: 金縛りの声, en: Binding wail },
    notes: { ja: "行動を1回奪う。原文にはない。", en: "Costs the target one action. It is not on the page." },
    system: { skill: ability, level: 1, bonusDice: 0, range: ranged, status: stunned, rounds: 1 },
  }
tail:
  {
    type: d6Attack,
    icon: spikedTail,
    sample: true,
    name: { ja: なぎ払う尾, en: Tail sweep },
    notes: { ja: "一列をなぎ払う。原文にはない。", en: "Sweeps a rank. It is not on the page." },
    system: { skill: weapon, level: 3, range: area },
  }
inferno:
  {
    type: d6Attack,
    icon: dragonBreath,
    sample: true,
    name: { ja: 業火の息, en: Inferno },
    notes: { ja: "ボスの全体攻撃。原文にはない。", en: "A boss's attack on everyone. It is not on the page." },
    system: { skill: ability, level: 4, bonusDice: 2, range: all, elements: { ja: 火, en: fire } },
  }
frostBreath:
  {
    type: d6Attack,
    icon: frostBreath,
    sample: true,
    name: { ja: 凍てつく吐息, en: Freezing breath },
    notes:
      {
        ja: "一列を凍えさせ、抵抗できなかった者を麻痺させる。原文にはない。",
        en: "Chills a rank, and paralyses those who fail to resist. It is not on the page.",
      },
    system:
      {
        skill: ability,
        level: 2,
        range: area,
        elements: { ja: 氷, en: ice },
        triggers:
          [{ when: hit, who: target, does: condition, status: paralysed, rounds: 2, resist: true, difficulty: 2 }],
      },
  }
iceLance:
  {
    type: d6Attack,
    icon: iceSpear,
    sample: true,
    name: { ja: つららの槍, en: Icicle lance },
    notes:
      {
        ja: "後衛まで届く氷の武器。原文にはない。",
        en: "A weapon of ice that reaches the back. It is not on the page.",
      },
    system: { skill: weapon, level: 4, range: ranged, elements: { ja: 氷, en: ice } },
  }
whiteout:
  {
    type: d6Attack,
    icon: status-blizzard,
    sample: true,
    name: { ja: 猛吹雪, en: Whiteout },
    notes: { ja: "敵全体を吹雪で包む。原文にはない。", en: "Buries every enemy in snow. It is not on the page." },
    system: { skill: ability, level: 2, range: all, elements: { ja: 氷, en: ice } },
  }
vine:
  {
    type: d6Attack,
    icon: vineWhip,
    sample: true,
    name: { ja: つるのムチ, en: Lashing vine },
    notes: { ja: "植物の魔物の攻撃。原文にはない。", en: "A plant's attack. It is not on the page." },
    system: { skill: weapon, level: 2 },
  }

# Talents
healingLight:
  {
    type: d6Talent,
    icon: healing,
    sample: true,
    name: { ja: いやしの光, en: Healing light },
    notes:
      { ja: "味方1人を回復する能力。原文にはない。", en: "An ability that heals one ally. It is not on the page." },
    system:
      { active: true, skill: ability, range: ranged, triggers: [{ when: use, who: target, does: heal, amount: Lv5 }] },
  }
coldGaze:
  {
    type: d6Talent,
    icon: iceIris,
    sample: true,
    name: { ja: 氷のまなざし, en: Icy gaze },
    notes:
      {
        ja: "見つめた相手の精神値を削る。1戦闘に2回まで。原文にはない。",
        en: "Wears down the Mind of whoever meets it, twice a fight. It is not on the page.",
      },
    system:
      {
        active: true,
        uses: 2,
        skill: insight,
        range: ranged,
        triggers: [{ when: use, who: target, does: pool, pool: mind, amount: -1d3-2 }],
      },
  }
secondWinter:
  {
    type: d6Talent,
    icon: frozenOrb,
    sample: true,
    name: { ja: 終わらない冬, en: Endless winter },
    notes:
      {
        ja: "倒れると、第二形態になって立ち上がる。原文にはない。",
        en: "When its bearer falls, she rises in a second form. It is not on the page.",
      },
    system:
      {
        triggers:
          [
            {
              when: fall,
              who: self,
              does: say,
              text:
                {
                  ja: "春など来させない。この身が砕けようとも！",
                  en: "Spring shall not come, though I shatter to stop it!",
                },
            },
            { when: fall, who: self, does: transform, monster: winterQueen, refill: true },
          ],
      },
  }
thorns:
  {
    type: d6Talent,
    icon: thornyVine,
    sample: true,
    name: { ja: トゲ, en: Thorns },
    notes:
      {
        ja: "傷つけてきた相手に1d2ダメージを返す。原文にはない。",
        en: "Deals 1d2 to whoever wounds its bearer. It is not on the page.",
      },
    system: { triggers: [{ when: hurt, who: target, does: damage, amount: 1d2 }] },
  }
burst:
  {
    type: d6Talent,
    icon: explosion,
    sample: true,
    name: { ja: 大爆発, en: Last blast },
    notes:
      {
        ja: "倒れると爆発し、敵全員に火のダメージを与える。原文にはない。",
        en: "When its bearer falls, it bursts and burns every enemy. It is not on the page.",
      },
    system:
      {
        triggers:
          [
            { when: fall, who: enemies, does: damage, amount: 1d3, element: { ja: 火, en: fire } },
            { when: fall, who: self, does: condition, status: dead },
          ],
      },
  }

# Healing, one item or more for each level
beans:
  {
    type: d6Remedy,
    icon: openedFoodCan,
    name: { ja: 豆缶, en: Canned beans },
    notes:
      {
        ja: "1d2回復、70Jm。回復レベルと値段は原文どおり。",
        en: "Heals 1d2, and costs 70 Jm. Its healing level and price are the page's.",
      },
    system: { price: 70, level: 1 },
  }
jerky:
  {
    type: d6Remedy,
    icon: meat,
    name: { ja: 干し肉, en: Dried meat },
    notes:
      {
        ja: "1d3回復。回復レベルは原文どおり、値段はサンプル。",
        en: "Heals 1d3. Its healing level is the page's, and its price a sample.",
      },
    system: { level: 2, price: 120 },
  }
riceBowl:
  {
    type: d6Remedy,
    icon: bowlOfRice,
    sample: true,
    name: { ja: 山盛りごはん, en: Bowl of rice },
    notes:
      { ja: "2d3回復。原文はこのレベルの品を挙げていない。", en: "Heals 2d3. The page names no item of this level." },
    system: { price: 350, level: 4 },
  }
stew:
  {
    type: d6Remedy,
    icon: hotMeal,
    sample: true,
    name: { ja: 熱々シチュー, en: Hot stew },
    notes:
      {
        ja: "2d4+1回復。原文はこのレベルの品を挙げていない。",
        en: "Heals 2d4+1. The page names no item of this level.",
      },
    system: { price: 500, level: 5 },
  }
cake:
  {
    type: d6Remedy,
    icon: cakeSlice,
    sample: true,
    name: { ja: ショートケーキ, en: Shortcake },
    notes:
      {
        ja: "3d3+2回復。原文はこのレベルの品を挙げていない。",
        en: "Heals 3d3+2. The page names no item of this level.",
      },
    system: { price: 700, level: 6 },
  }
tonic:
  {
    type: d6Remedy,
    icon: standingPotion,
    sample: true,
    name: { ja: 元気の薬, en: Tonic },
    notes:
      { ja: "15回復。原文はこのレベルの品を挙げていない。", en: "Heals 15. The page names no item of this level." },
    system: { price: 1000, level: 7 },
  }
elixir:
  {
    type: d6Remedy,
    icon: heartBottle,
    sample: true,
    name: { ja: 秘薬, en: Elixir },
    notes:
      { ja: "20回復。原文はこのレベルの品を挙げていない。", en: "Heals 20. The page names no item of this level." },
    system: { price: 1500, level: 8 },
  }
maximTomato:
  {
    type: d6Remedy,
    icon: tomato,
    name: { ja: マキシムトマト, en: Maxim Tomato },
    notes: { ja: "HPをすべて回復。回復レベルは原文どおり。", en: "Heals all HP. Its healing level is the page's." },
    system: { level: 9 },
  }
antidote:
  {
    type: d6Remedy,
    icon: herbsBundle,
    sample: true,
    name: { ja: 毒消し草, en: Antidote herb },
    notes: { ja: "1d2回復し、毒を治す。原文にはない。", en: "Heals 1d2 and cures poison. It is not on the page." },
    system: { price: 120, level: 1, cures: poisoned },
  }
salve:
  {
    type: d6Remedy,
    icon: waterFlask,
    sample: true,
    name: { ja: 冷やし水, en: Cooling water },
    notes:
      { ja: "1d2回復し、炎上を消す。原文にはない。", en: "Heals 1d2 and puts out burning. It is not on the page." },
    system: { price: 150, level: 1, cures: burning },
  }
rope:
  {
    type: d6Belonging,
    icon: d6Belonging,
    sample: true,
    name: { ja: ロープ, en: Rope },
    notes: { ja: "長さ10m。", en: "Ten metres long." },
    system: { price: 10 },
  }
