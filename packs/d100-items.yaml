# The key of an entry fixes its document id: never rename one. A text given as {ja, en} follows the pack's language.
# `sample` marks numbers that the rule page does not give. A trigger's `monster` is a key of d100-fighters.yaml.
dagger:
  {
    type: d100Weapon,
    icon: dagger,
    sample: true,
    name: { ja: ダガー, en: Dagger },
    notes:
      {
        ja: "投げても使える短剣。水中で使えることは原文どおり。",
        en: "A short blade that can be thrown. That it works underwater is the page's.",
      },
    system: { price: 40, kind: throwable, hit: 5, power: 2, weight: 3, critical: 8, range: 10, aquatic: true },
  }
longsword:
  {
    type: d100Weapon,
    icon: d100Weapon,
    sample: true,
    name: { ja: ロングソード, en: Longsword },
    notes: { ja: "癖のない片手剣。", en: "A plain one-handed sword." },
    system: { price: 300, power: 6, weight: 16 },
  }
battleAxe:
  {
    type: d100Weapon,
    icon: axe,
    sample: true,
    name: { ja: バトルアックス, en: Battle axe },
    notes: { ja: "当てにくいが一撃が重い。", en: "Hard to land, and heavy when it does." },
    system: { price: 380, hit: -5, power: 9, weight: 24 },
  }
mace:
  {
    type: d100Weapon,
    icon: mace,
    sample: true,
    name: { ja: メイス, en: Mace },
    notes: { ja: "当てやすいが、クリティカルしない。", en: "Easy to land, but never critical." },
    system: { price: 180, hit: 5, power: 5, weight: 12, critical: null },
  }
staff:
  {
    type: d100Weapon,
    icon: staff,
    sample: true,
    name: { ja: スタッフ, en: Staff },
    notes: { ja: "非力な術者でも振れる杖。", en: "Light enough for any caster." },
    system: { price: 30, power: 2, weight: 0 },
  }
shortBow:
  {
    type: d100Weapon,
    icon: bow,
    sample: true,
    name: { ja: ショートボウ, en: Short bow },
    notes: { ja: "中列から敵の後列まで届く弓。", en: "Reaches the enemy's back rank from your middle." },
    system: { price: 150, kind: missile, power: 4, weight: 8, critical: 9, range: 40 },
  }
fangs:
  {
    type: d100Weapon,
    icon: fangs,
    sample: true,
    name: { ja: 牙, en: Fangs },
    notes: { ja: "獣の武器。必要筋力はない。", en: "A beast's weapon, with no required strength." },
    system: { power: 5, aquatic: true },
  }
leather:
  {
    type: d100Armour,
    icon: leather,
    sample: true,
    name: { ja: レザーアーマー, en: Leather armour },
    notes: { ja: "動きを妨げない軽い鎧。", en: "Light, and no hindrance." },
    system: { price: 150, defence: 2 },
  }
chain:
  {
    type: d100Armour,
    icon: d100Armour,
    sample: true,
    name: { ja: チェインメイル, en: Chain mail },
    notes: { ja: "少し動きにくいが頼れる鎧。", en: "Dependable, for a little evasion." },
    system: { price: 600, defence: 4, evasion: -5 },
  }
roundShield:
  {
    type: d100Armour,
    icon: shield,
    sample: true,
    name: { ja: ラウンドシールド, en: Round shield },
    notes: { ja: "回避を助ける丸盾。", en: "Helps its bearer evade." },
    system: { price: 120, shield: true, evasion: 10 },
  }
mend:
  {
    type: d100Spell,
    icon: healing,
    sample: true,
    name: { ja: 癒しの手, en: Mending hand },
    notes:
      {
        ja: "触れた相手の傷を癒す。中列から前列に届く。",
        en: "Heals by touch, so it reaches the front from the middle.",
      },
    system: { school: holy, cost: 3, reach: touch, effect: healing, digits: 1, bonus: 6 },
  }
stoneShot:
  {
    type: d100Spell,
    icon: stone,
    sample: true,
    name: { ja: 石つぶて, en: Stone shot },
    notes:
      {
        ja: "鎧で防がれるが、抵抗されてもクリティカルを失うだけ。",
        en: "Armour counts, but resisting only takes away its criticals.",
      },
    system: { school: spirit, cost: 2, range: 20, bonus: 6, critical: 10, cap: 7, armour: true, resisted: noCritical },
  }
