import { fightersNamed } from "../referee/job";
import type { Entry } from "../referee/ledger";
import type { Loss } from "../referee/requests";
import type { Fight } from "../rules/common/fight";
import { cardView } from "./card";
import { listOf, nameOfId, type Viewer } from "./viewer";

/** More would push the dialog's buttons off the screen. The rest are cards, which the chat shows. */
const MOST_NAMED = 10;

function textOf({ receipt, action, game }: Entry, fight: Fight, viewer: Viewer): string {
  const { t } = viewer;
  if (receipt) {
    const { who, whom, what } = cardView(receipt, "done", viewer);
    const done = who ? t("Loss.by", { who, what }) : what;
    return whom ? t("Loss.on", { what: done, whom }) : done;
  }
  const names = fightersNamed(action).map((id) => nameOfId(viewer, fight, id));
  return t(action.type === "endRound" ? `Loss.endRound.${game}` : `Loss.${action.type}`, { names: listOf(t, names) });
}

/** One line for each thing that would be lost. What has no card comes first, since nothing else would show it. */
export function lossTexts(losses: readonly Loss[], entries: readonly Entry[], fight: Fight, viewer: Viewer): string[] {
  const { t } = viewer;
  const declarers = [...new Set(losses.flatMap(({ who }) => who ?? []))].map((id) => nameOfId(viewer, fight, id));
  const whole = losses.flatMap(({ entry, who }) => (who ? [] : entries.filter(({ id }) => id === entry)));
  const textsOf = (hasCard: boolean): string[] =>
    whole.filter(({ receipt }) => Boolean(receipt) === hasCard).map((entry) => textOf(entry, fight, viewer));
  const cards = textsOf(true);
  return [
    ...(declarers.length > 0 ? [t("Loss.declare", { names: listOf(t, declarers) })] : []),
    ...new Set(textsOf(false)),
    ...cards.slice(0, MOST_NAMED),
    ...(cards.length > MOST_NAMED ? [t("Loss.more", { count: cards.length - MOST_NAMED })] : []),
  ];
}
