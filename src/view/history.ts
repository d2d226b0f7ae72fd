// What a character has gained, as its sheet lists it.
import type { Fight, Fighter } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { type Growth, totalsByName } from "../rules/common/history";
import { signed } from "../text/numbers";
import { poolLabel } from "../text/pools";
import { joinList, type Translate } from "../text/translate";

export interface HistoryLineView {
  date: string;
  text: string | undefined;
  gains: string;
}

function gainsText(t: Translate, game: GameId, { xp, money, items = [], level }: Growth): string {
  const gains: string[] = [];
  if (level) gains.push(t("Note.grows", level));
  if (xp) gains.push(`${t("Pool.xp")} ${signed(xp)}`);
  if (money) gains.push(`${poolLabel(t, game, "money")} ${signed(money)}`);
  for (const [name, quantity] of totalsByName(items)) gains.push(`${name} ×${quantity}`);
  return joinList(t, gains);
}

/** Newest first. */
export function historyView({ game }: Fight, { history = {} }: Fighter, t: Translate): HistoryLineView[] {
  const lineView = (line: Growth): HistoryLineView =>
    line.isDamaged
      ? { date: "", text: t("Damaged.line"), gains: "" }
      : { date: line.date, text: line.text, gains: gainsText(t, game, line) };
  const lines = Object.values(history).filter((line) => line !== null);
  return lines.reverse().map(lineView);
}
