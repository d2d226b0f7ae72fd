// The numbers and words that appear on a figure.
import { BOUNCE, RISE, SLAM } from "./frames";
import type { Target } from "./motions";
import type { Pop } from "./placement";
import { element, type Scene } from "./scene";
import { LINGER, type Timeline } from "./timeline";

/** The last ones say how it ended. The card has them all. */
const MOST_TAGS = 3;
/** With more figures than this, the numbers are smaller. */
const CROWD = 5;
/** In characters. A longer tag would be cut off in the large type. */
const LONGEST_LEAD = 12;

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

const LEAVING = [
  { opacity: 1, transform: "none" },
  { opacity: 0, transform: "translateY(-0.8em)" },
];

/** `earlier` are those that the result has so far. */
export function showPops(scene: Scene, targets: Target[], times: Timeline, earlier: readonly Pop[]): Pop[] {
  const felt = targets.filter(({ impact }) => impact.amount ?? (impact.isAsked || impact.tags.length > 0));
  return felt.map((target) => {
    const { spot, impact } = target;
    const pop = scene.place("sr-show-pop", spot);
    pop.dataset.figure = impact.figure ?? "";
    pop.classList.toggle("crowded", felt.length > CROWD || earlier.some((each) => each.spot === spot));
    fill(scene, pop, target, times);
    // A call for an answer is above the head, and leaves the face to be seen.
    return { element: pop, spot, lift: impact.isAsked && !impact.amount ? 0.55 : 0.12 };
  });
}

/** They leave as one, which spares an animation for each. */
export function gatherPops(scene: Scene, pops: readonly Pop[], { end }: Timeline): void {
  if (pops.length === 0) return;
  const all = element(scene.root, "sr-show-pops");
  all.append(...pops.map((pop) => pop.element));
  scene.animate(all, LEAVING, { at: end + LINGER / 2 - 100, lasts: 260 });
}
