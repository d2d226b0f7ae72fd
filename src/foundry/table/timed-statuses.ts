import type { Post } from "../../rules/common/fight";
import { EncounterData } from "../models/records";
import { actorAt, world } from "../system";
import { isCopy } from "./copies";

type Counting = Partial<Post> & { id: string; stun?: number };

/** An encounter of a module's own subtype counts nothing. */
function postsOf({ system }: Combat.Implementation): Counting[] {
  return (system as unknown) instanceof EncounterData ? (Reflect.get(system, "posts") as Counting[]) : [];
}

const timedIn = (post: Counting | undefined): string[] => [
  ...(post?.timers ?? []).map(({ status }) => status),
  ...(post?.stun ? ["stunned"] : []),
];

/** The statuses of an actor that are being counted down, by any encounter but `except`. */
export function statusesCounted({ uuid }: Actor.Implementation, except?: Combat.Implementation | null): string[] {
  return world()
    .combats.filter((combat) => combat !== except)
    .flatMap((combat) =>
      postsOf(combat)
        .filter((post) => timedIn(post).length > 0 && combat.combatants.get(post.id)?.actor?.uuid === uuid)
        .flatMap(timedIn),
    );
}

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
  const posts = postsOf(combat);
  for (const combatant of leaving) {
    // With its unlinked token gone, a combatant stands for the base actor, whose statuses were never its own.
    const isTokenGone = Boolean(combatant.tokenId) && !combatant.token;
    const actor = actorAt(combatant.actor?.uuid ?? "");
    if (!actor || (isTokenGone && !actor.prototypeToken.actorLink && !isCopy(actor))) continue;
    const elsewhere = statusesCounted(actor, combat);
    const ending = timedIn(posts.find(({ id }) => id === combatant.id)).filter((each) => !elsewhere.includes(each));
    await endStatuses(actor, ending);
  }
}
