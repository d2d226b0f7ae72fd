// Fits one side's figures into its part of the stage: they shrink, then lose their plates and overlap in rows.
import { sumOf } from "../rules/common/parts";

export interface Size {
  width: number;
  height: number;
}

/** A figure to be placed. A `scale` of 1 is a person's height. */
export interface Piece {
  id: string;
  scale: number;
}

export interface Density {
  id: "full" | "tight" | "crowd";
  /** The least room for a plate. */
  plate: Size;
  /** The least height of a person. Below it the next density is used. */
  smallest: number;
  /** How much of a picture's height it has to itself. */
  share: number;
}

const CROWD: Density = { id: "crowd", plate: { width: 0, height: 4 }, smallest: 8, share: 0.62 };

export const DENSITIES: readonly Density[] = [
  { id: "full", plate: { width: 102, height: 62 }, smallest: 52, share: 0.86 },
  { id: "tight", plate: { width: 68, height: 38 }, smallest: 34, share: 0.95 },
  CROWD,
];

/** A picture is taken to be this much as wide as it is high. */
const BREADTH = 1;
/** Enough for its label, and to drop a figure on. */
const EMPTY_LANE = 36;

export interface Cell extends Size {
  id: string;
  pictureHeight: number;
}

export interface Column extends Size {
  cells: Cell[];
}

export interface PackedLane {
  width: number;
  columns: Column[];
}

export interface Packing {
  density: Density;
  /** The height of a person. */
  unit: number;
  lanes: PackedLane[];
}

function cellOf({ id, scale }: Piece, room: Size, { plate, share }: Density, unit: number): Cell {
  const pictureHeight = Math.max(unit / 2, Math.min(unit * scale, room.height - plate.height));
  const width = Math.max(plate.width, pictureHeight * BREADTH);
  return { id, pictureHeight, width, height: pictureHeight * share + plate.height };
}

/** Each cell goes to the column that is shortest so far. */
function dealOut(cells: Cell[], count: number): Column[] {
  const columns = Array.from({ length: count }, (): Column => ({ cells: [], width: 0, height: 0 }));
  for (const cell of cells) {
    const shortest = columns.reduce((best, each) => (each.height < best.height ? each : best));
    shortest.cells.push(cell);
    shortest.height += cell.height;
    shortest.width = Math.max(shortest.width, cell.width);
  }
  return columns;
}

function packLane(cells: Cell[], room: Size): PackedLane {
  if (cells.length === 0) return { width: EMPTY_LANE, columns: [] };
  const tallestFirst = cells.toSorted((a, b) => b.height - a.height);
  let count = Math.min(cells.length, Math.ceil(sumOf(cells.map(({ height }) => height)) / room.height));
  let columns = dealOut(tallestFirst, count);
  while (count < cells.length && columns.some(({ height }) => height > room.height))
    columns = dealOut(tallestFirst, ++count);
  return { width: sumOf(columns.map(({ width }) => width)), columns };
}

function packAt(lanes: Piece[][], room: Size, density: Density, unit: number): Packing {
  const cellsOf = (pieces: Piece[]): Cell[] => pieces.map((piece) => cellOf(piece, room, density, unit));
  return { density, unit, lanes: lanes.map((pieces) => packLane(cellsOf(pieces), room)) };
}

const fits = ({ lanes }: Packing, room: Size): boolean => sumOf(lanes.map(({ width }) => width)) <= room.width;

/** The largest figures, up to `largest`, at the best density that fits the room. */
export function packSide(lanes: Piece[][], room: Size, largest: number): Packing {
  const density = DENSITIES.find((each) => fits(packAt(lanes, room, each, each.smallest), room)) ?? CROWD;
  let best = packAt(lanes, room, density, density.smallest);
  let tooLarge = largest + 1;
  while (tooLarge - best.unit > 1) {
    const tried = packAt(lanes, room, density, Math.floor((best.unit + tooLarge) / 2));
    if (fits(tried, room)) best = tried;
    else tooLarge = tried.unit;
  }
  return best;
}
