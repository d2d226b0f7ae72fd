# The trap and the saved encounters of scenarios/d6.*.md. A `monster` is a key of d6-fighters.yaml.
icicles:
  {
    type: d6Trap,
    icon: iciclesFence,
    sample: true,
    name: { ja: 降りそそぐつらら, en: Falling icicles },
    notes:
      {
        ja: "【直感】に失敗した者は、1d3+1の氷ダメージを受ける。",
        en: "Whoever fails at Intuition takes 1d3+1 from the ice.",
      },
    system:
      {
        roll: intuition,
        triggers: [{ when: use, who: target, does: damage, amount: 1d3+1, element: { ja: 氷, en: ice } }],
      },
  }
skirmish:
  {
    type: d6Encounter,
    icon: bramble,
    sample: true,
    name: { ja: 温室の番人, en: The keepers of the hothouse },
    notes: { ja: "「春をぬすんだ女王」の前哨戦。", en: "The skirmish of The Queen Who Stole the Spring." },
    system:
      {
        backdrop: systems/senretsu/backdrops/forest.svg,
        monsters: [{ monster: bramble, count: 2, rank: front }, { monster: walkingBomb, count: 1, rank: front }],
      },
  }
boss:
  {
    type: d6Encounter,
    icon: iceQueen,
    sample: true,
    name: { ja: 氷の玉座, en: The throne of ice },
    notes: { ja: "「春をぬすんだ女王」のボス戦。", en: "The boss of The Queen Who Stole the Spring." },
    system:
      {
        backdrop: systems/senretsu/backdrops/castle.svg,
        noEscape: true,
        monsters: [{ monster: iceQueen, count: 1, rank: front }],
      },
  }
