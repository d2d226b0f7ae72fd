// A modifier that lasts, in words: on a card, as a tag, and in the GM's tools.
import { carriedBy } from "../rules/common/carried";
import { elementsIn } from "../rules/common/elements";
import type { Fight, Fighter, LastingModifier } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { signed } from "../text/numbers";
import { joinList, type Translate } from "../text/translate";
import { PRESENTERS } from "./games";
import { modifierText } from "./offers/fields";
import type { Tag } from "./presenter";
import { seesNumbers, type Viewer } from "./viewer";

/** Such as "Damage +3, fire element". A value that is secret gives only its direction. */
export function lastingText(t: Translate, game: GameId, modifier: LastingModifier, showsValue = true): string {
  const { scope, value } = modifier;
  const what = PRESENTERS[game].scopeLabel(t, scope);
  const elements = elementsIn(modifier.element).map((element) => t("Lasting.element", { element }));
  if (value === 0 && elements.length > 0) return joinList(t, elements);
  const change = showsValue ? `${what} ${signed(value)}` : t(value < 0 ? "Lasting.down" : "Lasting.up", { what });
  return joinList(t, [change, ...elements]);
}

export const withDuration = (t: Translate, game: GameId, what: string, rounds: number): string =>
  t(rounds === 0 ? "Lasting.wholeFight" : `Lasting.${rounds === 1 ? "round" : "rounds"}.${game}`, { what, rounds });

export function modifierTags(fight: Fight, fighter: Fighter, viewer: Viewer): Tag[] {
  if (!seesNumbers(viewer, fighter)) return [];
  const { t } = viewer;
  const lasting = fighter.combatant.modifiers.map((modifier) => {
    const { rounds } = modifier;
    const text = lastingText(t, fight.game, modifier);
    const label = (viewer.isGM && modifier.secretName) || modifier.name;
    const name = label ? t("Card.titled", { label, name: text }) : text;
    return { text, tip: rounds ? t("Tracker.timed", { name, rounds }) : withDuration(t, fight.game, name, 0) };
  });
  const carried = carriedBy(fighter).map((modifier) => {
    const text = modifierText(t, fight, modifier);
    return { text, tip: t("Tracker.nextRoll", { name: modifier.name || text }) };
  });
  return [...lasting, ...carried];
}
