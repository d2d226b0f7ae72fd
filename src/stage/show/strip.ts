// The strip across the fight: who does what, the two rolls, the verdict and the dice.
import type { Beat, Caption, DiceView, RollView } from "../../view/battlefield/beats/beat";
import { passing, SLAM } from "./frames";
import { element, type Scene } from "./scene";
import { LINGER, type Timeline } from "./timeline";

const MOST_PIPS = 8;

function addCaption(strip: HTMLElement, { who, whom, what, img, stamp }: Caption): void {
  const caption = element(strip, "sr-show-caption");
  if (stamp) element(caption, "sr-show-stamp", stamp);
  if (who) element(caption, "sr-show-name", who);
  if (img) caption.append(Object.assign(strip.ownerDocument.createElement("img"), { src: img, alt: "" }));
  element(caption, "sr-show-what", what);
  if (whom) element(caption, "sr-show-name whom", whom);
}

function addRoll(scene: Scene, row: HTMLElement, roll: RollView, at: number): void {
  const box = element(row, `sr-show-roll ${roll.side}`);
  const heading = element(box, "sr-show-roller");
  element(heading, "sr-show-name", roll.who);
  element(heading, "sr-show-label", roll.label);
  const figures = element(box, "sr-show-figures");
  if (roll.formula) element(figures, "sr-show-goal", `${roll.formula} →`);
  const value = element(figures, "sr-show-value", roll.value);
  if (roll.suffix) element(value, "sr-show-suffix", roll.suffix);
  if (roll.goal) element(figures, "sr-show-goal", roll.goal);
  scene.animate(figures, SLAM, { at, lasts: 170 });
}

/** The dice of a chain appear as its blows land. */
function addDice(scene: Scene, middle: HTMLElement, { pips }: DiceView, times: Timeline): void {
  const row = element(middle, "sr-show-pips");
  const shown = pips.length > MOST_PIPS ? [...pips.slice(0, MOST_PIPS - 1), { text: "…", critical: false }] : pips;
  const strikes = [times.blow, ...times.links];
  shown.forEach(({ text, critical }, i) => {
    const pip = element(row, critical ? "sr-show-pip critical" : "sr-show-pip", text);
    const at = times.links.length > 0 ? (strikes[i] ?? times.total) : times.blow + i * 35;
    scene.animate(pip, SLAM, { at: at - 80, lasts: 160 });
  });
}

function addOutcome(scene: Scene, row: HTMLElement, { verdict, dice }: Beat, times: Timeline): void {
  const middle = element(row, "sr-show-outcome");
  const verdicts = element(middle, "sr-show-verdicts");
  const cheerAt = times.blow + 60;
  if (verdict) {
    const word = element(verdicts, `sr-show-verdict ${verdict.tone}`);
    scene.animate(element(word, "", verdict.text), SLAM, { at: times.blow - 190, lasts: 170 });
    if (dice?.cheer) scene.animate(word, [{ opacity: 1 }, { opacity: 0 }], { at: cheerAt, lasts: 60 });
  }
  if (dice?.cheer)
    scene.animate(element(verdicts, "sr-show-verdict critical", dice.cheer), SLAM, { at: cheerAt, lasts: 200 });
  if (dice) addDice(scene, middle, dice, times);
}

function addContest(scene: Scene, strip: HTMLElement, beat: Beat, times: Timeline): void {
  const { rolls, verdict, dice } = beat;
  const row = element(strip, "sr-show-contest");
  // The foes stand on the left.
  const [left, right] = rolls[0]?.side === "party" ? [rolls[1], rolls[0]] : rolls;
  const timeOf = (roll: RollView): number => 90 + 80 * rolls.indexOf(roll);
  if (left) addRoll(scene, row, left, timeOf(left));
  if (verdict ?? dice) addOutcome(scene, row, beat, times);
  if (right) addRoll(scene, row, right, timeOf(right));
}

export function showStrip(scene: Scene, beat: Beat, times: Timeline): HTMLElement | null {
  const hasContest = beat.rolls.length > 0 || beat.dice !== null;
  if (!beat.caption && !hasContest) return null;
  const strip = element(scene.root, "sr-show-strip");
  if (beat.caption) addCaption(strip, beat.caption);
  if (hasContest) addContest(scene, strip, beat, times);
  const frames = passing("scale(1.15, 0.5)", "translateY(-0.4em)", 0.06);
  scene.untilNext(scene.animate(strip, frames, { at: 0, lasts: times.end + LINGER }));
  return strip;
}
