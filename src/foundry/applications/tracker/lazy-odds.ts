// Fetches odds.ts when aiming begins, to keep it out of the script that everyone loads at start-up.
import type { Fight } from "../../../rules/common/fight";
import { seesOdds } from "../../../view/odds/text";
import type { Aim } from "../../../view/offers/offer";
import type { OddsOf } from "../../../view/tracker/chip";
import { inBackground, viewer } from "../../core/system";
import { userState } from "../shared/user-state";
import type * as TrackerOdds from "./odds";

let odds: typeof TrackerOdds | undefined;

/** Aiming goes on without odds if their script cannot be fetched. */
export async function loadOddsIfAiming(): Promise<void> {
  if (odds || !userState.aiming || !seesOdds(viewer())) return;
  try {
    odds = await import("./odds");
  } catch (error) {
    console.error(error);
  }
}

export const oddsOfChips = (fight: Fight, aim: Aim): OddsOf | undefined => odds?.prepareOdds(fight, aim);

/** Plots the damage against the chip or figure that holds `element`, if that is a legal target. */
export function plotTarget(root: HTMLElement, element: Element | null): void {
  const id = element?.closest<HTMLElement>(".legal[data-combatant-id]")?.dataset.combatantId;
  if (id && odds) inBackground(odds.showPlot(root, id));
}
