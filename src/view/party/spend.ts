// The form with which the GM has several characters each spend the same.
import { RULE_SETS } from "../../rules";
import type { GameId } from "../../rules/common/games";
import { heldIn, type PoolId } from "../../rules/common/pools";
import { type CommonActionOf, MAX_MONEY } from "../../rules/common/schemas";
import { shortOf } from "../../rules/common/spending-together";
import { poolLabel } from "../../text/pools";
import { joinList, type Translate } from "../../text/translate";
import { choiceIn, field, type Form, numberIn, textIn, type Values } from "../forms";
import { CALL_STYLES } from "./games";
import type { Member } from "./member";

const poolsOf = (game: GameId): PoolId[] => [...RULE_SETS[game].spendable, "money"];

export function spendForm(game: GameId, t: Translate): Form {
  const choices = poolsOf(game).map((pool) => ({ value: pool, label: poolLabel(t, game, pool) }));
  return {
    title: t("Party.spend"),
    fields: [
      field(t, "pool", CALL_STYLES[game].partyPool, { choices }),
      field(t, "amount", 1, { min: 1, max: MAX_MONEY, label: t("Party.spendEach") }),
      field(t, "text", "", { label: t("Form.name") }),
    ],
  };
}

export function spendingIn(game: GameId, values: Values): Omit<CommonActionOf<"spendTogether">, "targets" | "force"> {
  const pool = choiceIn(values, "pool", poolsOf(game));
  return { type: "spendTogether", pool, amount: numberIn(values, "amount"), text: textIn(values, "text") };
}

/** Names all who have too little. Null if there are none. */
export function shortfallText(game: GameId, members: Member[], values: Values, t: Translate): string | null {
  const { pool, amount } = spendingIn(game, values);
  const fighters = members.map(({ fighter }) => fighter);
  const names = shortOf(fighters, pool, amount).map((each) =>
    t("Party.holding", { name: each.name, held: heldIn(each, pool) }),
  );
  return names.length > 0 ? t("Party.short", { pool: poolLabel(t, game, pool), names: joinList(t, names) }) : null;
}
