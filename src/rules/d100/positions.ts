// A13, A27: where each fighter stands, in metres. The field is one line, with the two sides facing each other on it.
import type { Rank } from "../common/fight";
import { asItStood } from "./group";
import { type D100Combatant, type D100Encounter, type D100Fight, type D100Fighter, isConscious } from "./state";

/** A27: an enemy this near is right in front, and whoever is this near to the meeting of the lines is in front. */
export const CLOSE = 3;

/** A position on one's own side. */
export type Spot = Pick<D100Combatant, "rank" | "advanced">;
export type Place = Spot & Pick<D100Combatant, "side">;

/** A27: whether the lines have yet to meet. */
export const areApart = ({ encounter }: D100Fight): boolean => encounter.frontGap > 0;

/** A13: metres behind one's own front. */
export function depthOf(encounter: D100Encounter, rank: Rank): number {
  return rank === "front" ? 0 : encounter.middleGap + (rank === "back" ? encounter.backGap : 0);
}

/** Metres ahead of where its side's front began. */
export const leadOf = (encounter: D100Encounter, { rank, advanced }: Spot): number =>
  advanced - depthOf(encounter, rank);

/** Negative if `to` is behind one who stands at `from`. */
export function metresAhead(encounter: D100Encounter, from: Place, to: Place): number {
  const there = from.side === to.side ? leadOf(encounter, to) : encounter.frontGap - leadOf(encounter, to);
  return there - leadOf(encounter, from);
}

export const metresBetween = (encounter: D100Encounter, from: Place, to: Place): number =>
  Math.abs(metresAhead(encounter, from, to));

/** The metres to the nearest conscious enemy among `others`, or Infinity. The fallen are in nobody's way. */
export function roomAmong(encounter: D100Encounter, from: Place, others: readonly D100Fighter[]): number {
  let room = Infinity;
  for (const each of others) {
    if (each.combatant.side !== from.side && isConscious(each))
      room = Math.min(room, metresAhead(encounter, from, each.combatant));
  }
  return room;
}

/** The same as an action is judged, with a simultaneous group as it stood (A8). */
export function roomAhead(fight: D100Fight, from: Place): number {
  const stood = fight.fighters.map((each) => asItStood(fight, each));
  return roomAmong(fight.encounter, from, stood);
}

/** A27: nobody goes past the nearest enemy. `room` is measured from `spot`. */
export const stoppedShort = ({ rank, advanced }: Spot, room: number): Spot => ({
  rank,
  advanced: advanced + Math.min(0, room),
});

/** Puts the fighter there, or as near as the enemies let it where they stand now. */
export function standAt(fight: D100Fight, { combatant }: D100Fighter, spot: Spot): void {
  const room = areApart(fight) ? roomAmong(fight.encounter, { ...spot, side: combatant.side }, fight.fighters) : 0;
  Object.assign(combatant, stoppedShort(spot, room));
}
