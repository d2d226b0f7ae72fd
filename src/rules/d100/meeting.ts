// A27: how the lines meet, and what the GM can do to them while they are apart.
import { note } from "../common/effects";
import { getFighter, getFighters, isRunning, type Rank, type Side, SIDES } from "../common/fight";
import { GM_SETS, noTarget } from "../common/handlers";
import type { Handler, Reason } from "../common/rule-set";
import type { CommonActionOf } from "../common/schemas";
import type { ActionOf } from "./actions";
import { areApart, CLOSE, depthOf, leadOf, metresAhead, roomAmong, standAt } from "./positions";
import { type D100Fight, type D100Fighter, isConscious } from "./state";

export const whyNotApart = (fight: D100Fight): Reason | null =>
  areApart(fight) ? null : { key: "linesHaveMet", rule: "A27" };

/** For every melee roll. The first between the two sides marks where the lines will meet. */
export function markMeeting(fight: D100Fight, attacker: D100Fighter, target: D100Fighter): void {
  const { encounter } = fight;
  if (!isRunning(fight) || !areApart(fight) || attacker.combatant.side === target.combatant.side) return;
  encounter.meeting ??= metresAhead(encounter, { side: "party", rank: "front", advanced: 0 }, attacker.combatant);
}

function rankAtMeeting({ encounter }: D100Fight, { combatant }: D100Fighter, meeting: number): Rank {
  const { side, rank, engaged, retreat } = combatant;
  const metres = (side === "party" ? meeting : encounter.frontGap - meeting) - leadOf(encounter, combatant);
  // One who has just paid for falling back is not pulled in again.
  const fellBack = retreat !== null && rank !== "front";
  if (engaged.length > 0 || (metres <= CLOSE && !fellBack)) return "front";
  const halfway = (depthOf(encounter, "middle") + depthOf(encounter, "back")) / 2;
  return encounter.backRank && metres > halfway ? "back" : "middle";
}

/** Everyone stands in its rank again, with the fronts as far apart as the encounter now says. */
export function formLines(fight: D100Fight): void {
  const { encounter } = fight;
  encounter.meeting = null;
  const left = areApart(fight) ? { advanced: 0, engaged: [] } : { advanced: 0 };
  encounter.group = encounter.group.map((member) => ({ ...member, ...left }));
  for (const { combatant } of fight.fighters) {
    Object.assign(combatant, left);
    if (!areApart(fight) && combatant.plan?.advance) combatant.plan = { ...combatant.plan, advance: 0 };
  }
}

/** As the round of the first melee roll ends. */
export function meetLines(fight: D100Fight): void {
  const { meeting } = fight.encounter;
  if (meeting === null) return;
  note(fight, "linesMeet");
  for (const fighter of fight.fighters) {
    const rank = rankAtMeeting(fight, fighter, meeting);
    if (rank !== fighter.combatant.rank && isConscious(fighter)) note(fight, `takesRank.${rank}`, { who: fighter.id });
    fighter.combatant.rank = rank;
  }
  fight.encounter.frontGap = 0;
  formLines(fight);
}

/** Of a side's conscious fighters, the one who is the nearest enemy of all on the other side. */
function foremostOf({ encounter, fighters }: D100Fight, side: Side): D100Fighter | undefined {
  let foremost: D100Fighter | undefined;
  for (const each of fighters) {
    if (each.combatant.side !== side || !isConscious(each)) continue;
    if (!foremost || leadOf(encounter, each.combatant) > leadOf(encounter, foremost.combatant)) foremost = each;
  }
  return foremost;
}

/** One who arrives or wakes where the enemy has already passed gives way to them. */
export function untangle(fight: D100Fight): void {
  if (!areApart(fight)) return;
  const foremost = SIDES.flatMap((side) => foremostOf(fight, side) ?? []);
  const crossed = fight.fighters.filter(
    (each) => isConscious(each) && roomAmong(fight.encounter, each.combatant, foremost) < 0,
  );
  for (const fighter of crossed.sort((a, b) => a.combatant.advanced - b.combatant.advanced))
    standAt(fight, fighter, fighter.combatant);
}

/** A new rank keeps the metres that the fighter has advanced, and a new side does not. */
export function place(fight: D100Fight, { fighter: id, side, rank }: CommonActionOf<"place">): void {
  const fighter = getFighter(fight, id);
  const { combatant } = fighter;
  const advanced = side === combatant.side ? combatant.advanced : 0;
  combatant.side = side;
  standAt(fight, fighter, { rank, advanced });
}

export const positionHandler: Handler<D100Fight, ActionOf<"position">> = {
  ...GM_SETS,
  impossible: (fight, action) => noTarget(fight, action) ?? whyNotApart(fight),
  perform(fight, { targets, advanced }) {
    for (const fighter of getFighters(fight, targets))
      standAt(fight, fighter, { rank: fighter.combatant.rank, advanced });
  },
};
