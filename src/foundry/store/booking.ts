// Which ledger an action belongs in.
import { renamed } from "../../referee/renaming";
import { WORLD } from "../../referee/requests";
import { rulesOf } from "../../rules";
import type { Fight } from "../../rules/common/fight";
import type { Action } from "../../rules/common/rule-set";
import { actorAt } from "../core/system";
import { looseFight, type LoadedFight } from "./fights";

function isPartOf(fight: Fight, action: Action): boolean {
  const { needsEncounter, betweenFights } = rulesOf(fight).handler(action);
  if (needsEncounter) return true;
  // Before the start an action can prepare the fight: a spell's timer is kept by the encounter.
  if (fight.encounter.phase === "setup") return !betweenFights;
  return fight.encounter.phase !== "over";
}

/** What happens after a fight, or beside one that has not begun, is undone by itself and outlasts the encounter. */
export function booked({ fightId, fight }: LoadedFight, action: Action): LoadedFight & { action: Action } {
  if (fightId === WORLD || isPartOf(fight, action)) return { fightId, fight, action };
  const uuids = new Map(fight.fighters.map(({ id, uuid }) => [id, uuid]));
  const loose = looseFight(fight.game, [...uuids.values()].map(actorAt));
  return { fightId: WORLD, fight: loose, action: renamed(action, uuids) };
}