manaBolt:
  {
    type: d100Spell,
    icon: bolt,
    sample: true,
    name: { ja: 魔力の矢, en: Mana bolt },
    notes: { ja: "鎧を無視する安価な一撃。", en: "A cheap shot that ignores armour." },
    system: { school: ancient, cost: 2, range: 30, bonus: 2, critical: 10, cap: 6, resisted: half },
  }
fireBurst:
  {
    type: d100Spell,
    icon: fireball,
    sample: true,
    name: { ja: 爆炎, en: Fire burst },
    notes: { ja: "前列と中列、または後列をまとめて焼く。", en: "Burns the front and middle together, or the back." },
    system:
      {
        school: ancient,
        cost: 6,
        range: 30,
        area: true,
        digits: 2,
        bonus: 2,
        armour: true,
        resisted: half,
        elements: { ja: 火, en: fire },
      },
  }

# Weapons
shortSword:
  {
    type: d100Weapon,
    icon: gladius,
    sample: true,
    name: { ja: ショートソード, en: Short sword },
    notes:
      {
        ja: "盗賊向きの小剣。水中で使えることは原文どおり。",
        en: "A thief's blade. That it works underwater is the page's.",
      },
    system: { price: 160, hit: 5, power: 4, weight: 8, critical: 9, aquatic: true },
  }
shortSpear:
  {
    type: d100Weapon,
    icon: spearHook,
    sample: true,
    name: { ja: ショートスピア, en: Short spear },
    notes:
      {
        ja: "突いても投げてもよい。水中で使えることは原文どおり。",
        en: "Thrust or thrown. That it works underwater is the page's.",
      },
    system: { price: 120, kind: throwable, power: 4, weight: 9, range: 20, aquatic: true },
  }
silverRapier:
  {
    type: d100Weapon,
    icon: stiletto,
    sample: true,
    name: { ja: 銀のレイピア, en: Silver rapier },
    notes:
      {
        ja: "銀製で軽いが、振り足し上限は軽減前の重量で決まる。",
        en: "Silver lightens it, but its cap follows the weight before that.",
      },
    system: { price: 900, hit: 10, power: 4, weight: 12, reduction: 4, critical: 8, elements: { ja: 銀, en: silver } },
  }
silverSword:
  {
    type: d100Weapon,
    icon: silverSword,
    sample: true,
    name: { ja: 銀の長剣, en: Silver longsword },
    notes:
      {
        ja: "ふつうの刃が通らない魔物にも、まともに傷を負わせる。",
        en: "It bites deep into what shrugs off common steel.",
      },
    system: { price: 1200, power: 6, weight: 16, elements: { ja: 銀, en: silver } },
  }
club:
  {
    type: d100Weapon,
    icon: woodClub,
    sample: true,
    name: { ja: 棍棒, en: Club },
    notes: { ja: "どこででも手に入る。", en: "Found anywhere." },
    system: { price: 10, power: 3, weight: 6 },
  }
halberd:
  {
    type: d100Weapon,
    icon: halberd,
    sample: true,
    name: { ja: ハルバード, en: Halberd },
    notes: { ja: "力自慢のための長柄武器。", en: "A polearm for the strong." },
    system: { price: 560, hit: -5, power: 10, weight: 28 },
  }
greatsword:
  {
    type: d100Weapon,
    icon: twoHandedSword,
    sample: true,
    name: { ja: グレートソード, en: Greatsword },
    notes:
      { ja: "最重量級。振り足しが頭打ちにならない。", en: "In the heaviest band, where extra rolls count in full." },
    system: { price: 700, hit: -10, power: 13, weight: 34 },
  }
handAxe:
  {
    type: d100Weapon,
    icon: hatchet,
    sample: true,
    name: { ja: ハンドアックス, en: Hatchet },
    notes: { ja: "接敵する前に投げられる手斧。", en: "Can be thrown before the lines meet." },
    system: { price: 90, kind: throwable, power: 5, weight: 11, range: 10 },
  }
