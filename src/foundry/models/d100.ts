import { POOLS } from "../../rules";
import { MAX_DICE, RANKS } from "../../rules/common/fight";
import * as game from "../../rules/d100/state";
import { type Belonging, type Body, dataOf, modelOf } from "./base";
import { conditionEffect, each, flag, group, html, listOf, maybeWhole, oneOf, text, whole } from "./fields";
import { followCounterMaxima, followMaximum, followOnTokens } from "./maxima";
import { BelongingData, goods, possessions, stockOf, withPossessions } from "./possessions";

const CRITICAL = { min: 2, max: 10 };
const CAP = { min: 0, max: 10 };
const NATURAL = { min: 0 };

export class D100Weapon extends modelOf(() => ({
  kind: oneOf(game.WEAPON_KINDS),
  hit: whole(),
  power: whole(),
  critical: maybeWhole(10, CRITICAL),
  weight: maybeWhole(),
  reduction: whole(),
  cap: maybeWhole(null, CAP),
  range: whole(20, NATURAL),
  aquatic: flag(),
  ...conditionEffect(),
  notes: html(),
})) {}

export class D100Armour extends modelOf(() => ({
  worn: flag(true),
  shield: flag(),
  ...each(["defence", "evasion", "hit", "magic", "resistance"], () => whole()),
  notes: html(),
})) {}

export class D100Spell extends modelOf(() => ({
  school: oneOf(game.SCHOOLS),
  cost: whole(1, NATURAL),
  reach: oneOf(game.SPELL_REACHES, "far"),
  range: whole(20, NATURAL),
  area: flag(),
  sight: flag(true),
  effect: oneOf(game.SPELL_EFFECTS, "damage"),
  digits: whole(1, { min: 0, max: MAX_DICE }),
  bonus: whole(),
  critical: maybeWhole(null, CRITICAL),
  cap: whole(10, CAP),
  armour: flag(),
  resisted: oneOf(game.RESIST_RESULTS),
  ...conditionEffect(),
  notes: html(),
})) {}

export class D100Consumable extends modelOf(() => ({
  ...goods(),
  hp: whole(5, NATURAL),
  mp: whole(0, NATURAL),
  ...conditionEffect(),
  notes: html(),
})) {}

/** Characters and monsters hold the same data; the rules tell them apart by subtype. */
export class D100Actor extends modelOf(() => ({
  hp: group({ value: whole(10), max: whole(10) }),
  mp: group({ value: whole(0, NATURAL), max: whole(0, NATURAL) }),
  sp: whole(0, NATURAL),
  xp: whole(0, NATURAL),
  ...possessions(),
  stats: group(each(game.STATS, () => whole())),
  warrior: whole(0, NATURAL),
  thief: whole(0, NATURAL),
  overLimit: flag(),
  bonus: group(each(game.BONUSES, () => whole())),
  fixed: group({ hit: maybeWhole(), evasion: maybeWhole() }),
  ownSkills: listOf({ id: text(), name: text(), value: whole() }),
  rank: oneOf(RANKS),
  notes: html(),
})) {
  protected override async _preUpdate(changes: object, options: object, user: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes as never, options as never, user as never)) === false) return false;
    for (const pool of POOLS.d100) {
      const max: unknown = foundry.utils.getProperty(changes, `system.${pool}.max`);
      if (typeof max === "number") followMaximum({ changes, options }, pool, this[pool], max);
    }
    followCounterMaxima(changes, this.counters);
    return undefined;
  }

  protected override _onUpdate(changed: object, options: object, userId: string): void {
    super._onUpdate(changed as never, options as never, userId);
    followOnTokens(this.parent, options, userId);
  }

  body(items: readonly Belonging[]): Body {
    const { hp, mp, sp, stats, warrior, thief, overLimit, bonus, fixed, ownSkills } = this;
    const consumables = dataOf(items, D100Consumable);
    const sheet: game.D100Sheet = {
      ...{ maxHp: hp.max, stats, warrior, thief, overLimit, bonus, fixed, skills: ownSkills },
      weapons: dataOf(items, D100Weapon),
      armour: dataOf(items, D100Armour).filter(({ worn }) => worn),
      spells: dataOf(items, D100Spell),
      consumables,
      limits: { mp: mp.max },
    };
    const pools = { hp: hp.value, mp: mp.value, sp, xp: this.xp } satisfies game.D100Fighter["pools"] & { xp: number };
    const stock = stockOf([...consumables, ...dataOf(items, BelongingData)]);
    return withPossessions({ sheet, pools, stock, levels: {} }, this);
  }
}
