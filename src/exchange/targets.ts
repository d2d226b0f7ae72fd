// A target is where a labelled value goes: a path of the actor, or of its nth item of a type.
import { forEachKey } from "../rules/common/fields";
import { type GameId, GAMES } from "../rules/common/games";
import { COUNTERS, COUNTERS_SLOT } from "./counters";
import type { ExchangedType, ItemFormat } from "./format";
import { FORMATS } from "./games";
import type { Slot, Slots } from "./slots";

export interface NthItem {
  type: ExchangedType;
  n: number;
}

export interface Target {
  path: string;
  item?: NthItem;
}

/** As text, for a `<select>` and for storing. The empty id is "not understood". */
export function idOf(target: Target | null): string {
  if (!target) return "";
  const { path, item } = target;
  return item ? `${item.type}/${item.n}/${path}` : path;
}

export function targetOf(id: string): Target | null {
  const [first = "", n, path] = id.split("/");
  if (path) return { path, item: { type: first as ExchangedType, n: Number(n) } };
  return first ? { path: first } : null;
}

const ITEM_FORMATS = GAMES.flatMap((game) => FORMATS[game].items);

/** Undefined for a subtype that is not exchanged, such as a belonging. */
export const itemFormatOf = (type: string): ItemFormat | undefined => ITEM_FORMATS.find((each) => each.type === type);

const ACTOR_SLOTS = forEachKey(GAMES, (game): Slots => {
  const { slots, unlabelled } = FORMATS[game];
  return { ...slots, ...unlabelled, [COUNTERS]: COUNTERS_SLOT };
});

/** All that an import can write on the actor itself. */
export const actorSlotsOf = (game: GameId): Slots => ACTOR_SLOTS[game];

export function slotOf(game: GameId, { path, item }: { path: string; item?: { type: string } }): Slot | undefined {
  return item ? itemFormatOf(item.type)?.slots[path] : actorSlotsOf(game)[path];
}

/** For an id that comes from outside. */
export function isTargetOf(game: GameId, id: string): boolean {
  const { path = "", item } = targetOf(id) ?? {};
  if (!item) return path !== "name" && Object.hasOwn(actorSlotsOf(game), path);
  const format = FORMATS[game].items.find(({ type }) => type === item.type);
  return format !== undefined && Object.hasOwn(format.slots, path) && Number.isInteger(item.n) && item.n >= 1;
}

/** All that a label can be assigned to by hand: the items in use, and one more of each type. */
export function assignable(game: GameId, assigned: readonly string[]): Target[] {
  const { slots, items } = FORMATS[game];
  const inUse = assigned.flatMap((id) => targetOf(id)?.item ?? []);
  const targetsOf = ({ type, slots: itemSlots }: ItemFormat): Target[] => {
    const used = inUse.filter((item) => item.type === type).map(({ n }) => n);
    const numbers = [...new Set([...used, Math.max(0, ...used) + 1])].sort((a, b) => a - b);
    return numbers.flatMap((n) => Object.keys(itemSlots).map((path) => ({ path, item: { type, n } })));
  };
  return [...Object.keys(slots).map((path) => ({ path })), ...items.flatMap(targetsOf)];
}
