import { type Growth, heldIn, spendable, totalsByName } from "../rules/common/evening";
import type { Fight, Fighter, GameId } from "../rules/common/fight";
import { readGrowth } from "../rules/common/growth";
import { MAX_MONEY } from "../rules/common/schemas";
import { choicesOf, field } from "./forms";
import type { Offer } from "./offers";
import { listOf, signed, type Translate } from "./viewer";

export const poolLabel = (t: Translate, game: GameId, pool: string, fighter?: Fighter): string =>
  fighter?.sheet.counterNames?.[pool] ?? t(pool === "money" ? `Purse.${game}` : `Pool.${pool}`);

export function adjustOffer({ game }: Fight, fighter: Fighter, t: Translate): Offer {
  const label = t("Offer.adjust");
  const pools = spendable(fighter).map((value) => ({
    value,
    label: `${poolLabel(t, game, value, fighter)} (${heldIn(fighter, value)})`,
  }));
  const fields = [
    field(t, "pool", pools[0]?.value ?? "", { choices: pools }),
    field(t, "direction", "spend", { choices: choicesOf(t, "Title", ["spend", "regain"]) }),
    field(t, "amount", 1, { min: 1, max: MAX_MONEY }),
    field(t, "text", "", { label: t("Form.name") }),
  ];
  return {
    ...{ id: "adjust", label, group: "sheet", form: { title: label, intro: fighter.name, fields } },
    build: (_, { pool, direction, amount, text }) => ({
      ...{ type: "adjust", fighter: fighter.id, pool, text },
      amount: direction === "spend" ? -Number(amount) : amount,
    }),
  };
}

/** Newest first. */
export function historyView({ game }: Fight, { history = {} }: Fighter, t: Translate): object[] {
  const damaged: Growth = { date: "", text: t("Damaged.line") };
  const lines = Object.values(history).flatMap((line) => (line ? (readGrowth(line) ?? damaged) : []));
  return lines.reverse().map(({ date, text, xp, money, items = [], level }) => ({
    date,
    text,
    gains: listOf(t, [
      ...(level ? [t("Note.grows", level)] : []),
      ...(xp ? [`${t("Pool.xp")} ${signed(xp)}`] : []),
      ...(money ? [`${poolLabel(t, game, "money")} ${signed(money)}`] : []),
      ...[...totalsByName(items)].map(([name, quantity]) => `${name} ×${quantity}`),
    ]),
  }));
}
