export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median of the ratios within each round, so that a slow spell of the machine hits both sides alike. */
export const medianRatio = (tops: readonly number[], bottoms: readonly number[]): number =>
  median(tops.map((top, i) => top / (bottoms[i] ?? NaN)));

export const rounded = (value: number): number => Number(value.toFixed(2));

export const roundedJson = (data: object): string =>
  JSON.stringify(data, (_, value: unknown) => (typeof value === "number" ? rounded(value) : value));

/** Does a little work, and says how many units that was. */
export type Work = () => number;

const SLICE_MICROS = 40_000;
/** The compiler is still at work on a rehearsal after 15, and its threads count as CPU time. */
const WARM_UP_ROUNDS = 30;
const ROUNDS = 11;

function cpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function microsPerUnit(work: Work): number {
  const start = cpuMicros();
  let [units, spent] = [0, 0];
  while (spent < SLICE_MICROS) {
    units += work();
    spent = cpuMicros() - start;
  }
  return spent / units;
}

/** The middle one of five slices, since the first after a pause finds the caches cold. */
export const warmMicros = (work: Work): number => median(Array.from({ length: 5 }, () => microsPerUnit(work)));

/** Runs the works in turn, round after round. Gives each one's CPU time for a unit, in µs, by round. */
export function interleaved<Name extends string>(works: Record<Name, Work>): Record<Name, number[]> {
  const series = Object.entries<Work>(works).map(([name, work]) => ({ name, work, times: [] as number[] }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { work, times } of series) {
      const time = microsPerUnit(work);
      if (round >= 0) times.push(time);
    }
  }
  return Object.fromEntries(series.map(({ name, times }) => [name, times])) as Record<Name, number[]>;
}
