// The shapes of actions. Types are derived from them, and requests are checked against them.
import * as v from "valibot";
import type { callAction } from "./call-schema";
import { MAX_FIGHTERS, RANKS, SCOPES, SIDES } from "./fight";
import type { GOODS_ACTIONS } from "./goods-schema";
import type { PoolId } from "./pools";
import type { StatusId } from "./statuses";

export const MAX_NUMBER = 99_999;
export const MAX_MONEY = 999_999_999;
export const MAX_TEXT = 200;
export const MAX_MODIFIERS = 20;
export const MAX_CHANGES = 10;

export const id = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_TEXT));
export const text = v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT)), "");
export const flag = v.optional(v.boolean(), false);
const maybe = v.optional(v.boolean());
export const ids = v.optional(v.pipe(v.array(id), v.maxLength(MAX_FIGHTERS)), () => []);
export const rank = v.picklist(RANKS);

export const surprised = v.optional(v.picklist(["", ...SIDES]));

export const integer = (min = -MAX_NUMBER, max = MAX_NUMBER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const modifier = { scope: v.picklist(SCOPES), name: text, value: integer() };
export const modifiers = v.optional(v.pipe(v.array(v.object(modifier)), v.maxLength(MAX_MODIFIERS)), () => []);

/** The damage that the GM rules instead of the dice. */
export const ruled = v.optional(v.nullable(integer(0)), null);

/** C1: a number, or an amount as people write it. The rule says whether it can be read. */
const amount = v.union([integer(0), id]);

/** `force` is the GM's "allow it anyway". */
export function action<const T extends string, const E extends v.ObjectEntries>(
  type: T,
  entries: E,
): v.ObjectSchema<{ type: v.LiteralSchema<T, undefined>; force: typeof flag } & E, undefined> {
  return v.object({ type: v.literal(type), force: flag, ...entries });
}

/** Any id passes. The rule that takes it says whether there is such a thing, with a reason that a user can read. */
export const typedId = <Id extends string>(): v.GenericSchema<Id> => id as v.GenericSchema as v.GenericSchema<Id>;

/** With `sets`, the amount is the new value. With `stopsAtZero`, a pool that has too little is emptied. */
const poolChange = v.object({
  pool: typedId<PoolId>(),
  amount: integer(-MAX_MONEY, MAX_MONEY),
  sets: flag,
  stopsAtZero: flag,
});

/** The actions that are alike in both games. */
export const COMMON_ACTIONS = [
  action("start", {}),
  action("endRound", {}),
  action("end", {}),
  action("pass", { fighter: id }),
  action("place", { fighter: id, side: v.picklist(SIDES), rank }),
  action("arrive", { reserves: v.pipe(v.array(v.object({ id, name: v.string() })), v.maxLength(MAX_FIGHTERS)) }),
  action("pace", { targets: ids, pace: v.nullable(v.pipe(v.number(), v.finite())) }),
  action("modify", { targets: ids, ...modifier, rounds: integer(1) }),
  action("unmodify", { targets: ids, index: integer(0) }),
  action("carry", { fighter: id, ...modifier }),
  action("drop", { fighter: id, ...modifier }),
  action("condition", {
    targets: ids,
    status: typedId<StatusId>(),
    on: v.boolean(),
    rounds: v.optional(integer(0), 0),
  }),
  action("damage", { targets: ids, amount, text, element: text, asAttack: flag, ruled }),
  action("heal", { targets: ids, amount, text }),
  action("enter", {}),
  /** C9: true reveals, false takes back, and what is left out stays as it is. */
  action("reveal", { targets: ids, weaknesses: maybe, talents: maybe, numbers: maybe }),
  action("reconcile", { targets: ids }),
  action("adjust", { fighter: id, pool: typedId<PoolId>(), amount: integer(-MAX_MONEY, MAX_MONEY), text }),
  action("change", { fighter: id, changes: v.pipe(v.array(poolChange), v.maxLength(MAX_CHANGES)), text }),
  action("spendTogether", { targets: ids, pool: typedId<PoolId>(), amount: integer(1, MAX_MONEY), text }),
] as const;

type CommonSchema = (typeof COMMON_ACTIONS)[number] | (typeof GOODS_ACTIONS)[number] | typeof callAction;

/** An action as it is written, before the defaults are filled in. */
export type CommonInput = v.InferInput<CommonSchema>;
export type CommonAction = v.InferOutput<CommonSchema>;
export type CommonActionOf<Type extends CommonAction["type"]> = Extract<CommonAction, { type: Type }>;
