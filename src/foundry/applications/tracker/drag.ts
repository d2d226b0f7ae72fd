// Dragging in the tracker and on the battlefield: a fighter to another lane, and actors or a saved encounter into the fight.
import type { ActionInput } from "../../../rules";
import { findFighter, isRunning, type Rank, RANKS, type Side, SIDES } from "../../../rules/common/fight";
import type { Offer } from "../../../view/offers/offer";
import { reasonText } from "../../../view/viewer";
import { inBackground, notify, SYSTEM, t, world } from "../../core/system";
import { savedEncounter } from "../../models/encounters";
import { startSaved } from "../encounters/start";
import { closest, droppedDocument } from "../shared/dom";
import { views } from "../shared/lazy-views";
import { type LoadedContext, offerContextOf } from "../shared/offer-context";
import { viewedCombatant, viewedFight } from "./viewed";

const SCREENS = ".sr-tracker, .sr-battlefield";
/** A lane, or a figure, which stands for its lane. */
const PLACES = "[data-side][data-rank]";

/** A browser hides a drag's data until the drop, and the preview needs it before. */
let dragged: string | null = null;

function placementOf(lane: HTMLElement | null): { side: Side; rank: Rank } | undefined {
  const side = SIDES.find((each) => each === lane?.dataset.side);
  const rank = RANKS.find((each) => each === lane?.dataset.rank);
  return side && rank ? { side, rank } : undefined;
}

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
  const placement = placementOf(closest(event, PLACES));
  if (!placement) return null;
  const loaded = viewedFight();
  const fighter = loaded && findFighter(loaded.fight, dragged);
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

async function actorsIn(found: foundry.abstract.Document.Any | null): Promise<Actor.Implementation[]> {
  if (found instanceof Actor) return [found];
  if (!(found instanceof Folder) || found.type !== "Actor") return [];
  // A compendium folder lists index entries, which have a uuid but are no documents.
  const members = await Promise.all(found.contents.map(async (member) => actorsIn(await fromUuid(member.uuid))));
  return members.flat();
}

async function dropActors(event: DragEvent): Promise<void> {
  const placement = placementOf(closest(event, PLACES));
  const found = await droppedDocument(event);
  if (found instanceof Item && savedEncounter(found.system)) return startSaved(found);
  const actors = await actorsIn(found);
  if (actors.length === 0) return;
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const { join, viewedOrNewCombat } = await import("../../roster/joining");
  const combat = await viewedOrNewCombat();
  if (combat) await join(combat, actors, placement);
}

/** Dropped on a map, the chip of a fighter without a token there places one, as its actor would. */
function dragDataOf(fighter: string): ReturnType<Actor.Implementation["toDragData"]> | { type: string } {
  const combatant = viewedCombatant(fighter);
  const actor = combatant?.actor;
  const isPlaced = combatant?.token?.parent?.isView || actor?.isToken;
  return actor && !isPlaced ? actor.toDragData() : { type: `${SYSTEM}.chip` };
}

export function attachDragging(root: HTMLElement): void {
  root.addEventListener("dragstart", (event) => {
    // A chip, a figure, or a face in the order of a folded battlefield.
    const { combatantId, id } = closest(event, ".senretsu [draggable=true]")?.dataset ?? {};
    dragged = combatantId ?? id ?? null;
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragDataOf(dragged)));
  });
  root.addEventListener("dragover", (event) => {
    if (!closest(event, SCREENS)) return;
    event.preventDefault();
    if (dragged) preview(root, event);
  });
  root.addEventListener("dragend", () => {
    dragged = null;
    clearPreview(root);
  });
  root.addEventListener("drop", (event) => {
    if (!closest(event, SCREENS)) return;
    event.preventDefault();
    const move = moveOver(event);
    if (!dragged) inBackground(dropActors(event));
    else if (move) inBackground(views().finishOffer(move.context, move.offer, [], {}));
    dragged = null;
    clearPreview(root);
  });
}
