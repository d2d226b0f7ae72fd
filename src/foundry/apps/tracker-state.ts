import { holdsUp, isWaiting, type Job, promptsOf } from "../../referee/job";
import { WORLD } from "../../referee/requests";
import type { Prompt } from "../../rules/common/questions";
import { type Fighter, findFighter } from "../../rules/common/fight";
import { cardView } from "../../view/card";
import { seesOdds } from "../../view/odds-text";
import { panelView } from "../../view/panel";
import { presenterOf } from "../../view/presenters";
import { type Aim, trackerView } from "../../view/tracker";
import { controls } from "../../view/viewer";
import { inBackground, t, viewer, world } from "../system";
import { encounterFight, isReserve, type Placed } from "../table/fights";
import { ledgerAt } from "../table/store";
import { desk } from "./desk";
import { offerOf, type PlacedSeat, seatOf } from "./offers";
import type * as TrackerOdds from "./tracker-odds";

export function viewedFight(): Placed | null {
  const combat = ui.combat?.viewed;
  const fight = combat && encounterFight(combat);
  return combat && fight ? { place: combat.uuid, fight } : null;
}

/** Only a GM knows of them. */
export const viewedReserves = (): { id: string | null; name: string | undefined }[] =>
  world().user.isGM
    ? (ui.combat?.viewed?.combatants.filter(isReserve).map(({ id, name }) => ({ id, name })) ?? [])
    : [];

/** Changes when the table starts to wait for someone else. */
export function momentOf({ fight }: Placed): string {
  return [
    fight.stage.round,
    fight.stage.phase,
    ...presenterOf(fight)
      .awaited(fight)
      .map(({ id }) => id),
  ].join();
}

/** Whose panel to show: the one aiming, the one picked, or else whoever of the user's own is awaited. */
export function panelSeat(placed: Placed | null): PlacedSeat | null {
  if (!placed) return null;
  const { fight } = placed;
  const who = viewer();
  const picked = desk.picked?.during === momentOf(placed) ? desk.picked.fighter : null;
  const awaited = presenterOf(fight).awaited(fight);
  const chosen = [desk.aiming?.fighter, picked].flatMap((id) => findFighter(fight, id) ?? []);
  const fighter = [...chosen, ...awaited, ...fight.fighters].find((each) => controls(who, each));
  return fighter ? seatOf(placed, fighter) : null;
}

/** The user's other fighters of the same side who have yet to declare. */
export function peersOf({ fight, fighter, viewer: who }: PlacedSeat): Fighter[] {
  const awaited = fight.stage.phase === "declare" ? presenterOf(fight).awaited(fight) : [];
  return awaited.filter((each) => each !== fighter && each.post.side === fighter.post.side && controls(who, each));
}

export function currentAim(seat: PlacedSeat | null): Aim | null {
  const { aiming } = desk;
  const offer =
    seat && aiming?.place === seat.place && aiming.fighter === seat.fighter.id && offerOf(seat, aiming.offer);
  return seat && aiming && offer ? { actor: seat.fighter, offer, values: aiming.values } : null;
}

/** The encounter's own, and those outside it that hold up one of its fighters, such as a trap after the fight. */
export function waitingJobs({ place, fight }: Placed): (Job & { place: string })[] {
  const isHere = ({ who }: Prompt): boolean => fight.fighters.some(({ uuid }) => uuid === who);
  const outside = ledgerAt(WORLD).jobs.filter((job) => holdsUp(job) && promptsOf(job).some(isHere));
  const own = ledgerAt(place).jobs.filter(isWaiting);
  return [...own.map((job) => ({ ...job, place })), ...outside.map((job) => ({ ...job, place: WORLD }))];
}

/** A waiting action can be answered here too, as its card may be out of sight, deleted or private. */
function waitingViews(placed: Placed): object[] {
  const who = viewer();
  return waitingJobs(placed).flatMap(({ id, receipt, mode }) => {
    if (!receipt) return [];
    const view = cardView(receipt, "waiting", who);
    const isPrivate = mode !== "public" && !who.isGM;
    return [{ ...view, card: id, ...(isPrivate && { who: null, whom: null, what: t("Card.stamp.waiting") }) }];
  });
}

let odds: typeof TrackerOdds | undefined;

/** Aiming goes on without odds if their script cannot be fetched. */
async function loadOdds(): Promise<void> {
  if (odds || !desk.aiming || !seesOdds(viewer())) return;
  odds = await import("./tracker-odds").catch((error: unknown) => void console.error(error));
}

/** Plots the damage against the chip that holds `element`, if that is a legal target. */
export function plotTarget(root: HTMLElement, element: Element | null): void {
  const id = element?.closest<HTMLElement>(".sr-chip.legal")?.dataset.combatantId;
  if (id && odds) inBackground(odds.showPlot(root, id));
}

export async function trackerContext(): Promise<object> {
  await loadOdds();
  const placed = viewedFight();
  const base = { isGM: world().user.isGM, lang: world().i18n.lang, hasCombat: Boolean(ui.combat?.viewed) };
  if (!placed) return base;
  const { fight } = placed;
  const seat = panelSeat(placed);
  const aim = currentAim(seat);
  const peers = seat ? peersOf(seat) : [];
  return {
    ...base,
    ...trackerView(fight, viewer(), aim, aim ? odds?.prepareOdds(fight, aim) : undefined),
    panel: seat && panelView(seat),
    aiming: aim && t("Tracker.aiming", { name: aim.offer.label }),
    waiting: waitingViews(placed),
    reserves: viewedReserves(),
    peers: peers.map(({ id, name }) => ({ id, name, ticked: String(seat?.draft.also.includes(id)) })),
  };
}
