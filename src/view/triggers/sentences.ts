// C3: a trigger as a sentence: "When this hits, the user regains 50% of the damage."
import type { Trigger } from "../../rules/common/trigger-fields";
import { effectClause } from "./effects";
import { capitalised, joinSentences, type Wording } from "./wording";

export function whenClause(
  { t, game, kind }: Wording,
  { when, threshold }: Pick<Trigger, "when" | "threshold">,
): string {
  if (when === "hit" && kind !== "item") return t("Trigger.when.anyHit");
  return t(when === "roundEnd" ? `Trigger.when.roundEnd.${game}` : `Trigger.when.${when}`, { threshold });
}

/** What it does, without when. */
export function effectSentence(wording: Wording, trigger: Trigger): string {
  return wording.t("Trigger.plain", { effect: capitalised(effectClause(wording, trigger)) });
}

/** A trap has only one occasion, which goes without saying. */
export function triggerSentence(wording: Wording, trigger: Trigger): string {
  if (wording.kind === "trap") return effectSentence(wording, trigger);
  return wording.t("Trigger.sentence", { when: whenClause(wording, trigger), effect: effectClause(wording, trigger) });
}

/** One for each trigger. An occasion is not said twice in a row, and that an item is used is not said at all. */
export function triggerSentences(wording: Wording, triggers: readonly Trigger[]): string[] {
  return triggers.map((trigger, i) => {
    const before = triggers[i - 1];
    if (before && (wording.kind === "trap" || whenClause(wording, before) === whenClause(wording, trigger)))
      return wording.t("Trigger.also", { effect: effectClause(wording, trigger) });
    return trigger.when === "use" && i === 0 ? effectSentence(wording, trigger) : triggerSentence(wording, trigger);
  });
}

export const triggersText = (wording: Wording, triggers: readonly Trigger[]): string =>
  joinSentences(wording.t, triggerSentences(wording, triggers));
