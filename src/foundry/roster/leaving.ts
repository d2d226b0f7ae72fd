// Ends the statuses that nobody would count down any longer.
import { actorAt } from "../core/system";
import { isCopy } from "../store/copies";
import { countedIn, statusesCounted } from "../store/timed-statuses";

export async function endStatuses(actor: Actor.Implementation, statuses: readonly string[]): Promise<void> {
  for (const status of statuses)
    if (actor.statuses.has(status)) await actor.toggleStatusEffect(status, { active: false });
}

/**
 * Timers are kept by the encounter, so a fighter who leaves it would have its timed statuses for good.
 * One that another encounter is counting is left to that.
 */
export async function endTimedStatuses(
  combat: Combat.Implementation,
  leaving: readonly Combatant.Implementation[],
): Promise<void> {
  const counted = countedIn(combat);
  for (const combatant of leaving) {
    // With its unlinked token gone, a combatant stands for the base actor, whose statuses were never its own.
    const isTokenGone = Boolean(combatant.tokenId) && !combatant.token;
    const actor = actorAt(combatant.actor?.uuid ?? "");
    if (!actor || (isTokenGone && !actor.prototypeToken.actorLink && !isCopy(actor))) continue;
    const elsewhere = statusesCounted(actor, combat);
    const ending = (counted.get(combatant.id ?? "") ?? []).filter((each) => !elsewhere.includes(each));
    await endStatuses(actor, ending);
  }
}
