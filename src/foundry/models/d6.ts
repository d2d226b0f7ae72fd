import { POOLS } from "../../rules";
import { MAX_DICE } from "../../rules/common/fight";
import { type Part, sum } from "../../rules/common/parts";
import {
  ATTACK_SKILLS,
  type Maximum,
  maximumParts,
  PARAMETERS,
  SKILLS,
  STARTING_LEVELS,
} from "../../rules/d6/character";
import { MAX_LEVEL } from "../../rules/d6/dice";
import * as game from "../../rules/d6/state";
import { splitList } from "../../view/numbers";
import { type Belonging, type Body, dataOf, modelOf } from "./base";
import { conditionEffect, each, group, html, listOf, maybeWhole, oneOf, text, whole } from "./fields";
import { followCounterMaxima, followMaximum, followOnTokens } from "./maxima";
import { BelongingData, goods, possessions, stockOf, withPossessions } from "./possessions";

const NATURAL = { min: 0 };
const LEVEL = { min: 1, max: MAX_LEVEL };
const SKILL_IDS = Object.keys(SKILLS) as (keyof typeof SKILLS)[];

/** With 3 in every parameter. */
const FIRST_VALUES = { hp: 13, ap: 3, mind: 10, vigour: 6 };

export class D6Attack extends modelOf(() => ({
  skill: oneOf(ATTACK_SKILLS, "weapon"),
  level: whole(STARTING_LEVELS.weapon, LEVEL),
  bonusDice: whole(1, { min: 0, max: MAX_DICE }),
  critical: whole(6, { min: 2, max: 6 }),
  range: oneOf(game.RANGES),
  elements: text(),
  ...conditionEffect(),
  notes: html(),
})) {}

export class D6Remedy extends modelOf(() => ({
  level: whole(1, LEVEL),
  ...goods(),
  cures: text(),
  status: text(),
  rounds: whole(0, NATURAL),
  notes: html(),
})) {}

export class D6Actor extends modelOf(() => ({
  parameters: group(each(PARAMETERS, () => whole(3, NATURAL))),
  // A stored `max` is typed in and overrules the formula. Preparation fills in the ones that are null.
  ...each(POOLS.d6, (pool) =>
    group({ value: whole(FIRST_VALUES[pool], NATURAL), max: maybeWhole(null, NATURAL), bonus: whole() }),
  ),
  slots: group({ bonus: whole() }),
  xp: whole(0, NATURAL),
  ...possessions(),
  wounded: whole(0, { min: 0, max: 1 }),
  actions: whole(1, { min: 1, max: 10 }),
  skills: group(each(SKILL_IDS, (id) => group({ parameter: oneOf(PARAMETERS, SKILLS[id]), bonus: whole() }))),
  ownSkills: listOf({ id: text(), name: text(), parameter: oneOf(PARAMETERS), bonus: whole() }),
  affinities: listOf({
    element: text(),
    multiplier: new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 1, min: 0, max: 100 }),
  }),
  rank: oneOf(game.D6_RANKS),
  notes: html(),
})) {
  partsOfMaximum(maximum: Maximum): Part[] {
    const typed = maximum === "slots" ? null : this._source[maximum].max;
    return typed === null
      ? maximumParts(maximum, this.parameters, this[maximum].bonus)
      : [{ label: "fixed", value: typed }];
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const pool of POOLS.d6) this[pool].max = sum(this.partsOfMaximum(pool));
  }

  protected override async _preUpdate(changes: object, options: object, user: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes as never, options as never, user as never)) === false) return false;
    const { getProperty } = foundry.utils;
    const next = (path: string): unknown => {
      const changed: unknown = getProperty(changes, `system.${path}`);
      return changed === undefined ? getProperty(this._source, path) : changed;
    };
    const parameters = each(PARAMETERS, (key) => Number(next(`parameters.${key}`)));
    for (const pool of POOLS.d6) {
      const { value, max } = this[pool];
      const formula = sum(maximumParts(pool, parameters, Number(next(`${pool}.bonus`))));
      const after = Math.max(0, Number(next(`${pool}.max`) ?? formula));
      followMaximum({ changes, options }, pool, { value, max: Math.max(0, max ?? 0) }, after);
    }
    followCounterMaxima(changes, this.counters);
    // B4: options reach every seat, where the old value is gone.
    if (Number(next("mind.value")) < this.mind.value) Object.assign(options, { mindDropped: true });
    return undefined;
  }

  protected override _onUpdate(changed: object, options: object, userId: string): void {
    super._onUpdate(changed as never, options as never, userId);
    followOnTokens(this.parent, options, userId);
  }

  body(items: readonly Belonging[]): Body {
    const { hp, ap, mind, vigour, xp, wounded, parameters, affinities, actions } = this;
    const [attacks, remedies] = [dataOf(items, D6Attack), dataOf(items, D6Remedy)];
    const sheet: game.D6Sheet = {
      ...{ maxHp: hp.max ?? 0, parameters, affinities, actions, remedies, slots: this.partsOfMaximum("slots") },
      limits: { ap: ap.max ?? 0, mind: mind.max ?? 0, vigour: vigour.max ?? 0 },
      skills: [...SKILL_IDS.map((id) => ({ id, ...this.skills[id] })), ...this.ownSkills],
      attacks: attacks.map((attack) => ({ ...attack, elements: splitList(attack.elements) })),
    };
    const pools: game.D6Fighter["pools"] & { vigour: number } = {
      hp: hp.value,
      ap: ap.value,
      mind: mind.value,
      vigour: vigour.value,
      xp,
      wounded,
    };
    const stock = stockOf([...remedies, ...dataOf(items, BelongingData)]);
    const levels = Object.fromEntries(attacks.map(({ id, level }) => [id, level]));
    return withPossessions({ sheet, pools, stock, levels }, this);
  }
}
