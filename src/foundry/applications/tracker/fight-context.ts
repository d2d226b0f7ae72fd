// Gathers what the tracker's template shows of a fight.
import { type PanelView, panelView } from "../../../view/panel";
import { type PeerView, peerViews } from "../../../view/tracker/peers";
import { type TrackerView, trackerView } from "../../../view/tracker/tracker";
import { type ReserveView, reserveViews, type WaitingView, waitingViews } from "../../../view/tracker/waiting";
import { t, viewer } from "../../core/system";
import type { LoadedFight } from "../../store/fights";
import { battlefieldMode, canShowBattlefield } from "../battlefield/mode";
import { currentAim, panelContext } from "./current-fighter";
import { oddsOfChips } from "./lazy-odds";
import { viewedReserves, waitingJobs } from "./viewed";

export interface FightContext extends TrackerView {
  panel: PanelView | null;
  peers: PeerView[];
  /** Asks for a target. */
  aiming: string | null;
  waiting: WaitingView[];
  reserves: ReserveView[];
  isBattlefieldOff: boolean;
}

export function fightContext(loaded: LoadedFight): FightContext {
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
