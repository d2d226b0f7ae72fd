// What each game tells the sheets: which field goes where, and what follows from the fields.
import type { Fighter } from "../../../rules/common/fight";
import type { KeyUnder } from "../../../rules/common/keys";
import type { Part } from "../../../rules/common/parts";
import type { PoolId } from "../../../rules/common/pools";
import type { Talent } from "../../../rules/common/talents";
import type { Field } from "../../../view/forms";
import type { OfferContext } from "../../../view/offers/offer";
import type { SheetFacts } from "../../../view/sheet-facts";
import type { OurBackdrop } from "../../store/backdrops";

/** The items of one subtype on an actor's sheet. */
export interface ItemSection<Path extends string = string> {
  type: KeyUnder<"Empty">;
  /** The fields that are edited in an item's line, in edit mode and in play mode. */
  editing: Path[];
  playing?: Path[];
  /** Its heading and its ＋ are there in play mode too, while it is empty. */
  staysOpen?: boolean;
}

/** An `ArrayField` of the actor's, and the fields of each row. */
export interface ListSection<Key extends string = string> {
  path: KeyUnder<"Sheet.addRow">;
  columns: Key[];
}

export type GroupId = KeyUnder<"Group">;

/** Inputs under one heading. */
export interface InputGroup<Path extends string = string> {
  id: GroupId;
  paths: readonly Path[];
  hint?: KeyUnder<"GroupHint">;
}

/** `Path` is a path under the actor's `system`. Groups and lists are shown in edit mode only. */
export interface ActorLayout<Path extends string = string> {
  /** Where its figure stands. */
  backdrop: OurBackdrop;
  /** Under the HP bar. */
  pools: KeyUnder<"Pool">[];
  /** The inputs of `SheetFacts.stats`, in the same order. They open the first tab. */
  stats: InputGroup<Path>;
  /** What else it takes to fight. */
  essentials: InputGroup<Path>[];
  essentialLists: ListSection[];
  /** On the first tab, with their offers. */
  actions: ItemSection[];
  /** This and all below are on the second tab. */
  purse: PoolId[];
  gear: ItemSection[];
  details: InputGroup<Path>[];
  lists: ListSection[];
}

export interface GameSheets {
  characterLayout: ActorLayout;
  monsterLayout: ActorLayout;
  /** By an item's subtype. A field that no group has is one of its basics. */
  itemGroups: Record<string, InputGroup[]>;
  /** The fields of a saved encounter, besides its monsters and notes. */
  encounterOptions: string[];
  facts(context: OfferContext): SheetFacts;
  /** What the maximum of a pool is made of, if it follows from other fields. */
  partsOfMaximum?(actor: Actor.Implementation, pool: PoolId): Part[] | null;
  /** What the rules decide of the actor's inputs, by their paths. */
  ruledInputs?(context: OfferContext): Record<string, Partial<Field>>;
  /** The HP at which the bar has a mark. */
  hpMark?(fighter: Fighter): number;
  /** Beside an item's name on its owner's sheet. */
  itemDetail?(item: Item.Implementation): string;
  /** On an item's own sheet: what follows from its fields. */
  itemSummary(item: Item.Implementation): string;
  /** The fields that the item's other fields make meaningless. */
  unusedFields?(item: Item.Implementation): string[];
  /** The items of the same owner that are no longer worn once this field of `item` has this value. */
  takenOffBy?(item: Item.Implementation, path: string, value: unknown): Item.Implementation[];
}

export const COUNTERS: ListSection = { path: "counters", columns: ["name", "value", "max"] };

export const AFFINITIES: ListSection = { path: "affinities", columns: ["element", "multiplier", "unless"] };

/** The fields of a talent that mean nothing while it is passive, or free. `all` are those of its game. */
export function unusedOfTalent({ active, costPool }: Pick<Talent, "active" | "costPool">, all: string[]): string[] {
  if (!active) return all.filter((path) => path !== "active");
  return costPool ? [] : ["cost"];
}

export const belongings = (type: ItemSection["type"]): ItemSection => ({
  type,
  editing: ["quantity", "price"],
  playing: ["quantity"],
  staysOpen: true,
});

export const CONDITION: InputGroup<"status" | "removes" | "rounds"> = {
  id: "condition",
  paths: ["status", "removes", "rounds"],
};

export const TALENT_COST: InputGroup<"costPool" | "cost" | "uses"> = {
  id: "cost",
  paths: ["costPool", "cost", "uses"],
};

/** The paths of these fields of a group. */
export const under = <Group extends string, const Key extends string>(
  group: Group,
  keys: readonly Key[],
): `${Group}.${Key}`[] => keys.map((key) => `${group}.${key}` as const);
