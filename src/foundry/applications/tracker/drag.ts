// Dragging a fighter to another lane, in the tracker and on the battlefield.
import type { ActionInput } from "../../../rules";
import { findFighter, isRunning, type Rank, type Side } from "../../../rules/common/fight";
import type { Offer } from "../../../view/offers/offer";
import { reasonText } from "../../../view/viewer";
import { inBackground, SYSTEM, t } from "../../core/system";
import { closest } from "../shared/dom";
import { views } from "../shared/lazy-views";
import { type LoadedContext, offerContextOf } from "../shared/offer-context";
import { userState } from "../shared/user-state";
import { placementUnder, SCREENS } from "./drops";
import { viewedCombatant, viewedFight } from "./viewed";

/** A GM places anyone freely, as does a player before the fight. In a fight, a player's drag is a move. */
function dropOffer(context: LoadedContext, side: Side, rank: Rank): Offer {
  const { fight, fighter, viewer } = context;
  if (!viewer.isGM && isRunning(fight) && side === fighter.combatant.side)
    return views().presenterOf(fight).moveOffer(context, rank);
  const build = (): ActionInput => ({ type: "place", fighter: fighter.id, side, rank, force: viewer.isGM });
  return { id: "place", label: t("Tool.place"), detail: t("Tracker.placeFreely"), group: "gm", build };
}

interface Move {
  context: LoadedContext;
  offer: Offer;
  lane: HTMLElement | null | undefined;
}

/** What dropping the dragged chip here would do, if anything. */
function moveOver(event: Event): Move | null {
  const placement = placementUnder(event);
  if (!placement) return null;
  const loaded = viewedFight();
  const fighter = loaded && findFighter(loaded.fight, userState.dragged);
  if (!loaded || !fighter) return null;
  const { side, rank } = placement;
  if (side === fighter.combatant.side && rank === fighter.combatant.rank) return null;
  const context = offerContextOf(loaded, fighter);
  const lane = closest(event, SCREENS)?.querySelector<HTMLElement>(`[data-side=${side}][data-rank=${rank}]`);
  return { context, offer: dropOffer(context, side, rank), lane };
}

function clearPreview(root: HTMLElement): void {
  for (const lane of root.querySelectorAll<HTMLElement>("[data-preview]")) delete lane.dataset.preview;
}

function preview(root: HTMLElement, event: Event): void {
  if (closest(event, "[data-preview]")) return;
  clearPreview(root);
  const move = moveOver(event);
  if (!move?.lane) return;
  const { context, offer, lane } = move;
  const reason = views().reasonFor(context.fight, offer, []);
  const cost =
    offer.group === "gm" ? offer.detail : t("Tracker.dropCost", { label: offer.label, cost: offer.detail ?? "" });
  lane.dataset.preview = reason ? reasonText(context.viewer, context.fight, reason) : cost;
}

/** Dropped on a map, the chip of a fighter without a token there places one, as its actor would. */
function dragDataOf(fighter: string): ReturnType<Actor.Implementation["toDragData"]> | { type: string } {
  const combatant = viewedCombatant(fighter);
  const actor = combatant?.actor;
  const isPlaced = combatant?.token?.parent?.isView || actor?.isToken;
  return actor && !isPlaced ? actor.toDragData() : { type: `${SYSTEM}.chip` };
}

export function attachDragging(root: HTMLElement): void {
  const endDrag = (): void => {
    userState.dragged = null;
    clearPreview(root);
  };
  root.addEventListener("dragstart", (event) => {
    // A chip, a figure, or a face in the order of a folded battlefield.
    const { combatantId, id } = closest(event, ".senretsu [draggable=true]")?.dataset ?? {};
    const dragged = combatantId ?? id ?? null;
    userState.dragged = dragged;
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragDataOf(dragged)));
  });
  root.addEventListener("dragover", (event) => {
    if (userState.dragged && closest(event, SCREENS)) preview(root, event);
  });
  root.addEventListener("dragend", endDrag);
  root.addEventListener("drop", (event) => {
    if (!closest(event, SCREENS)) return;
    const move = moveOver(event);
    if (move) inBackground(views().finishOffer(move.context, move.offer, [], {}));
    endDrag();
  });
}
