import { type Fighter, findFighter, isRunning, RANKS, type Rank, type Side, SIDES } from "../../rules/common/fight";
import { type Offer, reasonFor } from "../../view/offers";
import { presenterOf } from "../../view/presenters";
import { reasonText } from "../../view/viewer";
import { savedEncounter } from "../models/encounters";
import { startSaved } from "../saved-encounters";
import { inBackground, notify, SYSTEM, t, world } from "../system";
import { join, viewedOrNewCombat } from "../table/joining";
import { closest, droppedDocument } from "./dom";
import { finishOffer, type PlacedSeat, seatOf } from "./offers";
import { viewedFight } from "./tracker-state";

/** A browser hides a drag's data until the drop, and the preview needs it before. */
let dragged: string | null = null;

function postOf(lane: HTMLElement | null): { side: Side; rank: Rank } | undefined {
  const side = SIDES.find((each) => each === lane?.dataset.side);
  const rank = RANKS.find((each) => each === lane?.dataset.rank);
  return side && rank && { side, rank };
}

/** A GM places anyone freely, as does a player before the fight. In a fight, a player's drag is a move. */
function dropOffer(seat: PlacedSeat, side: Side, rank: Rank): Offer {
  const { fight, fighter, viewer } = seat;
  if (!viewer.isGM && isRunning(fight) && side === fighter.post.side) return presenterOf(fight).moveOffer(seat, rank);
  const build = (): object => ({ type: "place", fighter: fighter.id, side, rank, force: viewer.isGM });
  return { id: "place", label: t("Tool.place"), detail: t("Tracker.placeFreely"), group: "gm", build };
}

function moveOver(event: Event): { seat: PlacedSeat; offer: Offer; lane: HTMLElement } | null {
  const placed = viewedFight();
  const fighter: Fighter | undefined = placed ? findFighter(placed.fight, dragged) : undefined;
  const lane = closest(event, ".sr-lane");
  const post = postOf(lane);
  if (!placed || !fighter || !lane || !post || (post.side === fighter.post.side && post.rank === fighter.post.rank))
    return null;
  const seat = seatOf(placed, fighter);
  return { seat, offer: dropOffer(seat, post.side, post.rank), lane };
}

function clearPreview(root: HTMLElement): void {
  for (const lane of root.querySelectorAll<HTMLElement>("[data-preview]")) delete lane.dataset.preview;
}

function preview(root: HTMLElement, event: Event): void {
  if (closest(event, "[data-preview]")) return;
  clearPreview(root);
  const move = moveOver(event);
  if (!move) return;
  const { seat, offer, lane } = move;
  const reason = reasonFor(seat.fight, offer, []);
  lane.dataset.preview = reason ? reasonText(seat.viewer, seat.fight, reason) : offer.detail;
}

async function actorsIn(found: unknown): Promise<Actor.Implementation[]> {
  if (found instanceof Actor) return [found];
  if (!(found instanceof Folder) || found.type !== "Actor") return [];
  // A compendium folder lists index entries, which have a uuid but are no documents.
  const members = await Promise.all(found.contents.map(async (member) => actorsIn(await fromUuid(member.uuid))));
  return members.flat();
}

async function dropActors(event: DragEvent): Promise<void> {
  const post = postOf(closest(event, ".sr-lane"));
  const found = await droppedDocument(event);
  if (found instanceof Item && savedEncounter(found.system)) return startSaved(found);
  const actors = await actorsIn(found);
  if (actors.length === 0) return;
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const combat = await viewedOrNewCombat();
  if (combat) await join(combat, actors, post);
}

/** Dropped on a map, the chip of a fighter without a token there places one, as its actor would. */
function dragDataOf(fighter: string): object {
  const combatant = ui.combat?.viewed?.combatants.get(fighter);
  const isPlaced = combatant?.token?.parent?.isView || combatant?.actor?.isToken;
  return (!isPlaced && combatant?.actor?.toDragData()) || { type: `${SYSTEM}.chip` };
}

export function attachDragging(root: HTMLElement): void {
  root.addEventListener("dragstart", (event) => {
    dragged = closest(event, ".sr-chip")?.dataset.combatantId ?? null;
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragDataOf(dragged)));
  });
  root.addEventListener("dragover", (event) => {
    if (!closest(event, ".sr-tracker")) return;
    event.preventDefault();
    if (dragged) preview(root, event);
  });
  root.addEventListener("dragend", () => {
    dragged = null;
    clearPreview(root);
  });
  root.addEventListener("drop", (event) => {
    if (!closest(event, ".sr-tracker")) return;
    event.preventDefault();
    const move = moveOver(event);
    if (!dragged) inBackground(dropActors(event));
    else if (move) inBackground(finishOffer(move.seat, move.offer, [], {}));
    dragged = null;
    clearPreview(root);
  });
}
