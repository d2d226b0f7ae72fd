// Keeps a pool's value in step when an update moves its maximum.
import { valueUnder } from "../../rules/common/maxima";
import { inBackground, world } from "../core/system";
import type { Possessions } from "./possessions";

interface Gauge {
  value: number;
  max: number;
}

type Counters = Possessions["counters"];

interface Update {
  changes: object;
  /** `maximaLowered` names the pools. Options are still there once the old values are gone. */
  options: { maximaLowered?: string[]; countersAsGiven?: boolean };
}

/** Adds the pool's new value to an update that moves its maximum, unless the update gives one itself. */
export function followMaximum({ changes, options }: Update, pool: string, held: Gauge, max: number): void {
  const path = `system.${pool}.value`;
  const value = valueUnder(held, max);
  if (max < held.max) options.maximaLowered = [...(options.maximaLowered ?? []), pool];
  if (value !== held.value && foundry.utils.getProperty(changes, path) === undefined)
    foundry.utils.setProperty(changes, path, value);
}

/** The options of an update that means each counter's value as it gives it. */
export const AS_GIVEN: Update["options"] = { countersAsGiven: true };

/** A list is sent whole, so here a value that is as it was counts as not given. */
export function followCounterMaxima({ changes, options }: Update, before: Counters): void {
  const counters: unknown = foundry.utils.getProperty(changes, "system.counters");
  if (!Array.isArray(counters) || options.countersAsGiven) return;
  for (const counter of counters as Counters) {
    const held = before.find(({ id }) => id === counter.id);
    if (held?.value === counter.value && typeof counter.max === "number")
      counter.value = valueUnder({ value: held.value, max: held.max ?? Infinity }, counter.max);
  }
}

/** The update that brings each of these pools down to its maximum. */
function cutsFor({ system }: Actor.Implementation, pools: readonly string[]): Record<string, { value: number }> {
  const cuts: Record<string, { value: number }> = {};
  for (const pool of pools) {
    const { value, max } = foundry.utils.getProperty(system, pool) as Gauge;
    const ceiling = Math.max(0, max);
    if (value > ceiling) cuts[pool] = { value: ceiling };
  }
  return cuts;
}

/** An unlinked token takes its maximum from its base actor but, once hurt, keeps a value of its own. */
async function cutTokenPools(base: Actor.Implementation, pools: readonly string[]): Promise<void> {
  const tokens = world().scenes.contents.flatMap((scene) => scene.tokens.contents);
  const unlinked = tokens.filter(({ actorId, actorLink }) => actorId === base.id && !actorLink);
  for (const { actor } of unlinked) {
    if (!actor?.isOwner) continue;
    const cuts = cutsFor(actor, pools);
    if (Object.keys(cuts).length > 0) await actor.update({ system: cuts });
  }
}

/** For `_onUpdate`. The tokens' actors have the new maxima only once core has finished with the update. */
export function followOnTokens(actor: unknown, { maximaLowered }: Update["options"], userId: string): void {
  if (!maximaLowered || userId !== world().user.id) return;
  const isWorldActor = actor instanceof Actor && !actor.isToken && !actor.pack;
  if (!isWorldActor) return;
  queueMicrotask(() => inBackground(cutTokenPools(actor, maximaLowered)));
}
