// B16, C7: a weakness or a resistance in words.
import { type Affinity, elementsIn, verdictOf } from "../../rules/common/elements";
import type { Translate } from "../../text/translate";
import type { Tag } from "../presenter";

/** Such as "Weak to fire (×2)" or "Half damage unless silver". Blank for one that does nothing. */
export function affinityText(t: Translate, { element, multiplier, unless }: Affinity): string {
  const verdict = multiplier === 0.5 ? "half" : verdictOf(multiplier);
  const elements = elementsIn(element).join(t("Affinity.or"));
  if (!verdict || !elements) return "";
  return t(`Affinity.${unless ? "without" : "with"}.${verdict}`, { element: elements, multiplier });
}

export function affinityTags(t: Translate, affinities: readonly Affinity[]): Tag[] {
  return affinities.flatMap((each): Tag[] => {
    const text = affinityText(t, each);
    return text ? [{ text, ...(each.multiplier > 1 && { tone: "alert" }) }] : [];
  });
}
