// Actors or a saved encounter that are dropped on the tracker or the battlefield, with or without a fight there.
import { type Rank, RANKS, type Side, SIDES } from "../../../rules/common/fight";
import { inBackground, notify, t, world } from "../../core/system";
import { savedEncounter } from "../../models/encounters";
import { startSaved } from "../encounters/start";
import { closest, droppedDocument } from "../shared/dom";
import { userState } from "../shared/user-state";

export const SCREENS = ".sr-tracker, .sr-battlefield";
/** A lane, or a figure, which stands for its lane. */
const PLACES = "[data-side][data-rank]";

export function placementUnder(event: Event): { side: Side; rank: Rank } | undefined {
  const lane = closest(event, PLACES);
  const side = SIDES.find((each) => each === lane?.dataset.side);
  const rank = RANKS.find((each) => each === lane?.dataset.rank);
  return side && rank ? { side, rank } : undefined;
}

async function actorsIn(found: foundry.abstract.Document.Any | null): Promise<Actor.Implementation[]> {
  if (found instanceof Actor) return [found];
  if (!(found instanceof Folder) || found.type !== "Actor") return [];
  // A compendium folder lists index entries, which have a uuid but are no documents.
  const members = await Promise.all(found.contents.map(async (member) => actorsIn(await fromUuid(member.uuid))));
  return members.flat();
}

async function dropActors(event: DragEvent): Promise<void> {
  const placement = placementUnder(event);
  const found = await droppedDocument(event);
  if (found instanceof Item && savedEncounter(found.system)) return startSaved(found);
  const actors = await actorsIn(found);
  if (actors.length === 0) return;
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const { join, viewedOrNewCombat } = await import("../../roster/joining");
  const combat = await viewedOrNewCombat();
  if (combat) await join(combat, actors, placement);
}

/** Before `attachDragging`, whose drop forgets who was dragged. */
export function attachDrops(root: HTMLElement): void {
  root.addEventListener("dragover", (event) => {
    if (closest(event, SCREENS)) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    if (!closest(event, SCREENS)) return;
    event.preventDefault();
    if (!userState.dragged) inBackground(dropActors(event));
  });
}
