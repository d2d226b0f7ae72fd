// Gathers what the tracker's template shows.
import { world } from "../../core/system";
import { loadViews } from "../shared/lazy-views";
import type { FightContext } from "./fight-context";
import { loadOddsIfAiming } from "./lazy-odds";

/** Until there is an encounter with a fighter in it, only its own fields are there. */
export interface TrackerContext extends Partial<FightContext> {
  isGM: boolean;
  lang: string;
}

export async function trackerContext(): Promise<TrackerContext> {
  await loadOddsIfAiming();
  const views = ui.combat?.viewed ? await loadViews() : null;
  const { user, i18n } = world();
  const always = { isGM: user.isGM, lang: i18n.lang };
  const loaded = views?.viewedFight();
  return views && loaded ? { ...always, ...views.fightContext(loaded) } : always;
}
