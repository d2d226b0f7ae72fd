// C2: the chance that a talent's roll lets it take effect, from the same totals that it would be rolled with.
import { getFighter } from "../common/fight";
import { facesOf, type Memo, newMemo } from "../common/odds";
import { sum } from "../common/parts";
import type { Act } from "./actions";
import { resistsTalent, talentParts, talentTargets } from "./activities/talent";
import { passesCheck, PLAIN_GOAL } from "./dice";
import { asItStood } from "./group";
import { contestChance } from "./odds-dice";
import { canEvade } from "./situation";
import { type D100Fight, talentOf } from "./state";
import { evasionParts, gearParts } from "./totals";

/** What the first target rolls against the talent, or null. */
function defenceOf(fight: D100Fight, act: Act, roll: "hit" | "magic"): number | null {
  const [user, target] = [getFighter(fight, act.fighter), getFighter(fight, act.targets[0])];
  const defender = asItStood(fight, target);
  if (roll === "hit")
    return canEvade(defender) ? sum(evasionParts(fight, defender, asItStood(fight, user), act.modifiers)) : null;
  return resistsTalent(fight, user, act, target) ? sum(gearParts(fight, defender, "resistance", act.modifiers)) : null;
}

/** Against the first target. Null for what is no talent, or rolls nothing. It changes nothing. */
export function d100TalentChance(fight: D100Fight, act: Act, memo: Memo = newMemo()): number | null {
  const user = getFighter(fight, act.fighter);
  const roll = act.activity === "talent" ? talentOf(user, act.item)?.roll : undefined;
  if (!roll || roll === "none") return null;
  const base = sum(talentParts(fight, user, act, talentTargets(fight, user, act)));
  if (roll === "check")
    return facesOf(100).filter((face) => passesCheck({ face, total: face + base }, PLAIN_GOAL)).length / 100;
  const against = defenceOf(fight, act, roll);
  return memo(`${base}/${against}`, () => contestChance(base, against));
}
