// A status is an Active Effect that carries nothing else. This adds and removes one, whatever modules have done to it.
import { isOwnStatus } from "../../rules/common/statuses";
import { world } from "../core/system";

const effectsWith = (actor: Actor.Implementation, status: string): ActiveEffect.Implementation[] =>
  actor.effects.filter(({ statuses }) => statuses.has(status));

/** Core's toggle throws for a condition that the GM has deleted. */
async function toggleIfKnown(actor: Actor.Implementation, status: string, active: boolean): Promise<void> {
  const isKnown = CONFIG.statusEffects.some(({ id }) => id === status);
  if (isKnown) await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
}

export async function addStatus(actor: Actor.Implementation, status: string): Promise<void> {
  await toggleIfKnown(actor, status, true);
  if (actor.statuses.has(status)) return;
  // Core's toggle has found an effect for it, and left that disabled.
  const disabled = effectsWith(actor, status).find((effect) => effect.disabled && effect.statuses.size === 1);
  await disabled?.update({ disabled: false });
}

/** A module's effect may do more than give the status, and keeps the rest. */
function takeStatusFrom(effect: ActiveEffect.Implementation, status: string): Promise<unknown> {
  if (isOwnStatus(status) && effect.statuses.size === 1) return effect.delete();
  return effect.update({ statuses: [...effect.statuses].filter((each) => each !== status) });
}

/** The tracker's skull also sets this flag, which would keep the fighter down. */
async function clearDefeated({ uuid }: Actor.Implementation): Promise<void> {
  for (const { combatants } of world().combats) {
    const combatant = combatants.find(({ defeated, actor }) => defeated && actor?.uuid === uuid);
    await combatant?.update({ defeated: false });
  }
}

export async function removeStatus(actor: Actor.Implementation, status: string): Promise<void> {
  await toggleIfKnown(actor, status, false);
  // Core's toggle sees only the effect with the status's fixed id.
  const others = actor.statuses.has(status) ? effectsWith(actor, status) : [];
  for (const effect of others) await takeStatusFrom(effect, status);
  if (status === "dead") await clearDefeated(actor);
}
