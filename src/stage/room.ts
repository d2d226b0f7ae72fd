// The best rectangle that keeps clear of the controls around it.

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Width beyond this many times the height adds nothing to a battlefield. */
const WIDEST = 1.75;

export const widthOf = ({ left, right }: Edges): number => right - left;
export const heightOf = ({ top, bottom }: Edges): number => bottom - top;

function worthOf(room: Edges): number {
  const [width, height] = [Math.max(0, widthOf(room)), Math.max(0, heightOf(room))];
  return Math.min(width, height * WIDEST) * height + width;
}

/** Between these sides, a control in the upper half lowers the top, and any other raises the bottom. */
function roomBetween(left: number, right: number, page: Edges, controls: readonly Edges[]): Edges {
  const inTheWay = controls.filter((each) => each.right > left && each.left < right);
  const isAbove = ({ top, bottom }: Edges): boolean => top + bottom < page.top + page.bottom;
  const top = Math.max(page.top, ...inTheWay.filter(isAbove).map(({ bottom }) => bottom));
  const bottom = Math.min(page.bottom, ...inTheWay.filter((each) => !isAbove(each)).map((each) => each.top));
  return { left, top, right, bottom };
}

export function freeRoom(page: Edges, controls: readonly Edges[]): Edges {
  const lefts = new Set([page.left, ...controls.map(({ right }) => right)]);
  const rights = new Set([page.right, ...controls.map(({ left }) => left)]);
  const rooms = [...lefts].flatMap((left) => [...rights].map((right) => roomBetween(left, right, page, controls)));
  return rooms.reduce((best, each) => (worthOf(each) > worthOf(best) ? each : best));
}
