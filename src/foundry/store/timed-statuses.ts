// Which of an actor's statuses the encounters are counting down.
import { RULE_SETS } from "../../rules";
import type { StatusId } from "../../rules/common/statuses";
import { world } from "../core/system";
import { encounterData, isOwnCombat } from "./encounter-data";

/** By the id of each Combatant that has any. An encounter of a module's own subtype counts nothing. */
export function countedIn(combat: Combat.Implementation): Map<string, StatusId[]> {
  const counted = new Map<string, StatusId[]>();
  if (!isOwnCombat(combat)) return counted;
  const { game, combatants } = encounterData(combat);
  // Until its first action, an encounter has neither a game nor a timer.
  if (!game) return counted;
  for (const combatant of combatants) {
    const statuses = RULE_SETS[game].countedStatuses(combatant);
    if (statuses.length > 0) counted.set(combatant.id, statuses);
  }
  return counted;
}

/** The statuses of an actor that are being counted down, by any encounter but `except`. */
export function statusesCounted({ uuid }: Actor.Implementation, except?: Combat.Implementation | null): StatusId[] {
  const ofActorIn = (combat: Combat.Implementation): StatusId[] =>
    [...countedIn(combat)].flatMap(([id, statuses]) =>
      combat.combatants.get(id)?.actor?.uuid === uuid ? statuses : [],
    );
  return world()
    .combats.filter((combat) => combat !== except)
    .flatMap(ofActorIn);
}
