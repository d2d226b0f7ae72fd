# The trap and the saved encounters of scenarios/d100.*.md. A `monster` is a key of d100-fighters.yaml.
pit:
  {
    type: d100Trap,
    icon: spikyPit,
    sample: true,
    name: { ja: 落とし穴, en: Pit trap },
    notes:
      {
        ja: "敏捷の判定に失敗した者は、落ちて2d6ダメージを受ける。",
        en: "Whoever fails an Agility check falls in, and takes 2d6.",
      },
    system: { roll: agility, triggers: [{ when: use, who: target, does: damage, amount: 2d6 }] },
  }
skirmish:
  {
    type: d100Encounter,
    icon: skeleton,
    sample: true,
    name: { ja: 骸骨の給仕たち, en: The bony footmen },
    notes: { ja: "「霧の館の晩餐」の前哨戦。", en: "The skirmish of Supper at Mist Hall." },
    system:
      {
        backdrop: systems/senretsu/backdrops/cave.svg,
        monsters: [{ monster: skeleton, count: 2, rank: front }, { monster: rat, count: 2, rank: front }],
      },
  }
boss:
  {
    type: d100Encounter,
    icon: vampire,
    sample: true,
    name: { ja: 館の主, en: The master of the hall },
    notes: { ja: "「霧の館の晩餐」のボス戦。", en: "The boss of Supper at Mist Hall." },
    system:
      { backdrop: systems/senretsu/backdrops/castle.svg, monsters: [{ monster: vampire, count: 1, rank: front }] },
  }
