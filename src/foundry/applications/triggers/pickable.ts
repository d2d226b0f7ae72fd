// What the trigger editor offers to pick from, in this world and for this user.
import "../../../styles/triggers/editor.css";
import type { GameId } from "../../../rules/common/games";
import { isOwnStatus } from "../../../rules/common/statuses";
import type { Trigger } from "../../../rules/common/trigger-fields";
import type { Edited, Pickable } from "../../../view/triggers/editing";
import { ownConditions } from "../../core/conditions";
import { actorAt, t, world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { isCopy } from "../../store/copies";
import { givableStatuses } from "../sheets/fields";
import { availableActors } from "../tracker/add-fighters";
import { elementsInUse, poolsInUse } from "./in-use";

/** Our compendiums of monsters are the GM's alone. */
async function monstersOf(games: readonly GameId[]): Promise<Pickable["monsters"]> {
  const { actors, user } = world();
  const known = user.isGM ? await availableActors() : actors.filter((actor) => actor.visible && !isCopy(actor));
  const monsters = known.filter(({ type }) => games.some((game) => SUBTYPES[game].monster === type));
  const ofWorld = new Set(monsters.filter(({ pack }) => !pack).map(({ name }) => name));
  return monsters.map(({ uuid, name, pack }) => ({
    value: uuid,
    name,
    label: pack && ofWorld.has(name) ? t("Editor.inCompendium", { name }) : name,
  }));
}

/** A player cannot look into a compendium to find out. */
async function isGone(uuid: string): Promise<boolean> {
  if (!uuid.startsWith("Compendium.")) return !actorAt(uuid);
  return world().user.isGM && !(await fromUuid(uuid).catch(() => null));
}

export async function pickableFor({ games }: Edited, triggers: readonly Trigger[]): Promise<Pickable> {
  const named = triggers.filter(({ does }) => does === "summon" || does === "transform").map(({ monster }) => monster);
  const gone: string[] = triggers
    .map(({ status }) => status)
    .filter((status) => isOwnStatus(status) && !ownConditions().some(({ id }) => id === status));
  for (const uuid of new Set(named)) if (uuid && (await isGone(uuid))) gone.push(uuid);
  return {
    elements: elementsInUse(games),
    // Damage and healing are kinds of their own.
    pools: poolsInUse(games).filter(({ value }) => value !== "hp"),
    statuses: givableStatuses(games),
    monsters: named.length > 0 ? await monstersOf(games) : [],
    gone,
  };
}
