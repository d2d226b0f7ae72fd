import { renamed } from "../../referee/renaming";
import { WORLD } from "../../referee/requests";
import { rulesOf } from "../../rules";
import type { Fight } from "../../rules/common/fight";
import type { Action } from "../../rules/common/rule-set";
import { actorAt } from "../system";
import { looseFight, type Placed } from "./fights";

/** Before the start, other actions can prepare the fight: a spell's timer is kept by the encounter. */
const NEVER_PREPARATION = ["damage", "heal", "call", "adjust", "wrapUp", "grow"];

function isPartOf(fight: Fight, action: Action): boolean {
  const { phase } = fight.stage;
  if (rulesOf(fight).handler(action).encounter) return true;
  return phase !== "over" && !(phase === "setup" && NEVER_PREPARATION.includes(action.type));
}

/** What happens after a fight, or beside one that has not begun, is undone by itself and outlasts the encounter. */
export function booked({ place, fight }: Placed, action: Action): Placed & { action: Action } {
  if (place === WORLD || isPartOf(fight, action)) return { place, fight, action };
  const uuids = new Map(fight.fighters.map(({ id, uuid }) => [id, uuid]));
  const loose = looseFight(fight.game, [...uuids.values()].map(actorAt));
  return { place: WORLD, fight: loose, action: renamed(action, uuids) };
}
