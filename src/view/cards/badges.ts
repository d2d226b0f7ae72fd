// One die against a number, as a reader may see it. What is secret of a monster's roll is a question mark.
import { titleOf } from "../../referee/receipt";
import type { Throw } from "../../rules/common/lines";
import { sum } from "../../rules/common/parts";
import { plain, signed } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import { partsText, sees } from "../viewer";
import { wasCalled } from "./called";
import { styleOf } from "./games";
import { memberOf, nameOf, type Reader, showsNumbers } from "./reader";

export interface Badge {
  who: string;
  label: string;
  /** A total, a die that is rolled under a number, or `67＋？`. */
  big: string;
  small: string;
  /** Whether `small` has working that `text` lacks. */
  isExplained: boolean;
  /** The whole roll in a phrase: `命中104`, or `【洞察】1D6≦4 → 1`. */
  text: string;
  mark: string | null;
  tip: string | null;
}

type Figures = Pick<Badge, "big" | "small" | "text">;

function skillName(reader: Reader, roll: Throw): string | undefined {
  const { receipt, viewer } = reader;
  if (wasCalled(receipt) && roll.label === "check") return titleOf(receipt)?.name;
  // Its skill would tell who a hidden roller is.
  const roller = memberOf(reader, roll.who);
  return roller && sees(viewer, roller) ? styleOf(receipt).skillOf(viewer.t, roll) : undefined;
}

function labelOf(reader: Reader, roll: Throw): string {
  const { t } = reader.viewer;
  const name = skillName(reader, roll);
  if (name) return t("Card.skill", { name });
  return t(roll.name ? "Roll.oppose.own" : `Roll.${roll.label}`, { name: roll.name ?? "" });
}

/** In these three, `base` is the roller's own number, or null if that is secret. */
function added(t: Translate, label: string, { face }: Throw, base: number | null): Figures {
  const big = base === null ? t("Card.dieAndMore", { face }) : plain(face + base);
  const small = base === null ? t("Card.dieOnly") : `${face} ${signed(base)}`;
  return { big, small, text: t("Card.rolled", { label, total: big }) };
}

function under(t: Translate, label: string, { face, sides }: Throw, base: number | null): Figures {
  const formula = t("Card.under", { sides, target: base === null ? t("Card.unknown") : plain(base) });
  return { big: String(face), small: formula, text: t("Card.rolledUnder", { label, formula, face }) };
}

function byLastDigit(t: Translate, label: string, { face }: Throw, base: number | null): Figures {
  const digit = String(face % 10);
  const text = t("Card.rolledDigit", { label, digit });
  if (base === null) return { big: digit, small: t("Card.lastDigit"), text };
  const small = t(base < 1 ? "Card.digitZeroOnly" : "Card.digitAgainst", { face, target: plain(base) });
  return { big: digit, small, text };
}

export function badgeOf(reader: Reader, roll: Throw): Badge {
  const { t } = reader.viewer;
  const isOpen = showsNumbers(reader, roll.who);
  const label = labelOf(reader, roll);
  const ofWholeDie = roll.mode === "add" ? added : under;
  const figuresOf = roll.digit === undefined ? ofWholeDie : byLastDigit;
  const { big, small, text } = figuresOf(t, label, roll, isOpen ? sum(roll.parts) : null);
  const mark = roll.mark && t(`Mark.${roll.mark}`);
  return {
    who: nameOf(reader, roll.who),
    label,
    big,
    small,
    isExplained: isOpen && figuresOf !== under,
    text: mark ? t("Card.marked", { roll: text, mark }) : text,
    mark,
    tip: isOpen ? partsText(t, roll.parts) : null,
  };
}

export function goalBadge(t: Translate, goal: number): Badge {
  const [label, big] = [t("Card.goal"), plain(goal)];
  const text = t("Card.rolled", { label, total: big });
  return { who: "", label, big, small: "", isExplained: false, text, mark: null, tip: null };
}
