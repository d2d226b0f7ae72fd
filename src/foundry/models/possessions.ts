import { COUNTER } from "../../rules/common/evening";
import { type Carried, SCOPES } from "../../rules/common/fight";
import { MAX_MONEY } from "../../rules/common/schemas";
import { type Body, modelOf } from "./base";
import { group, html, listOf, maybeWhole, oneOf, text, whole } from "./fields";

const NATURAL = { min: 0 };
const MONEY = { min: 0, max: MAX_MONEY };

export const goods = (): Record<"quantity" | "price", ReturnType<typeof whole>> => ({
  quantity: whole(1, NATURAL),
  price: whole(0, MONEY),
});

export class BelongingData extends modelOf(() => ({ ...goods(), notes: html() })) {}

/** The fields that the actors of both games have. A history's `text` is a `Growth` as JSON. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the schema is its own type
export const possessions = () => ({
  money: whole(0, MONEY),
  counters: listOf({ id: text(), name: text(), value: whole(0, NATURAL), max: maybeWhole(null, NATURAL) }),
  history: listOf({ id: text(), text: text() }),
  carried: group({
    modifiers: listOf({ scope: oneOf(SCOPES), name: text(), value: whole() }),
    timers: listOf({ status: text(), rounds: whole(0, NATURAL) }),
  }),
});

export interface Possessions {
  money: number;
  counters: { id: string; name: string; value: number; max: number | null }[];
  history: { id: string; text: string }[];
  carried: Carried;
}

export function withPossessions(body: Body, { money, counters, history, carried }: Possessions): Body {
  const byPool = <T>(list: typeof counters, read: (counter: (typeof counters)[number]) => T): Record<string, T> =>
    Object.fromEntries(list.map((counter) => [COUNTER + counter.id, read(counter)]));
  const capped = counters.filter(({ max }) => max !== null);
  const limits = { ...body.sheet.limits, ...byPool(capped, ({ max }) => Number(max)) };
  const pools = { ...body.pools, money, ...byPool(counters, ({ value }) => value) };
  return {
    ...body,
    sheet: { ...body.sheet, limits, counterNames: byPool(counters, ({ name }) => name) },
    pools,
    history: Object.fromEntries(history.map((line) => [line.id, line.text])),
    carried: { ...carried },
  };
}

export const stockOf = (items: readonly { id: string; quantity: number }[]): Body["stock"] =>
  Object.fromEntries(items.map(({ id, quantity }) => [id, quantity]));
