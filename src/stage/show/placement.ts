// Finds room for the words of a result: the strip, the pops on figures, and the columns over their heads.
import { sumOf } from "../../rules/common/parts";
import type { Scene, Spot } from "./scene";

/** What stands on or over one figure. */
export interface Label {
  element: HTMLElement;
  spot: Spot;
}

export interface Pop extends Label {
  /** How far above the figure's middle it would like to be, as a share of the figure's height. */
  lift: number;
}

export interface Words {
  strip: HTMLElement | null;
  pops: Pop[];
  columns: Label[];
}

interface Size {
  width: number;
  height: number;
}

/** It is in the middle of the stage's width. */
interface Band extends Size {
  top: number;
}

/** Where the pops that each figure has so far end. A later one goes below them, so that all can be read. */
type Stacks = Map<Spot, number>;

const MARGIN = 4;
const STRIP_MARGIN = 6;
const GAP = 4;
/** In pixels: how far a number reaches above a figure's middle, and a plate below its feet. */
const NUMBER = 40;
const PLATE = 36;
/** The strip leaves its usual place only to uncover more than this. */
const JUMP = 20;

const sized = <T extends { element: HTMLElement }>(each: T): T & Size => ({
  ...each,
  width: each.element.offsetWidth,
  height: each.element.offsetHeight,
});

const within = (value: number, size: number, room: number): number =>
  Math.max(size / 2 + MARGIN, Math.min(room - size / 2 - MARGIN, value));

/** Gives the height at which its middle has come to be. */
function put(scene: Scene, { element, spot, width, height }: Label & Size, y: number): number {
  const middle = within(y, height, scene.height);
  element.style.left = `${within(spot.x, width, scene.width)}px`;
  element.style.top = `${middle}px`;
  return middle;
}

/** The top of the stage, unless the strip hides less of these figures further down. */
function placeStrip(scene: Scene, { element, width, height }: { element: HTMLElement } & Size, cast: Spot[]): Band {
  const beneath = cast.filter((spot) => Math.abs(spot.x - scene.width / 2) < (width + spot.width) / 2);
  // A figure's head matters less than its middle, where its number appears, and the plate at its feet.
  const overlap = (top: number, { y, height: tall }: Spot): number =>
    Math.max(0, Math.min(top + height, y + tall / 2 + PLATE) - Math.max(top, y - NUMBER));
  const cost = (top: number): number =>
    sumOf(beneath.map((spot) => overlap(top, spot))) + (top > STRIP_MARGIN ? JUMP : 0);
  const tops = [STRIP_MARGIN, scene.height - height - STRIP_MARGIN, (scene.height - height) / 2];
  const top = tops.reduce((best, each) => (cost(each) < cost(best) ? each : best));
  element.style.top = `${top}px`;
  return { top, width, height };
}

function placePops(scene: Scene, pops: (Pop & Size)[]): Stacks {
  const stacks: Stacks = new Map();
  for (const pop of pops) {
    const { spot, lift, height } = pop;
    const above = stacks.get(spot);
    const middle = put(scene, pop, above === undefined ? spot.y - spot.height * lift : above + height / 2);
    stacks.set(spot, middle + height / 2);
  }
  return stacks;
}

/** A column that has no room over the head, for the stage's edge or the strip, hangs under its numbers. */
function placeColumn(scene: Scene, column: Label & Size, strip: Band | null, stacks: Stacks): void {
  const { element, spot, width, height } = column;
  const top = spot.y - Math.max(NUMBER, spot.height / 2) - height;
  const meetsStrip =
    strip !== null &&
    Math.abs(spot.x - scene.width / 2) < (width + strip.width) / 2 &&
    top < strip.top + strip.height &&
    top + height > strip.top;
  const hangs = top < 0 || meetsStrip;
  element.classList.toggle("hanging", hangs);
  put(scene, column, (hangs ? Math.max(spot.y + NUMBER, stacks.get(spot) ?? 0) + GAP : top) + height / 2);
}

/** All are measured before any is moved, so that the page is laid out once. `cast` are the figures that take part. */
export function placeWords(scene: Scene, words: Words, cast: Spot[]): void {
  const strip = words.strip && sized({ element: words.strip });
  const pops = words.pops.map(sized);
  const columns = words.columns.map(sized);
  const band = strip && placeStrip(scene, strip, cast);
  const stacks = placePops(scene, pops);
  for (const column of columns) placeColumn(scene, column, band, stacks);
}
