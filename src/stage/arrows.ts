// Draws the relations between figures: who goes for whom, who guards, and who is engaged.
import type { Relation } from "../view/battlefield/facts";
import { svg } from "./elements";
import type { Spot } from "./layout";

interface Point {
  x: number;
  y: number;
}

export type ArrowKind = Relation["kind"] | "aim";

const HEAD = "M3 0L-11 -6.5L-8 0L-11 6.5Z";
const MOST_BEND = 56;

const chestOf = ({ x, y, pictureHeight }: Spot): Point => ({ x, y: y - pictureHeight * 0.55 });

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y) || 1;

function stepToward(from: Point, to: Point, length: number): Point {
  const part = Math.min(0.7, length / distance(from, to));
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

const written = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

/** Always to the same hand, so that the arrows of two who go for each other stay apart. */
function bendBetween(from: Point, to: Point): Point {
  const length = distance(from, to);
  const bend = Math.min(MOST_BEND, length / 4) / length;
  return { x: (from.x + to.x) / 2 - (to.y - from.y) * bend, y: (from.y + to.y) / 2 + (to.x - from.x) * bend };
}

/** Those who are engaged are tied along the ground. */
const tieElement = (from: Spot, to: Spot): SVGElement =>
  svg("g", { class: "sr-arrow engaged" }, svg("path", { class: "line", d: `M${written(from)}L${written(to)}` }));

export function arrowElement(kind: ArrowKind, from: Spot, to: Spot, side: string): SVGElement {
  if (kind === "engaged") return tieElement(from, to);
  const bend = bendBetween(chestOf(from), chestOf(to));
  const start = stepToward(chestOf(from), bend, from.pictureHeight * 0.5);
  const end = stepToward(chestOf(to), bend, to.pictureHeight * 0.6);
  const angle = Math.round((Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI);
  const curve = `M${written(start)}Q${written(bend)} ${written(stepToward(end, bend, 6))}`;
  return svg(
    "g",
    { class: `sr-arrow ${kind} ${side}` },
    svg("path", { class: "edge", d: curve }),
    svg("path", { class: "line", d: curve }),
    svg("path", { class: "head", d: HEAD, transform: `translate(${written(end)}) rotate(${angle})` }),
  );
}