javelin:
  {
    type: d100Weapon,
    icon: thrownSpear,
    sample: true,
    name: { ja: ジャベリン, en: Javelin },
    notes: { ja: "投擲専用。通常移動しながら投げられる。", en: "Only for throwing, which a normal move allows." },
    system: { price: 70, kind: thrown, power: 6, weight: 12, range: 30 },
  }
dart:
  {
    type: d100Weapon,
    icon: shuriken,
    sample: true,
    name: { ja: 手裏剣, en: Throwing star },
    notes: { ja: "軽いがよく急所に入る。", en: "Slight, but often critical." },
    system: { price: 20, kind: thrown, hit: 5, power: 1, weight: -3, critical: 8, range: 15 },
  }
sling:
  {
    type: d100Weapon,
    icon: sling,
    sample: true,
    name: { ja: スリング, en: Sling },
    notes: { ja: "必要筋力のない飛び道具。", en: "A missile weapon with no required strength." },
    system: { price: 20, kind: missile, power: 2, range: 30 },
  }
longBow:
  {
    type: d100Weapon,
    icon: highShot,
    sample: true,
    name: { ja: ロングボウ, en: Longbow },
    notes: { ja: "戦場のどこへでも届く。", en: "Reaches anywhere on the field." },
    system: { price: 360, kind: missile, power: 7, weight: 18, range: 80 },
  }
crossbow:
  {
    type: d100Weapon,
    icon: crossbow,
    sample: true,
    name: { ja: ヘビークロスボウ, en: Heavy crossbow },
    notes: { ja: "厚い鎧も貫く。", en: "Goes through thick armour." },
    system: { price: 480, kind: missile, hit: -5, power: 10, weight: 25, range: 60 },
  }
claws:
  {
    type: d100Weapon,
    icon: clawSlashes,
    sample: true,
    name: { ja: かぎ爪, en: Claws },
    notes: { ja: "素早い魔物の武器。", en: "A quick monster's weapon." },
    system: { hit: 5, power: 3, critical: 9, aquatic: true },
  }
greatFangs:
  {
    type: d100Weapon,
    icon: sharpSmile,
    sample: true,
    name: { ja: 大あご, en: Great jaws },
    notes: { ja: "巨獣の武器。振り足し上限を直接指定している。", en: "A huge beast's weapon, with its cap typed in." },
    system: { power: 14, cap: 9, aquatic: true },
  }
drainingBite:
  {
    type: d100Weapon,
    icon: drainingBite,
    sample: true,
    name: { ja: 吸血の牙, en: Draining bite },
    notes: { ja: "与えたダメージの半分だけ、HPを回復する。", en: "Its user regains half of the damage that it deals." },
    system: { power: 6, aquatic: true, triggers: [{ when: hit, who: self, does: drain, amount: "50" }] },
  }

