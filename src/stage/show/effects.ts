// Light and sparks. None of it tells anything that words do not, so with reduced motion none of it is drawn.
import { between, type Frame, type Point, type Scene, shift, type Spot, type Timing } from "./scene";

export type Light = "steel" | "gold" | "magic" | "life" | "ward" | "dust";

function draw(scene: Scene, className: string, point: Point, size: number, frames: Frame[], timing: Timing): void {
  if (!scene.isCalm) scene.animate(scene.place(className, point, size), frames, timing);
}

/** An effect fits its figure, but is neither lost on a tiny one nor vast on a boss. */
const sizeOf = ({ width, height }: Spot): number => Math.min(170, Math.max(56, (width + height) / 2));

const feetOf = (spot: Spot): Spot => ({ ...spot, y: spot.y + spot.height * 0.46 });

const polar = (turns: number, length: number): Point => ({
  x: Math.cos(turns * 2 * Math.PI) * length,
  y: Math.sin(turns * 2 * Math.PI) * length,
});

const swelling = (from: number, to: number, shape = ""): Frame[] => [
  { opacity: 0, transform: `${shape} scale(${from})`, easing: "ease-out" },
  { opacity: 1, transform: `${shape} scale(${(from + to * 2) / 3})`, offset: 0.3 },
  { opacity: 0, transform: `${shape} scale(${to})` },
];

export function slash(scene: Scene, spot: Spot, light: Light, degrees: number, at: number): void {
  const along = (rest: string): string => `rotate(${degrees}deg) ${rest}`;
  const frames = [
    { opacity: 0, transform: along("translateX(-45%) scale(0.1, 0.6)") },
    { opacity: 1, transform: along("translateX(0) scale(1, 1)"), offset: 0.25 },
    { opacity: 1, transform: along("translateX(4%) scale(1.05, 0.6)"), offset: 0.6 },
    { opacity: 0, transform: along("translateX(14%) scale(1.1, 0.1)") },
  ];
  draw(scene, `sr-show-slash ${light}`, spot, sizeOf(spot) * 1.8, frames, { at: at - 50, lasts: 330 });
}

export function sparks(scene: Scene, spot: Spot, light: Light, at: number): void {
  const size = sizeOf(spot);
  draw(scene, `sr-show-glow ${light}`, spot, size * 1.5, swelling(0.3, 1.1), { at, lasts: 300 });
  for (let i = 0; i < 6; i++) {
    const flight = polar(i / 6 + at / 1300, size * (i % 2 ? 0.65 : 0.95));
    const frames = [
      { opacity: 0, transform: `${shift(flight, 0.1)} scale(1.3)` },
      { opacity: 1, transform: `${shift(flight, 0.5)} scale(1.1)`, offset: 0.27, easing: "ease-out" },
      { opacity: 0, transform: `${shift(flight)} scale(0.3)` },
    ];
    draw(scene, `sr-show-star ${light}`, spot, size * 0.24, frames, { at, lasts: 420 });
  }
}

export function ring(scene: Scene, spot: Spot, light: Light, at: number): void {
  draw(scene, `sr-show-ring ${light}`, spot, sizeOf(spot) * 1.5, swelling(0.2, 1.1), { at, lasts: 420 });
}

/** On the ground under one who casts. */
export function circle(scene: Scene, spot: Spot, light: Light, timing: Timing): void {
  const flat = (turn: number, scale: number): string => `scaleY(0.32) rotate(${turn}deg) scale(${scale})`;
  const frames = [
    { opacity: 0, transform: flat(0, 0.4) },
    { opacity: 1, transform: flat(50, 1), offset: 0.25 },
    { opacity: 1, transform: flat(130, 1), offset: 0.75 },
    { opacity: 0, transform: flat(170, 1.2) },
  ];
  draw(scene, `sr-show-circle ${light}`, feetOf(spot), sizeOf(spot) * 1.4, frames, timing);
}

/** Specks that rise through a figure. */
export function motes(scene: Scene, spot: Spot, light: Light, at: number): void {
  const size = sizeOf(spot);
  draw(scene, `sr-show-glow ${light}`, spot, size * 1.4, swelling(0.7, 1.1, "scaleX(0.8)"), { at, lasts: 700 });
  [-0.4, 0.25, -0.15, 0.42, 0.05].forEach((across, i) => {
    const start = { ...spot, x: spot.x + across * size, y: feetOf(spot).y - size * 0.1 };
    const frames = [
      { opacity: 0, transform: "translateY(0) scale(0.5)" },
      { opacity: 1, transform: `translateY(${-size * 0.35}px) scale(1)`, offset: 0.35 },
      { opacity: 0, transform: `translateY(${-size}px) scale(0.5)` },
    ];
    draw(scene, `sr-show-star ${light}`, start, size * 0.22, frames, { at: at + i * 55, lasts: 620 });
  });
}

/** `facing` is the way from the figure to what it wards off, one pixel long. */
export function shield(scene: Scene, spot: Spot, light: Light, facing: Point, at: number): void {
  const size = sizeOf(spot);
  const before = { ...spot, x: spot.x + facing.x * size * 0.35, y: spot.y + facing.y * size * 0.2 };
  const frames = [
    { opacity: 0, transform: "scale(0.5)", easing: "ease-out" },
    { opacity: 1, transform: "scale(1.08)", offset: 0.2 },
    { opacity: 0.85, transform: "scale(1)", offset: 0.7 },
    { opacity: 0, transform: "scale(1.12)" },
  ];
  draw(scene, `sr-show-shield ${light}`, before, size * 1.05, frames, { at: at - 130, lasts: 680 });
}

export function dust(scene: Scene, spot: Spot, at: number): void {
  const size = sizeOf(spot);
  for (const across of [-0.6, -0.25, 0.25, 0.6]) {
    const drift = { x: across * size, y: -size * 0.12 };
    const frames = [
      { opacity: 0, transform: `${shift(drift, 0.2)} scale(0.4)` },
      { opacity: 0.7, transform: `${shift(drift, 0.6)} scale(0.9)`, offset: 0.23, easing: "ease-out" },
      { opacity: 0, transform: `${shift(drift)} scale(1.2)` },
    ];
    draw(scene, "sr-show-glow dust", feetOf(spot), size * 0.55, frames, { at, lasts: 560 });
  }
}

/** Once for a whole chain, since a flash for each link would flicker. */
export function flash(scene: Scene, spot: Spot, at: number): void {
  draw(scene, "sr-show-rays gold", spot, sizeOf(spot) * 4.2, swelling(0.3, 1.1), { at, lasts: 620 });
}

const FLIGHT_STEPS = 8;

/** An arc from one point to another, with the nose kept forward. */
function arc(from: Point, to: Point): Frame[] {
  const way = between(from, to);
  const height = Math.abs(way.x) * 0.12;
  return Array.from({ length: FLIGHT_STEPS + 1 }, (_, step) => {
    const share = step / FLIGHT_STEPS;
    const point = { x: way.x * share, y: way.y * share - 4 * height * share * (1 - share) };
    const heading = Math.atan2(way.y - 4 * height * (1 - 2 * share), way.x);
    const isInFlight = step > 0 && step < FLIGHT_STEPS;
    return { opacity: Number(isInFlight), transform: `${shift(point)} rotate(${heading}rad)` };
  });
}

export function missile(
  scene: Scene,
  kind: "arrow" | "orb",
  light: Light,
  from: Spot,
  to: Point,
  timing: Timing,
): void {
  draw(scene, `sr-show-${kind} ${light}`, { x: from.x, y: from.y }, Math.min(110, sizeOf(from)), arc(from, to), timing);
}
