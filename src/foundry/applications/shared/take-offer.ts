// From a click on an offer to the request: its form, its targets, and any warning.
import type { Rank } from "../../../rules/common/fight";
import type { Reason } from "../../../rules/common/rule-set";
import type { Values } from "../../../view/forms";
import { type Offer, type OfferContext, reasonFor, whyUnavailable } from "../../../view/offers/offer";
import { reasonText, type Viewer } from "../../../view/viewer";
import { actorAt, notify } from "../../core/system";
import { loadFight } from "../../store/fights";
import { battlefieldMode } from "../battlefield/mode";
import { act } from "./act";
import { askForm, confirm } from "./dialogs";
import { loadViews } from "./lazy-views";
import { type LoadedContext, offerOf } from "./offer-context";
import { askTargets, mapTargets, withBystanders } from "./offer-targets";
import { isOpen } from "./open";
import { drawingAfter } from "./pacing";
import { showTab } from "./sidebar";
import { aim, type Aiming, clearSelections } from "./user-state";

/** Fighters whose request is on its way, so that an impatient click sends no second one. */
const busy = new Set<string>();

export async function unlessBusy(fighter: string, send: () => Promise<unknown>): Promise<void> {
  if (busy.has(fighter)) return;
  busy.add(fighter);
  try {
    await drawingAfter(send);
  } finally {
    busy.delete(fighter);
  }
}

/** Where a character is placed before a fight becomes its usual rank. */
async function rememberRank({ fight, fighter }: OfferContext, rank: Rank): Promise<void> {
  if (fighter.pc && fight.encounter.phase === "setup") await actorAt(fighter.uuid)?.update({ system: { rank } });
}

/** The last step, once the form is filled in and the targets are known. */
export async function finishOffer(
  context: LoadedContext,
  offer: Offer,
  targets: string[],
  values: Values,
): Promise<void> {
  const { id } = context.fighter;
  if (busy.has(id)) return;
  const warning = offer.warning?.(targets);
  if (warning && !(await confirm(offer.label, warning, offer.label))) return;
  await unlessBusy(id, async () => {
    const input = offer.build(targets, values);
    const reply = await act(context, input);
    if (!reply.ok) return;
    if (offer.id === "place" && input.type === "place") await rememberRank(context, input.rank);
    if (offer.group !== "gm") clearSelections(id);
  });
}

/** A GM is asked later whether to allow what the rules merely forbid. */
export const isFinal = (reason: Reason, { isGM }: Viewer): boolean => reason.firm === true || !isGM;

/** On the battlefield if there is one, unless the user is working in the tracker. */
function screenForAiming(): Aiming["screen"] {
  const isInTracker = document.activeElement?.closest(".sr-tracker");
  return battlefieldMode() === "off" || isInTracker ? "tracker" : "battlefield";
}

/** The targets come from the map if they can, else from a click on a figure or a chip, else from a dialog. */
async function aimOffer(context: LoadedContext, offer: Offer, values: Values): Promise<void> {
  const { fightId, fight, fighter } = context;
  const onMap = mapTargets(context, offer);
  if (onMap.length > 0) {
    const reason = reasonFor(fight, offer, onMap, values);
    if (!reason) return finishOffer(context, offer, onMap, values);
    notify("info", reasonText(context.viewer, fight, reason));
  }

  const tracker = ui.combat;
  if (tracker?.viewed?.uuid === fightId) {
    const screen = screenForAiming();
    if (screen === "tracker" && !isOpen(tracker.popout)) showTab(tracker);
    return aim({ fightId, fighter: fighter.id, offer: offer.id, values, screen });
  }

  const targets = await askTargets(context, offer);
  if (!targets) return;
  const withTargets = loadFight(fightId, fight.game, [fighter.id, ...targets]);
  if (withTargets) await finishOffer({ ...context, fight: withTargets }, offer, targets, values);
}

export async function takeOffer(given: LoadedContext, id: string | undefined): Promise<void> {
  // A card's button can come here before any screen of a fight has been drawn.
  await loadViews();
  const context = withBystanders(given);
  const offer = offerOf(context, id);
  if (!offer) return;
  // A form can change the action, so its defaults do not decide.
  const reason = offer.form ? null : whyUnavailable(context, offer);
  if (reason && isFinal(reason, context.viewer))
    return notify("warn", reasonText(context.viewer, context.fight, reason));
  const values = offer.form ? await askForm(offer.form) : {};
  if (!values) return;
  if (offer.aims) await aimOffer(context, offer, values);
  else await finishOffer(context, offer, [], values);
}
