// The form with which the GM hands out rewards after an adventure, and the action that it makes.
import type { GameId } from "../../rules/common/games";
import { BAG } from "../../rules/common/goods";
import { type Goods, MAX_PIECES, MONEY_SHARES } from "../../rules/common/goods-schema";
import { MAX_MONEY, MAX_NUMBER } from "../../rules/common/schemas";
import { sharesOf, type WrapUp } from "../../rules/common/wrap-up";
import type { Translate } from "../../text/translate";
import { type Choice, choicesOf, field, type Field, readFields, type Values } from "../forms";

/** In the list of those who can get an item. */
const EVERYONE = "each";

/** What an input holds, before it is read. */
export type Typed = string | boolean;

export interface LootRow {
  /** Stays with the row as others are removed. */
  key: number;
  goods: Goods;
  /** A fallen foe has left it. */
  isDrop: boolean;
}

export interface WrapUpDraft {
  game: GameId;
  /** The characters, by uuid. */
  party: Choice[];
  rows: LootRow[];
  /** By the name of each field. One that is missing has its first value. */
  typed: Record<string, Typed>;
}

export type MainField = "date" | "text" | "xp" | "money" | "moneyShare" | "loot" | "rest";

const asTyped = <Fields extends Record<string, Field>>(fields: Fields, { typed }: WrapUpDraft): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([key, each]) => [key, { ...each, value: typed[each.name] ?? each.value }]),
  ) as Fields;

export function mainFields(t: Translate, draft: WrapUpDraft): Record<MainField, Field> {
  const { game } = draft;
  const shares = choicesOf(t, "WrapUp.moneyShares", MONEY_SHARES);
  const fields = {
    date: field(t, "date", ""),
    text: field(t, "text", "", { label: t("Party.occasion") }),
    xp: field(t, "xp", 0, { min: 0, optional: true, label: t("WrapUp.xp") }),
    money: field(t, "money", 0, { min: 0, max: MAX_MONEY, optional: true, label: t(`Party.money.${game}`) }),
    moneyShare: field(t, "moneyShare", "split", { choices: shares, label: t("WrapUp.moneyShare") }),
    loot: field(t, "loot", "", { placeholder: t("WrapUp.lootExample") }),
    rest: field(t, "rest", false, { hint: t(`Party.restHint.${game}`) }),
  };
  return asTyped(fields, draft);
}

export function rowFields(t: Translate, draft: WrapUpDraft, { key, goods }: LootRow): Record<"quantity" | "to", Field> {
  const { name, isCounted } = goods;
  const [first, second] = draft.party;
  const everyone = second ? [{ value: EVERYONE, label: t("WrapUp.everyone") }] : [];
  const choices = [{ value: BAG, label: t("Bag.name") }, ...draft.party, ...everyone];
  const max = isCounted ? MAX_NUMBER : MAX_PIECES;
  const fields = {
    quantity: field(t, `quantity${key}`, 1, { min: 1, max, label: t("WrapUp.quantityOf", { name }) }),
    to: field(t, `to${key}`, first && !second ? first.value : BAG, { choices, label: t("WrapUp.whoGets", { name }) }),
  };
  return asTyped(fields, draft);
}

const moneyIn = (values: Values): Pick<WrapUp, "money" | "moneyShare"> => ({
  money: Number(values.money ?? 0),
  moneyShare: MONEY_SHARES.find((each) => each === values.moneyShare) ?? "split",
});

/** Who would get how much of the money as it is typed now. Blank while there is none. */
export function sharesText(t: Translate, draft: WrapUpDraft): string {
  const { money, moneyShare } = mainFields(t, draft);
  const given = moneyIn(readFields(t, [money, moneyShare]).values);
  const { each, left } = sharesOf(draft.party.length, given);
  if (given.money === 0) return "";
  if (each === 0) return t("WrapUp.shares.purse", { left });
  return t(left > 0 ? "WrapUp.shares.withRest" : "WrapUp.shares.even", { each, left });
}

/** The action as far as the form says it, or what is wrong with the input. */
export function wrapUpIn(
  t: Translate,
  draft: WrapUpDraft,
): Omit<WrapUp, "force" | "claims" | "seed"> | { errors: string[] } {
  const ofRows = draft.rows.flatMap((row) => Object.values(rowFields(t, draft, row)));
  const { values, errors } = readFields(t, [...Object.values(mainFields(t, draft)), ...ofRows]);
  if (errors.length > 0) return { errors };
  const targets = draft.party.map(({ value }) => value);
  const loot = draft.rows.map(({ key, goods }) => {
    const to = String(values[`to${key}`]);
    return { goods, quantity: Number(values[`quantity${key}`]), to: to === EVERYONE ? targets : [to] };
  });
  return {
    type: "wrapUp",
    targets,
    date: String(values.date),
    text: String(values.text),
    xp: Number(values.xp ?? 0),
    ...moneyIn(values),
    loot,
    rest: values.rest === true,
  };
}
