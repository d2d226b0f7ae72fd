// What the one who acts does: a lunge, a shot, a spell, a step to guard.
import type { Beat, Impact, Motion } from "../../view/battlefield/beats/beat";
import { circle, dust, type Light, missile, motes, ring, shield } from "./effects";
import { between, type Point, type Scene, shift, type Spot } from "./scene";
import type { Timeline } from "./timeline";

export interface Target {
  spot: Spot;
  impact: Impact;
}

/** More figures than this get their numbers alone, or an area on a horde would stall the page. */
export const MOST_ACTING = 12;

export const targetsAmong = (scene: Scene, impacts: readonly Impact[]): Target[] =>
  impacts.flatMap((impact) => {
    const spot = scene.spot(impact.figure);
    return spot ? [{ spot, impact }] : [];
  });

interface Performance {
  scene: Scene;
  actor: Spot;
  /** Without the actor itself. */
  targets: Target[];
  times: Timeline;
}

const FLIGHT = 270;

/** One pixel of the way from one point to another. */
export function heading(from: Point, to: Point): Point {
  const { x, y } = between(from, to);
  const length = Math.hypot(x, y);
  return length === 0 ? { x: 0, y: -1 } : { x: x / length, y: y / length };
}

/** With no target to be seen, a figure faces the middle. */
const aimOf = ({ scene, actor, targets }: Performance): Point =>
  heading(actor, targets[0]?.spot ?? { x: scene.width / 2, y: actor.y });

/** The way to where the actor stands just short of its first target. */
function approach(performance: Performance): Point {
  const { actor, targets } = performance;
  const aim = aimOf(performance);
  const target = targets[0]?.spot;
  if (!target) return { x: aim.x * 40, y: aim.y * 40 };
  const way = between(actor, target);
  const length = Math.max(16, Math.hypot(way.x, way.y) - (actor.width + target.width) * 0.36);
  return { x: aim.x * length, y: aim.y * length };
}

function lunge(performance: Performance): void {
  const { scene, actor, times } = performance;
  const [aim, way] = [aimOf(performance), approach(performance)];
  const lasts = times.total + 440;
  const lean = (degrees: number): string => `rotate(${aim.x * degrees}deg)`;
  const strikes = [times.blow, ...times.links].flatMap((at) => [
    { transform: `${shift(way)} ${lean(12)}`, offset: at / lasts },
    { transform: `${shift(way, 0.92)} ${lean(0)}`, offset: (at + 100) / lasts, easing: "ease-in-out" },
  ]);
  const windUp = { transform: `${shift(aim, -14)} ${lean(-8)}`, offset: (times.blow - 190) / lasts, easing: "ease-in" };
  scene.move(actor, [{ transform: "none", easing: "ease-out" }, windUp, ...strikes, { transform: "none" }], {
    at: 0,
    lasts,
  });
}

function shot(performance: Performance): void {
  const { scene, actor, targets, times } = performance;
  const aim = aimOf(performance);
  const release = times.blow - FLIGHT;
  const frames = [
    { transform: "none", easing: "ease-out" },
    { transform: shift(aim, -12), offset: 0.45 },
    { transform: shift(aim, 10), offset: 0.58, easing: "ease-out" },
    { transform: "none" },
  ];
  scene.move(actor, frames, { at: 0, lasts: release * 2 });
  for (const { spot, impact } of targets) {
    // One that does not strike flies on.
    const passes = !impact.amount && impact.defence !== "counter";
    const beyond = heading(actor, spot);
    const end = passes ? { x: spot.x + beyond.x * 70, y: spot.y + beyond.y * 70 } : spot;
    missile(scene, "arrow", "steel", actor, end, { at: release, lasts: FLIGHT + (passes ? 60 : 20) });
  }
}

