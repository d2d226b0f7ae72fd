// What each game tells the exchange about its actors and items.
import type { Fight } from "../rules/common/fight";
import type { FieldSpecs } from "../rules/common/fields";
import type { KeyUnder } from "../rules/common/keys";
import type { PoolId } from "../rules/common/pools";
import type { Translate } from "../text/translate";
import type { Slots } from "./slots";
import type { FieldValues, SystemData } from "./system-data";

export const ROLES = ["character", "monster"] as const;
export type Role = (typeof ROLES)[number];

/** The item subtypes that are imported and exported. The language file words the labels of each. */
export type ExchangedType = KeyUnder<"Import.item">;

export interface ItemFormat {
  type: ExchangedType;
  fields: FieldSpecs;
  slots: Slots;
  /** The words that start a label of this item, as in `Weapon 2 Hit`. */
  prefixes: string[];
  /** Of an attack: the fields that only an attack has, so that their labels make one without a prefix. */
  telling?: string[];
  /** The field that a column of numbers means under a label such as `Attack`. */
  numbersMean?: string;
  /** Values that follow from the name, or from other values, where the source gives none. */
  implied?(name: string, given: FieldValues): FieldValues;
}

/** A line of an exported chat palette. */
export type CommandLine = [command: string, comment: string];

export interface Settling {
  /** The stored data that the values go over, or the defaults. */
  base: SystemData;
  role: Role;
}

export interface GameFormat<F extends Fight = Fight> {
  actorTypes: Record<Role, string>;
  fields: FieldSpecs;
  slots: Slots;
  /** What an import can write though no label names it. */
  unlabelled: Slots;
  /** The first is the game's attack, whose labels need no prefix. */
  items: [ItemFormat, ...ItemFormat[]];
  /** The path of the stat that a piece has as its initiative. */
  orderStat: string;
  /** The pools without a maximum that a piece shows as a status. */
  plainPools: readonly PoolId[];
  /** The paths, of the actor or of an item, that are exported even when they hold the default. */
  alwaysExported: readonly string[];
  /** The row of the CSV template. */
  example: { actor: FieldValues; attack: FieldValues };
  /** The fighter's rolls as BCDice commands. */
  commandLines(t: Translate, fight: F, fighter: F["fighters"][number]): CommandLine[];
  /** The values to store on a new actor, where those differ from the given ones. `stated` lacks those that were assumed. */
  settleNew?(given: FieldValues, settling: Settling & { stated: FieldValues }): FieldValues;
  /** The same for a paste. */
  settlePasted?(given: FieldValues, settling: Settling): FieldValues;
}
