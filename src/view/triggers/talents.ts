// C2: what a talent, or any item with triggers, does, in words.
import type { Fighter } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { Talent } from "../../rules/common/talents";
import type { Trigger } from "../../rules/common/trigger-fields";
import { signed } from "../../text/numbers";
import { joinList, type Translate } from "../../text/translate";
import { triggerSentences } from "./sentences";
import { scopeName, type Wording } from "./wording";

type Modifiers = Talent["modifiers"];

/** Such as "Hit +10, Damage +2". */
export function modifiersText(t: Translate, game: GameId, modifiers: Modifiers): string {
  const texts = modifiers.flatMap(({ scope, value }) => (value ? `${scopeName(t, game, scope)} ${signed(value)}` : []));
  return joinList(t, texts);
}

/** Only a talent has `modifiers`. */
export function itemSentences(
  wording: Wording,
  { modifiers = [], triggers = [] }: { modifiers?: Modifiers; triggers?: readonly Trigger[] },
): string[] {
  const { t, game } = wording;
  const always = modifiersText(t, game, modifiers);
  return [...triggerSentences(wording, triggers), ...(always ? [t("Trigger.always", { modifiers: always })] : [])];
}

/** Those of one of the fighter's items. None for an item that does nothing special. */
export function sentencesOfItem(t: Translate, game: GameId, { statBlock }: Fighter, item: string): string[] {
  const talent = statBlock.talents?.find(({ id }) => id === item);
  const triggers = statBlock.carriers?.find(({ id }) => id === item)?.triggers;
  return itemSentences({ t, game, kind: talent ? "talent" : "item" }, { modifiers: talent?.modifiers, triggers });
}
