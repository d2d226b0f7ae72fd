// The odds that are shown while a target is being picked.
import { inputAction } from "../../rules";
import type { Fight, Fighter } from "../../rules/common/fight";
import { meanOf, newMemo, type Odds, type OwnOdds } from "../../rules/common/odds";
import { joinList } from "../../text/translate";
import type { Aim } from "../offers/offer";
import type { ChipOdds } from "../tracker/chip";
import { sees, seesNumbers, type Viewer } from "../viewer";
import { RECKONERS } from "./games";
import { type PlotBar, plotBars } from "./plot";
import type { Reckoning, TalentReckoning } from "./reckoning";
import { addedTriggers, hurtsTarget, knows, mayAnswer, withKnownAffinities } from "./remarks";
import { chanceText, meanText, seesOdds } from "./text";

export interface PlotView {
  summary: string;
  note: string;
  bars: PlotBar[];
  /** The bars in words. */
  alternative: string;
}

export interface AimOdds {
  chip(target: Fighter): ChipOdds | null;
  plot(target: Fighter): PlotView | null;
}

function plotView({ t }: Viewer, summary: string, notes: string[], bars: PlotBar[]): PlotView {
  const words = bars.map(({ range, chance }) => t("Odds.bar", { damage: range, chance }));
  return { summary, note: notes.join(" · "), bars, alternative: t("Odds.plot", { bars: joinList(t, words) }) };
}

const figuresOf = ({ hit, meanDamage, drop }: Odds): ChipOdds => ({
  hit: chanceText(hit),
  mean: meanText(meanDamage),
  drop: chanceText(drop),
});

function fullPlot(viewer: Viewer, { name }: Fighter, odds: Odds, remarks: string[]): PlotView {
  const { t } = viewer;
  const bars = plotBars(odds.damage, odds.lethal);
  const notes = [t("Odds.none", { chance: chanceText(odds.damage.get(0) ?? 0) })];
  if (bars.some(({ lethal }) => lethal)) notes.push(t("Odds.lethal"));
  notes.push(...remarks);
  return plotView(viewer, t("Odds.summary", { name, ...figuresOf(odds) }), notes, bars);
}

function ownPlot(viewer: Viewer, { hit, damage }: OwnOdds, remarks: string[]): PlotView {
  const { t } = viewer;
  const mean = t("Odds.own", { mean: meanText(meanOf(damage)) });
  const summary = hit === null ? mean : `${t("Odds.ownHit", { hit: chanceText(hit) })} · ${mean}`;
  return plotView(viewer, summary, [t("Odds.ownNote"), ...remarks], plotBars(damage, Infinity));
}

function talentPlot(viewer: Viewer, target: Fighter, { chance, isOwn, unanswered }: TalentReckoning): PlotView | null {
  const { t } = viewer;
  const isOpen = seesNumbers(viewer, target);
  if (!isOpen && !isOwn) return null;
  const notes = [t("Odds.rollOnly")];
  if (isOpen && unanswered) notes.push(t("Odds.unanswered"));
  if (mayAnswer(viewer, target)) notes.push(t("Odds.answers"));
  return plotView(viewer, t("Odds.talent", { name: target.name, hit: chanceText(chance) }), notes, []);
}

function triggerRemarks(viewer: Viewer, actor: Fighter, target: Fighter, item: string): string[] {
  const remarks = addedTriggers(viewer, actor, item).length > 0 ? [viewer.t("Odds.triggers")] : [];
  return mayAnswer(viewer, target) ? [...remarks, viewer.t("Odds.answers")] : remarks;
}

function attackPlot(viewer: Viewer, actor: Fighter, target: Fighter, reckoning: Reckoning): PlotView | null {
  const remarks = triggerRemarks(viewer, actor, target, reckoning.item);
  if (!seesNumbers(viewer, target)) {
    const own = reckoning.own();
    return own && ownPlot(viewer, own, remarks);
  }
  if (reckoning.unanswered) remarks.unshift(viewer.t("Odds.unanswered"));
  // It is said of every such monster, whether it has a weakness or not.
  if (!knows(viewer, target, "weaknesses")) remarks.push(viewer.t("Odds.noAffinities"));
  const odds = reckoning.full();
  return odds && fullPlot(viewer, target, odds, remarks);
}

const NO_FIGURE = "–";

/** The odds of what is being aimed, as far as the viewer may know them. Targets with equal numbers share the work. */
export function aimOdds(fight: Fight, viewer: Viewer, { actor, offer, values }: Aim): AimOdds {
  const memo = newMemo();
  const reckon = (target: Fighter): Reckoning | TalentReckoning | null => {
    if (!seesOdds(viewer) || !seesNumbers(viewer, actor) || !sees(viewer, target)) return null;
    const action = inputAction(fight, offer.build([target.id], values));
    return RECKONERS[fight.game].reckon(withKnownAffinities(fight, viewer, target), viewer, action, target.id, memo);
  };
  return {
    chip(target) {
      const reckoning = seesNumbers(viewer, target) ? reckon(target) : null;
      if (!reckoning) return null;
      if ("chance" in reckoning) return { hit: chanceText(reckoning.chance), mean: NO_FIGURE, drop: NO_FIGURE };
      const odds = reckoning.full();
      if (!odds) return null;
      const figures = figuresOf(odds);
      const dealsMore = addedTriggers(viewer, actor, reckoning.item).some(hurtsTarget);
      return dealsMore ? { ...figures, mean: `${figures.mean}+` } : figures;
    },
    plot(target) {
      const reckoning = reckon(target);
      if (!reckoning) return null;
      return "chance" in reckoning
        ? talentPlot(viewer, target, reckoning)
        : attackPlot(viewer, actor, target, reckoning);
    },
  };
}
