// Fields that several forms ask for, each group with the function that reads it back.
import { RULE_SETS } from "../../rules";
import { type Fight, type Modifier, type Scope, SCOPES } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { CommonInput } from "../../rules/common/schemas";
import { signed } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import { choiceIn, type Field, field, numberIn, textIn, type Values } from "../forms";
import { presenterOf } from "../games";

export const scopesOf = (game: GameId): readonly Scope[] => RULE_SETS[game].scopes;

export type HpChange = Extract<CommonInput, { type: "damage" | "heal" }>;

export function amountFields(t: Translate, game: GameId, type: HpChange["type"]): Field[] {
  const fields = [field(t, "amount", 1, { min: 0 }), field(t, "text", "", { label: t("Form.cause") })];
  if (type === "damage") fields.push(field(t, "asAttack", false, { label: t(`Form.asAttack.${game}`) }));
  return fields;
}

/** What was entered in `amountFields`, as an action that still lacks its targets. */
export function hpChangeIn(values: Values, type: HpChange["type"]): HpChange {
  const amount = numberIn(values, "amount");
  const text = textIn(values, "text");
  return type === "damage" ? { type, amount, text, asAttack: values.asAttack === true } : { type, amount, text };
}

const BLANK_MODIFIER: Modifier = { scope: "hit", name: "", value: 0 };

export function modifierFields(t: Translate, fight: Fight, { scope, name, value } = BLANK_MODIFIER): Field[] {
  const presenter = presenterOf(fight);
  const choices = scopesOf(fight.game).map((each) => ({ value: each, label: presenter.scopeLabel(t, each) }));
  return [field(t, "scope", scope, { choices }), field(t, "value", value), field(t, "name", name)];
}

/** Such as "Hit +10". */
export const modifierText = (t: Translate, fight: Fight, { scope, value }: Modifier): string =>
  `${presenterOf(fight).scopeLabel(t, scope)} ${signed(value)}`;

export const modifierIn = (values: Values): Modifier => ({
  scope: choiceIn(values, "scope", SCOPES),
  name: textIn(values, "name"),
  value: numberIn(values, "value"),
});
