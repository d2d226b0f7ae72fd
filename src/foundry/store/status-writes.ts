// A status is an Active Effect that carries nothing else. This adds and removes them, whatever modules have done to one.
import type { Change } from "../../referee/changes";
import { isOwnStatus } from "../../rules/common/statuses";
import { batchWriter, type Operation } from "../core/generation";
import { world } from "../core/system";
import { type Attempt, refusable } from "./confirmed";
import { sendAsOne, sideBySide, updateTogether } from "./together";

export interface ActorChanges {
  actor: Actor.Implementation;
  changes: Change[];
}

const effectsWith = (actor: Actor.Implementation, status: string): ActiveEffect.Implementation[] =>
  actor.effects.filter(({ statuses }) => statuses.has(status));

/** Core's toggle throws for a condition that the GM has deleted. */
async function toggleIfKnown(actor: Actor.Implementation, status: string, active: boolean): Promise<void> {
  const isKnown = CONFIG.statusEffects.some(({ id }) => id === status);
  if (isKnown) await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
}

async function addStatus(actor: Actor.Implementation, status: string): Promise<void> {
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

async function removeStatus(actor: Actor.Implementation, status: string): Promise<void> {
  await toggleIfKnown(actor, status, false);
  // Core's toggle sees only the effect with the status's fixed id.
  const others = actor.statuses.has(status) ? effectsWith(actor, status) : [];
  for (const effect of others) await takeStatusFrom(effect, status);
}

/** The tracker's skull also sets this flag, which would keep the fighter down. */
async function clearDefeated(actors: readonly ActorChanges[], guard: () => void): Promise<void> {
  const risen = actors.filter(({ changes }) => changes.some(({ key, after }) => key === "dead" && !after));
  if (risen.length === 0) return;
  const uuids = new Set<string | undefined>(risen.map(({ actor }) => actor.uuid));
  const edits = world()
    .combats.contents.flatMap(({ combatants }) => combatants.contents)
    .filter(({ defeated, actor }) => defeated && uuids.has(actor?.uuid))
    .map((document) => ({ document, update: { defeated: false } }));
  await updateTogether(edits, guard);
}

async function effectDataOf(status: string): Promise<ActiveEffect.Source> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  if (status === "dead") effect.updateSource({ flags: { core: { overlay: true } } });
  return effect.toObject();
}

/** What core's toggle would write for the statuses that have a fixed id. */
async function operationsOf({ actor, changes }: ActorChanges): Promise<Operation[]> {
  const [data, ids]: [object[], string[]] = [[], []];
  for (const { key, after } of changes) {
    const effectId = CONFIG.statusEffects.find(({ id }) => id === key)?._id;
    if (typeof effectId !== "string" || actor.effects.has(effectId) === after) continue;
    if (after) data.push(await effectDataOf(key));
    else ids.push(effectId);
  }
  const effects = { documentName: "ActiveEffect", parent: actor };
  return [
    ...(ids.length > 0 ? [{ ...effects, action: "delete" as const, ids }] : []),
    ...(data.length > 0 ? [{ ...effects, action: "create" as const, data, keepId: true }] : []),
  ];
}

async function toggleAsOne(actors: readonly ActorChanges[], guard: () => void): Promise<void> {
  const operations = await Promise.all(actors.map(operationsOf)).catch((error: unknown) => console.warn(error));
  if (operations) await sendAsOne(operations.flat(), guard);
}

/** A batch does the plain part where there is one. What it has done is then found done, and costs no write. */
export async function writeStatuses(actors: readonly ActorChanges[], { guard, isRepeat }: Attempt): Promise<void> {
  if (actors.length > 1 && !isRepeat && batchWriter()) await toggleAsOne(actors, guard);
  await sideBySide(actors, guard, async ({ actor, changes }) => {
    for (const { key, after } of changes) {
      guard();
      await refusable(after ? addStatus(actor, key) : removeStatus(actor, key));
    }
  });
  await clearDefeated(actors, guard);
}
