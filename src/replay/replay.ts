// The script of an exported log. It gives the Watch buttons their use, and the page reads as well without it.
import type { WatchData } from "../view/log/page";
import { Theatre } from "./theatre";

function watch(anchor: string): void {
  const data = JSON.parse(document.querySelector("#watch-data")?.textContent ?? "null") as WatchData | null;
  const [dialog, steps] = [document.querySelector("dialog"), data?.fights[anchor]];
  const fight = document.getElementById(anchor);
  if (data && dialog && steps && fight) new Theatre(dialog, steps, data.words).open(fight);
}

document.documentElement.classList.add("scripted");
document.addEventListener("click", ({ target }) => {
  const anchor = (target as Element).closest<HTMLElement>("[data-watch]")?.dataset.watch;
  if (anchor) watch(anchor);
});
