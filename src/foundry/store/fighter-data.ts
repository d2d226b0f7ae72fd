// An actor's data as a fighter's, and a fighter's changes as an update. What both games have is mapped here.
import type { Change } from "../../referee/changes";
import { DEFAULT_SETTINGS } from "../../rules";
import type { GameId } from "../../rules/common/games";
import { historyLineOf } from "../../rules/common/history";
import { type CounterId, counterPool, isCounter } from "../../rules/common/pools";
import type { Carrier, Trigger } from "../../rules/common/trigger-fields";
import type { Possessions } from "../models/possessions";
import { ACTOR_MAPPINGS } from "./games";
import type { FighterData, OwnedItem, SettingReader } from "./mapping";

type Counter = Possessions["counters"][number];

function byPool<T>(counters: readonly Counter[], read: (counter: Counter) => T): Record<CounterId, T> {
  return Object.fromEntries(counters.map((counter) => [counterPool(counter), read(counter)]));
}

function carriersAmong(items: readonly OwnedItem[], { talents = [] }: FighterData["statBlock"]): Carrier[] {
  return items.flatMap(({ id, name, system }): Carrier[] => {
    const { triggers = [] } = system as { triggers?: Trigger[] };
    const kind = talents.some((talent) => talent.id === id) ? "talent" : "item";
    return triggers.length > 0 ? [{ id, name, kind, triggers }] : [];
  });
}

export function fighterDataOf(
  game: GameId,
  system: Possessions,
  items: readonly OwnedItem[],
  setting: SettingReader = (key) => DEFAULT_SETTINGS[key],
): FighterData {
  const { money, counters, history, carried } = system;
  const { statBlock, pools, stock, levels } = ACTOR_MAPPINGS[game].toFighter(system, items, setting);
  const capped = counters.filter(({ max }) => max !== null);
  return {
    statBlock: {
      ...statBlock,
      limits: { ...statBlock.limits, ...byPool(capped, ({ max }) => Number(max)) },
      counterNames: byPool(counters, ({ name }) => name),
      carriers: carriersAmong(items, statBlock),
    },
    pools: { ...pools, money, ...byPool(counters, ({ value }) => value) },
    stock,
    levels,
    history: Object.fromEntries(history.map(({ id, text }) => [id, historyLineOf(text)])),
    carried: { ...carried },
  };
}

type SystemUpdate = Record<string, unknown>;

function poolsUpdate(game: GameId, changes: readonly Change[]): SystemUpdate {
  const paths: Record<string, string | undefined> = { ...ACTOR_MAPPINGS[game].poolPaths, money: "money" };
  const update: SystemUpdate = {};
  for (const { key, after } of changes) {
    const path = paths[key];
    if (path) foundry.utils.setProperty(update, path, after);
  }
  return update;
}

function countersUpdate({ counters }: Possessions, changes: readonly Change[]): SystemUpdate {
  const values = new Map(changes.filter(({ key }) => isCounter(key)).map(({ key, after }) => [key, Number(after)]));
  if (values.size === 0) return {};
  return { counters: counters.map((each) => ({ ...each, value: values.get(counterPool(each)) ?? each.value })) };
}

/** A line that is undone is deleted. */
function historyUpdate({ history }: Possessions, changes: readonly Change[]): SystemUpdate {
  if (changes.length === 0) return {};
  const untouched = history.filter(({ id }) => !changes.some(({ key }) => key === id));
  const written = changes
    .filter(({ after }) => after)
    .map(({ key, after }) => ({ id: key, text: JSON.stringify(after) }));
  return { history: [...untouched, ...written] };
}

function carriedUpdate(changes: readonly Change[]): SystemUpdate {
  if (changes.length === 0) return {};
  return { carried: Object.fromEntries(changes.map(({ key, after }) => [key, after])) };
}

/** The way back: the changes that go under the actor's own `system`, as one update. Foundry writes a list whole. */
export function systemUpdateOf(game: GameId, system: Possessions, changes: readonly Change[]): SystemUpdate {
  const inGroup = (group: Change["group"]): Change[] => changes.filter((change) => change.group === group);
  return {
    ...poolsUpdate(game, inGroup("pools")),
    ...countersUpdate(system, inGroup("pools")),
    ...historyUpdate(system, inGroup("history")),
    ...carriedUpdate(inGroup("carried")),
  };
}
