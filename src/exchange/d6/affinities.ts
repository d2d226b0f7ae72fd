// Element multipliers in one cell: `火×2、氷×0.5`.
import type { ValuesOf } from "../../rules/common/fields";
import { D6_ACTOR_FIELDS } from "../../rules/d6/actor-fields";
import { readNumber } from "../../text/numbers";
import type { ListShape } from "../slots";

const { fields } = D6_ACTOR_FIELDS.affinities;
const { min, max } = fields.multiplier;

type Affinity = ValuesOf<typeof fields>;

function readEntry(entry: string): Affinity {
  const [, element = "", number = ""] = /^(.+)[×xｘ*＊:：=](.+)$/.exec(entry) ?? [];
  return { element: element.trim(), multiplier: readNumber(number) ?? NaN, unless: false };
}

export const AFFINITIES_SHAPE: ListShape = {
  kind: "list",
  read(text) {
    const entries = text.split(/[,、，;；\n]/).map((entry) => entry.trim());
    const affinities = entries.filter(Boolean).map(readEntry);
    return affinities.every(({ multiplier }) => multiplier >= min && multiplier <= max) ? affinities : null;
  },
  write: (value) => (value as Affinity[]).map(({ element, multiplier }) => `${element}×${multiplier}`).join(", "),
  problem: { key: "Import.badAffinities", data: { max } },
};
