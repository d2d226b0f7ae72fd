// Says a result in a live region.
/** Long enough for a screen reader to have taken the words. */
const KEPT_MS = 10_000;

/** Each result is added, since one that replaced the last could cut it off, and would not be read if it were the same. */
export function say(region: Element, words: string): void {
  const said = region.ownerDocument.createElement("span");
  said.textContent = `${words} `;
  region.append(said);
  setTimeout(() => said.remove(), KEPT_MS);
}
