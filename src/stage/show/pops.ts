// The numbers and words that appear on a figure.
import { BOUNCE, RISE, SLAM } from "./frames";
import type { Target } from "./motions";
import { element, type Scene, type Spot } from "./scene";
import { LINGER, type Timeline } from "./timeline";

/** The last ones say how it ended. The card has them all. */
const MOST_TAGS = 3;
/** With more figures than this, the numbers are smaller. */
const CROWD = 5;
/** In characters. A longer tag would be cut off in the large type. */
const LONGEST_LEAD = 12;
const MARGIN = 4;

function fill(scene: Scene, pop: HTMLElement, { impact }: Target, times: Timeline): void {
  const { amount, tags, isAsked } = impact;
  if (amount) {
    const kind = amount.total === 0 ? "nothing" : amount.kind;
    const number = element(pop, `sr-show-number ${kind}`, `${kind === "healing" ? "+" : ""}${amount.total}`);
    number.classList.toggle("critical", times.links.length > 0);
    scene.animate(number, BOUNCE, { at: times.total, lasts: 420 });
  } else if (isAsked) scene.animate(element(pop, "sr-show-number asked", "!"), SLAM, { at: times.blow, lasts: 200 });
  tags.slice(-MOST_TAGS).forEach(({ text, tone }, i, shown) => {
    const tag = element(pop, `sr-show-tag ${tone}`, text);
    // A dodge has no number, so its word takes the number's place.
    const isLead = !amount && i === shown.length - 1 && (impact.defence !== null || shown.length === 1);
    tag.classList.toggle("lead", isLead && text.length <= LONGEST_LEAD);
    scene.animate(tag, RISE, { at: times.total + (amount ? 140 : 0) + i * 90, lasts: 180 });
  });
}

export const within = (value: number, size: number, room: number): number =>
  Math.max(size / 2 + MARGIN, Math.min(room - size / 2 - MARGIN, value));

/** Where the pops that each figure has so far end. A later one goes below them, so that all can be read. */
export type Stacks = Map<Spot, number>;

export function showPops(scene: Scene, targets: Target[], times: Timeline, stacks: Stacks): void {
  const felt = targets.filter(({ impact }) => impact.amount ?? (impact.isAsked || impact.tags.length > 0));
  const pops = felt.map((target) => {
    const pop = scene.place("sr-show-pop", target.spot);
    pop.dataset.figure = target.impact.figure ?? "";
    pop.classList.toggle("crowded", felt.length > CROWD || stacks.has(target.spot));
    fill(scene, pop, target, times);
    const leaving = [{ opacity: 1 }, { opacity: 0, transform: "translateY(-0.8em)" }];
    scene.animate(pop, leaving, { at: times.end + LINGER / 2 - 100, lasts: 260 });
    // A call for an answer is above the head, and leaves the face to be seen.
    const lift = target.impact.isAsked && !target.impact.amount ? 0.55 : 0.12;
    return { pop, spot: target.spot, y: target.spot.y - target.spot.height * lift };
  });
  // All are measured before any is moved, so that the page is laid out once.
  const sized = pops.map((each) => ({ ...each, width: each.pop.offsetWidth, height: each.pop.offsetHeight }));
  for (const { pop, spot, y, width, height } of sized) {
    const above = stacks.get(spot);
    const middle = within(above === undefined ? y : above + height / 2, height, scene.height);
    pop.style.left = `${within(spot.x, width, scene.width)}px`;
    pop.style.top = `${middle}px`;
    stacks.set(spot, middle + height / 2);
  }
}
