import { findFighter } from "../../rules/common/fight";
import { isUsualTarget, reasonFor } from "../../view/offers";
import { encounterOffersOf } from "../../view/presenters";
import { controls, reasonText } from "../../view/viewer";
import { openRehearsal } from "../rehearsal/open";
import { actorAt, notify, t, viewer } from "../system";
import { act } from "../table/requests";
import { cardClicks } from "./card";
import { aim, desk, setDraft } from "./desk";
import { askForm, confirm } from "./dialogs";
import { type Clicks, closest } from "./dom";
import { finishOffer, panelClicks, type PlacedSeat } from "./offers";
import { currentAim, momentOf, panelSeat, peersOf, viewedFight, viewedReserves, waitingJobs } from "./tracker-state";

export const currentSeat = (): PlacedSeat | null => panelSeat(viewedFight());

/** The turn can pass between a press and its release, and the panel's button would then act for someone else. */
export function stopIfPanelIsStale(event: Event): void {
  const drawn = closest(event, "[data-do], [data-field]")?.closest<HTMLElement>("[data-panel]")?.dataset.panel;
  if (!drawn || drawn === currentSeat()?.fighter.id) return;
  event.preventDefault();
  event.stopPropagation();
  notify("info", t("Tracker.panelChanged"));
}

/** A chip is a target while the user aims, and otherwise opens its fighter's panel and selects its token. */
async function clickChip({ id }: DOMStringMap): Promise<void> {
  const seat = currentSeat();
  const fighter = seat && findFighter(seat.fight, id);
  if (!seat || !fighter) return;
  const aiming = currentAim(seat);
  if (!aiming) {
    if (controls(seat.viewer, fighter)) {
      desk.picked = { fighter: fighter.id, during: momentOf(seat) };
      ui.combat?.viewed?.combatants.get(fighter.id)?.token?.object?.control({ releaseOthers: true });
    }
    return aim(null);
  }
  const reason = reasonFor(seat.fight, aiming.offer, [fighter.id], aiming.values);
  if (reason && (reason.firm || !seat.viewer.isGM)) return notify("warn", reasonText(seat.viewer, seat.fight, reason));
  const isOdd = !reason && !isUsualTarget(aiming.offer, seat.fighter, fighter);
  if (
    isOdd &&
    !(await confirm(
      aiming.offer.label,
      t(`Confirm.oddTarget.${aiming.offer.aims}`, { name: fighter.name }),
      aiming.offer.label,
    ))
  )
    return;
  aim(null);
  await finishOffer(seat, aiming.offer, [fighter.id], aiming.values);
}

async function takeEncounterOffer({ offer: id }: DOMStringMap): Promise<void> {
  const placed = viewedFight();
  const offer = placed && encounterOffersOf(placed.fight, viewer()).find((each) => each.id === id);
  const values = offer?.form ? await askForm(offer.form) : {};
  if (placed && offer && values) await act(placed, offer.build([], values));
}

function togglePeer({ id }: DOMStringMap): void {
  const seat = currentSeat();
  if (!seat) return;
  const { also } = seat.draft;
  const everyone = peersOf(seat).map((each) => each.id);
  const toggled = id && (also.includes(id) ? also.filter((each) => each !== id) : [...also, id]);
  setDraft(seat.fighter.id, { also: toggled || (also.length > 0 ? [] : everyone) });
}

async function removeFighter(): Promise<void> {
  const seat = currentSeat();
  if (!seat || !(await confirm(t("Tool.remove"), t("Confirm.remove", { name: seat.fighter.name }), t("Tool.remove"))))
    return;
  await ui.combat?.viewed?.combatants.get(seat.fighter.id)?.delete();
}

async function bringIn({ id }: DOMStringMap): Promise<void> {
  const placed = viewedFight();
  const reserves = viewedReserves().filter((each) => !id || each.id === id);
  if (placed) await act(placed, { type: "arrive", reserves });
}

export const TRACKER_CLICKS: Clicks = {
  ...panelClicks(currentSeat),
  ...cardClicks((button) => {
    const placed = viewedFight();
    const card = button.closest<HTMLElement>("[data-card]")?.dataset.card;
    const job = placed && waitingJobs(placed).find(({ id }) => id === card);
    return job?.receipt ? { place: job.place, card: job.id, receipt: job.receipt } : null;
  }),
  addFighters: async () => (await import("./add-fighters")).addFighters(),
  bringIn,
  rehearse: () => openRehearsal(ui.combat?.viewed),
  chip: clickChip,
  encounterOffer: takeEncounterOffer,
  peer: togglePeer,
  stopAiming: () => aim(null),
  openSheet: () => actorAt(currentSeat()?.fighter.uuid ?? "")?.sheet?.render(true),
  remove: removeFighter,
};
