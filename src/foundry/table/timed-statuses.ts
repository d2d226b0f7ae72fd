import { actorAt } from "../system";
import { encounterData } from "./fights";

/** Timers are kept by the encounter, so a fighter who leaves it would have its timed statuses for good. */
export async function endTimedStatuses(
  combat: Combat.Implementation,
  leaving: readonly Combatant.Implementation[],
): Promise<void> {
  for (const post of encounterData(combat).posts) {
    const actor = actorAt(leaving.find(({ id }) => id === post.id)?.actor?.uuid ?? "");
    const timed = [
      ...(post.timers ?? []).map(({ status }) => status),
      ...("stun" in post && post.stun ? ["stunned"] : []),
    ];
    for (const status of timed)
      if (actor?.statuses.has(status)) await actor.toggleStatusEffect(status, { active: false });
  }
}
