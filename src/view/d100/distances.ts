// A27: the metres that a viewer is told while the lines are apart. A hidden fighter is not measured to.
import { SIDES } from "../../rules/common/fight";
import { areApart, leadOf, roomAmong } from "../../rules/d100/positions";
import { type D100Fight, type D100Fighter, isConscious } from "../../rules/d100/state";
import type { Standoff } from "../battlefield/game-facts";
import type { Tag } from "../presenter";
import { sees, type Viewer } from "../viewer";

const seenBy = (viewer: Viewer, { fighters }: D100Fight): D100Fighter[] =>
  fighters.filter((each) => sees(viewer, each));

/** To the nearest enemy in sight, or Infinity. */
export const roomSeen = (fight: D100Fight, { combatant }: D100Fighter, viewer: Viewer): number =>
  Math.max(0, roomAmong(fight.encounter, combatant, seenBy(viewer, fight)));

export function standoff(fight: D100Fight, viewer: Viewer): Standoff | null {
  if (!areApart(fight)) return null;
  const { encounter } = fight;
  const standing = seenBy(viewer, fight).filter(isConscious);
  const [party = 0, foes = 0] = SIDES.map((side) => {
    const own = standing.filter(({ combatant }) => combatant.side === side);
    return own.length > 0 ? Math.max(...own.map(({ combatant }) => leadOf(encounter, combatant))) : 0;
  });
  const advances = new Map(fight.fighters.map(({ id, combatant }) => [id, combatant.advanced]));
  return {
    span: encounter.frontGap,
    foremost: { party, foes },
    advancedOf: (id) => advances.get(id) ?? 0,
    leadOf: (rank, advanced) => leadOf(encounter, { rank, advanced }),
  };
}

export function distanceTags(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): Tag[] {
  if (!areApart(fight) || fight.encounter.phase === "over" || !isConscious(fighter)) return [];
  const metres = roomSeen(fight, fighter, viewer);
  const isTold = Number.isFinite(metres) && fighter.combatant.engaged.length === 0;
  return isTold ? [{ text: viewer.t("Tag.toEnemy", { metres }), tone: "quiet" }] : [];
}

export function gapTags(fight: D100Fight, viewer: Viewer): Tag[] {
  const apart = standoff(fight, viewer);
  if (!apart) return [];
  const { t } = viewer;
  if (fight.encounter.meeting !== null) return [{ text: t("Tag.meeting") }];
  const metres = Math.max(0, apart.span - apart.foremost.party - apart.foremost.foes);
  return [{ text: t("Tag.apart", { metres }), tip: t("Tag.apartTip") }];
}
