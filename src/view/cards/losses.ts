// What an undo or a correction would take along, in words.
import { fightersNamed } from "../../referee/job";
import type { Entry } from "../../referee/ledger";
import type { Receipt } from "../../referee/receipt";
import type { Loss } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import type { KeyUnder } from "../../rules/common/keys";
import { isAction } from "../../rules/common/rule-set";
import { joinList } from "../../text/translate";
import { nameOfId, type Viewer } from "../viewer";
import { cardView } from "./card";
import { styleOf } from "./games";

/** More would push the dialog's buttons off the screen. The rest are cards, which the chat shows. */
const MOST_NAMED = 10;

/** An action that has no card is worded by the string under `Loss` that has the name of its type. */
function cardlessText({ action, game }: Entry, fight: Fight, viewer: Viewer): string {
  const { t } = viewer;
  const names = fightersNamed(action).map((id) => nameOfId(viewer, fight, id));
  // The type comes from the stored ledger.
  const key = isAction(action, "endRound") ? (`endRound.${game}` as const) : (action.type as KeyUnder<"Loss">);
  return t(`Loss.${key}`, { names: joinList(t, names) });
}

function cardText(receipt: Receipt, viewer: Viewer): string {
  const { who, whom, what } = cardView(receipt, "done", viewer);
  const done = who ? viewer.t("Loss.by", { who, what }) : what;
  return whom ? viewer.t("Loss.on", { what: done, whom }) : done;
}

/** All who lose a plan are named together, in one line. */
function planTexts(losses: readonly Loss[], fight: Fight, viewer: Viewer): string[] {
  const { lostPlans } = styleOf(fight);
  const planners = new Set(losses.flatMap(({ who }) => who ?? []));
  if (!lostPlans || planners.size === 0) return [];
  const names = [...planners].map((id) => nameOfId(viewer, fight, id));
  return [viewer.t(lostPlans, { names: joinList(viewer.t, names) })];
}

/** One line for each thing that would be lost. What has no card comes first, since nothing else would show it. */
export function lossTexts(losses: readonly Loss[], entries: readonly Entry[], fight: Fight, viewer: Viewer): string[] {
  const whole = losses.filter(({ who }) => !who).flatMap(({ entry }) => entries.filter(({ id }) => id === entry));
  const cardless = whole.filter(({ receipt }) => !receipt).map((entry) => cardlessText(entry, fight, viewer));
  const cards = whole.flatMap(({ receipt }) => (receipt ? cardText(receipt, viewer) : []));
  const texts = [...planTexts(losses, fight, viewer), ...new Set(cardless), ...cards.slice(0, MOST_NAMED)];
  if (cards.length > MOST_NAMED) texts.push(viewer.t("Loss.more", { count: cards.length - MOST_NAMED }));
  return texts;
}
