// C1: the one healing input of a consumable or a remedy. A plain amount is stored where it always was.
import type { GameId } from "../rules/common/games";
import type { Translate } from "../text/translate";
import { amountExamples, type AmountSpec, readAmountInput } from "./amount-input";
import type { Field } from "./forms";

/** An item has either `hp` or `level`, which counts while `healing` is blank. */
export interface Healing {
  healing: string;
  hp?: number;
  level?: number;
}

const specOf = (t: Translate, game: GameId): AmountSpec => ({
  label: t("AmountInput.healing"),
  games: [game],
  purpose: "healing",
});

export function healingField(t: Translate, game: GameId, { healing, hp, level }: Healing): Field {
  const spec = specOf(t, game);
  const value = healing || (level === undefined ? String(hp || "") : `Lv${level}`);
  return {
    name: "healing",
    label: spec.label,
    type: "text",
    value,
    holdsAmount: true,
    placeholder: amountExamples(t, spec),
  };
}

export function readHealing(
  t: Translate,
  game: GameId,
  { level }: Healing,
  typed: string,
): { value: Healing } | { error: string } {
  const reading = readAmountInput(t, specOf(t, game), typed);
  if ("error" in reading) return reading;
  const text = reading.value || "0";
  if (level === undefined && /^\+?\d+$/.test(text)) return { value: { healing: "", hp: Number(text) } };
  if (text.startsWith("Lv")) return { value: { healing: "", level: Number(text.slice("Lv".length)) } };
  return { value: { healing: text } };
}
