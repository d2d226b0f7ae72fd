// A card's folds. Core draws a message anew at each update, so what is unfolded is remembered outside it.
import type { BriefCard } from "../../../view/cards/brief";
import { actorAt, inBackground } from "../../core/system";
import { notesOf } from "../sheets/notes";

const unfolded = new Set<string>();

/** A receipt names the item and holds none of its text, so the description is the one that the item has now. */
export function describedItem({ item }: BriefCard): Item.Implementation | null {
  const found = item && actorAt(item.actor)?.items.get(item.id);
  return found && foundry.utils.getProperty(found, "system.notes") ? found : null;
}

async function describe(place: Element, item: Item.Implementation): Promise<void> {
  place.innerHTML = (await notesOf(item)).html;
}

/** A description is enriched only once it is unfolded, since its links can load whole compendiums. */
export function watchFolds(content: HTMLElement, card: string, item: Item.Implementation | null): void {
  for (const fold of content.querySelectorAll<HTMLDetailsElement>(".sr-card details[data-keep]")) {
    const key = `${card}/${fold.dataset.keep}`;
    const description = fold.querySelector(".sr-description");
    fold.open = unfolded.has(key);
    fold.addEventListener("toggle", () => {
      if (fold.open) unfolded.add(key);
      else unfolded.delete(key);
      if (fold.open && description && item) inBackground(describe(description, item));
    });
  }
}
