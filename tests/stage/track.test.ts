import { expect, test } from "vitest";
import { type Move, trackOf } from "../../src/stage/show/track";

const step = (to: string, at: number, lasts: number): Move => ({
  frames: [{ transform: "none" }, { transform: to }, { transform: "none" }],
  timing: { at, lasts },
});

/** Each frame as its time and its transform. */
function timed(moves: Move[], until: number): string {
  const { frames, lasts } = trackOf(moves, until);
  return frames.map(({ offset, transform }) => `${Math.round(offset! * lasts)} ${transform}`).join(", ");
}

test("a move keeps its times, and is held from the start to the common end or its own", () => {
  expect(timed([step("a", 200, 400)], 1000)).toBe("0 none, 200 none, 400 a, 600 none, 1000 none");
  expect(timed([step("a", 200, 400)], 500)).toBe("0 none, 200 none, 400 a, 600 none, 600 none");
});

test("moves that are apart rest in between, in whatever order they are given", () => {
  expect(timed([step("b", 600, 200), step("a", 100, 200)], 1000)).toBe(
    "0 none, 100 none, 200 a, 300 none, 600 none, 700 b, 800 none, 1000 none",
  );
});

test("a move that begins during another takes over without a rest", () => {
  expect(timed([step("a", 100, 400), step("b", 250, 200)], 1000)).toBe(
    "0 none, 100 none, 300 a, 350 b, 450 none, 1000 none",
  );
});
