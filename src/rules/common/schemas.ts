import * as v from "valibot";
import { MAX_FIGHTERS, RANKS, SCOPES, SIDES } from "./fight";

export const MAX_NUMBER = 99_999;
export const MAX_MONEY = 999_999_999;
export const MAX_TEXT = 200;
export const MAX_MODIFIERS = 20;

export const id = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_TEXT));
export const text = v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT)), "");
export const flag = v.optional(v.boolean(), false);
export const ids = v.optional(v.pipe(v.array(id), v.maxLength(MAX_FIGHTERS)), () => []);
export const rank = v.picklist(RANKS);

export const surprised = v.optional(v.picklist(["", ...SIDES]));

export const integer = (min = -MAX_NUMBER, max = MAX_NUMBER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const modifier = { scope: v.picklist(SCOPES), name: text, value: integer() };
export const modifiers = v.optional(v.pipe(v.array(v.object(modifier)), v.maxLength(MAX_MODIFIERS)), () => []);

/** The damage that the GM rules instead of the dice. */
export const ruled = v.optional(v.nullable(integer(0)), null);

/** `force` is the GM's "allow it anyway". */
export function action<const T extends string, const E extends v.ObjectEntries>(
  type: T,
  entries: E,
): v.ObjectSchema<{ type: v.LiteralSchema<T, undefined>; force: typeof flag } & E, undefined> {
  return v.object({ type: v.literal(type), force: flag, ...entries });
}

const part = v.object({ label: id, value: integer(), name: v.optional(v.string()) });
/** `piles` are the items of its kind that characters have already. */
const piles = v.optional(v.array(v.object({ who: id, item: id })), () => []);
const gift = v.object({ id, uuid: text, name: id, quantity: integer(1), piles });

/** The actions that both games have. */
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
  action("condition", { targets: ids, status: id, on: v.boolean(), rounds: v.optional(integer(0), 0) }),
  action("damage", { targets: ids, amount: integer(0), text, asAttack: flag, ruled }),
  action("heal", { targets: ids, amount: integer(0), text }),
  action("reconcile", { targets: ids }),
  action("call", {
    targets: ids,
    name: text,
    difficulty: v.optional(integer(), 0),
    secret: flag,
    /**
     * Each one's terms as they stood at the call, so that a result never changes while others have yet to roll.
     * Carried modifiers are not among them: those are added as each one rolls.
     */
    bases: v.pipe(v.array(v.object({ who: id, parts: v.array(part), mind: flag })), v.maxLength(MAX_FIGHTERS)),
  }),
  action("adjust", { fighter: id, pool: id, amount: integer(-MAX_MONEY, MAX_MONEY), text }),
  action("wrapUp", {
    targets: ids,
    date: text,
    text,
    xp: v.optional(integer(0), 0),
    money: v.optional(integer(0, MAX_MONEY), 0),
    items: v.optional(v.pipe(v.array(gift), v.maxLength(200)), () => []),
    rest: flag,
  }),
] as const;

export type CommonAction = v.InferOutput<(typeof COMMON_ACTIONS)[number]>;
