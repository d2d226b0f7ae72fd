// The shapes of the actions that move things and money.
import * as v from "valibot";
import { action, flag, id, ids, integer, MAX_MONEY, MAX_NUMBER, text } from "./schemas";

/** Of one item as JSON. It travels in the request, and stays in the undo list. */
export const MAX_GOODS_DATA = 50_000;
/** Of things that are each an item of their own, such as swords, in one go. */
export const MAX_PIECES = 20;
export const MAX_PILES = 200;
export const MAX_LOOT = 100;
export const MAX_FALLEN = 400;

/** An item that is on its way, with all that it takes to make it again. */
export const goodsSchema = v.object({
  type: id,
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(1000)),
  img: v.pipe(v.string(), v.maxLength(MAX_GOODS_DATA)),
  /** Whether a sheet has a quantity for it. */
  isCounted: v.boolean(),
  /** Things of one likeness stack. */
  likeness: id,
  data: v.pipe(v.string(), v.maxLength(MAX_GOODS_DATA)),
});

export type Goods = v.InferOutput<typeof goodsSchema>;

const money = v.optional(integer(0, MAX_MONEY), 0);
const quantity = v.optional(integer(1, MAX_NUMBER), 1);

/** Any text that no other action has. The ids of new piles are made from it. */
const seed = text;

/** `item` is the id of a pile, or blank for money alone. */
const lot = { item: text, quantity, money, seed };

export const MONEY_SHARES = ["each", "split", "purse"] as const;

export const GOODS_ACTIONS = [
  /** Its target is a fighter or the bag. */
  action("give", { fighter: id, targets: ids, ...lot }),
  action("take", { fighter: id, ...lot }),
  /** The GM puts `goods` or money into the bag, or throws some of a pile or of the purse away. */
  action("stash", { goods: v.optional(goodsSchema), ...lot, removes: flag }),
  action("buy", { fighter: id, goods: goodsSchema, price: integer(1, MAX_MONEY), quantity, fromPurse: flag, seed }),
  /** Only a GM may leave out who does it. */
  action("split", { fighter: v.optional(id), targets: ids, money }),
  action("wrapUp", {
    targets: ids,
    date: text,
    text,
    xp: v.optional(integer(0), 0),
    money,
    moneyShare: v.optional(v.picklist(MONEY_SHARES), "each"),
    /** Each of `to`, which can name the bag, gets `quantity`. */
    loot: v.optional(
      v.pipe(v.array(v.object({ goods: goodsSchema, quantity, to: ids })), v.maxLength(MAX_LOOT)),
      () => [],
    ),
    /** The fallen whose spoils these are. */
    claims: v.optional(v.pipe(v.array(id), v.maxLength(MAX_FALLEN)), () => []),
    rest: flag,
    seed,
  }),
] as const;
