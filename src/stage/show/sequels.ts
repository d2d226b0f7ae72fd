// Acts out what triggers add to a result: a name, a speech bubble, a drain, a blow in return, a summons, a new form.
import type { Beat, Sequel } from "../../view/battlefield/beats/beat";
import { circle, flash, missile, motes, ring } from "./effects";
import { RISE, SLAM } from "./frames";
import { MOST_ACTING, type Target, targetsAmong } from "./motions";
import type { Words } from "./placement";
import { showPops } from "./pops";
import { react } from "./reactions";
import { element, type Scene, type Spot } from "./scene";
import { LINGER, type Timeline } from "./timeline";

/** A sequel's name comes this long before its numbers, and so does what flies. */
const LEAD = 220;
/** A line stays to be read, for so long a character, while the fight goes on beneath it. */
const READING = { each: 90, most: 4000 };

/** Names and speech pile up over the bearer's head, in one column for each figure. */
function headline(scene: Scene, column: HTMLElement, { name, speech }: Sequel, { blow, end }: Timeline): void {
  const fade = (target: HTMLElement, at: number): Animation =>
    scene.animate(target, [{ opacity: 1 }, { opacity: 0 }], { at, lasts: 260 });
  const leaves = end + LINGER / 2;
  if (name) {
    const holder = element(column, "");
    scene.animate(element(holder, "sr-show-fired", name), SLAM, { at: blow - LEAD, lasts: 170 });
    fade(holder, leaves);
  }
  if (speech) {
    const holder = element(column, "");
    const bubble = element(holder, "sr-show-bubble");
    element(bubble, "", speech);
    scene.animate(bubble, RISE, { at: blow - LEAD / 2, lasts: 200 });
    fade(holder, leaves + Math.min(READING.most, speech.length * READING.each));
  }
}

/** The card comes before the write that adds their figures, so they are looked for only when their time comes. */
async function welcome(scene: Scene, summoned: string[], at: number): Promise<void> {
  await scene.reach(at);
  for (const spot of summoned.slice(0, MOST_ACTING).flatMap((id) => scene.spot(id) ?? [])) {
    circle(scene, spot, "magic", { at: 0, lasts: 700 });
    motes(scene, spot, "magic", 0);
  }
}

function actOut(scene: Scene, bearer: Spot, sequel: Sequel, targets: Target[], { blow }: Timeline): void {
  const flight = { at: blow - LEAD, lasts: LEAD + 20 };
  if (sequel.name) ring(scene, bearer, "gold", flight.at);
  for (const spot of sequel.drained.slice(0, MOST_ACTING).flatMap((id) => scene.spot(id) ?? []))
    missile(scene, "orb", "life", spot, bearer, flight);
  for (const { spot, impact } of targets)
    if (spot !== bearer)
      missile(scene, "orb", impact.amount?.kind === "healing" ? "life" : "magic", bearer, spot, flight);
  if (sequel.transforms) flash(scene, bearer, blow);
  if (sequel.summoned.length === 0) return;
  // The victim of a trap has called nobody, and has no pop for it.
  if (targets.length > 0) circle(scene, bearer, "magic", { at: flight.at, lasts: 700 });
  void welcome(scene, sequel.summoned, blow);
}

function columnOver(scene: Scene, spot: Spot, { columns }: Words): HTMLElement {
  const column = columns.find((each) => each.spot === spot) ?? {
    element: scene.place("sr-show-headlines", spot),
    spot,
  };
  if (!columns.includes(column)) columns.push(column);
  return column.element;
}

/** Adds its pops and columns to `words`. */
export function playSequels(scene: Scene, { sequels }: Beat, whole: Timeline, words: Words): void {
  sequels.forEach((sequel, i) => {
    const at = whole.sequels[i] ?? whole.total;
    const times = { ...whole, blow: at, links: [], total: at };
    const targets = targetsAmong(scene, sequel.impacts);
    words.pops.push(...showPops(scene, targets, times, words.pops));
    if (i >= MOST_ACTING) return;
    const acting = targets.slice(0, MOST_ACTING);
    react(scene, { actor: sequel.bearer, motion: null, fumbles: false }, acting, times);
    const bearer = scene.spot(sequel.bearer);
    if (!bearer) return;
    headline(scene, columnOver(scene, bearer, words), sequel, times);
    actOut(scene, bearer, sequel, acting, times);
  });
}
