// Shows at once what the GM has revealed of a kind of monster, or has taken back.
import { redrawAfterWrites } from "../applications/shared/redraws";
import { revealedKeys } from "../core/revealed";
import { inBackground } from "../core/system";

let known: ReadonlySet<string> = new Set();

/** For `ready`, so that the first change has something to be compared with. */
export function noteRevealed(): void {
  known = revealedKeys();
}

export function onRevealedChanged(): void {
  const before = known;
  noteRevealed();
  const changed = [...before, ...known].filter((key) => before.has(key) !== known.has(key));
  redrawAfterWrites();
  inBackground(import("../applications/lore/cards").then(({ redrawCardsAbout }) => redrawCardsAbout(changed)));
}
