// A27: how a fighter in a rehearsal closes the distance when nothing that it has will reach.
import { IDLE_PLAN, type Plan } from "./actions";
import { ACTIVITIES } from "./activities";
import { metresLacking, shortOfRange } from "./closing-in";
import { isLegal } from "./plan-checks";
import { moveNeeded, moveRange } from "./ranks";
import type { D100Fight, D100Fighter } from "./state";

type Use = Pick<Plan, "activity" | "item">;

/** A caster walks into range rather than charge with its staff. `uses` are the best first, and `now` is what reaches. */
export function worthWalkingFor(uses: readonly Use[], now: Plan | undefined): readonly Use[] {
  if (!now) return uses;
  return now.advance
    ? uses.slice(
        0,
        uses.findIndex(({ item }) => item === now.item),
      )
    : [];
}

function advanceFor(fight: D100Fight, fighter: D100Fighter, plans: readonly Plan[]): number {
  const lacks = plans.map((plan) => metresLacking(fight, fighter, plan, shortOfRange)).filter((metres) => metres > 0);
  if (lacks.length === 0) return 0;
  const lacking = Math.min(...lacks);
  const normal = moveRange(fighter, "normal");
  // A full move costs 回避, which is not worth it to one who can charge the rest next round.
  const chargesNext = lacking <= 2 * normal && plans.some((plan) => metresLacking(fight, fighter, plan) === lacking);
  return Math.min(lacking, chargesNext ? normal : moveRange(fighter, "full"));
}

/** Only as far as it takes for the first of the activities that the fighter can use to reach one of the targets. */
export function approach(
  fight: D100Fight,
  fighter: D100Fighter,
  activities: readonly Use[],
  targets: readonly D100Fighter[],
): Plan | undefined {
  for (const { activity, item } of activities) {
    const use: Plan = { ...IDLE_PLAN, activity, item };
    if (ACTIVITIES[activity].forbidden?.(fight, fighter, use)) continue;
    const advance = advanceFor(
      fight,
      fighter,
      targets.map(({ id }) => ({ ...use, targets: [id] })),
    );
    const plan: Plan = { ...IDLE_PLAN, advance, move: moveNeeded(fight, fighter, { to: null, advance }) };
    if (advance > 0 && isLegal(fight, fighter, plan)) return plan;
  }
  return undefined;
}
