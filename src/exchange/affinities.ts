// Element multipliers in one cell: `火×2、氷×0.5、銀・魔法以外×0.5`.
import { elementsIn } from "../rules/common/elements";
import type { ValuesOf } from "../rules/common/fields";
import { AFFINITIES_FIELD } from "../rules/common/shared-fields";
import { readNumber } from "../text/numbers";
import { type ListShape, slot } from "./slots";

const { fields } = AFFINITIES_FIELD;
const { min, max } = fields.multiplier;

type Affinity = ValuesOf<typeof fields>;

const UNLESS = /^(?:[!！]\s*|(?:unless|not)\s+)|\s*以外$/i;

/** These mean what the sheet's three buttons do. */
const WORDS: Record<string, number> = { 弱点: 2, 半減: 0.5, 無効: 0 };

const NUMBER = "[\\d０-９]*[.．]?[\\d０-９]+";
const AMOUNT = `${NUMBER}(?:[/／]${NUMBER}|[%％])?`;
const TIMES = `[×xｘXＸ✕*＊:：=＝]\\s*(${AMOUNT})倍?`;
const IN_WORDS = `[:：]?\\s*(?:(${AMOUNT})倍|(${Object.keys(WORDS).join("|")}))`;

/** An entry ends with its multiplier, so whatever people put between two entries separates them. */
const ENTRY = new RegExp(`^([^,、，;；×\\n]+?)\\s*(?:${TIMES}|${IN_WORDS})(?![\\d.])[\\s,、，;；・/／|｜]*`);

/** `0.5`, `1/2` or `50%`. */
function multiplierOf(amount: string): number {
  const [above = "", below = "1"] = amount.replace(/[%％]$/, "/100").split(/[/／]/);
  return (readNumber(above) ?? NaN) / (readNumber(below) ?? NaN);
}

/** After a colon, a number such as 50 is more likely a percentage than a multiplier. */
const looksLikePercent = (entry: string, multiplier: number): boolean => /[:：=＝]/.test(entry) && multiplier >= 10;

function readEntries(text: string): Affinity[] | null {
  if (text === "") return [];
  const [entry, named = "", times, inWords, word = ""] = ENTRY.exec(text) ?? [];
  if (!entry) return null;
  const element = named.trim().replace(UNLESS, "");
  const multiplier = WORDS[word] ?? multiplierOf(times ?? inWords ?? "");
  const isSound = element !== "" && multiplier >= min && multiplier <= max && !looksLikePercent(entry, multiplier);
  const rest = isSound ? readEntries(text.slice(entry.length)) : null;
  return rest && [{ element, multiplier, unless: element !== named.trim() }, ...rest];
}

/** A comma would end the entry. */
function writeEntry({ element, multiplier, unless }: Affinity): string {
  const elements = /[,、，;；]/.test(element) ? elementsIn(element).join("/") : element;
  return `${unless ? "!" : ""}${elements}×${multiplier}`;
}

const SHAPE: ListShape = {
  kind: "list",
  read: (text) => readEntries(text.replace(/^[\s,、，;；]+/, "")),
  write: (value) =>
    (value as Affinity[])
      .filter(({ element }) => element.trim())
      .map(writeEntry)
      .join(", "),
  problem: { key: "Import.badAffinities", data: { max } },
};

export const AFFINITIES_SLOT = slot(SHAPE, "Section.affinities", "相性 属性相性 属性耐性 耐性 affinities");
