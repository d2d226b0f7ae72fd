// C1: reads a typed amount. What cannot be used is refused with its cause.
import { RULE_SETS } from "../rules";
import { MAX_SIDES, parseAmount, type Purpose, tidyAmount } from "../rules/common/amounts";
import { MAX_DICE } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import type { KeyUnder } from "../rules/common/keys";
import { MAX_NUMBER, MAX_TEXT } from "../rules/common/schemas";
import type { Translate } from "../text/translate";

export interface AmountSpec {
  label: string;
  /** It will do if any of these can read it. */
  games: readonly GameId[];
  /** A `count` is a number or dice, and is neither negative nor a level. */
  purpose: Purpose | "count";
}

const LEVEL = /^(?:lv\.?|level|レベル)\d+$/;
const TERMS = /^[+-]?(\d*d\d*|\d+)([+-](\d*d\d*|\d+))*$/;

const takesLevels = ({ games, purpose }: AmountSpec): boolean =>
  (purpose === "damage" || purpose === "healing") &&
  games.some((game) => RULE_SETS[game].triggers.notation.ofLevel(1, purpose));

function faultOf(spec: AmountSpec, tidy: string): KeyUnder<"AmountInput.fault"> | null {
  const reads = (purpose: Purpose): boolean =>
    spec.games.some((game) => parseAmount(tidy, RULE_SETS[game].triggers.notation, purpose));
  if (LEVEL.test(tidy) && !takesLevels(spec)) return "noLevels";
  if (reads(spec.purpose === "count" ? "damage" : spec.purpose)) return null;
  if (LEVEL.test(tidy)) return "noSuchLevel";
  if (!TERMS.test(tidy)) return "unreadable";
  if (reads("change")) return "negative";
  return /-\d*d/.test(tidy) && /(^|\+)\d*d/.test(tidy) ? "mixedSigns" : "tooLarge";
}

/** For an empty input, and for a refusal. */
export function amountExamples(t: Translate, spec: AmountSpec): string {
  if (spec.purpose === "change") return t("AmountInput.like.signed");
  return t(takesLevels(spec) ? "AmountInput.like.level" : "AmountInput.like.dice");
}

/** Gives the text to store, which is blank for a blank. */
export function readAmountInput(t: Translate, spec: AmountSpec, typed: string): { value: string } | { error: string } {
  const { label } = spec;
  if (typed.length > MAX_TEXT) return { error: t("Input.tooLong", { label, max: MAX_TEXT }) };
  const tidy = tidyAmount(typed);
  const fault = tidy && faultOf(spec, tidy);
  if (!fault) return { value: tidy.replace(/^(?:lv\.?|level|レベル)/, "Lv") };
  const limits = { dice: MAX_DICE, sides: MAX_SIDES, max: MAX_NUMBER };
  const data = { label, text: typed.trim(), examples: amountExamples(t, spec), ...limits };
  return { error: t(`AmountInput.fault.${fault}`, data) };
}
