// B16, C7: an input for elements, which suggests those in use.
import { elementsIn, tagKey } from "../rules/common/elements";
import { stableId } from "../rules/common/stable-id";
import { joinList, type Translate } from "../text/translate";
import type { Field } from "./forms";

/** Each once, in the spelling that comes first. */
export function distinctElements(texts: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const element of texts.flatMap(elementsIn)) if (!byKey.has(tagKey(element))) byKey.set(tagKey(element), element);
  return [...byKey.values()];
}

/** A browser lists only what contains the input's text, so each element is also suggested after those that it has. */
export function elementsField(t: Translate, input: Field, inUse: readonly string[]): Field {
  const held = elementsIn(String(input.value));
  const others = inUse.filter((element) => !held.some((each) => tagKey(each) === tagKey(element)));
  const added = held.length > 0 ? others.map((element) => joinList(t, [...held, element])) : [];
  const texts = [...inUse, ...added];
  // Lists of one id are alike, so it does not matter which of them an input finds.
  return { ...input, placeholder: t("Common.none"), suggestions: { id: `sr-${stableId(texts.join())}`, texts } };
}
