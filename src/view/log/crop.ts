// Finds the face in a picture that may be a full-length 立ち絵.

/** A square, in shares of the picture's width and height. */
export interface Crop {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** As a canvas gives them: four bytes for each. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

const OPAQUE = 128;
/** A figure that is this many times as tall as it is wide stands at full length. */
const FULL_LENGTH = 1.5;
/** The part of such a figure's height that has its head and shoulders. */
const HEAD = 0.3;
const HEADROOM = 0.06;

interface Point {
  x: number;
  y: number;
}

function opaquePoints({ width, height, data }: Pixels): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < width * height; at++)
    if ((data[4 * at + 3] ?? 0) >= OPAQUE) points.push({ x: at % width, y: Math.floor(at / width) });
  return points;
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** The top of whatever is drawn, around the middle of what is drawn there. Clear margins do not count. */
export function faceCrop(pixels: Pixels): Crop {
  const { width, height } = pixels;
  const points = opaquePoints(pixels);
  const top = points[0]?.y ?? 0;
  const tall = (points.at(-1)?.y ?? height - 1) + 1 - top;
  const wide = new Set(points.map(({ x }) => x)).size || width;
  const side = Math.min(width, height, tall >= FULL_LENGTH * wide ? HEAD * tall : Math.min(wide, tall));
  // The median, which a raised staff does not move.
  const head = points.filter(({ y }) => y < top + side).sort((a, b) => a.x - b.x);
  const middle = (head[Math.floor(head.length / 2)]?.x ?? width / 2) + 0.5;
  return {
    left: clamp(middle - side / 2, width - side) / width,
    top: clamp(top - HEADROOM * side, height - side) / height,
    width: side / width,
    height: side / height,
  };
}
