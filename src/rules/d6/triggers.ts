// How triggers hurt, heal and are resisted in the d6 game.
import { deal, note, setStatus } from "../common/effects";
import type { Rank } from "../common/fight";
import type { PoolId } from "../common/pools";
import type { Rule } from "../common/questions";
import type { Blow, TriggerRules } from "../common/triggers/game";
import { D6_NOTATION } from "./dice";
import { elementParts } from "./profile";
import { noteMindDropped, rollMind } from "./skills";
import { D6_RANKS, type D6Fight, type D6Fighter, isDead, isDying, whyUnable } from "./state";
import { afflict, heal, markHp, wound, woundByAttack } from "./wounds";

function* damage(fight: D6Fight, targets: readonly D6Fighter[], blow: Blow): Rule<Map<string, number>> {
  const { amount, elements, asAttack } = blow;
  const dealt = new Map<string, number>();
  for (const target of targets) {
    const taken = deal(fight, target, elementParts(target, amount, elements), null, elements);
    dealt.set(target.id, taken);
    if (asAttack) yield* woundByAttack(fight, target, taken, []);
    else wound(fight, target, taken);
  }
  return dealt;
}

function move(fight: D6Fight, target: D6Fighter, to: Rank): void {
  note(fight, `changesRank.${to === "front" ? "front" : "back"}`, { who: target.id });
  target.combatant.rank = to;
}

/** B4, B17: lost 精神 is for the GM to hear of, and lost HP can leave a fighter dying. */
export function afterLoss(fight: D6Fight, fighter: D6Fighter, pool: PoolId): void {
  if (pool === "mind") noteMindDropped(fight, fighter);
  if (pool === "hp") markHp(fight, fighter);
}

export const D6_TRIGGERS: TriggerRules<D6Fight> = {
  notation: D6_NOTATION,
  formPools: ["ap", "mind", "vigour"],
  isDown: (fighter) => whyUnable(fighter) !== null,
  hasFallen: (fighter) => isDead(fighter) || isDying(fighter),
  isDead,
  damage,
  heal,
  afflict,
  // The mind roll is this game's roll to resist.
  resists: (fight, target, difficulty) => rollMind(fight, target, [], "resistance", difficulty),
  ranks: () => D6_RANKS,
  move,
  afterLoss,
  afterTransforming(fight, fighter, isRefilled) {
    if (isRefilled) setStatus(fight, fighter, "dead", false);
    markHp(fight, fighter);
  },
};
