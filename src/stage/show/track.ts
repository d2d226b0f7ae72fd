// Lays all that one element does in a scene out as one animation, which the compositor can then play unattended.
import type { Frame, Timing } from "./scene";

/** Frames without an offset are spread evenly. */
export interface Move {
  frames: Frame[];
  timing: Timing;
}

/** It runs from the start of its scene. */
export interface Track {
  frames: Frame[];
  lasts: number;
}

interface Pose {
  frame: Frame;
  time: number;
}

const posesOf = ({ frames, timing: { at, lasts } }: Move): Pose[] =>
  frames.map((frame, i) => ({ frame, time: Math.max(0, at + lasts * (frame.offset ?? i / (frames.length - 1))) }));

/** A move that begins during another takes over from wherever the element is. */
function followedBy(earlier: Pose[], later: Pose[]): Pose[] {
  const [rest, first] = later;
  if (!rest || !first || earlier.every(({ time }) => time <= rest.time)) return [...earlier, ...later];
  return [...earlier.filter(({ time }) => time < first.time), ...later.slice(1)];
}

/**
 * The compositor refuses two animations of one property on an element, and the main thread wakes whenever one begins
 * or ends. So the moves are joined, the first frame is held from the start, and the last at least until `until`.
 */
export function trackOf(moves: readonly Move[], until: number): Track {
  const inOrder = [...moves].sort((a, b) => a.timing.at - b.timing.at);
  const poses = inOrder.map(posesOf).reduce(followedBy);
  const lasts = Math.max(until, ...poses.map(({ time }) => time));
  const frames = poses.map(({ frame, time }) => ({ ...frame, offset: time / lasts }));
  return { frames: [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }], lasts };
}
