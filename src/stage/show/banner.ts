// Draws the banner of a round, a victory or a defeat across the stage.
import type { Banner } from "../../view/battlefield/banners";
import { passing } from "./frames";
import { element, type Scene } from "./scene";

const LENGTHS: Record<Banner["kind"], number> = { round: 1200, start: 1600, end: 1800, victory: 2800, defeat: 2800 };
const ENTRANCE = 220;
/** A round's banner gives way to the first result of that round after this long. */
const READ_IN = 800;

const ENTRANCES: Record<Banner["kind"], [from: string, to: string]> = {
  round: ["translateX(-3em)", "translateX(3em)"],
  start: ["scale(2.2)", "scale(1.1)"],
  end: ["scale(1.1)", "none"],
  victory: ["scale(2.6)", "scale(1.1)"],
  defeat: ["translateY(-0.5em)", "translateY(0.3em)"],
};

function addRays(scene: Scene, lasts: number): void {
  const rays = scene.place("sr-show-rays gold", { x: scene.width / 2, y: scene.height / 2 }, scene.width * 0.9);
  const frames = [
    { opacity: 0, transform: "rotate(0deg) scale(0.4)" },
    { opacity: 0.8, transform: "rotate(5deg) scale(1)", offset: 0.15 },
    { opacity: 0.6, transform: "rotate(26deg) scale(1)", offset: 0.85 },
    { opacity: 0, transform: "rotate(30deg) scale(1.1)" },
  ];
  scene.untilNext(scene.animate(rays, frames, { at: 0, lasts }));
}

/** Gives the time at which the next may begin. */
export function playBanner(scene: Scene, { kind, title, subtitle }: Banner): number {
  const lasts = LENGTHS[kind];
  const edge = ENTRANCE / lasts;
  const timing = { at: 0, lasts };
  const isOutcome = kind === "victory" || kind === "defeat";
  if (isOutcome)
    scene.untilNext(scene.animate(element(scene.root, `sr-show-shade ${kind}`), passing("none", "none", 0.15), timing));
  if (kind === "victory" && !scene.isCalm) addRays(scene, lasts);

  const band = element(scene.root, `sr-show-banner ${kind}`);
  scene.untilNext(scene.animate(band, passing("scaleY(0)", "scaleY(0.2)", edge / 1.5), timing));
  const words = element(band, "sr-show-words");
  element(words, "sr-show-title", title);
  if (subtitle) element(words, "sr-show-subtitle", subtitle);
  scene.animate(words, passing(...ENTRANCES[kind], edge), { at: 60, lasts: lasts - 60 });
  return isOutcome ? lasts / 2 : READ_IN;
}
