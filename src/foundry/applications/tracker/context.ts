// Gathers what the tracker's template shows.
import { type PanelView, panelView } from "../../../view/panel";
import { type PeerView, peerViews } from "../../../view/tracker/peers";
import { type TrackerView, trackerView } from "../../../view/tracker/tracker";
import { type ReserveView, reserveViews, type WaitingView, waitingViews } from "../../../view/tracker/waiting";
import { t, viewer, world } from "../../core/system";
import type { LoadedFight } from "../../store/fights";
import { battlefieldMode, canShowBattlefield } from "../battlefield/mode";
import { currentAim, panelContext } from "./current-fighter";
import { loadOddsIfAiming, oddsOfChips } from "./lazy-odds";
import { viewedFight, viewedReserves, waitingJobs } from "./viewed";

interface FightContext extends TrackerView {
  panel: PanelView | null;
  peers: PeerView[];
  /** Asks for a target. */
  aiming: string | null;
  waiting: WaitingView[];
  reserves: ReserveView[];
  isBattlefieldOff: boolean;
}

/** Until there is an encounter with a fighter in it, only its own fields are there. */
export interface TrackerContext extends Partial<FightContext> {
  isGM: boolean;
  lang: string;
}

function fightContext(loaded: LoadedFight): FightContext {
  const { fight } = loaded;
  const who = viewer();
  const context = panelContext(loaded);
  const aim = context && currentAim(context);
  const oddsOf = aim ? oddsOfChips(fight, aim) : undefined;
  return {
    ...trackerView(fight, who, aim, oddsOf),
    panel: context && panelView(context),
    peers: context ? peerViews(context) : [],
    aiming: aim && t("Tracker.aiming", { name: aim.offer.label }),
    waiting: waitingViews(waitingJobs(loaded), who),
    reserves: reserveViews(viewedReserves(), who),
    isBattlefieldOff: canShowBattlefield(ui.combat?.viewed) && battlefieldMode() === "off",
  };
}

export async function trackerContext(): Promise<TrackerContext> {
  await loadOddsIfAiming();
  const { user, i18n } = world();
  const always = { isGM: user.isGM, lang: i18n.lang };
  const loaded = viewedFight();
  return loaded ? { ...always, ...fightContext(loaded) } : always;
}
