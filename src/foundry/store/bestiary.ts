// The monsters that triggers can summon or become. One in a compendium must be fetched before a rule can read it.
import type { Fighter } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { Trigger } from "../../rules/common/trigger-fields";
import { ownConditions } from "../core/conditions";
import { actorAt } from "../core/system";
import { SUBTYPES } from "../models/games";
import { fighterOf, formOf } from "./fighters";
import { formItemId, itemsInUse } from "./forms";

const fetched = new Map<string, Actor.Implementation | null>();

/** Those that an action has named, such as a trap's. */
const named = new Set<string>();

export const monsterAt = (uuid: string): Actor.Implementation | null => actorAt(uuid) ?? fetched.get(uuid) ?? null;

const monstersIn = (triggers: readonly Trigger[] = []): string[] =>
  triggers.flatMap(({ does, monster }) => (monster && (does === "summon" || does === "transform") ? monster : []));

const monstersOfActor = ({ items }: Actor.Implementation): string[] =>
  items.contents.flatMap(({ system }) => monstersIn((system as { triggers?: Trigger[] }).triggers));

const monstersOfFighter = ({ statBlock, formerForms = [], shape }: Fighter): string[] => [
  ...[statBlock, ...formerForms.map((form) => form.statBlock)]
    .flatMap(({ carriers = [] }) => carriers)
    .flatMap(({ triggers }) => monstersIn(triggers)),
  ...(shape?.forms ?? []),
];

const monstersOfWorld = (): string[] => [...named, ...ownConditions().flatMap(({ triggers }) => monstersIn(triggers))];

async function fetchAll(first: readonly string[]): Promise<void> {
  const uuids = new Set([...first, ...monstersOfWorld()]);
  // A set also visits what is added on the way.
  for (const uuid of uuids) {
    if (uuid.startsWith("Compendium.")) {
      const found: unknown = await fromUuid(uuid).catch(() => null);
      fetched.set(uuid, found instanceof Actor ? found : null);
    }
    const monster = monsterAt(uuid);
    if (monster) for (const next of monstersOfActor(monster)) uuids.add(next);
  }
}

export const loadBestiary = (fighters: readonly Fighter[]): Promise<void> =>
  fetchAll(fighters.flatMap(monstersOfFighter));

/** The same without reading a fight, for before each request. */
export function loadMonstersOf(actors: readonly Actor.Implementation[], triggers: readonly Trigger[]): Promise<void> {
  for (const uuid of monstersIn(triggers)) named.add(uuid);
  return fetchAll(actors.flatMap(monstersOfActor));
}

/** Its items have the ids that they get on whoever takes its form. */
function entryOf(game: GameId, uuid: string): Fighter | undefined {
  const monster = monsterAt(uuid);
  const fighter = monster?.type === SUBTYPES[game].monster ? fighterOf(game, monster) : null;
  if (!monster || !fighter) return undefined;
  const data = formOf(game, monster.system, itemsInUse(monster), ({ id }) => formItemId(uuid, id));
  return { ...fighter, ...data, shape: { forms: [] }, formerForms: [] };
}

/** All that these fighters could bring into a fight, however indirectly, as far as it has been loaded. */
export function bestiaryOf(game: GameId, fighters: readonly Fighter[]): Record<string, Fighter | undefined> {
  const uuids = new Set([...fighters.flatMap(monstersOfFighter), ...monstersOfWorld()]);
  const bestiary: Record<string, Fighter | undefined> = {};
  for (const uuid of uuids) {
    const entry = entryOf(game, uuid);
    bestiary[uuid] = entry;
    if (entry) for (const next of monstersOfFighter(entry)) uuids.add(next);
  }
  return bestiary;
}