# Armour and shields
robe:
  {
    type: d100Armour,
    icon: robe,
    sample: true,
    name: { ja: 術者のローブ, en: Caster's robe },
    notes: { ja: "薄いが魔術を助ける。", en: "Thin, but an aid to magic." },
    system: { price: 40, defence: 1, magic: 5 },
  }
scale:
  {
    type: d100Armour,
    icon: lamellar,
    sample: true,
    name: { ja: ラメラーアーマー, en: Lamellar armour },
    notes: { ja: "小札を綴った鎧。", en: "Small plates, laced together." },
    system: { price: 400, defence: 5, evasion: -10 },
  }
plate:
  {
    type: d100Armour,
    icon: chestArmor,
    sample: true,
    name: { ja: プレートアーマー, en: Plate armour },
    notes: { ja: "かわさずに受け止めるための鎧。", en: "For taking blows instead of avoiding them." },
    system: { price: 1800, defence: 7, evasion: -15, hit: -5 },
  }
wardCloak:
  {
    type: d100Armour,
    icon: cloak,
    sample: true,
    name: { ja: 魔除けの外套, en: Warding cloak },
    notes: { ja: "鎧の上から羽織れる。", en: "Worn over armour." },
    system: { price: 1500, resistance: 10 },
  }
buckler:
  {
    type: d100Armour,
    icon: shieldBash,
    sample: true,
    name: { ja: バックラー, en: Buckler },
    notes: { ja: "小さな盾。", en: "A small shield." },
    system: { price: 60, shield: true, evasion: 5 },
  }
towerShield:
  {
    type: d100Armour,
    icon: romanShield,
    sample: true,
    name: { ja: タワーシールド, en: Tower shield },
    notes: { ja: "味方を守る者の大盾。", en: "A wall for one who guards others." },
    system: { price: 320, shield: true, evasion: 15, defence: 1, hit: -10 },
  }

# Spells
prayer:
  {
    type: d100Spell,
    icon: healthIncrease,
    sample: true,
    name: { ja: 癒しの祈り, en: Healing prayer },
    notes: { ja: "範囲内の味方をまとめて癒す。", en: "Heals every ally in its area." },
    system: { school: holy, cost: 7, range: 20, area: true, effect: healing, bonus: 3 },
  }
smite:
  {
    type: d100Spell,
    icon: sunbeams,
    sample: true,
    name: { ja: 裁きの光, en: Smiting light },
    notes: { ja: "転倒していても使える攻撃魔法。", en: "An attack that works even while prone." },
    system: { school: holy, cost: 4, range: 15, bonus: 4, resisted: half },
  }
clearSight:
  {
    type: d100Spell,
    icon: holySymbol,
    sample: true,
    name: { ja: 開眼, en: Clear sight },
    notes: { ja: "盲目を治す。", en: "Cures blindness." },
    system: { school: holy, cost: 2, reach: touch, effect: none, status: blind, removes: true },
  }
waterBreathing:
  {
    type: d100Spell,
    icon: status-waterBreathing,
    sample: true,
    name: { ja: ウォーター・ブリージング, en: Water Breathing },
    notes:
      {
        ja: "水中で魔法を使えるようになる。名前と効果は原文どおりで、系統は一例。",
        en: "Allows magic underwater. The name and effect are the page's; the school is our choice.",
      },
    system: { school: spirit, cost: 3, reach: touch, effect: none, status: waterBreathing },
  }
waterPressure:
  {
    type: d100Spell,
    icon: status-pressureEase,
    sample: true,
    name: { ja: ディクリーズ・ウォータープレッシャー, en: Decrease Water Pressure },
    notes:
      {
        ja: "水中で盾とすべての近接武器を使えるようになる。名前と効果は原文どおりで、系統は一例。",
        en: "Allows shields and every melee weapon underwater. The name and effect are the page's; the school is our choice.",
      },
    system: { school: spirit, cost: 4, reach: touch, effect: none, status: pressureEase },
  }
snare:
  {
    type: d100Spell,
    icon: vineWhip,
    sample: true,
    name: { ja: 足からめ, en: Snare },
    notes: { ja: "草の根で相手を転倒させる。", en: "Roots pull the target prone." },
    system: { school: spirit, cost: 2, range: 20, effect: none, status: prone },
  }
veil:
  {
    type: d100Spell,
    icon: status-invisible,
    sample: true,
    name: { ja: 姿隠し, en: Veil },
    notes: { ja: "術者が3ラウンドの間、透明になる。", en: "The caster is invisible for 3 rounds." },
    system: { school: spirit, cost: 5, reach: self, effect: none, status: invisible, rounds: 3 },
  }
sleep:
  {
    type: d100Spell,
    icon: status-unconscious,
    sample: true,
    name: { ja: 眠りの霧, en: Sleeping mist },
    notes: { ja: "抵抗できなかった者を2ラウンド眠らせる。", en: "Those who fail to resist sleep for 2 rounds." },
    system: { school: ancient, cost: 6, range: 20, area: true, effect: none, status: unconscious, rounds: 2 },
  }
blindness:
  {
    type: d100Spell,
    icon: status-blind,
    sample: true,
    name: { ja: 目くらまし, en: Dazzle },
    notes: { ja: "相手を2ラウンド盲目にする。", en: "Blinds the target for 2 rounds." },
    system: { school: ancient, cost: 3, range: 20, effect: none, status: blind, rounds: 2 },
  }
lightning:
  {
    type: d100Spell,
    icon: focusedLightning,
    sample: true,
    name: { ja: 雷撃, en: Lightning },
    notes: { ja: "一体を狙う強力な一撃。", en: "A heavy strike on one target." },
    system: { school: ancient, cost: 5, range: 40, digits: 2, bonus: 3, critical: 10, cap: 8, resisted: half },
  }
flameBlade:
  {
    type: d100Spell,
    icon: flameBlade,
    sample: true,
    name: { ja: 炎の刃, en: Flame blade },
    notes:
      {
        ja: "味方の武器に炎をまとわせる。3ラウンドの間、火属性がつき、ダメージ+3。",
        en: "Wraps an ally's weapon in fire, with +3 damage, for 3 rounds.",
      },
    system:
      {
        school: ancient,
        cost: 3,
        range: 20,
        effect: none,
        triggers:
          [
            {
              when: use,
              who: target,
              does: modify,
              scope: damage,
              amount: "+3",
              rounds: 3,
              element: { ja: 火, en: fire },
            },
          ],
      },
  }
breath:
  {
    type: d100Spell,
    icon: dragonBreath,
    sample: true,
    name: { ja: 炎の息, en: Fiery breath },
    notes: { ja: "竜の息を魔法として扱う。", en: "A dragon's breath, run as a spell." },
    system:
      {
        school: spirit,
        cost: 5,
        range: 20,
        area: true,
        sight: false,
        digits: 2,
        bonus: 4,
        armour: true,
        resisted: half,
        elements: { ja: 火, en: fire },
      },
  }
potion:
  {
    type: d100Consumable,
    icon: d100Consumable,
    sample: true,
    name: { ja: 傷薬, en: Healing draught },
    notes: { ja: "HPを回復する。", en: "Restores HP." },
    system: { hp: 10, price: 50 },
  }
manaTonic:
  {
    type: d100Consumable,
    icon: d100Consumable,
    sample: true,
    name: { ja: 魔力の霊薬, en: Mana tonic },
    notes: { ja: "MPを回復する。", en: "Restores MP." },
    system: { hp: 0, mp: 5, price: 100 },
  }
eyeDrops:
  {
    type: d100Consumable,
    icon: d100Consumable,
    sample: true,
    name: { ja: 目薬, en: Eye drops },
    notes: { ja: "盲目を治す。", en: "Cures blindness." },
    system: { hp: 0, status: blind, removes: true, price: 30 },
  }
rope:
  {
    type: d100Belonging,
    icon: d100Belonging,
    sample: true,
    name: { ja: ロープ, en: Rope },
    notes: { ja: "長さ10m。", en: "Ten metres long." },
    system: { price: 10 },
  }

# Talents
sweep:
  {
    type: d100Talent,
    icon: swordSpin,
    sample: true,
    name: { ja: なぎ払い, en: Sweep },
    notes:
      {
        ja: "1戦闘に1回、敵の前列全員に斬りつける。",
        en: "Once a fight, one swing at the whole of the enemy's front rank.",
      },
    system:
      {
        active: true,
        uses: 1,
        reach: melee,
        spread: rank,
        roll: hit,
        triggers: [{ when: use, who: target, does: damage, amount: 2d6+8, asAttack: true }],
      },
  }
undying:
  {
    type: d100Talent,
    icon: status-regenerating,
    sample: true,
    name: { ja: 不死の肉体, en: Undying flesh },
    notes: { ja: "ラウンドの終わりごとに、HPを3回復する。", en: "Regains 3 HP at the end of each round." },
    system: { triggers: [{ when: roundEnd, who: self, does: heal, amount: "3" }] },
  }
nightCall:
  {
    type: d100Talent,
    icon: moonBats,
    sample: true,
    name: { ja: 眷属招来, en: Call of the night },
    notes: { ja: "HPが半分になると、吸血コウモリを2体呼ぶ。", en: "At half HP, calls two vampire bats." },
    system:
      {
        triggers:
          [
            {
              when: below,
              threshold: 50,
              who: self,
              does: say,
              text:
                {
                  ja: "客人にしては行儀が悪い。おいで、子どもたち。晩餐の時間だ。",
                  en: "Such ill-mannered guests. Come, children: supper is served.",
                },
            },
            { when: below, threshold: 50, who: self, does: summon, amount: "2", monster: bat },
          ],
      },
  }
