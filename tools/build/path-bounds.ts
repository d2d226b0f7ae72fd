// The box that an SVG path covers, so that a glyph can be cropped without a browser.

type Point = readonly [x: number, y: number];

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far along a curve each of its samples is. */
const STEPS = Array.from({ length: 24 }, (_, index) => (index + 1) / 24);

const NUMBER = /^[\s,]*([-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?)/;
/** An arc's flags need no separator: `013` is 0, 1 and 3. */
const FLAG = /^[\s,]*([01])/;

/** Takes the numbers of one command from its text, one by one. */
class Numbers {
  private text: string;

  constructor(text: string) {
    this.text = text;
  }

  get areLeft(): boolean {
    return this.text.trim() !== "";
  }

  take(pattern = NUMBER): number {
    const found = pattern.exec(this.text);
    if (!found) throw new Error(`A path lacks a number at "${this.text}".`);
    this.text = this.text.slice(found[0].length);
    return Number(found[1]);
  }
}

function pointOnCurve([first, ...rest]: [Point, ...Point[]], share: number): Point {
  const [next, ...others] = rest.map(([x, y], index): Point => {
    const [fromX, fromY] = rest[index - 1] ?? first;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return next ? pointOnCurve([next, ...others], share) : first;
}

const turned = ([x, y]: Point, angle: number): Point => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

interface Arc {
  radii: Point;
  tilt: number;
  isLarge: boolean;
  isClockwise: boolean;
}

/** The ellipse is squeezed to a unit circle, where the chord gives the centre. */
function pointsOnArc(from: Point, to: Point, { radii, tilt, isLarge, isClockwise }: Arc): Point[] {
  const [chordX, chordY] = turned([to[0] - from[0], to[1] - from[1]], -tilt);
  const chord = Math.hypot(chordX / radii[0], chordY / radii[1]);
  if (!Number.isFinite(chord) || chord === 0) return [to];
  const growth = Math.max(1, chord / 2);
  const shortSweep = 2 * Math.asin(chord / growth / 2);
  const direction = isClockwise ? 1 : -1;
  const sweep = direction * (isLarge ? 2 * Math.PI - shortSweep : shortSweep);
  const start = Math.atan2(chordY / radii[1], chordX / radii[0]) - (direction * Math.PI + sweep) / 2;
  return STEPS.map((share) => {
    const angle = start + sweep * share;
    const across = radii[0] * growth * (Math.cos(angle) - Math.cos(start));
    const down = radii[1] * growth * (Math.sin(angle) - Math.sin(start));
    const [x, y] = turned([across, down], tilt);
    return [from[0] + x, from[1] + y];
  });
}

/** Follows a path, and keeps the points that it passes. */
class Pen {
  readonly visited: Point[] = [];
  private at: Point = [0, 0];
  private start: Point = [0, 0];
  /** The last control point, which a smooth curve mirrors. */
  private handle: Point = [0, 0];

  follow(command: string, numbers: Numbers): void {
    if (command.toLowerCase() === "z") return this.lineTo(this.start);
    this.draw(command, numbers);
    // What follows a move's first pair is lines.
    const repeated = command.replace("m", "l").replace("M", "L");
    while (numbers.areLeft) this.draw(repeated, numbers);
  }

  private draw(command: string, numbers: Numbers): void {
    const kind = command.toLowerCase();
    const [x, y] = this.at;
    const [originX, originY] = command === kind ? this.at : [0, 0];
    const point = (): Point => [originX + numbers.take(), originY + numbers.take()];
    const mirrored: Point = [2 * x - this.handle[0], 2 * y - this.handle[1]];
    switch (kind) {
      case "m":
        this.start = point();
        return this.lineTo(this.start);
      case "l":
        return this.lineTo(point());
      case "h":
        return this.lineTo([originX + numbers.take(), y]);
      case "v":
        return this.lineTo([x, originY + numbers.take()]);
      case "c":
        return this.curveTo([point(), point()], point());
      case "s":
        return this.curveTo([mirrored, point()], point());
      case "q":
        return this.curveTo([point()], point());
      case "t":
        return this.curveTo([mirrored], point());
      default: {
        const radii: Point = [numbers.take(), numbers.take()];
        const tilt = (numbers.take() * Math.PI) / 180;
        const arc = { radii, tilt, isLarge: numbers.take(FLAG) === 1, isClockwise: numbers.take(FLAG) === 1 };
        const to = point();
        this.visited.push(...pointsOnArc(this.at, to, arc));
        return this.lineTo(to);
      }
    }
  }

  private lineTo(to: Point): void {
    this.visited.push(to);
    this.at = to;
    this.handle = to;
  }

  private curveTo(handles: Point[], to: Point): void {
    this.visited.push(...STEPS.map((share) => pointOnCurve([this.at, ...handles, to], share)));
    this.at = to;
    this.handle = handles.at(-1) ?? to;
  }
}

export function pathBounds(path: string): Bounds {
  const pen = new Pen();
  for (const [, command = "", text = ""] of path.matchAll(/([mlhvcsqtaz])([^mlhvcsqtaz]*)/gi))
    pen.follow(command, new Numbers(text));
  const xs = pen.visited.map(([x]) => x);
  const ys = pen.visited.map(([, y]) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
