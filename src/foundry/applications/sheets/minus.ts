// Asks what a minus sign means, where it could be a sign or a subtraction.
import { plain, readNumber } from "../../../text/numbers";
import { t } from "../../core/system";
import type { TextInput } from "./typing";

/** In an amount that is below 0, `-2` could set it or take 2 off. */
export const isAmbiguous = ({ defaultValue, value }: TextInput): boolean =>
  Number(defaultValue) < 0 && Number(readNumber(value)) < 0;

/** Gives the text to read, with `=` if it sets the amount, or null if the question is dismissed. */
export async function askAboutMinus({ defaultValue, value: text }: TextInput): Promise<string | null> {
  const { askWhich, DIALOG } = await import("../shared/dialogs");
  const [shown, typed] = [Number(defaultValue), Number(readNumber(text))];
  const content = await DIALOG.render({ intro: t("Sheet.minus.question", { shown: plain(shown) }) });
  const answer = await askWhich(t("Pool.hp"), content, [
    { action: "set", label: t("Sheet.minus.set", { value: plain(typed) }), default: true },
    { action: "subtract", label: t("Sheet.minus.subtract", { amount: -typed, value: plain(shown + typed) }) },
  ]);
  if (answer === "set") return `=${text}`;
  return answer === "subtract" ? text : null;
}
