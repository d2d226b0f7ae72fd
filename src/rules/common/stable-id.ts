// Ids that come out the same whenever a rule is run again.
import { seededRandom } from "./random";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Sixteen letters and digits, as Foundry wants a document's id. */
export function stableId(text: string): string {
  let seed = 0;
  for (let i = 0; i < text.length; i++) seed = Math.imul(seed, 0x01000193) ^ text.charCodeAt(i);
  const random = seededRandom(seed);
  return Array.from({ length: 16 }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join("");
}
