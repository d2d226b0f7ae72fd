// A3: a difficulty is picked from a list of steps, or typed as a number. The words are our own.
import { DIFFICULTY } from "../../rules/d100/dice";
import { signed } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import { type Field, field, type Values } from "../forms";

/** From the lowest difficulty up, ten apart. */
const WORDS = ["trivial", "easy", "fair", "normal", "tricky", "hard", "veryHard", "extreme", "hopeless"] as const;

export function difficultyFields(t: Translate): Field[] {
  const choices = WORDS.map((word, i) => {
    const step = DIFFICULTY.min + i * 10;
    const data = { word: t(`Difficulty.word.${word}`), difficulty: signed(step) };
    return { value: String(step), label: t("Difficulty.step", data) };
  });
  const typed = {
    ...DIFFICULTY,
    optional: true,
    label: t("Form.difficultyNumber"),
    placeholder: t("Form.difficultyHint"),
  };
  return [field(t, "step", "0", { choices }), field(t, "difficulty", null, typed)];
}

export const difficultyIn = (values: Values): number => Number(values.difficulty ?? values.step ?? 0);
