// Narrows a list of named rows down to those that match a search.
import { matchesSearch } from "../../../text/search";

/** `list` has sections of rows with a `data-name`, and a line `.sr-no-match` for when none is left. */
export function showMatches(list: HTMLElement, query: string): void {
  const all = (selector: string): HTMLElement[] => [...list.querySelectorAll<HTMLElement>(selector)];
  for (const row of all("[data-name]")) row.hidden = !matchesSearch(row.dataset.name ?? "", query);
  const sections = all("section");
  for (const section of sections) section.hidden = !section.querySelector("[data-name]:not([hidden])");
  for (const line of all(".sr-no-match")) line.hidden = sections.some(({ hidden }) => !hidden);
}
