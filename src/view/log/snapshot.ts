// How a fight stands on the battlefield, in no language and with every secret. Cards store it, so that it outlasts the Combat.
import * as v from "valibot";
import { rulesOf } from "../../rules";
import { statusIds } from "../../rules/common/conditions";
import { type Fight, type Fighter, RANKS, type Side, SIDES } from "../../rules/common/fight";
import { kindOf } from "../../rules/common/kinds";
import type { StatusId } from "../../rules/common/statuses";
import { roundsLeft } from "../../rules/common/timers";
import { woundLevel } from "../../rules/common/wound-level";
import { progressOf } from "../battlefield/banners";
import { STAGINGS } from "../battlefield/beats/games";
import { sceneOf, standoffOf } from "../battlefield/facts";
import type { Pictures } from "../battlefield/figure";
import { GAME_FACTS } from "../battlefield/games";
import { presenterOf } from "../games";
import type { Viewer } from "../viewer";

const [string, number, boolean] = [v.string(), v.number(), v.boolean()];
const statusId = v.custom<StatusId>((id) => typeof id === "string");

export const stanceSchema = v.object({
  /** One value, so that a name or a picture is never stored apart from whether it is hidden. */
  who: v.object({
    uuid: string,
    name: string,
    pc: boolean,
    ally: v.optional(boolean),
    kind: v.optional(string),
    hidden: boolean,
    look: v.object({ img: string, size: v.picklist(["small", "medium", "large", "huge"]), mirrored: boolean }),
  }),
  side: v.picklist(SIDES),
  rank: v.picklist(RANKS),
  advanced: number,
  hp: number,
  maxHp: number,
  wound: v.picklist(["unhurt", "hurt", "grave"]),
  pose: v.picklist(["standing", "prone", "fallen", "away"]),
  fled: boolean,
  statuses: v.array(v.object({ id: statusId, rounds: number, img: v.optional(string) })),
});

export const fieldSchema = v.object({
  backdrop: string,
  tints: v.array(string),
  phase: v.picklist(["none", "setup", "declare", "act", "over"]),
  round: number,
  beaten: v.nullable(v.picklist(SIDES)),
  /** For each rank, its metres from the party's front on either side, and its lead before anyone advances. */
  ranks: v.array(v.object({ rank: v.picklist(RANKS), party: number, foes: number, lead: number })),
  /** The metres between where the fronts began, while the sides are apart. */
  span: v.nullable(number),
});

/** How one fighter stands. */
export type Stance = v.InferOutput<typeof stanceSchema>;

/** What holds for the whole battlefield. */
export type Field = v.InferOutput<typeof fieldSchema>;

export interface Snapshot {
  field: Field;
  /** By fighter id. */
  stances: ReadonlyMap<string, Stance>;
}

type Looks = Omit<Pictures, "iconOf">;

function statusesOf(fight: Fight, fighter: Fighter): Stance["statuses"] {
  const held = statusIds(rulesOf(fight).statuses, fighter).filter((id) => fighter.statuses[id]);
  return held.map((id) => {
    const img = fighter.conditions?.find((each) => each.id === id)?.img;
    return { id, rounds: roundsLeft(fighter, id), ...(img && { img }) };
  });
}

function stanceOf(fight: Fight, fighter: Fighter, looks: Looks, advanced: number): Stance {
  const { uuid, name, pc, ally, hidden, combatant, pools, statBlock } = fighter;
  const kind = kindOf(fighter);
  return {
    who: { uuid, name, pc, hidden, look: looks.lookOf(fighter), ...(ally && { ally }), ...(kind && { kind }) },
    side: combatant.side,
    rank: combatant.rank,
    advanced,
    hp: pools.hp,
    maxHp: statBlock.maxHp,
    wound: woundLevel(fighter),
    pose: presenterOf(fight).pose(fighter),
    fled: STAGINGS[fight.game].hasFled(fighter),
    statuses: statusesOf(fight, fighter),
  };
}

/** It has no plans, and nothing that depends on who `viewer` is. */
export function snapshotOf(fight: Fight, viewer: Viewer, looks: Looks): Snapshot {
  const standoff = standoffOf(fight, viewer);
  const ranks = presenterOf(fight)
    .ranks(fight)
    .map((rank) => {
      const metres = (side: Side): number => GAME_FACTS[fight.game].metres(fight, side, rank) ?? 0;
      return { rank, party: metres("party"), foes: metres("foes"), lead: standoff?.leadOf(rank, 0) || 0 };
    });
  const { ground, darkness } = sceneOf(fight);
  const tints = [ground, darkness].filter((tint) => tint !== null);
  const stances = fight.fighters.map((fighter): [string, Stance] => [
    fighter.id,
    stanceOf(fight, fighter, looks, standoff?.advancedOf(fighter.id) ?? 0),
  ]);
  return {
    field: { backdrop: looks.backdrop, tints, ...progressOf(fight), ranks, span: standoff?.span ?? null },
    stances: new Map(stances),
  };
}
