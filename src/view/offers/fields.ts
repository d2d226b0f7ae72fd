// Fields that several forms ask for, each group with the function that reads it back.
import { RULE_SETS } from "../../rules";
import { type Fight, type Modifier, type Scope, SCOPES } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { CommonInput } from "../../rules/common/schemas";
import { signed } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import { readAmountInput } from "../amount-input";
import { choiceIn, type Field, field, numberIn, textIn, type Values } from "../forms";
import { presenterOf } from "../games";

export const scopesOf = (game: GameId): readonly Scope[] => RULE_SETS[game].scopes;

export type HpChange = Extract<CommonInput, { type: "damage" | "heal" }>;

/** C1. With a blank `value` it may be left blank. */
export function amountField(t: Translate, game: GameId, purpose: "damage" | "healing", value: string): Field {
  const spec = { label: t("Form.amount"), games: [game], purpose };
  function objection(text: string): string | null {
    if (text === "" && value !== "") return t("Input.blank", { label: spec.label });
    const reading = readAmountInput(t, spec, text);
    return "error" in reading ? reading.error : null;
  }
  const examples = t(`Form.amountHint.${game}`);
  return field(t, "amount", value, {
    objection,
    holdsAmount: true,
    ...(value === "" ? { placeholder: examples } : { hint: examples }),
  });
}

/** What damage has besides its amount. */
export const blowFields = (t: Translate, game: GameId): Field[] => [
  field(t, "element", "", { elementsOf: game }),
  field(t, "asAttack", false, { label: t(`Form.asAttack.${game}`) }),
];

export const blowIn = (values: Values): { amount: string; element: string; asAttack: boolean } => ({
  amount: textIn(values, "amount"),
  element: textIn(values, "element"),
  asAttack: values.asAttack === true,
});

export function amountFields(t: Translate, game: GameId, type: HpChange["type"], cause = "", amount = "1"): Field[] {
  const text = field(t, "text", cause, { label: t("Form.cause") });
  if (type === "heal") return [amountField(t, game, "healing", amount), text];
  return [amountField(t, game, "damage", amount), text, ...blowFields(t, game)];
}

/** What was entered in `amountFields`, as an action that still lacks its targets. */
export function hpChangeIn(values: Values, type: HpChange["type"]): HpChange {
  const typed = textIn(values, "amount");
  // Modules that watch actions have always been given a plain amount as a number.
  const amount = /^\d+$/.test(typed.normalize("NFKC")) ? Number(typed.normalize("NFKC")) : typed;
  const text = textIn(values, "text");
  return type === "damage" ? { type, ...blowIn(values), amount, text } : { type, amount, text };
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
