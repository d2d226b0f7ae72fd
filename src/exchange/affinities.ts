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

function readEntry(entry: string): Affinity {
  const [, named = "", number = ""] = /^(.+)[×xｘ*＊:：=](.+)$/.exec(entry) ?? [];
  const element = named.trim().replace(UNLESS, "");
  return { element, multiplier: readNumber(number) ?? NaN, unless: element !== named.trim() };
}

/** A comma would start the next entry. */
function writeEntry({ element, multiplier, unless }: Affinity): string {
  const elements = /[,、，;；]/.test(element) ? elementsIn(element).join("/") : element;
  return `${unless ? "!" : ""}${elements}×${multiplier}`;
}

const SHAPE: ListShape = {
  kind: "list",
  read(text) {
    const entries = text.split(/[,、，;；\n]/).map((entry) => entry.trim());
    const affinities = entries.filter(Boolean).map(readEntry);
    const isSound = ({ element, multiplier }: Affinity): boolean =>
      element !== "" && multiplier >= min && multiplier <= max;
    return affinities.every(isSound) ? affinities : null;
  },
  write: (value) =>
    (value as Affinity[])
      .filter(({ element }) => element.trim())
      .map(writeEntry)
      .join(", "),
  problem: { key: "Import.badAffinities", data: { max } },
};

export const AFFINITIES_SLOT = slot(SHAPE, "Section.affinities", "相性 属性相性 耐性 affinities");
