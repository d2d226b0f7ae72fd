import { type Change, reversed } from "../../referee/changes";
import { OWN_CONDITION } from "../../rules/common/conditions";
import { COUNTER } from "../../rules/common/evening";
import { type Fight, findFighter } from "../../rules/common/fight";
import type { Possessions } from "../models/possessions";
import { actorAt, SYSTEM, world } from "../system";
import { refusable } from "./confirmed";
import { hasGifts, writeGifts } from "./gifts";

/** Marks the referee's own writes, so that they are not taken for edits by hand. */
export const BY_REFEREE = { [SYSTEM]: true };

interface Attempt {
  /** Called before each write. */
  guard(): void;
  /** An item or effect that the first attempt created is then missing from this tab, and cannot be created again. */
  isRepeat: boolean;
}

const ITEM_FIELDS = { stock: "quantity", levels: "level" };

/** A module's effect may do more than give the status, and keeps the rest. */
function takeStatusFrom(effect: ActiveEffect.Implementation, status: string): Promise<unknown> {
  if (status.startsWith(OWN_CONDITION) && effect.statuses.size === 1) return effect.delete();
  return effect.update({ statuses: [...effect.statuses].filter((each) => each !== status) });
}

/** Core's toggle sees only the effect with the status's fixed id, and leaves that as it is if it is disabled. */
async function setStatus(actor: Actor.Implementation, status: string, active: boolean): Promise<void> {
  // It throws for a condition that the GM has deleted.
  if (CONFIG.statusEffects.some(({ id }) => id === status))
    await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
  const bearers =
    actor.statuses.has(status) === active ? [] : actor.effects.filter(({ statuses }) => statuses.has(status));
  if (active)
    await bearers.find(({ disabled, statuses }) => disabled && statuses.size === 1)?.update({ disabled: false });
  else for (const effect of bearers) await takeStatusFrom(effect, status);
  if (status !== "dead" || active) return;
  // The tracker's skull also sets this flag, which would keep the fighter down.
  for (const { combatants } of world().combats) {
    await combatants.find((each) => each.defeated && each.actor?.uuid === actor.uuid)?.update({ defeated: false });
  }
}

const possessionsOf = (actor: Actor.Implementation): Possessions => actor.system as unknown as Possessions;

/** The changes that go under the actor's own `system`, as one update. */
function systemUpdate(actor: Actor.Implementation, changes: readonly Change[]): Record<string, unknown> {
  const system: Record<string, unknown> = {};
  let { counters, history } = possessionsOf(actor);
  for (const { group, key, after } of changes) {
    if (group === "history") {
      const line = after ? [{ id: key, text: String(after) }] : [];
      system.history = history = [...history.filter(({ id }) => id !== key), ...line];
    } else if (group === "pools" && key.startsWith(COUNTER)) {
      system.counters = counters = counters.map((each) =>
        COUNTER + each.id === key ? { ...each, value: Number(after) } : each,
      );
    } else if (group === "pools") {
      system[key] = typeof Reflect.get(actor.system, key) === "object" ? { value: after } : after;
    } else if (group === "carried") system.carried = { ...Object(system.carried), [key]: after };
  }
  return system;
}

/** A history line vouches for its items, so they are written first, and put back if the line does not follow. */
async function writeSystem(actor: Actor.Implementation, changes: readonly Change[], attempt: Attempt): Promise<void> {
  const { guard, isRepeat } = attempt;
  const lines = changes.filter(({ group }) => group === "history");
  for (const line of lines) {
    guard();
    await refusable(writeGifts(actor, line));
  }
  const system = systemUpdate(actor, changes);
  guard();
  if (Object.keys(system).length > 0 && (isRepeat || lines.every((line) => hasGifts(actor, line))))
    await refusable(actor.update({ system }, { ...BY_REFEREE } as object));
  for (const line of lines) {
    const stored = possessionsOf(actor).history.find(({ id }) => id === line.key)?.text ?? "";
    guard();
    if (stored !== line.after) await refusable(writeGifts(actor, reversed(line)));
  }
}

async function writeActor(actor: Actor.Implementation, changes: Change[], attempt: Attempt): Promise<void> {
  const { guard } = attempt;
  await writeSystem(actor, changes, attempt);
  // Undoing a wrap-up can have taken away an item whose use is undone with it.
  const items = changes.flatMap(({ group, key, after }) =>
    (group === "stock" || group === "levels") && actor.items.has(key)
      ? { _id: key, system: { [ITEM_FIELDS[group]]: after } }
      : [],
  );
  guard();
  if (items.length > 0) await refusable(actor.updateEmbeddedDocuments("Item", items));
  for (const { group, key, after } of changes) {
    guard();
    if (group === "statuses") await refusable(setStatus(actor, key, after === true));
  }
}

export async function writeActors(fight: Fight, changes: readonly Change[], attempt: Attempt): Promise<void> {
  for (const id of new Set(changes.map(({ fighter }) => fighter))) {
    const actor = actorAt(findFighter(fight, id)?.uuid ?? "");
    if (actor)
      await writeActor(
        actor,
        changes.filter(({ fighter }) => fighter === id),
        attempt,
      );
  }
}
