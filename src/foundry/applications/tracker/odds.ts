// The odds on the chips and the plot of the damage, while a user aims. Only lazy-odds.ts may load it.
import { type Fight, findFighter } from "../../../rules/common/fight";
import { aimOdds, type PlotView } from "../../../view/odds/aim";
import type { Aim } from "../../../view/offers/offer";
import type { OddsOf } from "../../../view/tracker/chip";
import { viewer } from "../../core/system";
import { template } from "../shared/templates";

const PLOT = template<PlotView>("tracker/odds");

let plotOf: (id: string) => PlotView | null = () => null;

/** Gives the chips' odds, and keeps the work for the plots of this drawing of the tracker. */
export function prepareOdds(fight: Fight, aim: Aim): OddsOf {
  const odds = aimOdds(fight, viewer(), aim);
  plotOf = (id) => {
    const target = findFighter(fight, id);
    return target ? odds.plot(target) : null;
  };
  return (target) => odds.chip(target);
}

/** Fills the aiming bar without a redraw, which would cost as much as all the chips. */
export async function showPlot(root: HTMLElement, id: string): Promise<void> {
  const holder = root.querySelector<HTMLElement>(".sr-plot");
  if (!holder || holder.dataset.target === id) return;
  holder.dataset.target = id;
  const plot = plotOf(id);
  const html = plot ? await PLOT.render(plot) : "";
  if (holder.dataset.target === id) holder.innerHTML = html;
}
