// C5: what a condition does, in words: a ready-made one, or one of the GM's own.
import { RULE_SETS } from "../../rules";
import { roundDamageOf } from "../../rules/common/conditions";
import type { Condition } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { StatusId } from "../../rules/common/statuses";
import { READY_MADE, type Traits } from "../../rules/common/traits";
import { REGENERATING } from "../../rules/common/triggers/carriers";
import { amountText } from "../../text/amounts";
import { signed } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import { triggerSentences } from "./sentences";
import { modifiersText } from "./talents";
import { elementsText, joinSentences } from "./wording";

export function traitSentences(t: Translate, game: GameId, traits: Omit<Traits, "id">): string[] {
  const { forbids = [], haste = 0, element = "", endsWhenHurt, triggers = [] } = traits;
  const sentences: string[] = [];
  const what = forbids.map((each) => t(`Trait.forbidden.${game}.${each}`)).join(t("Trait.or"));
  if (what) sentences.push(t("Trait.forbids", { what }));
  if (haste) sentences.push(t(`Trait.haste.${game}`, { value: signed(haste) }));
  if (element) sentences.push(t("Trait.element", { element: elementsText(t, element) }));
  sentences.push(...triggerSentences({ t, game, kind: "condition" }, triggers));
  if (endsWhenHurt) sentences.push(t("Trait.endsWhenHurt"));
  return sentences;
}

export function conditionSentences(t: Translate, game: GameId, condition: Condition): string[] {
  const { scopes, triggers } = RULE_SETS[game];
  const ofGame = condition.modifiers.filter(({ scope }) => scopes.includes(scope));
  const modifiers = modifiersText(t, game, ofGame);
  const damage = roundDamageOf(condition, triggers.notation);
  return [
    ...(modifiers ? [t("Trigger.plain", { effect: modifiers })] : []),
    ...(damage ? [t(`Trait.damage.${game}`, { amount: amountText(damage) })] : []),
    ...traitSentences(t, game, condition),
  ];
}

function readyMadeTraits(game: GameId, id: StatusId): Omit<Traits, "id"> {
  const { hasteStep } = RULE_SETS[game];
  if (id === "hasted" || id === "slowed") return { haste: id === "hasted" ? hasteStep : -hasteStep };
  if (id === "regenerating") return REGENERATING;
  return READY_MADE.find((each) => each.id === id) ?? {};
}

/** Blank for a status that the rule pages explain themselves. `own` are the GM's conditions. */
export function statusText(t: Translate, game: GameId, id: StatusId, own: readonly Condition[] = []): string {
  if (id === "poisoned") return t(`Trait.poisoned.${game}`);
  const condition = own.find((each) => each.id === id);
  const sentences = condition
    ? conditionSentences(t, game, condition)
    : traitSentences(t, game, readyMadeTraits(game, id));
  return joinSentences(t, sentences);
}