function hop({ scene, actor }: Performance, lasts = 480): void {
  const frames = [
    { transform: "none", easing: "ease-out" },
    { transform: "translateY(-14px) scale(1.05)", offset: 0.5, easing: "ease-in" },
    { transform: "none" },
  ];
  scene.move(actor, frames, { at: 0, lasts });
}

function send({ scene, actor, targets, times }: Performance, light: Light): void {
  for (const { spot } of targets)
    missile(scene, "orb", light, actor, spot, { at: times.blow - FLIGHT, lasts: FLIGHT + 20 });
}

function spell(performance: Performance): void {
  const { scene, actor, targets, times } = performance;
  const light = targets.some(({ impact }) => impact.amount?.kind === "healing") ? "life" : "magic";
  hop(performance, times.blow + 200);
  circle(scene, actor, light, { at: 0, lasts: times.blow + 320 });
  send(performance, light);
}

function guard(performance: Performance): void {
  const { scene, actor, targets, times } = performance;
  const way = approach(performance);
  const frames = [
    { transform: "none", easing: "ease-in-out" },
    { transform: shift(way), offset: 0.35 },
    { transform: shift(way), offset: 0.7, easing: "ease-in-out" },
    { transform: "none" },
  ];
  scene.move(actor, frames, { at: 0, lasts: times.end });
  shield(scene, targets[0]?.spot ?? actor, "ward", { x: 0, y: 0 }, times.blow);
}

function flee({ scene, actor, times }: Performance): void {
  const away = { x: Math.sign(actor.x - scene.width / 2) * 160, y: 0 };
  const frames = [
    { opacity: 1, transform: "none", easing: "ease-in" },
    { opacity: 0, transform: shift(away), offset: 0.55 },
    { opacity: 0, transform: "none", offset: 0.8 },
    { opacity: 1, transform: "none" },
  ];
  scene.move(actor, frames, { at: times.blow - 150, lasts: 720 });
  dust(scene, actor, times.blow - 100);
}

function ready(performance: Performance): void {
  const { scene, actor, times } = performance;
  const step = shift(aimOf(performance), 22);
  const frames = [
    { transform: "none", easing: "ease-out" },
    { transform: step, offset: 0.25 },
    { transform: step, offset: 0.75, easing: "ease-in-out" },
    { transform: "none" },
  ];
  scene.move(actor, frames, { at: 0, lasts: times.end });
  ring(scene, actor, "steel", 120);
}

const PERFORMERS: Record<Motion, (performance: Performance) => void> = {
  lunge,
  shot,
  spell,
  guard,
  flee,
  ready,
  effort: hop,
  aid(performance) {
    hop(performance);
    send(performance, "life");
    if (performance.targets.length === 0) motes(performance.scene, performance.actor, "life", 200);
  },
};

/** Whatever it meant to do, it trips. */
function stumble(performance: Performance): void {
  const { scene, actor, times } = performance;
  const aim = aimOf(performance);
  const tilt = (pixels: number, degrees: number): string =>
    `${shift(aim, pixels)} rotate(${(aim.x < 0 ? -1 : 1) * degrees}deg)`;
  const frames = [
    { transform: "none" },
    { transform: tilt(-10, -6), offset: 0.25, easing: "ease-in" },
    { transform: tilt(34, 32), offset: 0.48 },
    { transform: tilt(38, 20), offset: 0.6 },
    { transform: tilt(38, 27), offset: 0.72, easing: "ease-in-out" },
    { transform: "none" },
  ];
  scene.move(actor, frames, { at: 0, lasts: times.end });
  dust(scene, actor, times.blow);
}

export function perform(scene: Scene, { actor: id, motion, fumbles }: Beat, targets: Target[], times: Timeline): void {
  const actor = scene.spot(id);
  if (!actor || !motion) return;
  scene.spotlight(actor);
  const others = targets.filter(({ spot, impact }) => impact.isTarget && spot !== actor);
  (fumbles ? stumble : PERFORMERS[motion])({ scene, actor, targets: others, times });
}
