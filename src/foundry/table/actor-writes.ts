import type { Change } from "../../referee/changes";
import { COUNTER } from "../../rules/common/evening";
import { type Fight, findFighter } from "../../rules/common/fight";
import type { Possessions } from "../models/possessions";
import { actorAt, notify, SYSTEM, t, world } from "../system";
import { writeGifts } from "./gifts";

/** Marks the referee's own writes, so that they are not taken for edits by hand. */
export const BY_REFEREE = { [SYSTEM]: true };

const ITEM_FIELDS = { stock: "quantity", levels: "level" };

/** What core refuses once it would refuse at every retry, and so hold up the whole encounter. */
function reportRefusal(text: string): (error: unknown) => void {
  return (error) => {
    console.warn(error);
    notify("error", text);
  };
}

async function setStatus(actor: Actor.Implementation, status: string, active: boolean): Promise<void> {
  // An undo can name a condition that the GM has deleted since, and core would throw.
  if (!CONFIG.statusEffects.some(({ id }) => id === status)) return;
  const refused = t("Notice.statusRefused", { name: actor.name, status: t(`Status.${status}`) });
  await actor.toggleStatusEffect(status, { active, overlay: status === "dead" }).catch(reportRefusal(refused));
  if (status !== "dead" || active) return;
  // The tracker's skull also sets this flag, which would keep the fighter down.
  for (const { combatants } of world().combats) {
    await combatants.find((each) => each.defeated && each.actor?.uuid === actor.uuid)?.update({ defeated: false });
  }
}

async function writeActor(actor: Actor.Implementation, changes: Change[], guard: () => void): Promise<void> {
  const system: Record<string, unknown> = {};
  const items: { _id: string; system: object }[] = [];
  let { counters, history } = actor.system as unknown as Possessions;
  for (const change of changes) {
    const { group, key, after } = change;
    if (group === "history") {
      guard();
      await writeGifts(actor, change).catch(reportRefusal(t("Notice.giftsRefused", { name: actor.name })));
      const line = after ? [{ id: key, text: String(after) }] : [];
      system.history = history = [...history.filter(({ id }) => id !== key), ...line];
    } else if (group === "pools" && key.startsWith(COUNTER)) {
      system.counters = counters = counters.map((each) =>
        COUNTER + each.id === key ? { ...each, value: Number(after) } : each,
      );
    } else if (group === "pools")
      system[key] = typeof Reflect.get(actor.system, key) === "object" ? { value: after } : after;
    if (group === "carried") system.carried = { ...Object(system.carried), [key]: after };
    if (group === "stock" || group === "levels") items.push({ _id: key, system: { [ITEM_FIELDS[group]]: after } });
  }
  guard();
  if (Object.keys(system).length > 0) await actor.update({ system }, { ...BY_REFEREE } as object);
  guard();
  // Undoing a wrap-up can have taken away an item whose use is undone with it.
  const kept = items.filter(({ _id }) => actor.items.has(_id));
  if (kept.length > 0) await actor.updateEmbeddedDocuments("Item", kept);
  for (const { group, key, after } of changes) {
    guard();
    if (group === "statuses") await setStatus(actor, key, after === true);
  }
}

export async function writeActors(fight: Fight, changes: readonly Change[], guard: () => void): Promise<void> {
  for (const id of new Set(changes.map(({ fighter }) => fighter))) {
    const actor = actorAt(findFighter(fight, id)?.uuid ?? "");
    if (actor)
      await writeActor(
        actor,
        changes.filter(({ fighter }) => fighter === id),
        guard,
      );
  }
}
